"""Blobs: pictures and long texts. The store keeps them, and a record holds only their ids."""

import hashlib
from collections.abc import Callable
from functools import cache
from typing import Annotated, Any, Literal, TypeVar

import msgspec
from msgspec import Meta, inspect
from msgspec.structs import replace

S = TypeVar("S", bound=msgspec.Struct)

BlobKind = Literal["picture", "text"]

PictureId = Annotated[str, Meta(max_length=200, extra={"blob": "picture"})]
"""Names a picture. A field of this type, alone, optional or in a tuple, is all that a record or a command
needs for the picture to be checked, kept, exported and packed. An empty one names nothing."""

TextId = Annotated[str, Meta(max_length=64, extra={"blob": "text"})]
"""The same for a text that was given to `Turn._keep_text`. A pack has the text itself in its place."""


class Blob(msgspec.Struct, frozen=True):
    """A picture as Stolik has encoded it, or a text in UTF-8."""

    id: str
    kind: BlobKind
    data: bytes


def blob_of(kind: BlobKind, data: bytes) -> Blob:
    return Blob(hashlib.sha256(kind.encode() + b"\n" + data).hexdigest()[:32], kind, data)


def blobs_named(value: msgspec.Struct) -> dict[str, BlobKind]:
    """The blobs that a record or a command names, at any depth."""
    found: dict[str, BlobKind] = {}

    def note(kind: BlobKind, blob_id: str) -> str:
        found[blob_id] = kind
        return blob_id

    map_blobs(value, note)
    return found


def map_blobs(value: S, change: Callable[[BlobKind, str], str]) -> S:
    """The structure with `change` applied to each blob's id in it."""
    changes = {}
    for field, kind in blob_fields(type(value)).items():
        if (new := _mapped(old := getattr(value, field), kind, change)) != old:
            changes[field] = new
    return replace(value, **changes) if changes else value


def _mapped(value: Any, kind: BlobKind | None, change: Callable[[BlobKind, str], str]) -> Any:
    if isinstance(value, msgspec.Struct):
        return map_blobs(value, change)
    if isinstance(value, tuple):
        return tuple(_mapped(item, kind, change) for item in value)
    return change(kind, value) if kind and value and isinstance(value, str) else value


@cache
def blob_fields(struct: type[msgspec.Struct]) -> dict[str, BlobKind | None]:
    """The fields that name blobs, each with its kind; or with `None`, if a structure within it does."""
    fields: tuple[inspect.Field, ...] = inspect.type_info(struct).fields  # type: ignore[attr-defined]
    held = {field.name: _kinds(field.type, (struct,)) for field in fields}
    return {name: next(filter(None, kinds), None) for name, kinds in held.items() if kinds}


def _kinds(declared: inspect.Type, around: tuple[type, ...]) -> list[BlobKind | None]:
    match declared:
        case inspect.Metadata():
            kind = (declared.extra or {}).get("blob")
            return [kind] if kind else _kinds(declared.type, around)
        case inspect.UnionType():
            return [kind for each in declared.types for kind in _kinds(each, around)]
        case inspect.VarTupleType():
            return _kinds(declared.item_type, around)
        case inspect.StructType() if declared.cls not in around:
            return [None] if any(_kinds(f.type, (*around, declared.cls)) for f in declared.fields) else []
    return []
