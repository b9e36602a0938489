"""The three forms that a text takes before anyone reads it."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from typing import Annotated, Any, NamedTuple

import msgspec

from stolik.structs import Frozen

JOINED = "+"

_Translation = Annotated[str, msgspec.Meta(max_length=4000)]


class Translations(Frozen, omit_defaults=True, forbid_unknown_fields=True):
    """A text from a pack, in up to four languages."""

    en: _Translation = ""
    ru: _Translation = ""
    cs: _Translation = ""
    ja: _Translation = ""

    def pick(self, language: str) -> str:
        return getattr(self, language) or self.en or self.ru or self.cs or self.ja


class Message(NamedTuple):
    """A Fluent message with its arguments. `id.attribute` names an attribute."""

    id: str
    args: tuple[tuple[str, str | int | Translations | Message], ...] = ()


Text = str | Translations
"""What someone typed, or a set of translations."""

Words = str | Translations | Message
"""Anything that can be shown to a reader."""


# Views make the same few hundred messages again and again. The cycle collector walks every named tuple that
# is alive, so equal ones share one object.
_shared = lru_cache(maxsize=16384)(Message)


def msg(message_id: str, /, **args: Words | int) -> Message:
    return _shared(message_id, tuple(args.items())) if args else _shared(message_id)


def joined(parts: Iterable[Words], separator: str = "") -> Message:
    """The parts in a row, with the reader's own comma unless a separator is given."""
    return _shared(JOINED, tuple([(separator, part) for part in parts]))


def with_shared_messages(value: Any) -> Any:
    """Decoded data, with each of its messages replaced by the one object that equal ones share."""
    if type(value) is Message:
        return _shared(*value) if value.args else _shared(value.id)
    if type(value) is tuple:
        return tuple([with_shared_messages(item) for item in value])
    if isinstance(value, msgspec.Struct):
        fields = msgspec.structs.asdict(value).items()
        inner = {name: with_shared_messages(each) for name, each in fields if each and type(each) is not str}
        return msgspec.structs.replace(value, **inner)
    return value


def signed(number: int) -> str:
    return f"−{-number}" if number < 0 else f"+{number}"
