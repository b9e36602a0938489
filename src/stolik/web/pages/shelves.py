"""The GM's library, a page at a time."""

from collections.abc import Iterable
from typing import NamedTuple

from stolik.core.views import PieceView
from stolik.i18n import Language, say
from stolik.i18n.searching import searchable
from stolik.web.pages.screens import Wanted

PAGE = 30


class Shelf(NamedTuple):
    """Page `number` of `pages`, both counted from 1."""

    pieces: list[PieceView]
    number: int
    pages: int


def shelf_of(library: Iterable[PieceView], wanted: Wanted, language: Language) -> Shelf:
    """The pieces whose names hold every word of the GM's search, newest first."""
    found = list(library)[::-1]
    if words := searchable(wanted.find[:200]).split():
        names = (searchable(say(piece.name, language)) for piece in found)
        found = [piece for piece, name in zip(found, names, strict=True) if all(w in name for w in words)]
    pages = max(1, -(-len(found) // PAGE))
    # A page that has emptied since it was asked for gives way to the last.
    number = min(max(1, int(wanted.page[:9])), pages) if wanted.page.isdecimal() else 1
    return Shelf(found[(number - 1) * PAGE : number * PAGE], number, pages)
