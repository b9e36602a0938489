"""Carrying one line from a sheet to another, with whatever of the first sheet it names."""

from collections.abc import Callable, Iterator
from typing import Any

import msgspec

from stolik.core.abilities.checks import rule_faults
from stolik.core.abilities.clauses import name_key
from stolik.core.abilities.copying import with_new_line
from stolik.core.abilities.index import line_name
from stolik.core.abilities.vocabulary import Vocabulary
from stolik.core.errors import Refusal
from stolik.core.model.records import Piece
from stolik.i18n import msg


def carried(
    words: Vocabulary, handed_on: Callable[[Any], Any], source: Piece, home: str, line: Any, to: Piece
) -> Piece:
    """`to` with that line, and with each further skill that the line names and `to` lacks.

    Another line, such as an activity, comes along only if a rule would be at fault without it.
    """
    line = handed_on(line)
    grown, named = with_new_line(to, home, line), set(_texts(msgspec.to_builtins(line)))

    def faults(piece: Piece) -> int:
        return sum(1 for _ in rule_faults(words, line.rules, piece, words._home[home]))

    for field, other in _named_things(source):
        key = _key(other)
        if key in named and hasattr(grown, field) and key not in map(_key, getattr(grown, field)):
            more = with_new_line(grown, field, handed_on(other))
            if faults(more) < faults(grown) or (field not in words._home and _is_skill(other, line)):
                grown = more
    for _, what in rule_faults(words, line.rules, grown, words._home[home]):
        raise Refusal(msg("about", name=line_name(line), what=what))
    return grown


def _named_things(piece: Piece) -> Iterator[tuple[str, Any]]:
    for field, value in msgspec.structs.asdict(piece).items():
        if type(value) is tuple:
            yield from ((field, each) for each in value if isinstance(each, str) or hasattr(each, "name"))


def _key(thing: Any) -> str:
    return name_key(thing if isinstance(thing, str) else thing.name)


def _is_skill(other: Any, line: Any) -> bool:
    """Whether a field of the line, as a weapon's skill, names it. To have the same name is not to name it."""
    fields = {key: value for key, value in msgspec.to_builtins(line).items() if isinstance(value, dict)}
    return any(_key(other) in _texts(value) for key, value in fields.items() if key not in ("name", "text"))


def _texts(value: Any) -> Iterator[str]:
    """Every text in plain values, and the value of each that may be a tag."""
    if isinstance(value, str):
        yield from (value, value.partition(":")[2] or value)
    elif isinstance(value, dict | list | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _texts(item)
