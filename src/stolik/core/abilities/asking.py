"""Asking which of an actor's rules apply at a moment. It changes nothing."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import reduce
from typing import Any, Final

from msgspec.structs import replace

from stolik.core.abilities.clauses import Clause, CoreEffect, CoreSwitch, CoreUse, Deed, name_key
from stolik.core.abilities.index import Listed, effects_on, index_of, with_loose
from stolik.core.abilities.secrets import kept, knows
from stolik.core.abilities.vocabulary import (
    EFFECT,
    REMIND,
    SWITCH,
    Granted,
    Home,
    Vocabulary,
    goes_by_level,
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
            currency = words.currency[rule.pay]
            if currency.price:
                terms += currency.price(state, state.get(Piece, self.owner), rule.cost)
            else:
                terms.append(Term(currency.label, -rule.cost if currency.rises else rule.cost))
        if rule.uses:
            left = uses_left(words, state, self.owner, self, self.other)
            terms.append(Term(msg("ability-uses-left", left=left, uses=rule.uses), None))
        return terms


class _Asked(Frozen):
    """The question, with the tags that are known so far and the kinds of them that have been `read`."""

    words: Vocabulary
    state: State
    owner: Piece
    other: Piece | None
    seat: Seat | None
    tags: set[str]
    read: set[str]
    rules: Sequence[Listed]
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
            Option(each.owner, each.option_key, each.name, primary=False)
            for each in self.offered
            if (each.owner, each.option_key) not in roll.answers
        ]

    def chosen(self, option: Option) -> Applied:
        return next(each for each in self.offered if each.option_key == option.key)

    def why(self) -> tuple[Words, ...]:
        """For `Report.why`: each rule that nearly applied, with the reason, marked for `shown_to`."""
        if (asked := self._asked) is None:
            return ()
        held = {each.name for each in (*self.applied, *self.offered)}
        lines = [
            kept(msg("ability-missed", name=each.name, reason=reason), *keeper(each, asked.owner.id))
            for each in asked.rules
            if each.name not in held and (reason := _near_miss(asked, each))
        ]
        return tuple(dict.fromkeys(lines))


NOTHING: Final = Found()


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
    key: str = "",
) -> Found:
    """The owner's rules at that moment.

    tags: what holds; or a function that is given the kinds which the rules name, if they name any.
    other: the target, or the attacker.
    using: the name of the line that is being used. See `Home.in_use`.
    also: rules that count this once, as those of a card.
    seat: leave out what that seat may not know of. Give it for all odds and views, and never in play.
    deed, key: try only the rules with that deed, or the one with that key.
    """
    words = vocabulary_at(state)
    index = index_of(words, state, owner)
    if also:
        index = with_loose(words, index, tuple(also))
    if moment not in index:
        return NOTHING
    at = index[moment]
    rules, kinds = _in_question(at.rules, using) if at.has_in_use else at.rules, at.kinds
    if deed:
        rules = [each for each in rules if deed in each.deeds]
    if key:
        rules = [each for each in rules if each.key == key]
    if other is not None and other.masked:
        unknown = seat is not None and not other.shows_numbers_to(seat)
        rules = [
            each
            for each in rules
            if not (unknown and words._names_secret(each.rule, owner))
            and not (each.chosen and would_tell(words, owner, other, each.rule))
        ]
    if not rules:
        return NOTHING
    if seat is not None and not seat.is_gm:
        veiled = owner.masked or owner.hidden
        rules = [
            each
            for each in rules
            if not (each.hidden or veiled) or knows(state, seat, *keeper(each, owner.id))
        ]
    held = set(tags(kinds) if callable(tags) else tags) if kinds else set()
    return _try_rules(_Asked(words, state, owner, other, seat, held, set(), rules))


def would_tell(words: Vocabulary, owner: Piece, other: Piece, rule: Clause) -> bool:
    """Whether offering the rule would tell its owner's player something that the other keeps to itself."""
    player = getattr(owner, "seat", None)
    return bool(player and not other.shows_numbers_to(Seat(player)) and words._names_secret(rule, owner))


