"""Helpers for commands that edit a record with what a form sent."""

from collections.abc import Sequence
from typing import Any, TypeVar

from msgspec.structs import replace

from stolik.core.actions.turn import Turn
from stolik.core.errors import BadInput
from stolik.core.model.records import Record
from stolik.core.model.values import Data
from stolik.i18n import Translations, msg

T = TypeVar("T")
R = TypeVar("R", bound=Record)


def keep_translations(old: object, new: T) -> T:
    """`new`, but wherever a form has only sent back one language of an `old` text, that whole text.

    In a tuple, a text keeps its translations wherever it now stands.
    """
    kept: Any = new
    if isinstance(old, Translations) and new and new in (old.en, old.ru, old.cs, old.ja):
        kept = old
    elif isinstance(new, Data) and type(old) is type(new):
        fields = new.__struct_fields__
        kept = replace(new, **{f: keep_translations(getattr(old, f), getattr(new, f)) for f in fields})
    elif type(old) is tuple and type(new) is tuple:
        for former in old:
            kept = tuple(keep_translations(former, item) for item in kept)
    result: T = kept
    return result


def set_given(turn: Turn, record: R, command: Data, *fields: str) -> R:
    """Copy those fields of the command that are not `None`. Returns the record as it now is."""
    for field in fields:
        if (value := getattr(command, field)) is not None:
            turn.set_named(record.id, field, keep_translations(getattr(record, field), value))
    return turn.fresh(record)


def line_at(lines: Sequence[T], place: int) -> T:
    """The line of a sheet that a user named by its place, from 0."""
    if not 0 <= place < len(lines):
        raise BadInput(msg("error-no-such-line"))
    return lines[place]


def with_line(lines: tuple[T, ...], place: int, line: T | None) -> tuple[T, ...]:
    """The lines with one replaced, or taken out. The place after the last adds one."""
    return (*lines[:place], *(() if line is None else (line,)), *lines[place + 1 :])
