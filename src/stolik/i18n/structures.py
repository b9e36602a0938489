"""Whole views, with every text in one language."""

from collections.abc import Callable
from typing import Any

import msgspec
from msgspec import UNSET, Raw, Struct
from msgspec.structs import asdict

from stolik.i18n.catalog import say
from stolik.i18n.words import Message, Translations

_PLAIN = frozenset({str, int, float, bool, type(None)})

_Convert = Callable[[Any, str], Any]
_Items = dict[tuple[type, Any], tuple[Struct, Raw]]

_encode = msgspec.json.Encoder().encode


def localise(value: Any, language: str) -> Any:
    """As plain JSON values."""
    return _convert(value, language, localise)


def localised_json(value: Any, language: str) -> bytes:
    return _encode(localise(value, language))


class Retelling:
    """`localised_json` for one reader's views in turn.

    Most of each is as it was in the last, so the JSON of its lists' items is kept until the next.
    """

    def __init__(self) -> None:
        self._last: tuple[str, _Items] = ("", {})

    def json(self, value: Any, language: str) -> bytes:
        last_language, last = self._last
        telling = _Telling(last if language == last_language else {})
        json = _encode(telling.part(value, language))
        self._last = language, telling.told
        return json


class _Telling:
    def __init__(self, last: _Items) -> None:
        self._last = last
        self.told: _Items = {}

    def part(self, value: Any, language: str) -> Any:
        if type(value) in (tuple, list) and value and isinstance(value[0], Struct):
            return [self._item(item, language) for item in value]
        return _convert(value, language, self.part)

    def _item(self, item: Any, language: str) -> Any:
        try:
            # An id or a label comes first, and tells which of the last items to compare it with.
            key = (type(item), getattr(item, item.__struct_fields__[0]))
            kept = self._last.get(key)
        except (AttributeError, IndexError, TypeError):
            return localise(item, language)
        if kept is None or (kept[0] is not item and kept[0] != item):
            kept = item, Raw(localised_json(item, language))
        self.told[key] = kept
        return kept[1]


def _convert(value: Any, language: str, inner: _Convert) -> Any:
    kind = type(value)
    if kind is Message:
        return say(value, language)
    if kind is Translations:
        return value.pick(language)
    if kind is tuple or kind is list:
        return [item if type(item) in _PLAIN else inner(item, language) for item in value]
    if isinstance(value, Struct):
        config = value.__struct_config__
        plain: dict[str, Any] = {config.tag_field: config.tag} if config.tag_field else {}
        for name, field in asdict(value).items():
            if type(field) in _PLAIN:
                plain[name] = field
            elif field is not UNSET:
                plain[name] = inner(field, language)
        return plain
    if isinstance(value, dict):
        return {key: item if type(item) in _PLAIN else inner(item, language) for key, item in value.items()}
    if isinstance(value, (tuple, list)):
        return [inner(item, language) for item in value]
    return value if kind in _PLAIN else msgspec.to_builtins(value)
