"""A pack as TOML, laid out as a person would write it: no defaults, and short things on one line."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

import msgspec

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
        lines += _table(f"[[{tag}]]", tag, _plain(record, tagged=False))
    return "\n".join(lines[1:]) + "\n"


@cache
def _defaults(kind: type[msgspec.Struct]) -> list[tuple[str, str, Any]]:
    return [
        (
            field.name,
            field.encode_name,
            field.default if field.default_factory is msgspec.NODEFAULT else field.default_factory(),
        )
        for field in msgspec.structs.fields(kind)
    ]


def _plain(value: Any, *, tagged: bool = True) -> Any:
    if isinstance(value, msgspec.Struct):
        config = value.__struct_config__
        fields = {config.tag_field: config.tag} if tagged and config.tag_field else {}
        for name, key, default in _defaults(type(value)):
            if (field := getattr(value, name)) != default:
                fields[key] = _plain(field)
        return fields
    if isinstance(value, dict):
        return {str(key): _plain(item) for key, item in value.items()}
    if isinstance(value, tuple | list):
        return [_plain(item) for item in value]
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
