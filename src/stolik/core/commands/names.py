"""The check of names as they come in. Stored fields' types stay wider, so that all stored data opens."""

from functools import cache
from typing import Annotated, Any, get_args, get_origin

import msgspec

from stolik.core.formats.codec import field_types
from stolik.core.formats.decoding import in_field
from stolik.core.model.values import Label
from stolik.i18n import Translations, msg
from stolik.i18n.invisible import shows_nothing


def check_names(sent: msgspec.Struct) -> None:
    """Refuse a `Name` or `Label`, however deep, that passes for a text and yet shows nothing."""
    if (path := _unseen(sent, is_name=False)) is not None:
        raise in_field(path.removeprefix("."), msg("fault-unseen"))


def _unseen(value: object, is_name: bool) -> str | None:
    """The path to the first such name."""
    if isinstance(value, str):
        return "" if is_name and value.strip() and shows_nothing(value) else None
    if isinstance(value, Translations):
        return "" if any(_unseen(text, is_name) == "" for text in msgspec.structs.astuple(value)) else None
    if isinstance(value, msgspec.Struct):
        for field, holds_names in _fields(type(value)):
            if (inner := getattr(value, field)) and (path := _unseen(inner, holds_names)) is not None:
                return f".{field}{path}"
    elif isinstance(value, (tuple, list, dict)):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            if (path := _unseen(item, is_name)) is not None:
                return f"[{key}]{path}"
    return None


@cache
def _fields(kind: type[msgspec.Struct]) -> list[tuple[str, bool]]:
    return [(field, _holds_names(declared)) for field, declared in field_types(kind).items()]


def _holds_names(declared: Any) -> bool:
    """A game may bound a name itself. It is then known by its pattern, which forbids a blank."""
    if get_origin(declared) is Annotated and any(
        getattr(m, "pattern", "") == r"\S" for m in get_args(declared)
    ):
        return True
    return declared == Label or any(map(_holds_names, get_args(declared)))
