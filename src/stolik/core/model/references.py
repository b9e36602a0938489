"""The ids that a record or a command names: its fields of type `Id`, at any depth."""

from collections.abc import Callable, Container
from functools import cache
from typing import Any, TypeVar

import msgspec
from msgspec import inspect
from msgspec.structs import replace

from stolik.core.formats.files import Path

R = TypeVar("R", bound=msgspec.Struct)

_Rewrite = Callable[[Path, str], str | None]


def references(record: msgspec.Struct) -> list[tuple[Path, str]]:
    """Each id that the record names, but for its own, and where."""
    found: list[tuple[Path, str]] = []

    def note(path: Path, name: str) -> str:
        if path != ("id",):
            found.append((path, name))
        return name

    _map_struct(record, (), note)
    return found


def first_named(value: object, among: Container[str]) -> str | None:
    """The first of those ids that it names."""
    if isinstance(value, str):
        return value if value in among else None
    if isinstance(value, (tuple, list, frozenset)):
        for inner in value:
            if found := first_named(inner, among):
                return found
    elif isinstance(value, msgspec.Struct):
        for field in _referring_fields(type(value)):
            if (inner := getattr(value, field.name)) and (found := first_named(inner, among)):
                return found
    return None


def map_references(record: R, change: Callable[[str], str | None]) -> R:
    """The record with `change` applied to its own id, and to every id that it names.

    Where it gives `None`, the id is taken out of its tuple, or its field goes back to the default.
    """
    changed: R = _map_struct(record, (), lambda _, name: change(name))
    return changed


def _map_struct(value: msgspec.Struct, path: Path, change: _Rewrite) -> Any:
    changes = {}
    for field in _referring_fields(type(value)):
        if (old := getattr(value, field.name)) != field.default:
            new = _map(old, field.type, (*path, field.name), change)
            if new != old:
                changes[field.name] = field.default if new is None and not field.required else new
    return replace(value, **changes) if changes else value


def _map(value: Any, kind: inspect.Type, path: Path, change: _Rewrite) -> Any:
    if isinstance(value, msgspec.Struct):
        return _map_struct(value, path, change)
    if _is_id(kind):
        return change(path, value) if isinstance(value, str) else value
    parts = _parts(kind)
    if isinstance(kind, inspect.UnionType | inspect.Metadata):
        for part in parts:
            value = _map(value, part, path, change)
    elif parts and type(value) in (tuple, list, frozenset):
        kinds = parts if isinstance(kind, inspect.TupleType) else parts * len(value)
        items = [_map(item, kinds[index], (*path, index), change) for index, item in enumerate(value)]
        return type(value)(
            new for old, new in zip(value, items, strict=True) if new is not None or old is None
        )
    return value


@cache
def _referring_fields(struct: type[msgspec.Struct]) -> list[inspect.Field]:
    """Only these are walked, since an import asks about every change in a journal."""
    fields: tuple[inspect.Field, ...] = inspect.type_info(struct).fields  # type: ignore[attr-defined]
    return [field for field in fields if _may_refer(field.type, ())]


def _may_refer(kind: inspect.Type, around: tuple[type, ...]) -> bool:
    if isinstance(kind, inspect.StructType):
        return kind.cls not in around and any(_may_refer(f.type, (*around, kind.cls)) for f in kind.fields)
    return _is_id(kind) or any(_may_refer(part, around) for part in _parts(kind))


def _is_id(kind: inspect.Type) -> bool:
    return isinstance(kind, inspect.Metadata) and bool((kind.extra or {}).get("reference"))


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
