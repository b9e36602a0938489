"""An ability while it is being written, and the changes that a page makes to it.

The page keeps the draft and sends it with each change. A change leaves only what fits each rule's moment.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Final, Literal

from msgspec import Meta

from stolik.core import Clause, Clauses, Data, Deed, DeedKind, Id, Key, Moment, Vocabulary, When, replace
from stolik.core.abilities.clauses import MOST_NESTED, Word
from stolik.core.abilities.vocabulary import EFFECT
from stolik.core.model.values import Count, Label, Prose
from stolik.i18n import Translations

MODES: Final = {"all": "all", "any": "any", "not": "none"}
"""The lists of conditions, as they are stored and as `When` calls them."""

Path = Sequence[str]


class Draft(Data, omit_defaults=True):
    """What the editor shows, and all that has been written in it.

    together: the picked group, if the piece stands for one.
    home: the sheet's field; with none, a timed effect is being written, `until`, `count` and `hidden`.
    line, was: the place and the name of the line that is being changed.
    values: those of the line's other fields that have been changed.
    blanks: while there are any, only those fields of the rules are shown.
    touched: whether there is work to keep.
    outfitting: a new character is picking what to start with, so the list stays open.
    """

    piece: Id
    view: Literal["ready", "start", "effects", "form"]
    together: Annotated[tuple[Id, ...], Meta(max_length=1000)] = ()
    find: Key = ""
    home: Word = ""
    line: Annotated[int, Meta(ge=0, le=999)] | None = None
    was: Key = ""
    name: Label | Translations = ""
    text: Prose | Translations = ""
    rules: Clauses = ()
    values: Annotated[dict[Word, Any], Meta(max_length=40)] = {}
    until: Word = ""
    count: Count = 1
    hidden: bool = False
    blanks: Annotated[tuple[Word, ...], Meta(max_length=40)] = ()
    touched: bool = False
    outfitting: bool = False


class Change(Data):
    """A field's new value. On a list it adds an item, and `None` on an item takes that out."""

    path: Word
    value: Prose | int | bool | None = None


@dataclass(frozen=True)
class Scope:
    """What the rules in one place may be. Those in an effect go by the `levels` of the rule that lays it."""

    words: Vocabulary
    owner: object
    moments: tuple[str, ...]
    depth: int = 0
    levels: tuple[str, ...] | None = None

    def levels_at(self, moment: Moment) -> tuple[str, ...]:
        return moment.levels if self.levels is None else self.levels

    def within(self, moment: Moment, kind: DeedKind) -> Scope | None:
        """That of a deed's own rules, if it can hold any."""
        if self.depth == MOST_NESTED or not (kind.holds or kind.key == EFFECT):
            return None
        levels = None if kind.holds else self.levels_at(moment)
        return Scope(self.words, self.owner, kind.holds or tuple(self.words._moment), self.depth + 1, levels)

    def deeds_at(self, moment: Moment) -> list[DeedKind]:
        """Without those that need a word which this sheet has none of."""
        kinds = [self.words._deed[key] for key in moment.deeds]
        return [kind for kind in kinds if not kind.own or kind.choices(self.owner)]

    def free_values(self, key: str, when: When) -> list[str]:
        """The values of a kind of tag that those conditions do not name yet."""
        named = {*when.all, *when.any, *when.none}
        return [value for value in self.words._tag[key].choices(self.owner) if f"{key}:{value}" not in named]

    def may_need(self, key: str, when: When) -> bool:
        """Whether a further tag of that kind can hold together with all those that are needed."""
        return not (self.words._tag[key].single and any(kind_of(tag) == key for tag in when.all))


def kind_of(tag: str) -> str:
    return tag.partition(":")[0]


def may_spend(moment: Moment, rule: Clause) -> bool:
    return moment.spends or rule.optional or moment.optional == "always"


def new_rule(scope: Scope) -> Clause:
    moment = scope.words._moment[scope.moments[0]]
    return _fitted(scope, Clause(on=moment.key, do=(_new_deed(scope, scope.deeds_at(moment)[0]),)))


def _new_deed(scope: Scope, kind: DeedKind) -> Deed:
    if kind.key == EFFECT:
        return Deed(deed=EFFECT, until=scope.words.periods[0], amount=1)
    low, high = kind.amount or (0, 0)
    return Deed(deed=kind.key, amount=min(max(1, low), high), what=next(iter(kind.choices(scope.owner)), ""))


def fitted(scope: Scope, rules: Sequence[Clause]) -> tuple[Clause, ...]:
    return tuple([_fitted(scope, rule) for rule in rules if rule.on in scope.moments])


def _fitted(scope: Scope, rule: Clause) -> Clause:
    words = scope.words
    moment = words._moment[rule.on]
    kinds, allowed = words._tags_at(moment), scope.deeds_at(moment)
    when = {
        name: tuple([tag for tag in getattr(rule.when, name) if kind_of(tag) in kinds])
        for name in MODES.values()
    }
    deeds = [deed for deed in rule.do if deed.deed in moment.deeds] or [_new_deed(scope, allowed[0])]
    rule = replace(rule, optional=rule.optional and moment.optional != "never")
    pays = may_spend(moment, rule) and rule.pay in words._currency
    counts = may_spend(moment, rule) and rule.per in words.periods
    return replace(
        rule,
        when=When(**when),
        do=tuple([_fitted_deed(scope, moment, deed) for deed in deeds]),
        to=rule.to if rule.to in moment.to else moment.to[0],
        pay=rule.pay if pays else "",
        cost=max(1, rule.cost) if pays else 0,
        per=rule.per if counts else "",
        uses=max(1, rule.uses) if counts else 0,
    )