def _try_rules(asked: _Asked) -> Found:
    state, owner, other, held = asked.state, asked.owner, asked.other, asked.tags
    veiled = owner.masked or owner.hidden
    applied: list[Applied] = []
    offered: list[Applied] = []
    whom = other.id if other else None
    unbarred: Home | None = None
    for each in asked.rules:
        if not each.given <= held:
            continue
        if each.reads:
            if not each.reads <= asked.read:
                _read(asked, each)
            if not each.all <= held:
                continue
        if (each.any and each.any.isdisjoint(held)) or (each.none and not each.none.isdisjoint(held)):
            continue
        if each.barred and each.home is not unbarred:
            if each.barred(state, owner, each.line) is not None:
                continue
            if each.home and each.home.barred_alike:
                unbarred = each.home
        if each.limited and _lack(asked, each) is not None:
            continue
        if not (deeds := _deeds_by_level(asked, each) if each.by_level else each.rule.do):
            continue
        label = kept(each.name, *keeper(each, owner.id)) if each.hidden or veiled else each.name
        if other and other.masked and not each.hidden and asked.words._names_secret(each.rule, owner):
            label = kept(each.name, other.id, False)
        found = Applied(each.key, each.name, label, each.rule, deeds, owner.id, whom, each.line, each.hidden)
        (offered if each.chosen else applied).append(found)
    if any(each.rule.cost for each in applied):
        return _within_means(asked, applied, offered)
    return Found(tuple(applied), tuple(offered), asked)


def _within_means(asked: _Asked, applied: list[Applied], offered: list[Applied]) -> Found:
    """Rules that apply together share their owner's means, in the order in which they are written."""
    owed: dict[str, int] = {}
    asked = replace(asked, owed=owed)
    paid = []
    for each in applied:
        if _affords(asked, each.rule):
            paid.append(each)
            owed[each.rule.pay] = owed.get(each.rule.pay, 0) + each.rule.cost
    return Found(tuple(paid), tuple([each for each in offered if _affords(asked, each.rule)]), asked)


def _affords(asked: _Asked, rule: Clause) -> bool:
    if rule.cost and asked.owed and (owed := asked.owed.get(rule.pay)):
        rule = replace(rule, cost=rule.cost + owed)
    return not rule.cost or can_pay(asked.words, asked.state, asked.owner, rule)


def _in_question(among: Sequence[Listed], using: Words | None) -> Sequence[Listed]:
    """Of two lines with the name that is being used, only the first is."""
    rules: list[Listed] = []
    used = ""
    for each in among:
        if not each.in_use:
            rules.append(each)
        elif each.name == using and used in ("", line := each.key.rpartition(":")[0]):
            rules.append(each)
            used = line
    return rules


def _read(asked: _Asked, listed: Listed) -> None:
    """Add the tags that the rule names and that come from the state, unless an earlier rule named them."""
    state, owner, seat = asked.state, asked.owner, asked.seat
    for key in listed.reads - asked.read:
        asked.read.add(key)
        values: Iterable[str] = ()
        if key == SWITCH:
            values = [switch.name for switch in state.all(CoreSwitch)]
        elif key == EFFECT:
            values = [
                name_key(effect.name)
                for effect in effects_on(state, owner.id)
                if seat is None or not effect.hidden or knows(state, seat, effect.source or "", True)
            ]
        elif read := asked.words.tag[key].read:
            values = read(state, owner, asked.other)
        asked.tags.update([f"{key}:{value}" for value in values])


def keeper(rule: Listed | Applied, owner: str) -> tuple[str, bool]:
    """The piece whose secret a rule is, and whether it is hidden."""
    if rule.hidden and type(rule.line) is CoreEffect:
        return rule.line.source or "", True
    return owner, rule.hidden


def _deeds_by_level(asked: _Asked, listed: Listed) -> tuple[Deed, ...]:
    """Those that go by level are left out if no level is reached."""
    levels = asked.words.moment[listed.rule.on].levels
    level = max([place for place, tag in enumerate(levels) if tag in asked.tags], default=None)
    return at_level(listed.rule.do, level)


