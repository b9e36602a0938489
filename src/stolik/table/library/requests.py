"""What a seat can ask of the library, and what its table may see of it."""

from collections.abc import Iterator
from typing import Annotated, Final

import msgspec
from msgspec import Meta

from stolik.content.entries import (
    LINES,
    PIECES,
    Entry,
    line_entry,
    piece_entry,
    preparation_entry,
    scene_entry,
)
from stolik.core import (
    LIBRARY,
    BadInput,
    Command,
    Data,
    Id,
    Key,
    Name,
    NotFound,
    Piece,
    Refusal,
    Scene,
    Words,
    msg,
)
from stolik.core.abilities.clauses import name_key
from stolik.core.abilities.copying import lines_of
from stolik.core.abilities.index import line_name
from stolik.core.abilities.vocabulary import vocabulary_at
from stolik.core.commands.names import check_names
from stolik.core.commands.placing import HowMany
from stolik.core.formats.decoding import in_field
from stolik.core.model.blobs import blobs_named
from stolik.core.model.fits import as_written
from stolik.core.model.groups import GROUP_LIMIT
from stolik.core.model.values import kebab
from stolik.storage.blobs import LIBRARY_OWNER
from stolik.storage.library import HOST, Filter, label
from stolik.storage.store import StorageError
from stolik.table.library.catalogue import Catalogue, Selection, Tags, tidy_tags
from stolik.table.library.copies import CopyLine, CopyPack, CopyPieces
from stolik.table.service import Tables
from stolik.table.snapshot import Seated

_MOST_READY: Final = 40


class _Request(Data, tag_field="type", tag=kebab, omit_defaults=True):
    pass


class _Save(_Request):
    tags: Tags = ()


class SavePiece(_Save):
    piece: Id


class SaveLine(_Save):
    """The line of that `name` in the sheet's field `home`."""

    piece: Id
    home: Key
    name: Key


class SaveScene(_Save):
    scene: Id


class SavePreparation(_Save):
    """All scenes, pieces and pages, as an adventure. By default it has the table's name."""

    name: Name | None = None


class SaveShelf(_Save):
    """Each piece that is in this table's own `library`."""


class CopyItem(_Request):
    """A foe goes `count` times to a `scene`, by default the open one. A line goes to the `pieces`' sheets."""

    item: Key
    scene: Id | None = None
    count: HowMany = 1
    pieces: Annotated[tuple[Id, ...], Meta(max_length=GROUP_LIMIT)] = ()


class EditItem(_Request):
    item: Key
    name: Name | None = None
    tags: Tags | None = None


class RemoveItem(_Request):
    item: Key


class OpenItems(_Request):
    """Let the players pick an item, or all the gear, abilities and powers of a selection; or no longer."""

    items: Key | Selection
    open: bool = True


LibraryRequest = (
    SavePiece
    | SaveLine
    | SaveScene
    | SavePreparation
    | SaveShelf
    | CopyItem
    | EditItem
    | RemoveItem
    | OpenItems
)


class Outcome(Data):
    """`items` are the ids of what was saved. A copy is an `action`, with the `id` of its entry."""

    said: Words
    items: tuple[str, ...] = ()
    id: str | None = None
    action: str | None = None


