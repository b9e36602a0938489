"""A threat's row with its values as a stat block prints them."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any, get_args

from stolik.core import BadInput, Words, joined, msg, one_of, parts_of, prose, quoted, whole_number
from stolik.games.torg.characters.character import Threat
from stolik.games.torg.characters.strikes import Size
from stolik.games.torg.characters.traits import ATTRIBUTES, LABELS
from stolik.games.torg.reality.cosms import COSM_LABELS

Warn = Callable[[Words], None]

_ORDINARY = Threat(name="?")
_MOST = 99
_MOST_SKILLS = 60
_WITH_NUMBER = re.compile(r"([^(（]*+)[(（]([^()（）]*+)[)）]")
_SKILL = re.compile(r"(\D++)(\d{1,2})\.?")

_count, _count_or_none = whole_number(0, _MOST), whole_number(0, _MOST, dash=True)
_read_odds = one_of({key: msg(f"torg-cell-{key}") for key in ("never", "rare", "common")})
_read_skill = one_of({key: label for key, label in LABELS.items() if key not in ATTRIBUTES})
_SIZES = {size: msg(f"torg-size-{size}") for size in get_args(Size)}
# Tables have words of their own for these, which are no reason to refuse a row.
_BY_NAME = {
    "size": (msg("torg-rule-size"), one_of(_SIZES)),
    "cosm": (msg("torg-ui-cosm"), one_of(COSM_LABELS)),
}


def _split(cell: str) -> tuple[str, str]:
    found = _WITH_NUMBER.fullmatch(cell)
    return (found[1].strip(), found[2].strip()) if found else (cell, "")


def read_toughness(cell: str) -> tuple[int, int | None]:
    """`13 (4)` is a total of 13, of which 4 are armour."""
    total, armour = _split(cell)
    return _count(total), _count_or_none(armour) if armour else None


def read_shock(cell: str) -> int | None:
    """A dash, for one who takes no Shock, is `None`."""
    limit = _count_or_none(cell)
    return limit if any(map(str.isdigit, cell)) else None


def read_possibilities(cell: str) -> tuple[int, bool]:
    """`2`, `Never` or `Rare (2)`: how many, and whether only some of its kind have them."""
    odds, count = _split(cell)
    try:
        sometimes = _read_odds(odds) != "never"
    except BadInput:
        return _count_or_none(cell), False
    return _count(count or "0"), sometimes


def read_skills(cell: str) -> tuple[list[tuple[str, int]], list[str]]:
    """`dodge 9, find 8`: the totals, and the parts that are not one."""
    totals, others = [], []
    for part in parts_of(prose(cell), ",;\n，、；", _MOST_SKILLS):
        with suppress(BadInput):
            if found := _SKILL.fullmatch(part):
                totals.append((_read_skill(found[1]), int(found[2])))
                continue
        others.append(part)
    if others and not totals:
        raise BadInput(msg("torg-cell-not-skills", value=quoted(cell)))
    return totals, others


def interpret(cells: dict[str, Any], warn: Warn) -> dict[str, Any]:
    """Every attribute, and a plain number for each total."""
    if missing := [key for key in ATTRIBUTES if key not in cells]:
        cells |= {key: getattr(_ORDINARY, key) for key in missing}
        warn(
            msg(
                "torg-cell-assumed",
                value=cells[missing[0]],
                attributes=joined(LABELS[key] for key in missing),
            )
        )
    cells["toughness"], armour = cells.get("toughness", (None, None))
    if armour is not None:
        _give(cells, "armour", armour, msg("torg-column-armour"))
    if cells.get("shock", 0) is None:
        cells["shock"] = _MOST
        warn(msg("torg-cell-no-shock", limit=_MOST))
    cells["possibilities"], sometimes = cells.get("possibilities", (0, False))
    if sometimes:
        warn(msg("torg-cell-sometimes", count=cells["possibilities"]))
    (totals, others), rare = (cells.pop(key, ([], [])) for key in ("skills", "rare_skills"))
    totals, others = totals + rare[0], others + rare[1]
    for skill, total in totals:
        _give(cells, skill, total, LABELS[skill])
    if others:
        cells["notes"] = "\n".join(filter(None, (cells["notes"], ", ".join(others))))
        warn(msg("torg-cell-skills-in-notes", parts=joined(map(quoted, others))))
    for key, (label, read) in _BY_NAME.items():
        try:
            cells |= {key: read(cells[key])} if key in cells else {}
        except BadInput:
            cells["notes"] = "\n".join(filter(None, (cells["notes"], cells[key])))
            warn(msg("torg-cell-word-in-notes", column=label, value=quoted(cells.pop(key))))
    cells["weapons"] = tuple(written(cells["strength"]) for written in cells.get("weapons", ()))
    return cells


def _give(cells: dict[str, Any], key: str, value: int, label: Words) -> None:
    if cells.setdefault(key, value) != value:
        raise BadInput(msg("file-given-twice", column=label, one=cells[key], other=value))
