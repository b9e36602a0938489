"""An actor's rules by moment. A sheet's lines are indexed once, and known again by their identity."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from itertools import count
from operator import attrgetter
from typing import Any, Final

from stolik.core.abilities.clauses import Clause, CoreEffect, name_key
from stolik.core.abilities.vocabulary import Granted, Home, Moment, Vocabulary, goes_by_level, vocabulary_at
from stolik.core.model.records import Actor, Piece
from stolik.core.model.state import Matching, State
from stolik.i18n import Words
from stolik.structs import Frozen

_MOST_KEPT: Final = 4096


class Listed(Frozen):
    """A rule with all that can be worked out beforehand. `key` names it among all of its owner's rules.

    given: those of `all` that only the asker can give, which rule most rules out at no cost.
    reads: the kinds of tag that must be read from the state before the rest can be told.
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
    reads: tuple[str, ...]
    in_use: bool
    chosen: bool
    barred: Callable[[State, Any, Any], Words | None] | None
    limited: bool
    by_level: bool
    hidden: bool


class AtMoment(Frozen):
    """Some rules of one moment, with the kinds of tag and of deed that they name."""

    rules: tuple[Listed, ...]
    kinds: frozenset[str]
    deeds: frozenset[str]
    has_in_use: bool


Index = dict[str, AtMoment]
_Ability = tuple[str, Words, Iterable[Clause], Any, Home | None]
"""The start of its rules' keys, its name, its rules, its line and the home of that."""

# Each index is kept with what it was made from, so that no other object can come by that identity.
_by_identity: dict[int, tuple[object, Index]] = {}
_lines: dict[Hashable, tuple[object, Index]] = {}


def line_name(line: Any) -> Words:
    name: Words = getattr(line, "label", None) or line.name
    return name


def _kinds(rule: Clause) -> list[str]:
    return [tag.partition(":")[0] for tag in (*rule.when.all, *rule.when.any, *rule.when.none)]


def _index(words: Vocabulary, abilities: Iterable[_Ability]) -> Index:
    grouped: dict[str, list[Listed]] = {}
    read, places = words.read_kinds, count()
    for prefix, name, rules, line, home in abilities:
        for number, rule in enumerate(rules):
            when = rule.when
            listed = Listed(
                key=f"{prefix}:{number}",
                name=name,
                rule=rule,
                line=line,
                home=home,
                place=next(places),
                all=frozenset(when.all),
                any=frozenset(when.any),
                none=frozenset(when.none),
                given=frozenset([tag for tag in when.all if tag.partition(":")[0] not in read]),
                reads=tuple(read.intersection(_kinds(rule))),
                in_use=home is not None and rule.on in home.in_use,
                chosen=rule.optional or words.moment[rule.on].optional == "always",
                barred=home.barred if home else None,
                limited=bool(rule.cost or rule.uses),
                by_level=any(map(goes_by_level, rule.do)),
                hidden=rule.hidden or (type(line) is CoreEffect and line.hidden),
            )
            grouped.setdefault(rule.on, []).append(listed)
    return {moment: _at_moment(words.moment[moment], group) for moment, group in grouped.items()}


def _at_moment(moment: Moment, rules: list[Listed]) -> AtMoment:
    kinds = {kind for each in rules for kind in _kinds(each.rule)}
    if any(each.by_level for each in rules):
        kinds.update(tag.partition(":")[0] for tag in moment.levels)
    deeds = frozenset([deed.deed for each in rules for deed in each.rule.do])
    return AtMoment(tuple(rules), frozenset(kinds), deeds, any(each.in_use for each in rules))


def _keep(cache: dict[Any, tuple[object, Index]], key: Hashable, kept: tuple[object, Index]) -> None:
    if len(cache) >= _MOST_KEPT:
        cache.clear()
    cache[key] = kept


def all_rules(home: Home, line: Any) -> tuple[Clause, ...]:
    rules: tuple[Clause, ...] = (*line.rules, *home.implied(line)) if home.implied else line.rules
    return rules


def _abilities(home: Home, lines: Sequence[Any]) -> Iterator[_Ability]:
    namesakes: Counter[str] = Counter()
    for line in lines:
        if rules := all_rules(home, line):
            name = line_name(line)
            # Keys go by name, so that marks of uses stay with a line when the one above it is erased.
            prefix = f"{home.key}:{name_key(name)}"
            namesakes[prefix] += 1
            yield prefix + (f"#{namesakes[prefix]}" if namesakes[prefix] > 1 else ""), name, rules, line, home


def _index_loose(words: Vocabulary, source: Granted | CoreEffect) -> Index:
    if kept := _by_identity.get(id(source)):
        return kept[1]
    kind = "granted" if isinstance(source, Granted) else "hidden-effect" if source.hidden else "effect"
    ability = (f"{kind}:{name_key(source.name)}", source.name, source.rules, source, None)
    _keep(_by_identity, id(source), (source, index := _index(words, [ability])))
    return index


def effects_on(state: State, bearer: str) -> list[CoreEffect]:
    """The timed effects that a piece bears, hidden ones too."""
    return state._listed(Matching(CoreEffect, "bearer", bearer)) if state._ids(CoreEffect) else []


def _index_sheet(words: Vocabulary, owner: Piece) -> Index:
    """A record is made anew with each number that changes, and keeps the same lines."""
    fields = [getattr(owner, key, ()) for key in words.home]
    key = (words, *map(id, fields))
    if (kept := _lines.get(key)) is None:
        homes = zip(words.homes, fields, strict=True)
        kept = fields, _index(words, [each for home, lines in homes for each in _abilities(home, lines)])
        _keep(_lines, key, kept)
    _keep(_by_identity, id(owner), (owner, kept[1]))
    return kept[1]


def indexes(words: Vocabulary, state: State, owner: Piece, also: Iterable[Granted] = ()) -> list[Index]:
    kept = _by_identity.get(id(owner))
    found = [kept[1] if kept else _index_sheet(words, owner)]
    if words.granted and isinstance(owner, Actor) and (granted := words.granted(state, owner)):
        found += [_index_loose(words, each) for each in granted]
    if also:
        found += [_index_loose(words, each) for each in also]
    if state._ids(CoreEffect):
        found += [_index_loose(words, each) for each in effects_on(state, owner.id)]
    return found


def has_rules(state: State, owner: Piece, *moments: str, deed: str = "") -> bool:
    """Whether it has any, whatever their conditions: at those `moments` and with that `deed`, if given."""
    for index in indexes(vocabulary_at(state), state, owner):
        for moment in (moments or index) if index else ():
            if moment in index and (not deed or deed in index[moment].deeds):
                return True
    return False


def rules_of(words: Vocabulary, state: State, owner: Piece) -> list[Listed]:
    """All of a piece's rules, in force or not, in the order in which they are written."""
    return [
        each
        for index in indexes(words, state, owner)
        for each in sorted([each for at in index.values() for each in at.rules], key=attrgetter("place"))
    ]
