"""Asking which of an actor's rules apply at a moment. It changes nothing."""

from collections.abc import Callable, Iterable
from functools import reduce
from operator import attrgetter
from typing import Any, Final

from msgspec.structs import replace

from stolik.core.abilities.clauses import Clause, CoreEffect, CoreSwitch, CoreUse, Deed, name_key
from stolik.core.abilities.index import effects_on, rules_at_hand, with_loose
from stolik.core.abilities.matching import AtMoment, Holding, Listed, keep_answer
from stolik.core.abilities.secrets import kept, knows
from stolik.core.abilities.vocabulary import (
    REMIND,
    SWITCH,
    Granted,
    Vocabulary,
    vocabulary_at,
)
from stolik.core.actions.open_rolls import OpenRoll, Option
from stolik.core.model.records import Piece
from stolik.core.model.reports import Term
from stolik.core.model.seats import Seat
from stolik.core.model.state import Matching, State
from stolik.i18n import Words, msg
from stolik.structs import Frozen

VERB: Final = "ability"
"""Of the options that optional rules become."""

Tagged = Iterable[str] | Callable[[frozenset[str]], Iterable[str]]


class Applied(Frozen):
    """A rule whose conditions hold.

    label: its ability's `name`, marked for `shown_to` if it is a secret. Use it in whatever is stored.
    deeds: the rule's, with each `amount` read for this level of success.
    line: the sheet's line, the `CoreEffect` or the `Granted` that it is on.
    """

    key: str
    name: Words
    label: Words
    rule: Clause
    deeds: tuple[Deed, ...]
    owner: str
    other: str | None
    line: Any
    hidden: bool

    @property
    def option_key(self) -> str:
        return f"{VERB}:{self.key}"

    def total(self, deed: str, what: str | None = None) -> int:
        return sum([each.amount for each in self.deeds if each.deed == deed and what in (None, each.what)])

    def price(self, state: State) -> list[Term]:
        """What it takes, for a `price_tag`."""
        words, rule = vocabulary_at(state), self.rule
        terms: list[Term] = []
        if rule.cost:
            currency = words._currency[rule.pay]
            if currency.price:
                terms += currency.price(state, state.get(Piece, self.owner), rule.cost)
            else:
                terms.append(Term(currency.label, -rule.cost if currency.rises else rule.cost))
        if rule.uses:
            left = uses_left(words, state, self.owner, self, self.other)
            terms.append(Term(msg("ability-uses-left", left=left, uses=rule.uses), None))
        return terms


class _Asked(Frozen):
    """The question, with the tags that its asker has `given`, and those of each kind that has been `read`.

    means: whether the owner can pay each cost that has come up.
    """

    words: Vocabulary
    state: State
    owner: Piece
    other: Piece | None
    seat: Seat | None
    at: AtMoment
    given: frozenset[str]
    read: dict[str, list[str]]
    means: dict[tuple[str, int], bool]
    owed: dict[str, int] | None = None


