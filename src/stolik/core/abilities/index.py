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
    reads: frozenset[str]
    deeds: frozenset[str]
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
_by_record: dict[int, tuple[object, Index]] = {}
_made: dict[Hashable, tuple[object, Index]] = {}


def line_name(line: Any) -> Words:
    name: Words = getattr(line, "label", None) or line.name
    return name


def _kinds(rule: Clause) -> list[str]:
    return [tag.partition(":")[0] for tag in (*rule.when.all, *rule.when.any, *rule.when.none)]


def _index(words: Vocabulary, abilities: Iterable[_Ability], first: int = 0) -> Index:
    grouped: dict[str, list[Listed]] = {}
    read, places = words.read_kinds, count(first)
    namesakes: Counter[str] = Counter()
    for stem, name, rules, line, home in abilities:
        namesakes[stem] += 1
        prefix = f"{stem}#{namesakes[stem]}" if namesakes[stem] > 1 else stem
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
                reads=read.intersection(_kinds(rule)),
                deeds=frozenset([deed.deed for deed in rule.do]),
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
    deeds = frozenset([deed for each in rules for deed in each.deeds])
    return AtMoment(tuple(rules), frozenset(kinds), deeds, any(each.in_use for each in rules))


def _keep(cache: dict[Any, tuple[object, Index]], key: Hashable, kept: tuple[object, Index]) -> None:
    if len(cache) >= _MOST_KEPT:
        cache.clear()
    cache[key] = kept


def all_rules(home: Home, line: Any) -> tuple[Clause, ...]:
    rules: tuple[Clause, ...] = (*line.rules, *home.implied(line)) if home.implied else line.rules
    return rules


def _abilities(home: Home, lines: Sequence[Any]) -> Iterator[_Ability]:
    for line in lines:
        if rules := all_rules(home, line):
            name = line_name(line)
            # Keys go by name, so that marks of uses stay with a line when the one above it is erased.
            yield f"{home.key}:{name_key(name)}", name, rules, line, home


def _loose(source: Granted | CoreEffect) -> _Ability:
    kind = "granted" if isinstance(source, Granted) else "hidden-effect" if source.hidden else "effect"
    return f"{kind}:{name_key(source.name)}", source.name, source.rules, source, None


def effects_on(state: State, bearer: str) -> list[CoreEffect]:
    """The timed effects that a piece bears, hidden ones too."""
    return state._listed(Matching(CoreEffect, "bearer", bearer)) if state._ids(CoreEffect) else []


def _index_sheet(words: Vocabulary, owner: Piece) -> tuple[object, Index]:
    """A record is made anew with each number that changes, and keeps the same lines."""
    fields = [getattr(owner, key, ()) for key in words.home]
    innate = tuple(words.innate(owner)) if words.innate and isinstance(owner, Actor) else ()
    key = (words, *map(id, fields), *map(id, innate))
    if (kept := _made.get(key)) is None:
        lines = [
            each for home, lines in zip(words.homes, fields, strict=True) for each in _abilities(home, lines)
        ]
        _keep(_made, key, kept := ((fields, innate), _index(words, [*lines, *map(_loose, innate)])))
    _keep(_by_record, id(owner), found := (owner, kept[1]))
    return found


def with_loose(words: Vocabulary, index: Index, sources: Sequence[Granted | CoreEffect]) -> Index:
    """The index with the rules of those too."""
    key = (id(index), *map(id, sources))
    if (kept := _made.get(key)) is None:
        merged = dict(index)
        first = sum([len(at.rules) for at in index.values()])
        for moment, at in _index(words, map(_loose, sources), first).items():
            merged[moment] = at if moment not in index else _together(index[moment], at)
        _keep(_made, key, kept := ((index, sources), merged))
    return kept[1]


def _together(one: AtMoment, other: AtMoment) -> AtMoment:
    return AtMoment(one.rules + other.rules, one.kinds | other.kinds, one.deeds | other.deeds, one.has_in_use)


def index_of(words: Vocabulary, state: State, owner: Piece) -> Index:
    """Every command comes through here dozens of times, mostly for sheets with nothing to find."""
    index = (_by_record.get(id(owner)) or _index_sheet(words, owner))[1]
    granted = words.granted(state, owner) if words.granted and isinstance(owner, Actor) else ()
    if state._by_kind.get(CoreEffect) != () and (effects := effects_on(state, owner.id)):
        return with_loose(words, index, (*granted, *effects))
    return with_loose(words, index, granted) if granted else index


def has_rules(state: State, owner: Piece, *moments: str, deed: str = "") -> bool:
    """Whether it has any, whatever their conditions: at those `moments` and with that `deed`, if given."""
    if index := index_of(vocabulary_at(state), state, owner):
        for moment in moments or index:
            if moment in index and (not deed or deed in index[moment].deeds):
                return True
    return False


def rules_of(words: Vocabulary, state: State, owner: Piece) -> list[Listed]:
    """All of a piece's rules, in force or not, in the order in which they are written."""
    rules = [each for at in index_of(words, state, owner).values() for each in at.rules]
    return sorted(rules, key=attrgetter("place"))
