"""The GM's long lists, a page at a time."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from stolik.core.views import PieceView
from stolik.i18n import Language, say
from stolik.i18n.search import searchable
from stolik.web.pages.render.screens import PageQuery

PAGE = 30
# Scenes and their pieces have no search, so an ordinary campaign should fit on one page.
LONG_PAGE = 100


class ListPage(NamedTuple):
    """A page of a list: `number` of `pages`, both counted from 1."""

    things: Sequence[Any]
    number: int
    pages: int


def paged(things: Iterable[Any], page: str, size: int = LONG_PAGE) -> ListPage:
    listed = list(things)
    pages = max(1, -(-len(listed) // size))
    # A page that has emptied since it was asked for gives way to the last.
    number = min(max(1, int(page[:9])), pages) if page.isdecimal() else 1
    return ListPage(listed[(number - 1) * size : number * size], number, pages)


def library_page(library: Iterable[PieceView], query: PageQuery, language: Language) -> ListPage:
    """The pieces whose names hold every word of the GM's search, newest first."""
    found = list(library)[::-1]
    if words := searchable(query.find[:200]).split():
        names = (searchable(say(piece.name, language)) for piece in found)
        found = [piece for piece, name in zip(found, names, strict=True) if all(w in name for w in words)]
    return paged(found, query.page, PAGE)