class Found(Frozen):
    """The rules that apply by themselves, and the optional ones that are `offered`: unspent, and affordable.

    In each method, `what` keeps to the deeds with that word.
    """

    applied: tuple[Applied, ...] = ()
    offered: tuple[Applied, ...] = ()
    _asked: _Asked | None = None

    def deeds(self, deed: str, what: str | None = None) -> list[tuple[Applied, Deed]]:
        return [
            (applied, each)
            for applied in self.applied
            for each in applied.deeds
            if each.deed == deed and (what is None or each.what == what)
        ]

    def has(self, deed: str, what: str | None = None) -> bool:
        return bool(self.applied and self.deeds(deed, what))

    def total(self, deed: str, what: str | None = None) -> int:
        return sum([each.amount for _, each in self.deeds(deed, what)]) if self.applied else 0

    def terms(self, deed: str, what: str | None = None) -> list[Term]:
        if not self.applied:
            return []
        return [Term(applied.label, each.amount) for applied, each in self.deeds(deed, what)]

    def reminders(self) -> list[Words]:
        """Lines for a roll's card, marked for `shown_to`."""
        return [
            kept(msg("about", name=applied.name, what=each.text), *keeper(applied, applied.owner))
            for applied, each in self.deeds(REMIND)
        ]

    def taking(self, *keys: str) -> "Found":
        """As if those offered rules were chosen. Each is given by its `key` or its `option_key`."""
        taken = [each for each in self.offered if each.key in keys or each.option_key in keys]
        left = tuple([each for each in self.offered if each not in taken])
        return Found((*self.applied, *taken), left, self._asked) if taken else self

    def options(self, roll: OpenRoll) -> list[Option]:
        """An answer for each offered rule that the roll has not had from its owner."""
        return [
            Option(each.owner, key, each.name, primary=False)
            for each in self.offered
            if (each.owner, key := each.option_key) not in roll.answers
        ]

    def chosen(self, option: Option) -> Applied:
        key = option.key.removeprefix(f"{VERB}:")
        return next(each for each in self.offered if each.key == key)

    def why(self) -> tuple[Words, ...]:
        """For `Report.why`: each rule that nearly applied, with the reason, marked for `shown_to`."""
        if (asked := self._asked) is None:
            return ()
        held = {each.name for each in (*self.applied, *self.offered)}
        lines = [
            kept(msg("ability-missed", name=each.name, reason=reason), *keeper(each, asked.owner.id))
            for each in asked.at.fit(asked.given).relevant
            if each.name not in held and (reason := _near_miss(asked, each))
        ]
        return tuple(dict.fromkeys(lines))


NOTHING: Final = Found()
_MARKED: Final = attrgetter("rule", "other")
_NO_TAGS: Final = frozenset[str]()


def ask_rules(
    state: State,
    owner: Piece,
    moment: str,
    tags: Tagged = (),
    *,
    other: Piece | None = None,
    using: Words | None = None,
    also: Iterable[Granted] = (),
    seat: Seat | None = None,
    deed: str = "",
) -> Found:
    """The owner's rules at that moment.

    tags: what holds; or a function that is given the kinds which the rules name, if they name any.
    other: the target, or the attacker.
    using: the name of the line that is being used. See `Home.in_use`.
    also: rules that count this once, as those of a card.
    seat: leave out what that seat may not know of. Give it for all odds and views, and never in play.
    deed: try only the rules with that deed.
    """
    index = rules_at_hand(state, owner)
    if also:
        index = with_loose(vocabulary_at(state), index, tuple(also))
    if (at := index.get(moment)) is None:
        return NOTHING
    words = vocabulary_at(state)
    if at.has_in_use or deed:
        at = at.in_question(using, deed)
    if other is not None and other.masked:
        at = _against_masked(at, words, owner, other, seat)
    if not at.rules:
        return NOTHING
    if seat is not None and (at.has_hidden or owner.masked or owner.hidden) and not seat.is_gm:
        at = _known_to(at, state, owner, seat)
    given = at.tags.intersection(tags(at.kinds) if callable(tags) else tags) if at.tags else _NO_TAGS
    return _try_rules(_Asked(words, state, owner, other, seat, at, given, {}, {}))


def _against_masked(
    at: AtMoment, words: Vocabulary, owner: Piece, other: Piece, seat: Seat | None
) -> AtMoment:
    unknown = seat is not None and not other.shows_numbers_to(seat)
    return at.only(
        lambda each: (
            not (unknown and words._names_secret(each.rule, owner))
            and not (each.chosen and would_tell(words, owner, other, each.rule))
        )
    )


def _known_to(at: AtMoment, state: State, owner: Piece, seat: Seat) -> AtMoment:
    veiled = owner.masked or owner.hidden
    return at.only(lambda each: not (each.hidden or veiled) or knows(state, seat, *keeper(each, owner.id)))


def would_tell(words: Vocabulary, owner: Piece, other: Piece, rule: Clause) -> bool:
    """Whether offering the rule would tell its owner's player something that the other keeps to itself."""
    player = getattr(owner, "seat", None)
    return bool(player and not other.shows_numbers_to(Seat(player)) and words._names_secret(rule, owner))


