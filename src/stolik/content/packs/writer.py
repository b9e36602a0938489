"""A pack as TOML, with no more than a person would write: no defaults, and no needless tags."""

from functools import cache
from typing import Any

import msgspec
import tomli_w
from msgspec import inspect

from stolik.core.formats.packs import Pack, with_texts_inline
from stolik.core.model.records import Record


def pack_text(pack: Pack) -> str:
    records = (_record_text(with_texts_inline(record, pack)) for record in pack.records)
    return "\n".join([tomli_w.dumps({"pack": _plain(pack.header)}), *records])


def _record_text(record: Record) -> str:
    """Given all at once, tomli-w would put short records in a list that no `[[kind]]` can be added to."""
    tag, fields = str(record.__struct_config__.tag), _plain(record)
    # A text of several lines would lose its carriage returns.
    table = tomli_w.dumps({tag: fields}, multiline_strings=r"\r\n" not in repr(fields), indent=2)
    return f"[[{tag}]]\n" + table.removeprefix(f"[{tag}]\n")


def _needs_tag(kind: inspect.Type) -> bool:
    """Whether it allows several kinds of structure, so that each must say which it is."""
    if isinstance(kind, inspect.UnionType):
        several = sum(isinstance(member, inspect.StructType) for member in kind.types) > 1
        return several or any(map(_needs_tag, kind.types))
    inner = next(
        (getattr(kind, key) for key in ("type", "item_type", "value_type") if hasattr(kind, key)), None
    )
    return inner is not None and _needs_tag(inner)


@cache
def _fields(kind: type[msgspec.Struct]) -> list[tuple[inspect.Field, Any, bool]]:
    """Each field, its default, and whether its values need tags."""
    fields: tuple[inspect.Field, ...] = inspect.type_info(kind).fields  # type: ignore[attr-defined]
    return [
        (
            field,
            field.default_factory() if callable(field.default_factory) else field.default,
            _needs_tag(field.type),
        )
        for field in fields
    ]


def _plain(value: Any, tagged: bool = False) -> Any:
    if isinstance(value, msgspec.Struct):
        config = value.__struct_config__
        plain = {config.tag_field: config.tag} if tagged and config.tag_field else {}
        for field, default, needs_tag in _fields(type(value)):
            if (inner := getattr(value, field.name)) not in (default, msgspec.UNSET):
                plain[field.encode_name] = _plain(inner, needs_tag)
        return plain
    if isinstance(value, dict):
        return {str(key): _plain(item, tagged) for key, item in value.items()}
    if isinstance(value, tuple | list):
        return [_plain(item, tagged) for item in value]
    return msgspec.to_builtins(value)
