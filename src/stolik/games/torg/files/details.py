"""A threat's column of details: as JSON in a pack's own words, whatever its other cells cannot say."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, Final

import msgspec

from stolik.core import (
    Actor,
    BadInput,
    Translations,
    Words,
    convert,
    msg,
    parse_json,
    quoted,
    rule_faults,
    say,
)
from stolik.games.torg.abilities.vocabulary import VOCABULARY
from stolik.games.torg.characters.character import AT_REST, Threat
from stolik.games.torg.characters.gear import Armour, SheetEntry
from stolik.games.torg.characters.traits import ATTRIBUTES
from stolik.games.torg.reality.axioms import HOME
from stolik.games.torg.reality.cosms import AXIOMS_OF

Details = dict[str, Any]

IN_CELLS: Final = ("weapons", "powers", "perks", "own_skills")
"""Here, a line with no `kind` adds to the line of its name in the cell. One with a `kind` stands alone."""

_ELSEWHERE: Final = {
    *(*Actor.__struct_fields__, *AT_REST, *ATTRIBUTES, "skills", "cosm", "group", "possibilities"),
    *(
        "wound_limit",
        "extra_toughness",
        "extra_shock",
        "extra_move",
        "shock",
        "wounds",
        "status",
        "disconnected",
    ),
}
_FIELDS: Final = [field for field in Threat.__struct_fields__ if field not in _ELSEWHERE]
_PLAIN: Final = Threat(name="?")
# These alone are not worth a cell of JSON in every row of a simple table.
_MINOR: Final = {"name", "text", "axiom", "level"}


def _plainly(value: Any, language: str) -> Any:
    return say(value, language) if isinstance(value, Translations) else msgspec.to_builtins(value)


def _whole(line: Any, language: str) -> Details:
    written = msgspec.to_builtins(line)
    return {
        key: _plainly(getattr(line, key), language) if key in _MINOR else value
        for key, value in written.items()
    }


def _beyond(lines: Sequence[Any], in_cell: Sequence[Any], language: str) -> Iterator[Details]:
    names, read = [line.name for line in in_cell], iter(in_cell)
    for line in lines:
        if getattr(line, "stowed", False):
            yield _whole(line, language)
            continue
        plain = next(read)
        fields = [
            key
            for key in line.__struct_fields__
            if key != "name" and getattr(line, key) != getattr(plain, key)
        ]
        if fields or names.count(plain.name) > 1:
            yield {"name": plain.name} | {key: _plainly(getattr(line, key), language) for key in fields}


def _is_plain(armour: Sequence[Armour]) -> bool:
    return len(armour) == 1 and msgspec.to_builtins(armour[0]).keys() <= {*_MINOR, "kind", "bonus"}


def write_details(threat: Threat, in_cells: Mapping[str, Sequence[SheetEntry]], language: str) -> str:
    """`in_cells` has the lines as the other cells will be read."""
    details: Details = {}
    for field in _FIELDS:
        value = getattr(threat, field)
        if field in in_cells:
            details[field] = list(_beyond(value, in_cells[field], language))
        elif field == "axioms":
            details[field] = (
                dict(value.levels) if value != (AXIOMS_OF[threat.cosm] if threat.cosm else HOME) else {}
            )
        elif value != getattr(_PLAIN, field):
            is_lines = isinstance(value, tuple) and all(isinstance(line, SheetEntry) for line in value)
            details[field] = (
                [_whole(line, language) for line in value] if is_lines else _plainly(value, language)
            )
    details = {field: value for field, value in details.items() if value}
    minor = {"axioms": not threat.cosm, "armour": _is_plain(threat.armour)}
    minor |= {field: all(row.keys() <= _MINOR for row in details.get(field, ())) for field in in_cells}
    return "" if all(minor.get(field) for field in details) else msgspec.json.encode(details).decode()


def read_details(cell: str) -> Details:
    details = convert(parse_json(cell.encode()), Details)
    if unknown := details.keys() - _FIELDS:
        raise BadInput(msg("fault-unknown", value=quoted(min(unknown))))
    convert({field: details.get(field, []) for field in IN_CELLS}, dict[str, list[Details]])
    return details


def with_details(threat: Threat, details: Details, warn: Callable[[Words], None]) -> Threat:
    if not details:
        return threat
    written: Details = msgspec.to_builtins(threat)
    for field in IN_CELLS:
        lines, done = list(written.get(field, ())), set()
        for row in details.get(field, ()):
            places = (
                at
                for at, line in enumerate(lines)
                if at not in done and line.get("name", "") == row.get("name")
            )
            if "kind" in row:
                done.add(len(lines))
                lines.append(row)
            elif (place := next(places, None)) is None:
                warn(msg("torg-cell-details-unused", name=quoted(str(row.get("name", "")))))
            else:
                done.add(place)
                lines[place] = lines[place] | row
        written[field] = lines
    threat = convert(
        written | {field: value for field, value in details.items() if field not in IN_CELLS}, Threat
    )
    # Totals are derived from the rules before the row as a whole is checked.
    for home in VOCABULARY.homes:
        for line in getattr(threat, home.key):
            for _, fault in rule_faults(VOCABULARY, line.rules, threat, home):
                raise BadInput(msg("error-in-field", field=line.label, fault=fault))
    return threat