def _try_rules(asked: _Asked) -> Found:
    """The same rules come to the same objects each time, so that a game can know them `by_identity`."""
    state, owner, other, at = asked.state, asked.owner, asked.other, asked.at
    fit = at.fit(asked.given)
    holding = at.holding(_tags_with(asked, fit.reads) if fit.reads else asked.given)
    if not holding.rules:
        return Found((), (), asked)
    hindered: list[int] = []
    for first, places in holding.barrable:
        if first.barred and first.barred(state, owner, first.line) is not None:
            hindered += places
    marks = _marks(state, owner.id) if holding.limited else []
    for each in holding.limited:
        rule = each.rule
        if each.place not in hindered and (
            (marks and rule.uses and not _left(asked.words, marks, each, other.id if other else None))
            or (rule.cost and not _affords(asked, rule))
        ):
            hindered.append(each.place)
    key = (owner.id, owner.masked or owner.hidden, other and other.id, other and other.masked, *hindered)
    applied, offered, costs = holding.results.get(key) or keep_answer(
        holding.results, key, _sorted_out(asked, holding, hindered)
    )
    return _within_means(asked, applied, offered) if costs else Found(applied, offered, asked)


def _sorted_out(
    asked: _Asked, holding: Holding, hindered: list[int]
) -> tuple[tuple[Applied, ...], tuple[Applied, ...], bool]:
    """Those that apply, those that are offered, and whether any that applies has a cost."""
    owner, other = asked.owner, asked.other
    veiled, whom = owner.masked or owner.hidden, other.id if other else None
    applied: list[Applied] = []
    offered: list[Applied] = []
    for each, deeds in holding.rules:
        if each.place in hindered:
            continue
        label = kept(each.name, *keeper(each, owner.id)) if each.hidden or veiled else each.name
        if other and other.masked and not each.hidden and asked.words._names_secret(each.rule, owner):
            label = kept(each.name, other.id, False)
        found = Applied(each.key, each.name, label, each.rule, deeds, owner.id, whom, each.line, each.hidden)
        (offered if each.chosen else applied).append(found)
    return tuple(applied), tuple(offered), any(each.rule.cost for each in applied)


def _within_means(asked: _Asked, applied: tuple[Applied, ...], offered: tuple[Applied, ...]) -> Found:
    """Rules that apply together share their owner's means, in the order in which they are written."""
    owed: dict[str, int] = {}
    asked = replace(asked, owed=owed)
    paid = []
    for each in applied:
        if _affords(asked, each.rule):
            paid.append(each)
            owed[each.rule.pay] = owed.get(each.rule.pay, 0) + each.rule.cost
    open_to_it = [each for each in offered if _affords(asked, each.rule)]
    if len(paid) + len(open_to_it) == len(applied) + len(offered):
        return Found(applied, offered, asked)
    return Found(tuple(paid), tuple(open_to_it), asked)


def _affords(asked: _Asked, rule: Clause) -> bool:
    if not rule.cost:
        return True
    cost = rule.cost + asked.owed.get(rule.pay, 0) if asked.owed else rule.cost
    if (able := asked.means.get((rule.pay, cost))) is None:
        together = rule if cost == rule.cost else replace(rule, cost=cost)
        able = asked.means[rule.pay, cost] = can_pay(asked.words, asked.state, asked.owner, together)
    return able


def _has_uses(asked: _Asked, listed: Listed) -> bool:
    other = asked.other.id if asked.other else None
    return not listed.rule.uses or uses_left(asked.words, asked.state, asked.owner.id, listed, other) > 0


def _tags_with(asked: _Asked, kinds: Iterable[str]) -> frozenset[str]:
    """The given tags, and those of these kinds, which come from the state."""
    tags: list[str] = []
    for kind in kinds:
        if (read := asked.read.get(kind)) is None:
            named = asked.at.values[kind]
            reader = asked.words._tag[kind].read
            values = reader(asked.state, asked.owner, asked.other) if reader else _core_values(asked, kind)
            read = asked.read[kind] = list(filter(None, map(named.get, values)))
        tags += read
    return asked.given.union(tags) if tags else asked.given


