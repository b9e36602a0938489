"""The GM's library, a page at a time: on its own, and wherever it is copied from."""

from collections.abc import Callable
from typing import NamedTuple

from stolik.core import (
    LIBRARY,
    Actor,
    Button,
    Part,
    Piece,
    Seat,
    State,
    Words,
    button,
    disclosure,
    msg,
)
from stolik.core.commands.pieces import Copy, CoreEmptyLibrary
from stolik.i18n import Language
from stolik.web.pages.parts.closed import Disclosure
from stolik.web.pages.parts.desk.roster import makes_pieces, new_piece
from stolik.web.pages.render.context import PageContext
from stolik.web.pages.render.paging import PAGE, Listed, Paging, found, listed, paged


class Stock(NamedTuple):
    """All that the library holds, newest first. It is listed again only when the library changes."""

    pieces: tuple[Listed, ...]
    actors: tuple[Listed, ...]
    empty: Button | None


class ShelfRow(Part):
    """`scene` is where the GM goes back to from the piece."""

    id: str
    name: Words
    hidden: bool
    scene: str
    copy: Button | None


class Shelf(Part):
    find: str
    paging: Paging
    rows: tuple[Part, ...]


class Library(Part):
    size: int
    new: Part | None
    shelf: Shelf
    empty: Button | None


def library(page: PageContext) -> Library:
    stock = stock_of(page)
    return Library(
        size=len(stock.pieces),
        new=new_fold(page, LIBRARY),
        shelf=_shelf(page, stock.pieces, lambda piece: page.make(shelf_row, piece, LIBRARY)),
        empty=None if page.query.find else stock.empty,
    )


def stock_of(page: PageContext) -> Stock:
    return page.make(_stock, page.screen.language)


def new_fold(page: PageContext, scene: str | None) -> Part | None:
    if not makes_pieces(page.game):
        return None
    return disclosure("new", msg("ui-new-piece"), new_piece, page.game, scene, icon="plus")


def _shelf(page: PageContext, catalogue: tuple[Listed, ...], row: Callable[[str], Part]) -> Shelf:
    """The pieces whose names hold every word of the GM's search, newest first."""
    things, paging = paged(found(catalogue, page.query.find), page.query.page, PAGE)
    return Shelf(find=page.query.find, paging=paging, rows=tuple([row(each.id) for each in things]))


def shelf_fold(page: PageContext, row: Callable[[str], Part], *, only_actors: bool = False) -> Part:
    """The shelf hangs on the page's query, so it is made here, and only for a page that has unfolded it."""
    made = None
    if "library" in page.screen.opened:
        stock = stock_of(page)
        made = _shelf(page, stock.actors if only_actors else stock.pieces, row)
    return Disclosure(id="library", title=msg("ui-from-library"), icon="archive", body=made)


def shelf_row(state: State, seat: Seat, piece_id: str, scene: str) -> ShelfRow:
    """From the library itself a piece is copied into play, and from a scene into that scene."""
    piece = state.get(Piece, piece_id)
    if scene == LIBRARY:
        copy = button(state, seat, msg("ui-play-scene"), Copy(piece=piece_id))
    else:
        copy = button(state, seat, msg("ui-add"), Copy(piece=piece_id, scene=scene))
    return ShelfRow(id=piece_id, name=piece.name, hidden=piece.hidden, scene=scene, copy=copy)


def _stock(state: State, seat: Seat, language: Language) -> Stock:
    pieces = {piece.id: listed(piece.id, piece.name, language) for piece in state.placed(Piece, LIBRARY)}
    return Stock(
        pieces=tuple(reversed(pieces.values())),
        actors=tuple([pieces[actor.id] for actor in reversed(state.placed(Actor, LIBRARY))]),
        empty=button(state, seat, msg("ui-empty-library"), CoreEmptyLibrary()),
    )
