"""The library on the desk: this table's own shelf of pieces, and the place of the host's items below it."""

from collections.abc import Callable
from typing import NamedTuple
from urllib.parse import urlencode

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
    replace,
)
from stolik.core.commands.pieces import Copy, CoreEmptyLibrary
from stolik.i18n import Language
from stolik.table.library.requests import SavePreparation, SaveShelf
from stolik.web.pages.parts.closed import Disclosure
from stolik.web.pages.parts.desk.roster import makes_pieces, new_piece
from stolik.web.pages.render.context import PageContext
from stolik.web.pages.render.paging import PAGE, Listed, Paging, found, listed, paged


class Stock(NamedTuple):
    """All that the table's shelf holds, newest first. It is listed again only when that changes."""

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


class Items(Part):
    """The host's items are in the store, so the page fetches them from this `address`."""

    address: str


class ShelfTools(Part):
    size: int
    keep: SaveShelf
    empty: Button


class Shelf(Part):
    find: str
    paging: Paging
    rows: tuple[Part, ...]
    tools: ShelfTools | None
    items: Items | None


class Paste(Part):
    address: str


class Library(Part):
    new: Part | None
    paste: Paste | None
    shelf: Shelf
    keep: SavePreparation


def library(page: PageContext) -> Library:
    stock = stock_of(page)
    shelf = _shelf(page, stock.pieces, lambda piece: page.make(shelf_row, piece, LIBRARY), LIBRARY)
    if stock.empty and not page.query.find:
        shelf = replace(shelf, tools=ShelfTools(size=len(stock.pieces), keep=SaveShelf(), empty=stock.empty))
    return Library(
        new=new_fold(page, LIBRARY),
        paste=paste_fold(page, page.seated.state.scene.id),
        shelf=shelf,
        keep=SavePreparation(),
    )


def paste_fold(page: PageContext, scene: str) -> Paste | None:
    return Paste(address=f"~/import?name={{name}}&scene={scene}") if page.game.files.creatures else None


def stock_of(page: PageContext) -> Stock:
    return page.make(_stock, page.screen.language)


def new_fold(page: PageContext, scene: str | None) -> Part | None:
    if not makes_pieces(page.game):
        return None
    return disclosure("new", msg("ui-new-piece"), new_piece, page.game, scene, icon="plus")


def _shelf(page: PageContext, stock: tuple[Listed, ...], row: Callable[[str], Part], scene: str) -> Shelf:
    """The pieces whose names hold every word of the GM's search, newest first. Items are for a `scene`."""
    query = page.query
    things, paging = paged(found(stock, query.find), query.page, PAGE)
    asked = {name: getattr(query, name) for name in ("find", "library_kind", "library_tag", "library_page")}
    return Shelf(
        find=query.find,
        paging=paging,
        rows=tuple([row(each.id) for each in things]),
        tools=None,
        items=Items(address=f"~/library?{urlencode(asked | {'scene': scene})}") if scene else None,
    )


def shelf_fold(page: PageContext, row: Callable[[str], Part], scene: str = "") -> Part:
    """The shelf hangs on the page's query, so it is made here, and only for a page that has unfolded it.

    With no `scene` to copy to, it has only the actors that are at the table.
    """
    made = None
    if "library" in page.screen.opened:
        stock = stock_of(page)
        made = _shelf(page, stock.pieces if scene else stock.actors, row, scene)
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