def at_level(deeds: tuple[Deed, ...], level: int | None) -> tuple[Deed, ...]:
    found = []
    for deed in deeds:
        if not goes_by_level(deed):
            found.append(deed)
        elif level is not None:
            rules = deed.rules
            if deed.deed == EFFECT:
                rules = tuple([replace(rule, do=at_level(rule.do, level)) for rule in rules])
            amount = deed.amounts[level] if deed.amounts else deed.amount
            found.append(replace(deed, amount=amount, amounts=(), rules=rules))
    return tuple(found)


def uses_left(
    words: Vocabulary, state: State, owner: str, listed: Listed | Applied, other: str | None = None
) -> int:
    rule = listed.rule
    whom = other if words.moment[rule.on].uses_for_each else None
    marks = state._listed(Matching(CoreUse, "owner", owner))
    return max(0, rule.uses - sum([mark.rule == listed.key and mark.other == whom for mark in marks]))


def can_pay(words: Vocabulary, state: State, owner: Piece, rule: Clause) -> bool:
    currency = words.currency[rule.pay]
    if currency.can_pay:
        return currency.can_pay(state, owner, rule.cost)
    if (bounds := owner.bounds().get(currency.counter)) is None:
        return False
    left: int = getattr(owner, currency.counter) + (rule.cost if currency.rises else -rule.cost)
    return bounds[0] <= left <= bounds[1]


def _hindrance(asked: _Asked, listed: Listed) -> Words | None:
    """What keeps a rule from applying though its conditions hold."""
    barred = listed.barred(asked.state, asked.owner, listed.line) if listed.barred else None
    return _lack(asked, listed) if barred is None else barred


def _lack(asked: _Asked, listed: Listed) -> Words | None:
    rule, state, owner = listed.rule, asked.state, asked.owner
    other = asked.other.id if asked.other else None
    if rule.uses and not uses_left(asked.words, state, owner.id, listed, other):
        return msg("ability-used-up", per=asked.words.message("period", rule.per, "per", count=rule.uses))
    if not _affords(asked, rule):
        return msg("ability-cannot-pay", what=asked.words.currency[rule.pay].label, cost=rule.cost)
    return None


def _unmet(asked: _Asked, listed: Listed) -> Iterator[tuple[tuple[str, ...], bool]]:
    """Each condition that fails: its tags, and whether one of them had to hold."""
    _read(asked, listed)
    when = listed.rule.when
    yield from (((tag,), True) for tag in when.all if tag not in asked.tags)
    if when.any and listed.any.isdisjoint(asked.tags):
        yield when.any, True
    yield from (((tag,), False) for tag in when.none if tag in asked.tags)


def _reason(asked: _Asked, tags: tuple[str, ...], holds: bool) -> Words:
    conditions = [asked.words.condition(tag, asked.owner, holds=holds) for tag in tags]
    either = reduce(lambda one, other: msg("ability-one-or-other", one=one, other=other), conditions)
    return msg("ability-only-if", condition=either)


def _near_miss(asked: _Asked, listed: Listed) -> Words | None:
    """The reason, if just one thing is in the way and the rule is about this kind of roll."""
    if any(asked.words.tag[tag.partition(":")[0]].subject for tag in listed.given - asked.tags):
        return None
    unmet = list(_unmet(asked, listed))
    if not unmet:
        return _hindrance(asked, listed)
    tags, holds = unmet[0]
    if len(unmet) > 1 or (holds and all(asked.words.tag[tag.partition(":")[0]].subject for tag in tags)):
        return None
    return _reason(asked, tags, holds)


def why_not(found: Found, key: str) -> Words | None:
    """The first thing that is in the way of the rule with that key."""
    if asked := found._asked:
        for listed in asked.rules:
            if listed.key == key:
                unmet = next(_unmet(asked, listed), None)
                return _reason(asked, *unmet) if unmet else _hindrance(asked, listed)
    return None
