"""A game's words for abilities: closed lists, from which the checks, the editor and the sentences follow."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, Final, Literal

from stolik.core.abilities.clauses import SELF, TARGET, Clause, CoreEffect, Deed
from stolik.core.errors import Refusal
from stolik.core.model.records import SETTINGS, Settings
from stolik.core.model.reports import Term
from stolik.core.model.state import Changes, State, until
from stolik.i18n import Message, Words, msg
from stolik.structs import Frozen

if TYPE_CHECKING:
    from stolik.core.abilities.deeds import Doing
    from stolik.core.actions.turn import Turn

SWITCH: Final = "switch"
EFFECT: Final = "effect"
END_EFFECT: Final = "end-effect"
REMIND: Final = "remind"

CORE_PERIODS: Final = ("turn", "round", "conflict", "scene", "act")
_CORE_WORDS: Final = {
    "tag": (SWITCH, EFFECT),
    "deed": (END_EFFECT, EFFECT, REMIND),
    "period": CORE_PERIODS,
    "to": (SELF, TARGET),
}

Sort = Literal["on", "tag", "deed", "period", "to", "home", "pattern"]
Labels = Mapping[str, Words]


class Granted(Frozen):
    """Rules under a name, which are on no line of the sheet: those of a race, or of a card."""

    name: Words
    rules: tuple[Clause, ...]


@dataclass(frozen=True, eq=False)
class TagKind:
    """A kind of tag: the `skill` of `skill:find`.

    own: further values, drawn from the owner's sheet.
    read: the values that hold now, given the state, the owner and the other party or `None`. It is called
        only if a rule names this kind. Without it, whoever asks passes the tags.
    single: at most one value holds at a time, with those that it `implies`.
    rivals: groups of values, of each of which at most one holds.
    implies: for a value, all others that always hold with it. In both, a whole tag is one of another kind.
    subject: it says what a rule is about, so a rule that fails on it did not nearly apply.
    facing: it is about the other party, so a rule of one's own choice that needs it asks for a target.
    free: any name will do as a value.
    secret: whether a masked other party keeps a value to itself, given the owner, the moment and the value.
        A rule that names one is as secret, and a player is not offered it, since its button would tell.
    """

    key: str
    values: Labels = field(default_factory=dict)
    _: KW_ONLY
    own: Callable[[Any], Labels] | None = None
    read: Callable[[State, Any, Any], Iterable[str]] | None = None
    single: bool = False
    rivals: tuple[Collection[str], ...] = ()
    implies: Mapping[str, Collection[str]] = field(default_factory=dict)
    subject: bool = False
    facing: bool = False
    free: bool = False
    secret: Callable[[Any, str, str], bool] | None = None

    def choices(self, owner: object = None) -> Labels:
        return {**self.values, **self.own(owner)} if self.own and owner else self.values

    def _tags(self, values: Iterable[str]) -> set[str]:
        return {value if ":" in value else f"{self.key}:{value}" for value in values}


@dataclass(frozen=True, eq=False)
class DeedKind:
    """A kind of deed, with the arguments that it takes.

    amount: its lowest and highest value. It may be left out, as 0, only if that is the lowest.
    what, own: the words that it needs one of, and further ones from the owner's sheet.
    text: whether it takes a text.
    holds: the moments of the rules that it holds, as an asked test holds what follows from it.
    run: does it, for a deed that changes the state. Others are read from a `Found`.
    void_if: tags with which it does nothing, so that a rule which needs one of them is refused. They may be
        listed for each `what` apart.
    all_of_it: what a sentence says for its highest amount, if that stands for all there is.
    """

    key: str
    _: KW_ONLY
    amount: tuple[int, int] | None = None
    what: Labels = field(default_factory=dict)
    own: Callable[[Any], Labels] | None = None
    text: Literal["no", "optional", "needed"] = "no"
    holds: tuple[str, ...] = ()
    run: Callable[[Turn, Doing], None] | None = None
    void_if: tuple[str, ...] | Mapping[str, tuple[str, ...]] = ()
    all_of_it: Words | None = None

    def choices(self, owner: object = None) -> Labels:
        return {**self.what, **self.own(owner)} if self.own and owner else self.what


@dataclass(frozen=True, eq=False)
class Moment:
    """A moment at which the game asks, with the keys of the tags, deeds and `to` that a rule may use there.

    optional: whether a rule there waits to be chosen.
    spends: whether a rule there may have a cost or uses. An optional one always may.
    levels: the tags of the levels of success, lowest first, by which a deed's `amounts` are read.
    given: tags that always hold there, such as the success of a hit.
    never: tags that never do.
    lacks: for a tag, the kinds that have no value there while it holds.
    uses_for_each: uses are counted for each other party apart, as in "once a scene for each hero".
    """

    key: str
    _: KW_ONLY
    tags: tuple[str, ...] = ()
    deeds: tuple[str, ...]
    to: tuple[str, ...] = (SELF,)
    optional: Literal["never", "may", "always"] = "never"
    spends: bool = False
    levels: tuple[str, ...] = ()
    given: tuple[str, ...] = ()
    never: tuple[str, ...] = ()
    lacks: Mapping[str, Collection[str]] = field(default_factory=dict)
    uses_for_each: bool = False


@dataclass(frozen=True, eq=False)
class Currency:
    """Something that a rule can cost: by default, that `counter` of its owner, which falls or `rises`.

    The three functions replace that default. `pay` should use `turn.pay`, so that cancelling gives it back.
    For what is no counter, `pay` returns whether it took any, and cancelling then calls `give_back`.
    """

    key: str
    label: Words
    _: KW_ONLY
    counter: str = ""
    rises: bool = False
    can_pay: Callable[[State, Any, int], bool] | None = None
    pay: Callable[[Turn, Any, int], object] | None = None
    price: Callable[[State, Any, int], Iterable[Term]] | None = None
    give_back: Callable[[Turn, Any, int], None] | None = None


@dataclass(frozen=True, eq=False)
class LineField:
    """A field of a line that the editor asks for beside its rules, such as a weapon's damage.

    It is a number, a flag, or one of the `choices` for that owner.

    parts: for a tuple, the words that it may hold; for a structure, the numbers in it.
    suggested: what the editor proposes for a new line, if not the line's own default.
    matters: whether to ask, given the values of all the home's fields.
    """

    key: str
    label: Words
    choices: Callable[[Any], Mapping[Any, Words]] | None = None
    suggested: Any = None
    matters: Callable[[Mapping[str, Any]], bool] | None = None
    parts: Labels = field(default_factory=dict)


@dataclass(frozen=True, eq=False)
class Home:
    """A field of a sheet whose lines are abilities. Each has a `name` or a `label`, and `rules`.

    implied: the rules that a line's other fields stand for. It must depend on the line alone.
    barred: why the line is not in force, given the state, its owner and the line; or `None`.
    barred_alike: `barred` does not look at the line, so one answer does for all of them.
    in_use: the moments at which a line's rules count only while it is the one being used, as a weapon's do.
    moments: those that its rules may have; by default, all.
    new: a line with that name and nothing else, if the editor may add one.
    as_played: a line's rule with what the line's other fields add to it, for its sentence.
    after_use: what becomes of a line, given its owner, once one of its `use` rules is carried out.
    intangible: a line is nothing but its rules, unlike gear, so one whose rules are all hidden is itself.
    """

    key: str
    _: KW_ONLY
    implied: Callable[[Any], Iterable[Clause]] | None = None
    barred: Callable[[State, Any, Any], Words | None] | None = None
    barred_alike: bool = False
    in_use: tuple[str, ...] = ()
    moments: tuple[str, ...] = ()
    new: Callable[[str], Any] | None = None
    as_played: Callable[[Any, Clause], Clause] | None = None
    after_use: Callable[[Turn, Any, Any], None] | None = None
    intangible: bool = False
    fields: tuple[LineField, ...] = ()


@dataclass(frozen=True, eq=False)
class Pattern:
    """Valid rules to start from. `blanks` are the places to ask about, such as `0.do.0.amount`.

    values: for the `fields` of its homes, as they are stored.
    """

    key: str
    rules: tuple[Clause, ...]
    blanks: tuple[str, ...] = ()
    homes: tuple[str, ...] = ()
    values: Mapping[str, Any] = field(default_factory=dict)


_CORE_TAGS: Final = (TagKind(SWITCH, free=True), TagKind(EFFECT, free=True))
_CORE_DEEDS: Final = (
    DeedKind(END_EFFECT, text="optional"),
    DeedKind(EFFECT, amount=(0, 99), text="optional"),
    DeedKind(REMIND, text="needed"),
)


@dataclass(frozen=True, eq=False, kw_only=True)
class Vocabulary:
    """All the words of one game's abilities. Deeds are carried out in the order in which they are listed.

    periods: shortest first. The end of one ends all shorter ones, but a round's end counts no turn.
    whom: for each `to` but `self` and `target`, whom it means, given the state and the rule's owner.
    innate: an actor's abilities that are on no line, such as its race's. It reads only the `innate_fields`.
    granted: others, which hang on the state; `None` if those fields rule them out. Both should hand out the
        same objects each time.
    may_use: raises a `Refusal` if the actor cannot use an ability of its own choice now.
    in_rounds: whether rounds are being played. While they are not, uses for each round are not counted.
    switches: labels for the switches that the game's own rules name.
    """

    game: str
    moments: tuple[Moment, ...]
    tags: tuple[TagKind, ...] = ()
    deeds: tuple[DeedKind, ...] = ()
    currencies: tuple[Currency, ...] = ()
    periods: tuple[str, ...] = CORE_PERIODS
    homes: tuple[Home, ...] = ()
    patterns: tuple[Pattern, ...] = ()
    whom: Mapping[str, Callable[[State, Any], Iterable[Any]]] = field(default_factory=dict)
    innate: Callable[[Any], Sequence[Granted]] | None = None
    granted: Callable[[State, Any], Sequence[Granted] | None] | None = None
    may_use: Callable[[State, Any], object] | None = None
    in_rounds: Callable[[State], bool] | None = None
    switches: Labels = field(default_factory=dict)
    innate_fields: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if self.innate and not self.innate_fields:
            raise ValueError("`innate` needs `innate_fields`, the names of the fields that it reads")

    @cached_property
    def _new_rules(self) -> Changes:
        """What can give a piece other rules, but for those that are `granted`."""
        return until(CoreEffect, "bearer", "rules", "name", "hidden", *self._home, *self.innate_fields)

    @cached_property
    def _moment(self) -> Mapping[str, Moment]:
        return {moment.key: moment for moment in self.moments}

    @cached_property
    def _tag(self) -> Mapping[str, TagKind]:
        return {kind.key: kind for kind in (*self.tags, *_CORE_TAGS)}

    @cached_property
    def _deed(self) -> Mapping[str, DeedKind]:
        return {kind.key: kind for kind in (*self.deeds, *_CORE_DEEDS)}

    @cached_property
    def _currency(self) -> Mapping[str, Currency]:
        return {currency.key: currency for currency in self.currencies}

    @cached_property
    def _home(self) -> Mapping[str, Home]:
        return {home.key: home for home in self.homes}

    @cached_property
    def _read_kinds(self) -> frozenset[str]:
        """The kinds of tag that the core works out."""
        return frozenset([SWITCH, EFFECT, *(kind.key for kind in self.tags if kind.read)])

    def _is_subject(self, kind: str) -> bool:
        """Whether the asker's tags of that kind say what a rule is about."""
        return kind in self._tag and self._tag[kind].subject and kind not in self._read_kinds

    @cached_property
    def _implied(self) -> Mapping[str, set[str]]:
        return {
            f"{kind.key}:{value}": kind._tags((value, *others))
            for kind in self.tags
            for value, others in kind.implies.items()
        }

    def _with_implied(self, tag: str) -> set[str]:
        return self._implied.get(tag) or {tag}

    @cached_property
    def _rivals(self) -> Mapping[str, set[str]]:
        rivals: dict[str, set[str]] = {}
        for group in [kind._tags(group) for kind in self.tags for group in kind.rivals]:
            for tag in group:
                rivals.setdefault(tag, set()).update(group - {tag})
        return rivals

    def _excludes(self, one: str, other: str) -> bool:
        these, those = self._with_implied(one), self._with_implied(other)
        these, those = these - those, those - these
        for this in these if those else ():
            key = this.partition(":")[0]
            if self._tag[key].single and any(that.startswith(f"{key}:") for that in those):
                return True
            if not those.isdisjoint(self._rivals.get(this, ())):
                return True
        return False

    def _names_secret(self, rule: Clause, owner: object) -> bool:
        """Whether a condition of the rule is about something that a masked other party keeps to itself."""
        named = [tag.partition(":") for tag in (*rule.when.all, *rule.when.any, *rule.when.none)]
        return any(
            (secret := self._tag[key].secret) and secret(owner, rule.on, value) for key, _, value in named
        )

    def _needs_target(self, rule: Clause) -> bool:
        needed = [self._tag[tag.partition(":")[0]] for tag in (*rule.when.all, *rule.when.any)]
        return rule.to == TARGET or any(kind.facing for kind in needed)

    def _tags_at(self, moment: Moment) -> tuple[str, ...]:
        return (*moment.tags, SWITCH, EFFECT)

    def _message(self, sort: Sort, key: str, attribute: str = "", /, **args: Words | int) -> Message:
        """A word's name, `GAME-SORT-KEY`, or one of its attributes. The core's own begin with `ability-`."""
        prefix = "ability" if key in _CORE_WORDS.get(sort, ()) else self.game
        return msg(f"{prefix}-{sort}-{key}{'.' if attribute else ''}{attribute}", **args)

    def _condition(self, tag: str, owner: object = None, *, holds: bool = True) -> Message:
        """A tag as a clause of a sentence, such as "the target is Stymied", or its denial."""
        key, _, value = tag.partition(":")
        label = (self.switches if key == SWITCH else self._tag[key].choices(owner)).get(value, value)
        return self._message("tag", key, "is" if holds else "not", value=label)

    def messages(self) -> Iterator[Words]:
        """All that it needs in each language."""
        for moment in self.moments:
            yield from (self._message("on", moment.key), self._message("on", moment.key, "says"))
        for tag in self._tag.values():
            yield from (self._message("tag", tag.key), *tag.values.values())
            yield from (self._message("tag", tag.key, form, value="") for form in ("is", "not"))
        for deed in self._deed.values():
            yield from (self._message("deed", deed.key), *deed.what.values())
            yield self._message("deed", deed.key, "says", amount="1", signed="+1", count=1, what="", text="")
        for period in self.periods:
            yield self._message("period", period)
            yield from (self._message("period", period, form, count=2) for form in ("until", "per"))
        yield from (*[currency.label for currency in self.currencies], *self.switches.values())
        yield from (self._message("to", key) for key in (SELF, TARGET, *self.whom))
        yield from (self._message("home", home.key) for home in self.homes)
        yield from (self._message("pattern", pattern.key) for pattern in self.patterns)


def goes_by_level(deed: Deed) -> bool:
    """An effect's rules are read by the level of the roll that lays it."""
    inner = deed.rules if deed.deed == EFFECT else ()
    return bool(deed.amounts) or any(goes_by_level(each) for rule in inner for each in rule.do)


VOCABULARIES: dict[type[Settings], Vocabulary] = {}
"""By the class of a game's settings, which is how a state tells what game it is of."""


def vocabulary_at(state: State) -> Vocabulary:
    try:
        return VOCABULARIES[type(state._records[SETTINGS])]
    except KeyError:
        raise Refusal(msg("ability-error-none")) from None
