"""The GM's long lists: searched, and a page at a time."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from stolik.core import Data, Words
from stolik.i18n import Language, say
from stolik.i18n.search import searchable

T = TypeVar("T")

PAGE = 30
# A scene's pieces have no search, so any ordinary scene should fit on one page.
LONG_PAGE = 100


class Paging(Data):
    """Which page of a list is shown: `number` of `pages`, both counted from 1."""

    number: int
    pages: int


class Listed(NamedTuple):
    """A record, and its name as a search compares it."""

    id: str
    name: str


def listed(record_id: str, name: Words, language: Language) -> Listed:
    return Listed(record_id, searchable(say(name, language)))


def found(things: Sequence[Listed], search: str) -> Sequence[Listed]:
    """Those whose names hold every word of the search."""
    for word in set(searchable(search[:200]).split()):
        things = [thing for thing in things if word in thing.name]
    return things


def paged(things: Sequence[T], page: str, size: int = LONG_PAGE) -> tuple[Sequence[T], Paging]:
    pages = max(1, -(-len(things) // size))
    # A page that has emptied since it was asked for gives way to the last.
    number = min(max(1, int(page[:9])), pages) if page.isdecimal() else 1
    return things[(number - 1) * size : number * size], Paging(number=number, pages=pages)
