"""A creature's row with its lines as the bestiary prints them."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import permutations
from typing import Any, NamedTuple

from stolik.core import (
    BadInput,
    Cell,
    Column,
    Words,
    enquote,
    fold,
    joined,
    msg,
    one_of,
    parts_of,
    prose,
    quoted,
    replace,
    say,
    translated,
    whole_number,
)
from stolik.games.drd2.characters.creature_skills import attribute_of, read_skills, skill_list, skill_name
from stolik.games.drd2.characters.sheet_lines import MOST_LINES, Ability
from stolik.games.drd2.characters.sheets import Creature
from stolik.games.drd2.files.list_cells import ItemCell, read_abilities, read_gear, split_aside
from stolik.games.drd2.terms import ATTRIBUTES, HIGHEST_LEVEL, HIGHEST_LIMIT

Warn = Callable[[Words], None]

LIMITS = {key: msg(f"drd2-column-{key}") for key in ATTRIBUTES}
read_limit = whole_number(0, HIGHEST_LIMIT, dash=True)

_DASHES = "-‐‑‒–—―−ー－~〜～"
_RANGE = re.compile(rf"(\d{{1,2}}) *+(?:[{_DASHES}]{{1,2}}|až) *+(\d{{1,2}})")
# What a spreadsheet makes of `2-4`: 2026-04-02, 2.4.2026, 02.IV or 4-Feb.
_DATE = re.compile(r"\d++([-./])\d++\1\d++|\d{1,2}[-.][^\W\d]{1,4}\.?")
_LIMIT = re.compile(rf"([^\W\d]++)[ :=：]*+(\d++|[{_DASHES}])[\s,;/、.]*+")
_ESPECIALLY = re.compile(r"^(?:zejména|especially|особенно)\b[ :]*+", re.IGNORECASE)
_VARIANT = re.compile(r"([^,;()+]{1,100}) \+ (.+)", re.DOTALL)
_NATURAL = ("zbraně", "zbroje", "nástroje", "ochrany")

_read_level, _read_attribute = whole_number(0, HIGHEST_LEVEL), one_of(LIMITS)
_read_exposure = one_of({key: msg(f"drd2-column-{key}") for key in ("vulnerable", "invulnerable")})


class Characteristic(NamedTuple):
    """A range of characteristics, from a weak individual's to a strong one's."""

    low: int
    high: int
    skills: str


def read_characteristic(cell: str) -> Characteristic:
    """`3`, `2-4`, or either with skills in brackets."""
    levels, skills = split_aside(cell)
    if found := _RANGE.fullmatch(levels):
        low, high = sorted(map(int, found.groups()))
    elif _DATE.fullmatch(levels):
        raise BadInput(msg("drd2-cell-date", value=quoted(levels)))
    else:
        low = high = _read_level(levels)
    return Characteristic(low, high, prose(_ESPECIALLY.sub("", skills)))


def _read_limits(cell: str) -> dict[str, int]:
    """`Tělo 5, Duše 2, Vliv 3`, or `5/2/3` in that order."""
    text = prose(cell, 200)
    named = [] if _LIMIT.sub("", text) else _LIMIT.findall(text)
    limits = [(_read_attribute(label), value) for label, value in named] or list(
        zip(ATTRIBUTES, text.split("/", 2), strict=False)
    )
    if sorted(key for key, _ in limits) != sorted(ATTRIBUTES):
        raise BadInput(msg("drd2-cell-not-limits", value=quoted(cell)))
    return {key: read_limit(value.strip()) for key, value in limits}


def _read_natural_gear(cell: str) -> tuple[ItemCell, ...]:
    """A column headed `Armour` may well hold numbers."""
    if cell.lstrip("+").isdecimal():
        raise BadInput(msg("drd2-cell-not-gear", value=quoted(cell)))
    return read_gear(cell)


def _read_text(cell: str) -> str:
    return prose(cell) if cell.strip(_DASHES) else ""


def _natural_gear_headings() -> Iterator[str]:
    for count in range(1, len(_NATURAL) + 1):
        for *first, last in permutations(_NATURAL, count):
            yield from (" ".join(("přirozené", *first, *link, last)) for link in ((), ("a",)))


COLUMNS = (
    Column("limits", msg("drd2-column-limits"), _read_limits, stands_for=ATTRIBUTES),
    Column(
        "natural-gear",
        msg("drd2-column-natural-gear"),
        _read_natural_gear,
        aliases=tuple(_natural_gear_headings()),
        repeats=True,
    ),
    Column("talents", msg("drd2-column-talents"), read_abilities),
    Column("senses", msg("drd2-column-senses"), _read_text),
    Column("poison", msg("drd2-column-poison"), _read_text),
)


def interpret(cells: dict[str, Any], above: Sequence[Creature], warn: Warn) -> dict[str, Any]:
    """A creature's fields."""
    for key, limit in cells.pop("limits", {}).items():
        if cells.setdefault(key, limit) != limit:
            raise BadInput(msg("file-given-twice", column=LIMITS[key], one=cells[key], other=limit))
    levels = cells["characteristic"]
    cells["characteristic"] = _middle(levels, warn)
    cells["listed_skills"] = _listed_skills(levels.skills, above, warn)
    cells["skills"] = _with_parents_skills(cells.get("skills", ""), above, warn)

    gear = (*cells.pop("natural-gear", ()), *cells.get("items", ()))
    if unclear := [item.name for item, unclear in gear if unclear]:
        warn(msg("drd2-cell-plain-gear", names=joined(unclear)))
    cells["items"] = _with_parents([item for item, _ in gear], "items", above, warn)

    abilities = [*cells.get("abilities", ()), *_as_text(cells, warn)]
    cells["abilities"] = _with_parents(abilities, "abilities", above, warn)
    _add_exposures(cells)
    return cells