def _fitted_deed(scope: Scope, moment: Moment, deed: Deed) -> Deed:
    if deed.amounts and len(deed.amounts) != len(scope.levels_at(moment)):
        deed = _with_one_amount(deed)
    if deed.deed == EFFECT and deed.until not in scope.words.periods:
        deed = replace(deed, until="", amount=0, amounts=())
    elif deed.deed == EFFECT and not deed.amounts:
        deed = replace(deed, amount=max(1, deed.amount))
    inner = scope.within(moment, scope.words._deed[deed.deed])
    return replace(deed, rules=fitted(inner, deed.rules) if inner else ())


def _with_one_amount(deed: Deed) -> Deed:
    return replace(deed, amount=next(filter(None, deed.amounts), deed.amount), amounts=())


def _put(items: tuple[Any, ...], place: str, item: Any) -> tuple[Any, ...]:
    return (*items[: int(place)], *(() if item is None else (item,)), *items[int(place) + 1 :])


def changed_rules(scope: Scope, rules: tuple[Clause, ...], path: Path, value: Any) -> tuple[Clause, ...]:
    """The form must have offered that path and that value."""
    if not path:
        return (*rules, new_rule(scope))
    place, *rest = path
    return _put(rules, place, _changed_rule(scope, rules[int(place)], rest, value) if rest else None)


def _changed_rule(scope: Scope, rule: Clause, path: Path, value: Any) -> Clause:
    match path:
        case ["when", *rest]:
            return replace(rule, when=_changed_conditions(scope, rule.when, rest, value))
        case ["do"]:
            return replace(rule, do=(*rule.do, _started(scope, rule, value)))
        case ["do", place]:
            return replace(rule, do=_put(rule.do, place, None))
        case ["do", place, "deed"]:
            return replace(rule, do=_put(rule.do, place, _started(scope, rule, value)))
        case ["do", place, *rest]:
            deed = _changed_deed(scope, scope.words._moment[rule.on], rule.do[int(place)], rest, value)
            return replace(rule, do=_put(rule.do, place, deed))
    return replace(rule, **{path[0]: value})


def _started(scope: Scope, rule: Clause, key: str) -> Deed:
    """A deed that holds rules starts with one."""
    kind = scope.words._deed[key]
    inner = scope.within(scope.words._moment[rule.on], kind)
    return replace(_new_deed(scope, kind), rules=(new_rule(inner),) if inner else ())


def _changed_deed(scope: Scope, moment: Moment, deed: Deed, path: Path, value: Any) -> Deed:
    match path:
        case ["rules", *rest] if inner := scope.within(moment, scope.words._deed[deed.deed]):
            return replace(deed, rules=changed_rules(inner, deed.rules, rest, value))
        case ["amounts", place]:
            return replace(deed, amounts=_put(deed.amounts, place, value))
        case ["levels"] if value:
            amounts = deed.amounts or (deed.amount,) * len(scope.levels_at(moment))
            return replace(deed, amount=0, amounts=amounts)
        case ["levels"]:
            return _with_one_amount(deed)
    return replace(deed, **{path[0]: value})


def _changed_conditions(scope: Scope, when: When, path: Path, value: Any) -> When:
    if not path:
        return _with_new_tag(scope, when, value)
    mode, place, *field = path
    tags = getattr(when, MODES[mode])
    tag, without = tags[int(place)], replace(when, **{MODES[mode]: _put(tags, place, None)})
    match field:
        case ["mode"]:
            return replace(without, **{MODES[value]: (*getattr(without, MODES[value]), tag)})
        case ["kind"] if mode == "all" and not scope.may_need(value, without):
            return _with_new_tag(scope, without, value)
        case ["kind"]:
            tag = _first_tag(scope, without, value)
        case ["value" | "typed"]:
            tag = f"{kind_of(tag)}:{value}"
        case _:
            return without
    return replace(when, **{MODES[mode]: _put(tags, place, tag)})


def _first_tag(scope: Scope, when: When, key: str) -> str:
    return f"{key}:{next(iter(scope.free_values(key, when)), '')}"


def _with_new_tag(scope: Scope, when: When, key: str) -> When:
    """A second skill, say, is most likely meant as another choice."""
    tag, kind = _first_tag(scope, when, key), scope.words._tag[key]
    if kind.single or kind.subject:
        rivals = [each for each in when.all if kind_of(each) == key]
        if any(kind_of(each) == key for each in when.any):
            return replace(when, any=(*when.any, tag))
        if rivals and not when.any:
            return replace(
                when, all=tuple([each for each in when.all if each not in rivals]), any=(*rivals, tag)
            )
    if scope.may_need(key, when):
        return replace(when, all=(*when.all, tag))
    return replace(when, none=(*when.none, tag))