def _core_values(asked: _Asked, kind: str) -> Iterable[str]:
    state, seat = asked.state, asked.seat
    if kind == SWITCH:
        return [switch.name for switch in state.all(CoreSwitch)]
    return [
        name_key(effect.name)
        for effect in effects_on(state, asked.owner.id)
        if seat is None or not effect.hidden or knows(state, seat, effect.source or "", True)
    ]


def keeper(rule: Listed | Applied, owner: str) -> tuple[str, bool]:
    """The piece whose secret a rule is, and whether it is hidden."""
    if rule.hidden and type(rule.line) is CoreEffect:
        return rule.line.source or "", True
    return owner, rule.hidden


def uses_left(
    words: Vocabulary, state: State, owner: str, listed: Listed | Applied, other: str | None = None
) -> int:
    return _left(words, _marks(state, owner), listed, other)


def _marks(state: State, owner: str) -> list[tuple[str, str | None]]:
    """For each use, its rule's key and whom it was against."""
    if state._by_kind.get(CoreUse) == ():
        return []
    return list(map(_MARKED, state._listed(Matching(CoreUse, "owner", owner))))


def _left(
    words: Vocabulary, marks: list[tuple[str, str | None]], listed: Listed | Applied, other: str | None
) -> int:
    whom = other if words._moment[listed.rule.on].uses_for_each else None
    return max(0, listed.rule.uses - marks.count((listed.key, whom)))


def can_pay(words: Vocabulary, state: State, owner: Piece, rule: Clause) -> bool:
    currency = words._currency[rule.pay]
    if currency.can_pay:
        return currency.can_pay(state, owner, rule.cost)
    if (bounds := owner.bounds().get(currency.counter)) is None:
        return False
    left: int = getattr(owner, currency.counter) + (rule.cost if currency.rises else -rule.cost)
    return bounds[0] <= left <= bounds[1]


def _hindrance(asked: _Asked, listed: Listed) -> Words | None:
    """What keeps a rule from applying though its conditions hold."""
    rule = listed.rule
    if listed.barred and (barred := listed.barred(asked.state, asked.owner, listed.line)) is not None:
        return barred
    if not _has_uses(asked, listed):
        return msg("ability-used-up", per=asked.words._message("period", rule.per, "per", count=rule.uses))
    if not _affords(asked, rule):
        return msg("ability-cannot-pay", what=asked.words._currency[rule.pay].label, cost=rule.cost)
    return None


def _unmet(asked: _Asked, listed: Listed) -> list[tuple[tuple[str, ...], bool]]:
    """Each condition that fails: its tags, and whether one of them had to hold."""
    when, held = listed.rule.when, _tags_with(asked, listed.reads)
    unmet: list[tuple[tuple[str, ...], bool]] = [((tag,), True) for tag in when.all if tag not in held]
    if when.any and listed.any.isdisjoint(held):
        unmet.append((when.any, True))
    return unmet + [((tag,), False) for tag in when.none if tag in held] if when.none else unmet


def _reason(asked: _Asked, tags: tuple[str, ...], holds: bool) -> Words:
    conditions = [asked.words._condition(tag, asked.owner, holds=holds) for tag in tags]
    either = reduce(lambda one, other: msg("ability-one-or-other", one=one, other=other), conditions)
    return msg("ability-only-if", condition=either)


def _near_miss(asked: _Asked, listed: Listed) -> Words | None:
    """The reason, if just one thing is in the way."""
    unmet = _unmet(asked, listed)
    if not unmet:
        return _hindrance(asked, listed)
    tags, holds = unmet[0]
    if len(unmet) > 1 or (holds and all(asked.words._tag[tag.partition(":")[0]].subject for tag in tags)):
        return None
    return _reason(asked, tags, holds)


def why_not(found: Found, key: str) -> Words | None:
    """The first thing that is in the way of the rule with that key."""
    if asked := found._asked:
        for listed in asked.at.rules:
            if listed.key == key:
                unmet = _unmet(asked, listed)
                return _reason(asked, *unmet[0]) if unmet else _hindrance(asked, listed)
    return None
