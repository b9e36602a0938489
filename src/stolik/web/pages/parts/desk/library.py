"""The GM's library, a page at a time: on its own, and wherever it is copied from."""

from collections.abc import Callable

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
    remembered,
)
from stolik.core.commands.pieces import Copy, CoreEmptyLibrary
from stolik.i18n import Language
from stolik.web.pages.parts.closed import Disclosure
from stolik.web.pages.parts.desk.roster import makes_pieces, new_piece
from stolik.web.pages.render.context import PageContext
from stolik.web.pages.render.paging import PAGE, Listed, Paging, found, listed, paged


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
    return Library(
        size=library_size(page),
        new=new_fold(page, LIBRARY),
        shelf=shelf(page, lambda piece: page.make(shelf_row, piece, LIBRARY)),
        empty=None if page.query.find else page.make(_emptying),
    )


def library_size(page: PageContext, *, only_actors: bool = False) -> int:
    return len(_catalogue(page.seated.state, page.screen.language, only_actors))


def new_fold(page: PageContext, scene: str | None) -> Part | None:
    if not makes_pieces(page.game):
        return None
    return disclosure("new", msg("ui-new-piece"), new_piece, page.game, scene, icon="plus")


def shelf(page: PageContext, row: Callable[[str], Part], *, only_actors: bool = False) -> Shelf:
    """The pieces whose names hold every word of the GM's search, newest first."""
    catalogue = _catalogue(page.seated.state, page.screen.language, only_actors)
    things, paging = paged(found(catalogue, page.query.find), page.query.page, PAGE)
    return Shelf(find=page.query.find, paging=paging, rows=tuple([row(each.id) for each in things]))


def shelf_fold(page: PageContext, row: Callable[[str], Part], *, only_actors: bool = False) -> Part:
    """The shelf hangs on the page's query, so it is made here, and only for a page that has unfolded it."""
    made = shelf(page, row, only_actors=only_actors) if "library" in page.screen.opened else None
    return Disclosure(id="library", title=msg("ui-from-library"), icon="archive", body=made)


def shelf_row(state: State, seat: Seat, piece_id: str, scene: str) -> ShelfRow:
    """From the library itself a piece is copied into play, and from a scene into that scene."""
    piece = state.get(Piece, piece_id)
    if scene == LIBRARY:
        copy = button(state, seat, msg("ui-play-scene"), Copy(piece=piece_id))
    else:
        copy = button(state, seat, msg("ui-add"), Copy(piece=piece_id, scene=scene))
    return ShelfRow(id=piece_id, name=piece.name, hidden=piece.hidden, scene=scene, copy=copy)


@remembered
def _catalogue(state: State, language: Language, only_actors: bool) -> tuple[Listed, ...]:
    pieces = state.placed(Actor if only_actors else Piece, LIBRARY)
    return tuple([listed(piece.id, piece.name, language) for piece in reversed(pieces)])


def _emptying(state: State, seat: Seat) -> Button | None:
    return button(state, seat, msg("ui-empty-library"), CoreEmptyLibrary())
