"""A table's own items, as they come back with its export."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

import msgspec
from msgspec.structs import replace

from stolik.content.entries import KINDS, LINES, PIECES, Entry, numbers_of, pack_from
from stolik.core import Game, Piece
from stolik.core.formats.packs import PARTY, pack_kinds
from stolik.core.model.blobs import Blob, BlobKind, blobs_named
from stolik.core.model.records import LIBRARY
from stolik.core.model.references import references
from stolik.storage.export import Campaign, refusing_unsound
from stolik.storage.exported_library import ExportedItem
from stolik.storage.store import StorageError
from stolik.storage.validation import require
from stolik.table.library.catalogue import new_item, tidy_tags
from stolik.table.service import Tables


@contextmanager
def with_own_items(tables: Tables, campaign: Campaign, table: str) -> Iterator[None]:
    """They are stored before the table is, so that none is ever seen without them. They go if it fails."""
    kinds, made = campaign.blobs.kinds | campaign.library_blobs.kinds, []

    def blob(key: str) -> Blob:
        return (campaign.blobs if key in campaign.blobs.kinds else campaign.library_blobs)[key]

    with refusing_unsound():
        for line in campaign.library:
            given = msgspec.json.decode(line, type=ExportedItem)
            new = new_item(_entry(campaign.game, given, kinds.get), table, blob, tidy_tags(given.tags))
            made.append(new._replace(item=replace(new.item, opened=(table,) if given.open else ())))
    pictures = dict.fromkeys(picture for new in made for picture in new.pictures)
    added = tables.store.library.add(made, map(blob, pictures)) if made else []
    try:
        yield
    except BaseException:
        if added:
            with suppress(StorageError):
                tables.store.library.remove(added)
        raise


def _entry(game: Game, given: ExportedItem, kind_of_blob: Callable[[str], BlobKind | None]) -> Entry:
    """A checksum is anyone's to write, so check what the library's lists and copies take on trust."""
    where, pack = f"library {given.id}", replace(pack_from(game, msgspec.json.encode(given.pack)), texts={})
    kind = next((each for each in KINDS if each == given.kind), None)
    require(kind and pack.records and pack.header.game == game.id, where)
    require(bool(given.home) == (kind in LINES) and (kind in LINES or not given.open), where)
    ids = {"", PARTY, LIBRARY, *(record.id for record in pack.records)}
    for record in pack.records:
        require(type(record) in pack_kinds(game).values(), where)
        require(all(name in ids for _, name in references(record)), where)
        require(all(kind_of_blob(key) == its for key, its in blobs_named(record).items()), where)
        require(
            all(low <= getattr(record, key) <= high for key, (low, high) in record.bounds().items()), where
        )
    if kind in (*PIECES, *LINES):
        (piece,) = pack.records
        assert isinstance(piece, Piece), where
        numbers_of(game, piece, given.home)
    assert kind is not None
    return Entry(kind, given.name, pack, given.home)
