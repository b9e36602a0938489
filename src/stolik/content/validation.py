"""Every fault in a value at once, where msgspec stops at the first."""

import difflib
import re
from collections.abc import Collection, Iterator
from functools import cache
from types import UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

import msgspec

from stolik.core.abilities.checks import record_faults
from stolik.core.formats.cells import quoted
from stolik.core.formats.decoding import fault
from stolik.core.formats.files import Path
from stolik.core.game import Game
from stolik.core.model.records import Record
from stolik.i18n import Message, Words, joined, msg

Found = tuple[Path, Words]

_STEP = re.compile(r"\[(\d+)\]|([^.\[]+)")
_CHOICES_SHOWN = 12
_EXPECTED = {
    int: msg("file-expected-number"),
    str: msg("file-expected-text"),
    bool: msg("file-expected-flag"),
    tuple: msg("file-expected-list"),
}


def path_text(path: Path) -> str:
    """Such as `hero[2].lines[1].words`. People count from 1."""
    steps = (f"[{step + 1}]" if isinstance(step, int) else f".{quoted(step)}" for step in path)
    return "".join(steps).removeprefix(".")


def unknown(name: str, known: Collection[str]) -> Words:
    """That a name is not known, and what may have been meant."""
    what = msg("fault-unknown", value=quoted(name))
    if close := difflib.get_close_matches(name[:100].lower(), known, 1):
        return msg("file-did-you-mean", fault=what, name=close[0])
    if 0 < len(known) <= _CHOICES_SHOWN:
        return msg("file-choices", fault=what, choices=joined(known))
    return what


def faults_of_record(game: Game, record: Record) -> Iterator[Found]:
    """What would keep a record that a reader has made from being stored and read again."""
    yield from faults_of_value(msgspec.to_builtins(record), type(record))
    yield from faults_of_counters(record)
    yield from record_faults(game.vocabulary, record)


def faults_of_counters(record: Record) -> Iterator[Found]:
    for counter, (low, high) in record.bounds().items():
        value = getattr(record, counter)
        if value < low:
            yield (counter,), msg("fault-too-low", value=low)
        elif value > high:
            yield (counter,), msg("fault-too-high", value=high)


def faults_of_value(value: Any, kind: Any, path: Path = ()) -> Iterator[Found]:
    """Why the value is not of that type."""
    try:
        msgspec.convert(value, kind)
    except msgspec.ValidationError as error:
        place, what = fault(error)
    else:
        return
    if what.id == "fault-wrong-type" and not place:
        what = _expected(kind) or what
    deeper = False
    for member in _members(kind):
        for found in _faults_within(value, member, path):
            deeper = True
            yield found
    if not deeper:
        yield (*path, *(int(index) if index else key for index, key in _STEP.findall(place))), what


def _expected(kind: Any) -> Message | None:
    """What to write in such a field, in the words of someone who writes files and not programs."""
    first = next(_members(kind))
    origin = get_origin(first) or first
    if origin is Literal:
        return msg("file-expected-choice", choices=joined(map(str, get_args(first))))
    if isinstance(origin, type) and issubclass(origin, msgspec.Struct | dict):
        return msg("file-expected-table")
    return _EXPECTED.get(origin)


def _members(kind: Any) -> Iterator[Any]:
    """The plain types that an annotation allows."""
    if get_origin(kind) is Annotated:
        yield from _members(get_args(kind)[0])
    elif get_origin(kind) in (Union, UnionType):
        for member in get_args(kind):
            yield from _members(member)
    else:
        yield kind


def _faults_within(value: Any, kind: Any, path: Path) -> Iterator[Found]:
    origin, arguments = get_origin(kind), get_args(kind)
    if isinstance(value, dict) and isinstance(kind, type) and issubclass(kind, msgspec.Struct):
        yield from _faults_of_fields(value, kind, path)
    elif isinstance(value, dict) and origin is dict:
        for key, item in value.items():
            yield from faults_of_value(key, arguments[0], (*path, key))
            yield from faults_of_value(item, arguments[1], (*path, key))
    elif isinstance(value, list | tuple) and (origin is list or (origin is tuple and ... in arguments)):
        for index, item in enumerate(value):
            yield from faults_of_value(item, arguments[0], (*path, index))
    elif isinstance(value, str) and origin is Literal:
        yield path, unknown(value, [str(choice) for choice in arguments])


_fields = cache(lambda kind: {field.encode_name: field for field in msgspec.structs.fields(kind)})


def _faults_of_fields(value: dict[str, Any], kind: type[msgspec.Struct], path: Path) -> Iterator[Found]:
    fields, config = _fields(kind), kind.__struct_config__
    tagged = config.tag_field is not None and config.tag_field in value
    if tagged and value[config.tag_field or ""] != config.tag:
        return
    for name, field in fields.items():
        if field.required and name not in value:
            yield path, msg("fault-missing", value=name)
    for name, item in value.items():
        if name in fields:
            yield from faults_of_value(item, fields[name].type, (*path, name))
        elif name != config.tag_field:
            yield (*path, name), unknown(name, fields)
