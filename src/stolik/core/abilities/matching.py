"""The rules of one moment, and which of them a set of tags satisfies. Each set is worked out once."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import cached_property
from typing import Any, Final, TypeVar

from msgspec.structs import replace

from stolik.core.abilities.clauses import Clause, Deed
from stolik.core.abilities.vocabulary import EFFECT, Home, Moment, goes_by_level
from stolik.core.model.state import State
from stolik.i18n import Words
from stolik.structs import Frozen

T = TypeVar("T")

_MOST_ANSWERS: Final = 64


class Listed(Frozen):
    """A rule with all that can be worked out beforehand. `key` names it among all of its owner's rules.

    given: those of `all` that only the asker can give, which rule most rules out at no cost.
    reads: the kinds of tag that must be read from the state before the rest can be told.
    subjects: for each condition that says what the rule is about, the tags of which one must hold.
    chosen: it waits to be chosen. limited: it has a cost or uses.
    """

    key: str
    name: Words
    rule: Clause
    line: Any
    home: Home | None
    place: int
    all: frozenset[str]
    any: frozenset[str]
    none: frozenset[str]
    given: frozenset[str]
    reads: frozenset[str]
    subjects: tuple[frozenset[str], ...]
    deeds: frozenset[str]
    in_use: bool
    chosen: bool
    barred: Callable[[State, Any, Any], Words | None] | None
    limited: bool
    by_level: bool
    hidden: bool

    def is_about(self, tags: frozenset[str]) -> bool:
        return not any(subject.isdisjoint(tags) for subject in self.subjects)

    def holds(self, tags: frozenset[str]) -> bool:
        return self.all <= tags and self.none.isdisjoint(tags) and bool(not self.any or self.any & tags)


class Fit(Frozen):
    """What the asker's tags leave open: the kinds of tag that are still to be read, and the `relevant` rules.

    Those are the rules that are about this kind of roll, whether they hold or not.
    """

    reads: tuple[str, ...]
    relevant: tuple[Listed, ...]


class Holding(Frozen):
    """The rules whose conditions hold, each with its deeds for the level of success that is reached.

    barrable: for each group that its home bars or allows together, the first rule and the places of all.
    limited: those with a cost or uses.
    results: what they have come to, for the asker to keep.
    """

    rules: list[tuple[Listed, tuple[Deed, ...]]]
    barrable: list[tuple[Listed, tuple[int, ...]]]
    limited: list[Listed]
    results: dict[Hashable, Any]

    @classmethod
    def of(cls, rules: list[tuple[Listed, tuple[Deed, ...]]]) -> Holding:
        alike: dict[object, list[Listed]] = {}
        for each, _ in rules:
            if each.home and each.barred:
                alike.setdefault(each.home if each.home.barred_alike else id(each.line), []).append(each)
        barrable = [(group[0], tuple([each.place for each in group])) for group in alike.values()]
        return cls(rules, barrable, [each for each, _ in rules if each.limited], {})


class AtMoment:
    """Some rules of one moment, with the tags, the kinds of tag and the kinds of deed that they name."""

    def __init__(self, moment: Moment, rules: Iterable[Listed]) -> None:
        self.moment = moment
        self.rules = tuple(rules)
        self.deeds = frozenset([deed for each in self.rules for deed in each.deeds])
        self.has_in_use = any(each.in_use for each in self.rules)
        self.has_hidden = any(each.hidden for each in self.rules)
        self._subsets: dict[Hashable, AtMoment] = {}
        self._fits: dict[Hashable, Fit] = {}
        self._holding: dict[Hashable, Holding] = {}

    @cached_property
    def tags(self) -> frozenset[str]:
        levels = self.moment.levels if any(each.by_level for each in self.rules) else ()
        return frozenset(levels).union(*[each.all | each.any | each.none for each in self.rules])

    @cached_property
    def kinds(self) -> frozenset[str]:
        return frozenset(self.values)

    @cached_property
    def values(self) -> dict[str, dict[str, str]]:
        """The tags by their kind and their value."""
        values: dict[str, dict[str, str]] = {}
        for tag in self.tags:
            kind, _, value = tag.partition(":")
            values.setdefault(kind, {})[value] = tag
        return values

    def in_question(self, using: Words | None, deed: str) -> AtMoment:
        """Those that count while that line is being used and, if given, have that deed."""
        if (found := self._subsets.get((using, deed))) is None:
            rules = [e for e in self._while_using(using) if not deed or deed in e.deeds]
            found = keep_answer(self._subsets, (using, deed), AtMoment(self.moment, rules))
        return found

    def only(self, wanted: Callable[[Listed], bool]) -> AtMoment:
        rules = list(filter(wanted, self.rules))
        places = frozenset([each.place for each in rules])
        return self._subsets.get(places) or keep_answer(self._subsets, places, AtMoment(self.moment, rules))

    def fit(self, given: frozenset[str]) -> Fit:
        if (found := self._fits.get(given)) is None:
            reads = {kind for each in self.rules if each.given <= given for kind in each.reads}
            relevant = tuple([each for each in self.rules if each.is_about(given)])
            found = keep_answer(self._fits, given, Fit(tuple(sorted(reads)), relevant))
        return found

    def holding(self, tags: frozenset[str]) -> Holding:
        if (found := self._holding.get(tags)) is None:
            level = max([place for place, tag in enumerate(self.moment.levels) if tag in tags], default=None)
            rules = [
                (each, deeds)
                for each in self.rules
                if each.holds(tags)
                and (deeds := at_level(each.rule.do, level) if each.by_level else each.rule.do)
            ]
            found = keep_answer(self._holding, tags, Holding.of(rules))
        return found

    def _while_using(self, using: Words | None) -> Iterator[Listed]:
        """Of two lines with the name that is being used, only the first is."""
        used = ""
        for each in self.rules:
            if not each.in_use:
                yield each
            elif each.name == using and used in ("", line := each.key.rpartition(":")[0]):
                yield each
                used = line


def keep_answer(answers: dict[Hashable, T], key: Hashable, answer: T) -> T:
    if len(answers) >= _MOST_ANSWERS:
        answers.clear()
    answers[key] = answer
    return answer


def at_level(deeds: tuple[Deed, ...], level: int | None) -> tuple[Deed, ...]:
    """Those that go by level are left out if no level is reached."""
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
