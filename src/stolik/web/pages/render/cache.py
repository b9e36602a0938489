"""Caches of HTML. After a command, most of every page is as it was, and need not be drawn again."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from typing import Any, Protocol, TypeVar

import msgspec
from markupsafe import Markup


class _HasId(Protocol):
    @property
    def id(self) -> str: ...


T = TypeVar("T", bound=_HasId)

Arguments = dict[str, Any]

_ReadPath = tuple[Any, ...]
"""The name of something shown, and then each step into it: a function and its second argument."""

_ValuesRead = dict[_ReadPath, Any]

_CACHE_CHARACTERS = 8_000_000

_fingerprint = msgspec.msgpack.Encoder().encode


class _HtmlCache:
    """A cache of HTML, bounded in size: when its newer half is full, the older is dropped."""

    def __init__(self) -> None:
        self.newer: dict[Hashable, Markup] = {}
        self.older: dict[Hashable, Markup] = {}
        self.size = 0

    def keep(self, key: Hashable, drawn: Markup, size: int) -> None:
        self.size += size
        if self.size > _CACHE_CHARACTERS // 2:
            self.newer, self.older, self.size = {}, self.newer, size
        self.newer[key] = drawn


_html_cache = _HtmlCache()


def reused(macro: Callable[..., Markup]) -> Callable[..., Markup]:
    """For a macro that reads nothing but its arguments. Every page shares what it has drawn."""

    def draw(*args: Any, **named: Any) -> Markup:
        try:
            key = (macro, _fingerprint((args, named)))
        except (TypeError, OverflowError, UnicodeError):  # Such as markup, or a total past 64 bits.
            return macro(*args, **named)
        drawn = _html_cache.newer.get(key)
        if drawn is None:
            drawn = _html_cache.older.get(key) or macro(*args, **named)
            _html_cache.keep(key, drawn, len(key[1]) + len(drawn) + 200)
        return drawn

    return draw


class PartCache:
    """The parts of one page as they were last drawn, each with all that its template read."""

    def __init__(self) -> None:
        self._last: dict[Hashable, tuple[Arguments, _ValuesRead, Markup]] = {}
        self._drawn = self._last

    def begin_again(self) -> None:
        """A part that is not asked for between two calls is forgotten."""
        self._last, self._drawn = self._drawn, {}

    def draw(
        self, name: str, given: Arguments, shown: Arguments, render: Callable[[Arguments], Markup]
    ) -> Markup:
        """`given` is compared whole. Of the structures and functions `shown`, only what is read counts."""
        key = (name, *map(_identity, given.values()))
        kept = self._drawn.get(key) or self._last.get(key)
        if kept is None or kept[0] != given or not _still_reads(shown, kept[1]):
            reads: _ValuesRead = {}
            watched = {each: _watched(value, (each,), reads) for each, value in shown.items()}
            kept = given, reads, render(given | watched)
        self._drawn[key] = kept
        return kept[2]


def unwatched(value: object) -> Any:
    """For an encoder, which cannot see through a stand-in."""
    if isinstance(value, _Watching):
        return value._whole()
    raise NotImplementedError(type(value).__name__)


def by_id(things: Iterable[T], wanted: str | None) -> T | None:
    if isinstance(things, _WatchedList):
        found: T | None = things.one(wanted)
        return found
    return next((thing for thing in things if thing.id == wanted), None)


def _identity(value: Any) -> Any:
    """An id or a label comes first in a structure."""
    return getattr(value, value.__struct_fields__[0]) if isinstance(value, msgspec.Struct) else value


def _still_reads(shown: Arguments, reads: _ValuesRead) -> bool:
    for (name, *steps), before in reads.items():
        now = shown[name]
        for step, argument in steps:
            now = step(now, argument)
        if now is not before and now != before:
            return False
    return True


def _called(function: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
    return function(*arguments)


def _watched(value: Any, path: _ReadPath, reads: _ValuesRead) -> Any:
    if isinstance(value, msgspec.Struct):
        return _WatchedFields(value, path, reads)
    if callable(value):
        return lambda *args: reads.setdefault((*path, (_called, args)), value(*args))
    return reads.setdefault(path, value)


class _Watching:
    __slots__ = ("_path", "_reads", "_value")

    def __init__(self, value: Any, path: _ReadPath, reads: _ValuesRead) -> None:
        self._value = value
        self._path = path
        self._reads = reads

    def _whole(self) -> Any:
        return self._reads.setdefault(self._path, self._value)


class _WatchedFields(_Watching):
    __slots__ = ()

    def __getattr__(self, name: str) -> Any:
        field, path = getattr(self._value, name), (*self._path, (getattr, name))
        if type(field) is tuple and field and "id" in getattr(field[0], "__struct_fields__", ()):
            self._reads[*path, (isinstance, tuple)] = True  # A template may ask only whether it is none.
            return _WatchedList(field, path, self._reads)
        return self._reads.setdefault(path, field)


class _WatchedList(_Watching, Sequence[Any]):
    """A list that notes which items are read, so that a change to one character redraws no other's sheet."""

    __slots__ = ()

    def one(self, wanted: str | None) -> Any:
        return self._reads.setdefault((*self._path, (by_id, wanted)), by_id(self._value, wanted))

    def __getitem__(self, index: Any) -> Any:
        return self._whole()[index]

    def __iter__(self) -> Iterator[Any]:
        yield from self._whole()

    def __len__(self) -> int:
        return len(self._whole())

    def __add__(self, other: Iterable[Any]) -> tuple[Any, ...]:
        return (*self, *other)

    def __radd__(self, other: Iterable[Any]) -> tuple[Any, ...]:
        return (*other, *self)
