"""A pack as TOML, laid out as a person would write it: no defaults, and short things on one line."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

import msgspec
from msgspec import inspect

from stolik.core.packs import Pack
from stolik.i18n import Translations

_WIDTH = 100
_BARE_KEY = re.compile(r"[A-Za-z0-9_-]+")
_ESCAPED = re.compile(r'["\\\x00-\x1f\x7f-\x9f]')
_ESCAPED_IN_BLOCK = re.compile(r'"(?="|\Z)|[\\\x00-\x09\x0b-\x1f\x7f-\x9f]')
_ESCAPES = {'"': r"\"", "\\": "\\\\", "\n": r"\n", "\t": r"\t"}


def pack_text(pack: Pack) -> str:
    lines = list(_table("[pack]", "pack", _plain(pack.header)))
    for record in pack.records:
        tag = str(record.__struct_config__.tag)
        lines += _table(f"[[{tag}]]", tag, _plain(record))
    return "\n".join(lines[1:]) + "\n"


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
            if (inner := getattr(value, field.name)) != default:
                plain[field.encode_name] = _plain(inner, needs_tag)
        return plain
    if isinstance(value, dict):
        return {str(key): _plain(item, tagged) for key, item in value.items()}
    if isinstance(value, tuple | list):
        return [_plain(item, tagged) for item in value]
    return msgspec.to_builtins(value)


def _table(heading: str, path: str, fields: dict[str, Any]) -> Iterator[str]:
    yield from ("", heading)
    below: list[str] = []
    for name, value in fields.items():
        key, inline = _key(name), _inline(value)
        if isinstance(value, str):
            yield f"{key} = {_block(value)}"
        elif len(key) + len(inline) < _WIDTH:
            yield f"{key} = {inline}"
        elif isinstance(value, dict) and value.keys() <= set(Translations.__struct_fields__):
            yield from (f"{key}.{language} = {_block(text)}" for language, text in value.items())
        elif isinstance(value, dict):
            below += _table(f"[{path}.{key}]", f"{path}.{key}", value)
        elif all(isinstance(item, dict) for item in value) and any(
            len(_inline(item)) > _WIDTH for item in value
        ):
            for item in value:
                below += _table(f"[[{path}.{key}]]", f"{path}.{key}", item)
        else:
            yield from (f"{key} = [", *(f"  {_inline(item)}," for item in value), "]")
    yield from below


def _inline(value: Any) -> str:
    if isinstance(value, str):
        return f'"{_ESCAPED.sub(_escape, value)}"'
    if isinstance(value, dict):
        pairs = ", ".join(f"{_key(key)} = {_inline(item)}" for key, item in value.items())
        return f"{{ {pairs} }}" if pairs else "{}"
    if isinstance(value, list):
        return f"[{', '.join(map(_inline, value))}]"
    if value is None:
        raise TypeError("TOML has no null: a packable field may be None only by default")
    return str(value).lower()


def _block(text: str) -> str:
    return f'"""\n{_ESCAPED_IN_BLOCK.sub(_escape, text)}"""' if "\n" in text else _inline(text)


def _key(name: str) -> str:
    return name if _BARE_KEY.fullmatch(name) else _inline(name)


def _escape(found: re.Match[str]) -> str:
    return _ESCAPES.get(found[0]) or f"\\u{ord(found[0]):04X}"