def _middle(levels: Characteristic, warn: Warn) -> int:
    middle = (levels.low + levels.high) // 2
    if middle > HIGHEST_LEVEL:
        warn(msg("drd2-cell-range-too-high", low=levels.low, high=levels.high, level=HIGHEST_LEVEL))
    elif levels.low != levels.high:
        warn(msg("drd2-cell-range", low=levels.low, high=levels.high, level=middle))
    return min(middle, HIGHEST_LEVEL)


def _as_text(cells: dict[str, Any], warn: Warn) -> Iterator[Ability]:
    """The lines that the rules here have no place for, but that the GM wants on the sheet."""
    for column in COLUMNS:
        if column.key in ("talents", "senses", "poison") and (value := cells.pop(column.key, None)):
            warn(msg("drd2-cell-as-text", column=column.label))
            yield from (
                [Ability(name=translated(column.label), text=value)] if isinstance(value, str) else value
            )


@lru_cache(maxsize=256)
def _words(name: Words) -> frozenset[str]:
    return frozenset(map(fold, say(name).split()))


def _parent(text: str, above: Sequence[Creature], warn: Warn) -> tuple[Creature | None, str]:
    """For `parent + more`, the first creature above that has those words in its name, and the rest."""
    if not (found := _VARIANT.fullmatch(text)):
        return None, text
    words = _words(found[1])
    named = [each for each in above if words and words <= _words(each.name)]
    if not named:
        warn(msg("drd2-cell-no-parent", name=quoted(found[1])))
        return None, text
    parent = next((each for each in named if _words(each.name) == words), named[0])
    warn(msg("drd2-cell-parent", written=quoted(found[1]), name=parent.name))
    return parent, found[2].strip()


def _listed_skills(text: str, above: Sequence[Creature], warn: Warn) -> tuple[str, ...]:
    parent, rest = _parent(text, above, warn)
    own = read_skills(rest)
    if unclear := [skill for skill in own if attribute_of(skill) is None]:
        warn(msg("drd2-cell-bodily-skills", names=joined(unclear)))
    return skill_list(parent.listed_skills if parent else (), own)


def write_characteristic(creature: Creature, language: str) -> Cell:
    names = [enquote(skill_name(skill), language, ",;、，+:") for skill in creature.listed_skills]
    return f"{creature.characteristic} ({', '.join(names)})" if names else creature.characteristic


def _with_parents_skills(text: str, above: Sequence[Creature], warn: Warn) -> str:
    parent, rest = _parent(text, above, warn)
    return f"{say(parent.skills)}, {rest}" if parent and parent.skills else rest


def _with_parents(
    entries: Iterable[Any], field: str, above: Sequence[Creature], warn: Warn
) -> tuple[Any, ...]:
    inherited: dict[Any, None] = {}
    own = []
    for entry in entries:
        parent, name = _parent(entry.name, above, warn) if isinstance(entry.name, str) else (None, entry.name)
        inherited |= dict.fromkeys(getattr(parent, field, ()))
        own.append(replace(entry, name=name) if parent else entry)
    if len(inherited) + len(own) > MOST_LINES:
        raise BadInput(msg("fault-too-many", value=MOST_LINES))
    return (*inherited, *own)


def _add_exposures(cells: dict[str, Any]) -> None:
    """The books list `Zranitelnost (sůl, oheň)` among the abilities. The rules here read it from a field."""
    for ability in cells["abilities"]:
        name, natures = split_aside(say(ability.name))
        try:
            key = _read_exposure(name) if natures else None
        except BadInput:
            continue
        if key:
            listed = parts_of(cells.get(key, ""), ",;", MOST_LINES)
            if new := [nature for nature in parts_of(natures, ",;", MOST_LINES) if nature not in listed]:
                cells[key] = ", ".join(listed + new)