class SeatLibrary:
    """The library at one seat. With `as_host`, the GM has shown that they are the host too."""

    def __init__(self, tables: Tables, seated: Seated, *, as_host: bool = False) -> None:
        if not seated.seat.is_player:
            seated.require_gm()
        self._tables, self._seated, table = tables, seated, seated.table.id
        as_host = as_host and seated.seat.is_gm
        access = tables.store.library.access(table)
        self.sees_all = as_host or access.whole
        seen: Filter = ((label("game", seated.game.id),),)
        if not self.sees_all:
            let_in = [label("host-tag", tag) for tag in access.tags]
            seen = ((label("owner", table), label("lent", table), *let_in), *seen)
        if not seated.seat.is_gm:
            seen = ((label("opened", table),), *seen)
        self.catalogue = Catalogue(tables, seen, HOST if as_host else table, knows_tags=seated.seat.is_gm)

    def ready_lines(self, search: str) -> Iterator[tuple[str, str, Piece]]:
        """Gear, abilities and powers: each one's id, home and sheet. One that cannot be read is left out."""
        for item in self.catalogue.page(Selection(kinds=LINES, search=search), 0, _MOST_READY)[0]:
            try:
                sheet = self.catalogue.pack(item).records[0]
            except (BadInput, NotFound, StorageError):
                continue
            assert isinstance(sheet, Piece)
            yield item.id, item.home, sheet

    def do(self, request: LibraryRequest, token: str, key: str | None = None) -> Outcome:
        """A copy is made once for each `key`. To repeat any other request changes nothing."""
        check_names(request)
        catalogue, seated = self.catalogue, self._seated
        if isinstance(request, CopyItem):
            return self._copy(request, token, key)
        seated.require_gm()
        if isinstance(request, EditItem):
            return Outcome(
                said=msg("library-saved", name=catalogue.edit(request.item, request.name, request.tags).name)
            )
        if isinstance(request, RemoveItem):
            return Outcome(said=msg("library-removed", name=catalogue.remove(request.item).name))
        if isinstance(request, OpenItems):
            count = catalogue.open(request.items, seated.table.id, is_open=request.open)
            return Outcome(said=msg("library-opened" if request.open else "library-closed", count=count))
        saved = catalogue.save(self._entries(request), seated.blobs.named, tidy_tags(request.tags))
        return Outcome(said=saved.message, items=tuple(item.id for item in saved.items))

    def _entries(self, request: _Save) -> list[Entry]:
        game, seat, state = self._seated.game, self._seated.seat, self._seated.whole_state()
        match request:
            case SavePiece():
                return [piece_entry(game, as_written(state).find(Piece, request.piece, seat))]
            case SaveScene():
                return [scene_entry(game, state, state.find(Scene, request.scene, seat))]
            case SavePreparation():
                return [preparation_entry(game, state, request.name or self._seated.table.name)]
            case SaveLine():
                piece = state.find(Piece, request.piece, seat)
                for home, line in lines_of(vocabulary_at(state), piece):
                    if (home, name_key(line_name(line))) == (request.home, request.name):
                        return [line_entry(game, piece, home, line)]
                raise NotFound(msg("error-no-such-line"))
        if not (pieces := state.placed(Piece, LIBRARY)):
            raise Refusal(msg("error-library-empty"))
        return [piece_entry(game, piece) for piece in pieces]

    def _copy(self, request: CopyItem, token: str, key: str | None) -> Outcome:
        item = self.catalogue.item(request.item)
        pack = self.catalogue.pack(item)
        taken = ("pieces",) if item.kind in LINES else ("scene", "count") if item.kind in PIECES else ()
        for field in msgspec.to_builtins(request).keys() - {"type", "item", *taken}:
            raise in_field(field, msg("library-field-not-taken", name=item.name))
        command: Command
        if item.kind in LINES:
            if not request.pieces:
                raise in_field("pieces", msg("fault-needed"))
            sheet = pack.records[0]
            assert isinstance(sheet, Piece)
            command = CopyLine(sheet=sheet, home=item.home, pieces=request.pieces)
        elif item.kind in PIECES:
            command = CopyPieces(pack=pack, title=item.name, scene=request.scene, count=request.count)
        else:
            command = CopyPack(pack=pack, title=item.name)
        named = {name: kind for record in pack.records for name, kind in blobs_named(record).items()}
        for name in (name for name, kind in named.items() if kind == "picture"):
            if picture := self._tables.store.blobs.get(LIBRARY_OWNER, name):
                self._seated.blobs.bring_picture(picture)
        sent = msgspec.json.encode(request)
        done = self._tables.send_request(self._seated.table.id, token, lambda _: command, key, sent)
        return Outcome(said=msg("library-copied", name=item.name), id=done.id, action=done.action)
