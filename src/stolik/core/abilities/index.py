"""An actor's rules by moment. A sheet's lines are indexed once, and known again by their identity."""

from collections import Counter
from collections.abc import Iterable, Sequence
from operator import attrgetter
from typing import Any, Final

from msgspec.structs import replace

from stolik.core.abilities.clauses import Clause, CoreEffect, name_key
from stolik.core.abilities.vocabulary import Granted, Home, Vocabulary
from stolik.core.model.records import Piece
from stolik.core.model.state import Matching, State
from stolik.i18n import Words
from stolik.structs import Frozen

_MOST_KEPT: Final = 4096


class Listed(Frozen):
    """A rule with its place and its conditions as sets. `key` names it among all of its owner's rules."""

    key: str
    name: Words
    rule: Clause
    line: Any
    home: Home | None
    all: frozenset[str]
    any: frozenset[str]
    none: frozenset[str]
    in_use: bool
    place: int = 0


class AtMoment(Frozen):
    """Some rules of one moment, and the kinds of tag that they name."""

    rules: tuple[Listed, ...]
    kinds: frozenset[str]


Index = dict[str, AtMoment]

_loose: dict[int, tuple[object, Index]] = {}


def line_name(line: Any) -> Words:
    name: Words = getattr(line, "label", None) or line.name
    return name


def _listed(prefix: str, name: Words, rules: Iterable[Clause], line: Any, home: Home | None) -> list[Listed]:
    return [
        Listed(
            f"{prefix}:{place}",
            name,
            rule,
            line,
            home,
            frozenset(rule.when.all),
            frozenset(rule.when.any),
            frozenset(rule.when.none),
            home is not None and rule.on in home.in_use,
        )
        for place, rule in enumerate(rules)
    ]


def _by_moment(rules: Iterable[Listed]) -> Index:
    grouped: dict[str, list[Listed]] = {}
    for place, listed in enumerate(rules):
        grouped.setdefault(listed.rule.on, []).append(replace(listed, place=place))
    return {
        moment: AtMoment(
            tuple(group),
            frozenset(tag.partition(":")[0] for each in group for tag in each.all | each.any | each.none),
        )
        for moment, group in grouped.items()
    }


def _keep(kept: dict[int, Any], source: object, index: Index) -> Index:
    """The source is kept too, so that no other object can come by its identity."""
    if len(kept) >= _MOST_KEPT:
        kept.clear()
    kept[id(source)] = source, index
    return index


def _index_lines(home: Home, lines: Sequence[Any]) -> Index:
    found: list[Listed] = []
    namesakes: Counter[str] = Counter()
    for line in lines:
        name = line_name(line)
        # Keys go by name, so that marks of uses stay with a line when the one above it is erased.
        prefix = f"{home.key}:{name_key(name)}"
        namesakes[prefix] += 1
        prefix += f"#{namesakes[prefix]}" if namesakes[prefix] > 1 else ""
        rules = (*line.rules, *home.implied(line)) if home.implied else line.rules
        found += _listed(prefix, name, rules, line, home)
    return _keep(home._indexes, lines, _by_moment(found))


def _index_loose(source: Granted | CoreEffect) -> Index:
    if kept := _loose.get(id(source)):
        return kept[1]
    kind = "granted" if isinstance(source, Granted) else "hidden-effect" if source.hidden else "effect"
    prefix = f"{kind}:{name_key(source.name)}"
    return _keep(_loose, source, _by_moment(_listed(prefix, source.name, source.rules, source, None)))


def effects_on(state: State, bearer: str) -> list[CoreEffect]:
    """The timed effects that a piece bears, hidden ones too."""
    return state._listed(Matching(CoreEffect, "bearer", bearer)) if state._ids(CoreEffect) else []


def indexes(words: Vocabulary, state: State, owner: Piece, also: Iterable[Granted] = ()) -> list[Index]:
    found = []
    for home in words.homes:
        if lines := getattr(owner, home.key, None):
            kept = home._indexes.get(id(lines))
            if index := kept[1] if kept else _index_lines(home, lines):
                found.append(index)
    if words.granted:
        also = (*words.granted(state, owner), *also)
    if also:
        found += map(_index_loose, also)
    if state._ids(CoreEffect):
        found += map(_index_loose, effects_on(state, owner.id))
    return found


def rules_of(words: Vocabulary, state: State, owner: Piece) -> list[Listed]:
    """All of a piece's rules, in force or not, in the order in which they are written."""
    return [
        each
        for index in indexes(words, state, owner)
        for each in sorted([each for at in index.values() for each in at.rules], key=attrgetter("place"))
    ]
