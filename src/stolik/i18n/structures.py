"""Whole views, with every text in one language."""

from collections.abc import Callable
from typing import Any

import msgspec

from stolik.i18n.catalog import say
from stolik.i18n.words import Message, Translations

_PLAIN = frozenset({str, int, float, bool, type(None)})
_CACHE_BYTES = 16 * 1024 * 1024

_Convert = Callable[[Any, str], Any]

_fingerprint = msgspec.msgpack.Encoder().encode
_encode = msgspec.json.Encoder().encode


def localise(value: Any, language: str) -> Any:
    """As plain JSON values."""
    return _convert(value, language, localise)


def localised_json(value: Any, language: str) -> bytes:
    """`localise`, as JSON. Most of a view is as it was a moment ago, so its lists' items are remembered."""
    return _encode(_with_cached_items(value, language))


def _convert(value: Any, language: str, inner: _Convert) -> Any:
    kind = type(value)
    if kind in _PLAIN:
        return value
    if kind is Message or kind is Translations:
        return say(value, language)
    if isinstance(value, msgspec.Struct):
        config = value.__struct_config__
        plain: dict[str, Any] = {config.tag_field: config.tag} if config.tag_field else {}
        for name, field in msgspec.structs.asdict(value).items():
            if type(field) in _PLAIN:
                plain[name] = field
            elif field is not msgspec.UNSET:
                plain[name] = inner(field, language)
        return plain
    if isinstance(value, dict):
        return {key: inner(item, language) for key, item in value.items()}
    if isinstance(value, (tuple, list)):
        return [inner(item, language) for item in value]
    return msgspec.to_builtins(value)


class _Recent:
    """A cache bounded in bytes: when its newer half is full, the older is dropped."""

    def __init__(self) -> None:
        self.newer: dict[tuple[type, str, bytes], msgspec.Raw] = {}
        self.older: dict[tuple[type, str, bytes], msgspec.Raw] = {}
        self.size = 0

    def item(self, value: Any, language: str) -> Any:
        try:
            key = (type(value), language, _fingerprint(value))
        except OverflowError:  # A total of dice can outgrow MessagePack's integers.
            return localise(value, language)
        found = self.newer.get(key)
        if found is None:
            found = self.older.get(key) or msgspec.Raw(_encode(_convert(value, language, _with_cached_items)))
            self.size += len(key[2]) + len(found) + 256
            if self.size > _CACHE_BYTES // 2:
                self.newer, self.older, self.size = {}, self.newer, 0
            self.newer[key] = found
        return found


_recent = _Recent()


def _with_cached_items(value: Any, language: str) -> Any:
    if type(value) in (tuple, list) and value and isinstance(value[0], msgspec.Struct):
        return [_recent.item(item, language) for item in value]
    return _convert(value, language, _with_cached_items)
