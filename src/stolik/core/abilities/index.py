"""An actor's rules by moment. A sheet's lines are indexed once, and known again by their identity."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import cache
from itertools import count
from operator import attrgetter
from typing import Any, Final

from stolik.core.abilities.clauses import Clause, CoreEffect, name_key
from stolik.core.abilities.matching import AtMoment, Listed
from stolik.core.abilities.vocabulary import Granted, Home, Vocabulary, goes_by_level, vocabulary_at
from stolik.core.model.records import Actor, Piece
from stolik.core.model.state import Matching, State
from stolik.i18n import Words

_MOST_KEPT: Final = 4096


Index = dict[str, AtMoment]
_Ability = tuple[str, Words, Iterable[Clause], Any, Home | None]
"""The start of its rules' keys, its name, its rules, its line and the home of that."""

# Each index is kept with what it was made from, so that no other object can come by that identity.
_made: dict[Hashable, tuple[object, Index]] = {}


def line_name(line: Any) -> Words:
    name: Words = getattr(line, "label", None) or line.name
    return name


def _kinds(rule: Clause) -> list[str]:
    return [tag.partition(":")[0] for tag in (*rule.when.all, *rule.when.any, *rule.when.none)]


def _subjects(words: Vocabulary, rule: Clause) -> tuple[frozenset[str], ...]:
    conditions = [*[(tag,) for tag in rule.when.all], rule.when.any]
    return tuple(
        frozenset(tags)
        for tags in conditions
        if tags and all(words._is_subject(tag.partition(":")[0]) for tag in tags)
    )


def _index(words: Vocabulary, abilities: Iterable[_Ability], first: int = 0) -> Index:
    grouped: dict[str, list[Listed]] = {}
    read, places = words._read_kinds, count(first)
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
                subjects=_subjects(words, rule),
                deeds=frozenset([deed.deed for deed in rule.do]),
                in_use=home is not None and rule.on in home.in_use,
                chosen=rule.optional or words._moment[rule.on].optional == "always",
                barred=home.barred if home else None,
                limited=bool(rule.cost or rule.uses),
                by_level=any(map(goes_by_level, rule.do)),
                hidden=rule.hidden or (type(line) is CoreEffect and line.hidden),
            )
            grouped.setdefault(rule.on, []).append(listed)
    return {moment: AtMoment(words._moment[moment], group) for moment, group in grouped.items()}


def _keep(key: Hashable, kept: tuple[object, Index]) -> None:
    if len(_made) >= _MOST_KEPT:
        _made.clear()
    _made[key] = kept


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
    return (
        [] if state._by_kind.get(CoreEffect) == () else state._listed(Matching(CoreEffect, "bearer", bearer))
    )


@cache
def _lines_of(words: Vocabulary, kind: type) -> Callable[[Piece], Sequence[Any]]:
    """What reads all the homes of a sheet of that kind."""
    if len(words._home) > 1 and all(hasattr(kind, key) for key in words._home):
        return attrgetter(*words._home)
    return lambda owner: [getattr(owner, key, ()) for key in words._home]


def _index_sheet(words: Vocabulary, owner: Piece) -> Index:
    """A record is made anew with each number that changes, and keeps the same lines."""
    fields = _lines_of(words, type(owner))(owner)
    innate = tuple(words.innate(owner)) if words.innate and isinstance(owner, Actor) else ()
    key = (words, *map(id, fields), *map(id, innate))
    if (kept := _made.get(key)) is None:
        lines = [
            each for home, lines in zip(words.homes, fields, strict=True) for each in _abilities(home, lines)
        ]
        _keep(key, kept := ((fields, innate), _shared_index(words, [*lines, *map(_loose, innate)])))
    return kept[1]


def _shared_index(words: Vocabulary, abilities: list[_Ability]) -> Index:
    """A line that changes in play, such as a gun or a shield, mostly has no rules."""
    key = (words, None, *[(stem, id(line)) for stem, _, _, line, _ in abilities])
    if (kept := _made.get(key)) is None:
        _keep(key, kept := (abilities, _index(words, abilities)))
    return kept[1]


def with_loose(words: Vocabulary, index: Index, sources: Sequence[Granted | CoreEffect]) -> Index:
    """The index with the rules of those too."""
    key = (id(index), *map(id, sources))
    if (kept := _made.get(key)) is None:
        merged = dict(index)
        first = sum([len(at.rules) for at in index.values()])
        for moment, at in _index(words, map(_loose, sources), first).items():
            merged[moment] = AtMoment(at.moment, index[moment].rules + at.rules) if moment in index else at
        _keep(key, kept := ((index, sources), merged))
    return kept[1]


def index_of(words: Vocabulary, state: State, owner: Piece) -> Index:
    whole, effects = state._whole(), effects_on(state, owner.id)
    stored = state._records.get(owner.id) is owner
    if stored and (kept := whole._kept.get(owner.id)):
        state._kept[owner.id] = kept
        index: Index = kept[0]
        return index
    index = _index_sheet(words, owner)
    granted = words.granted(state, owner) if words.granted and isinstance(owner, Actor) else None
    if granted or effects:
        index = with_loose(words, index, (*(granted or ()), *effects))
    if stored and granted is None:
        state._kept[owner.id] = whole._kept[owner.id] = index, words._new_rules
    return index


def rules_at_hand(state: State, owner: Piece) -> Index:
    """`index_of`, for the many times that it has been worked out."""
    kept = state._kept.get(owner.id)
    return (
        kept[0]
        if kept and state._records[owner.id] is owner
        else index_of(vocabulary_at(state), state, owner)
    )


def has_rules(state: State, owner: Piece, moment: str = "", or_moment: str = "", deed: str = "") -> bool:
    """Whether it has any, whatever their conditions: at either moment and with that `deed`, if given."""
    # Every command comes through here dozens of times, mostly for sheets with nothing to find.
    kept = state._kept.get(owner.id)
    index = (
        kept[0]
        if kept and state._records[owner.id] is owner
        else index_of(vocabulary_at(state), state, owner)
    )
    if not index:
        return False
    if not deed:
        return moment in index or or_moment in index or not moment
    for each in (moment, or_moment) if moment else index:
        if each in index and deed in index[each].deeds:
            return True
    return False


def rules_of(words: Vocabulary, state: State, owner: Piece) -> list[Listed]:
    """All of a piece's rules, in force or not, in the order in which they are written."""
    rules = [each for at in index_of(words, state, owner).values() for each in at.rules]
    return sorted(rules, key=attrgetter("place"))
