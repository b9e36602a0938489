"""One page of the library's items, for the desk and for the host's page."""

from collections.abc import Mapping
from typing import NamedTuple

from stolik.content.entries import KINDS, LINES, PIECES
from stolik.core import LIBRARY, Piece, Words
from stolik.storage.library import Item
from stolik.table.library.catalogue import Catalogue, Selection
from stolik.table.library.requests import CopyItem, EditItem, OpenItems, RemoveItem
from stolik.table.snapshot import Seated
from stolik.web.pages.parts.scenery.portraits import Likeness, emblem_of
from stolik.web.pages.render.paging import PAGE

_MOST_TAGS_SHOWN = 200


class Row(NamedTuple):
    """At a table, a piece can be `placed`, a line `given` to one of the `takers`, and the rest `added`."""

    item: Item
    numbers: Words
    mine: bool
    likeness: Likeness | None
    placed: CopyItem | None = None
    shelved: CopyItem | None = None
    added: CopyItem | None = None
    given: CopyItem | None = None
    takers: tuple[tuple[str, Words], ...] = ()
    flip: OpenItems | None = None

    @property
    def edit(self) -> EditItem:
        return EditItem(item=self.item.id)

    @property
    def removal(self) -> RemoveItem:
        return RemoveItem(item=self.item.id)


class Listing(NamedTuple):
    """`kinds` and `tags` are those to choose among. `has_lines` says that players could pick some of it."""

    chosen: Selection
    rows: list[Row]
    number: int
    more: bool
    kinds: Mapping[str, int]
    tags: list[str]
    has_lines: bool

    def opening(self, open: bool) -> OpenItems:
        return OpenItems(items=self.chosen, open=open)


def listing(catalogue: Catalogue, query: Mapping[str, str], seated: Seated | None = None) -> Listing:
    """For a prepared `scene`, only pieces are listed. A page that has emptied gives way to the first."""
    scene, page = query.get("scene", LIBRARY), query.get("library_page", "")
    kinds = tuple(kind for kind in KINDS if kind == query.get("library_kind"))
    chosen = Selection(
        kinds=kinds if scene == LIBRARY else PIECES,
        tag=query.get("library_tag", "")[:40] if scene == LIBRARY else "",
        search=query.get("find", "")[:200],
    )
    number = max(1, int(page[:5])) if page.isdecimal() else 1
    items, more = catalogue.page(chosen, (number - 1) * PAGE, PAGE)
    if not items and number > 1:
        number, (items, more) = 1, catalogue.page(chosen, 0, PAGE)
    tags = catalogue.counts("tag") if scene == LIBRARY else {}
    commonest = sorted(tags, key=lambda tag: -tags[tag])[:_MOST_TAGS_SHOWN]
    return Listing(
        chosen=chosen,
        rows=[_row(catalogue, item, seated, scene) for item in items],
        number=number,
        more=more,
        kinds=catalogue.counts("kind") if scene == LIBRARY else {},
        tags=sorted({*commonest, chosen.tag} - {""}),
        has_lines=any(item.kind in LINES for item in items),
    )


def _likeness(item: Item, piece: Piece) -> Likeness:
    picture = piece.core_portrait or None
    return Likeness(picture=picture, emblem=emblem_of(item.name), of_the_party=item.kind == "character")


def _row(catalogue: Catalogue, item: Item, seated: Seated | None, scene: str) -> Row:
    numbers, piece = catalogue.summary(item)
    likeness = _likeness(item, piece) if piece else None
    row, copy = Row(item, numbers, catalogue.may_change(item), likeness), CopyItem(item=item.id)
    if seated is None:
        return row
    if item.kind in LINES:
        takers = [(piece.id, piece.name) for piece in seated.state.here(Piece) if hasattr(piece, item.home)]
        flip = OpenItems(items=item.id, open=seated.table.id not in item.opened)
        return row._replace(given=copy, takers=tuple(takers), flip=flip)
    if item.kind not in PIECES or item.kind == "character":
        return row._replace(added=copy)
    placed = copy if scene == LIBRARY else CopyItem(item=item.id, scene=scene)
    return row._replace(placed=placed, shelved=CopyItem(item=item.id, scene=LIBRARY))
