"""The check of names as they come in. Stored fields' types stay wider, so that all stored data opens."""

from collections.abc import Iterator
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
    for path in _unseen(sent, is_name=False):
        raise in_field(path.removeprefix("."), msg("fault-unseen"))


def _unseen(value: object, is_name: bool) -> Iterator[str]:
    """The path to each such name."""
    if isinstance(value, str):
        if is_name and value.strip() and shows_nothing(value):
            yield ""
    elif isinstance(value, Translations):
        for text in msgspec.structs.astuple(value):
            yield from _unseen(text, is_name)
    elif isinstance(value, msgspec.Struct):
        for field, holds_names in _fields(type(value)):
            yield from (f".{field}{path}" for path in _unseen(getattr(value, field), holds_names))
    elif isinstance(value, (tuple, list, dict)):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from (f"[{key}]{path}" for path in _unseen(item, is_name))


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
