"""Find the ids that a record names. An import asks for every change in a journal, so it has to be quick."""

from collections.abc import Iterator
from functools import cache
from typing import Any

import msgspec
from msgspec import inspect


def references(value: msgspec.Struct) -> Iterator[str]:
    """What its fields of type `Id` hold, at any depth."""
    for name, kind in _naming_fields(type(value)):
        if held := getattr(value, name):
            yield from _inside(held, kind)


@cache
def _naming_fields(struct: type[msgspec.Struct]) -> list[tuple[str, inspect.Type]]:
    fields: tuple[inspect.Field, ...] = inspect.type_info(struct).fields  # type: ignore[attr-defined]
    return [(field.name, field.type) for field in fields if _can_name(field.type, ())]


def _is_id(kind: inspect.Type) -> bool:
    return isinstance(kind, inspect.Metadata) and bool((kind.extra or {}).get("reference"))


def _can_name(kind: inspect.Type, around: tuple[type, ...]) -> bool:
    if isinstance(kind, inspect.StructType):
        return kind.cls not in around and any(_can_name(f.type, (*around, kind.cls)) for f in kind.fields)
    return _is_id(kind) or any(_can_name(part, around) for part in _parts(kind))


def _parts(kind: inspect.Type) -> tuple[inspect.Type, ...]:
    match kind:
        case inspect.UnionType():
            return kind.types
        case inspect.Metadata():
            return (kind.type,)
        case inspect.CollectionType():
            return (kind.item_type,)
        case inspect.TupleType():
            return kind.item_types
    return ()


def _inside(value: Any, kind: inspect.Type) -> Iterator[str]:
    if isinstance(value, msgspec.Struct):
        yield from references(value)
    elif _is_id(kind):
        if isinstance(value, str):
            yield value
    elif isinstance(kind, (inspect.UnionType, inspect.Metadata)):
        for part in _parts(kind):
            yield from _inside(value, part)
    elif isinstance(kind, inspect.CollectionType) and isinstance(value, (tuple, list, frozenset)):
        for item in value:
            yield from _inside(item, kind.item_type)
    elif isinstance(kind, inspect.TupleType) and isinstance(value, tuple):
        for item, part in zip(value, kind.item_types, strict=False):
            yield from _inside(item, part)
