"""Whole views, with every text in one language."""

from collections.abc import Callable, Hashable
from functools import cache
from typing import Any

import msgspec
from msgspec import UNSET, Raw, Struct
from msgspec.structs import astuple

from stolik.i18n.catalog import say
from stolik.i18n.words import Message, Translations

_PLAIN = frozenset({str, int, float, bool, type(None)})

_Convert = Callable[[Any, str], Any]
_Items = tuple[Any, ...]
_Jsons = tuple[Raw, ...]
_Lists = dict[tuple[type, int], tuple[_Items, _Jsons]]

_encode = msgspec.json.Encoder().encode


def localise(value: Any, language: str) -> Any:
    """As plain JSON values."""
    return say(value, language) if type(value) is Message else _convert(value, language, localise)


def localised_json(value: Any, language: str) -> bytes:
    return _encode(localise(value, language))


class ViewEncoder:
    """An encoder that gives `localised_json` of one reader's views in turn.

    Most of each is as it was in the last, so the JSON of its lists' items is kept until the next.
    """

    def __init__(self) -> None:
        self._last: tuple[str, _Lists] = ("", {})

    def json(self, value: Any, language: str) -> bytes:
        last_language, last = self._last
        telling = _Encoding(last if language == last_language else {})
        json = _encode(telling.part(value, language))
        self._last = language, telling.told
        return json


class _Encoding:
    def __init__(self, last: _Lists) -> None:
        self._last = last
        self._met: dict[type, int] = {}
        self.told: _Lists = {}

    def part(self, value: Any, language: str) -> Any:
        if type(value) not in (tuple, list) or not value or not isinstance(value[0], Struct):
            return _convert(value, language, self.part)
        # The second list of rolls, say, is most likely much as the last view's second one was.
        kind, items = type(value[0]), tuple(value)
        met = self._met[kind] = self._met.get(kind, 0) + 1
        olds, jsons = self._last.get(place := (kind, met), ((), ()))
        if items != olds:
            jsons = _encoded_items(items, olds, jsons, language)
        self.told[place] = items, jsons
        return jsons


def _encoded_items(items: _Items, olds: _Items, old_jsons: _Jsons, language: str) -> _Jsons:
    """Each item is looked for as the very same object, then in the same place, then by its id or label."""
    same = dict(zip(map(id, olds), old_jsons, strict=True))
    jsons: list[Any] = [same.pop(id(item), None) for item in items]
    moved = []
    for at, json in enumerate(jsons):
        if json is None:
            if at < len(olds) and olds[at] == items[at]:
                jsons[at] = old_jsons[at]
                same.pop(id(olds[at]), None)
            else:
                moved.append(at)
    if moved:
        left = {_first_field(old): old for old in olds if id(old) in same}
        for at in moved:
            old = left.get(_first_field(item := items[at]))
            found = old is not None and old == item
            jsons[at] = same[id(old)] if found else Raw(localised_json(item, language))
    return tuple(jsons)


def _first_field(item: Any) -> Hashable:
    first = getattr(item, fields[0]) if (fields := getattr(item, "__struct_fields__", ())) else None
    return first if type(first) in (str, Message, Translations) else None


@cache
def _layout(kind: type) -> tuple[dict[str, Any], tuple[str, ...]] | None:
    """A structure's tag, if it has one, and its fields' names."""
    if not issubclass(kind, Struct):
        return None
    config = kind.__struct_config__
    return {config.tag_field: config.tag} if config.tag_field else {}, kind.__struct_fields__


def _convert(value: Any, language: str, inner: _Convert) -> Any:
    kind: type = type(value)
    if kind is Message:
        return say(value, language)
    if kind is Translations:
        return value.pick(language)
    if kind is tuple or kind is list:
        return [item if type(item) in _PLAIN else inner(item, language) for item in value]
    if (layout := _layout(kind)) is not None:
        plain = layout[0].copy()
        for name, field in zip(layout[1], astuple(value)):  # noqa: B905 - as many, and a keyword is slow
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
