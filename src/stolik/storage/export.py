"""One campaign as one JSON document, described in docs/storage.md."""

import hashlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Annotated, Any, BinaryIO

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from stolik.core.errors import BadInput, NotFound
from stolik.core.formats.migrations import version_of
from stolik.core.game import Game
from stolik.core.history.journal import Entry
from stolik.core.model.reports import Note, Report, Working
from stolik.core.model.seats import EVERYONE, GM, ONLOOKER, PLAYERS
from stolik.core.model.values import Data, Label, Name
from stolik.core.play import RECORD_LIMIT
from stolik.i18n import msg
from stolik.pictures import BlobSpool
from stolik.storage import exported_blobs, exported_library
from stolik.storage.game_migrations import migrate_campaign
from stolik.storage.library import GUEST_ITEMS
from stolik.storage.migrations import check_format, current_format, migrated, steps_between
from stolik.storage.reader import FILE_LIMIT, MEGABYTE, Malformed, Reader, check_nesting, reading, too_large
from stolik.storage.spool import Spool, chunked, sliced
from stolik.storage.store import SeatInfo, StorageError, Store, Stored
from stolik.storage.validation import PLAIN_ID, check_campaign, require

__all__ = ["EXPORT_SUFFIX", "EXPORT_TYPE", "FILE_LIMIT", "Campaign", "read_export", "write_export"]

EXPORT_SUFFIX = ".stolik.json"
EXPORT_TYPE = "application/json"
STATE_LIMIT = 32 * MEGABYTE
ENTRY_LIMIT = 500_000
SEAT_LIMIT = 1000

_PARTS = ("table", "state", "journal")
_FURTHER_PARTS = (*exported_blobs.MEMBERS, "library", *exported_blobs.LIBRARY_MEMBERS)


_encode = msgspec.json.encode
_entry = msgspec.json.Decoder(Entry).decode


class _Seat(Data, omit_defaults=True):
    id: str
    name: Label
    removed: bool = False


class _Table(Data, omit_defaults=True):
    game: str
    name: Name
    seats: Annotated[tuple[_Seat, ...], Meta(min_length=1, max_length=SEAT_LIMIT)]
    game_version: Annotated[int, Meta(ge=1)] = 1


class Campaign(msgspec.Struct, frozen=True, kw_only=True):
    """A file that has passed every check. The GM's seat is the first, and `entries` can be read once.

    library: each of the table's own items as JSON, to be read once and still to be checked.
    library_blobs: those that the items name, and the table does not.
    """

    game: Game
    name: str
    seats: tuple[SeatInfo, ...]
    state: bytes
    entries: Iterator[Entry]
    blobs: BlobSpool
    library: Iterator[bytes]
    library_blobs: BlobSpool


class _Checksums:
    """The checksums of an export's values, not of their layout, so that an editor may tidy the file."""

    def __init__(self) -> None:
        self._parts = {part: hashlib.sha256() for part in _PARTS}

    def add(self, part: str, value: Any) -> None:
        digest = self._parts.setdefault(part, hashlib.sha256())
        digest.update(_encode(value, order="sorted"))
        digest.update(b"\n")

    def written(self) -> dict[str, str]:
        return {part: digest.hexdigest() for part, digest in self._parts.items()}


def write_export(store: Store, table_id: str) -> Iterator[bytes]:
    """The export of a table as it is at this call. Play can go on while it is read."""
    stored = store.load(table_id)
    if stored is None:
        raise NotFound(msg("error-no-such-thing", id=table_id[:80]))
    return chunked(_document(store, stored))


def _document(store: Store, stored: Stored) -> Iterator[bytes]:
    info, checksums = stored.info, _Checksums()
    seats = tuple(_Seat(id=seat.id, name=seat.name, removed=seat.removed) for seat in info.seats)
    table = msgspec.to_builtins(
        _Table(game=info.game, name=info.name, seats=seats, game_version=info.game_version)
    )
    checksums.add("table", table)
    # Read after the state, so that it has all that the state and the journal name.
    in_use = store.blobs.in_use(info.id)
    library = exported_library.members(store, info.id, in_use)
    yield b'{"stolik":%d,\n"table":%b,\n' % (current_format(), _encode(table))
    for part, lines in (
        ("state", map(_encode, msgspec.json.decode(stored.state))),
        ("journal", map(_encode, _journal(store, stored))),
    ):
        yield b'"%b":[' % part.encode()
        for index, line in enumerate(lines):
            checksums.add(part, msgspec.json.decode(line))
            yield (b",\n" if index else b"\n") + line
        yield b"\n],\n"
    for member, values in (exported_blobs.members(store, info.id, in_use) | library).items():
        count = 0
        for count, value in enumerate(values, 1):
            checksums.add(member, value)
            yield b",\n" if count > 1 else b'"%b":[\n' % member.encode()
            yield from sliced(_encode(value))
        if count:
            yield b"\n],\n"
    if (now := store.load(info.id)) and now.info.game_version != info.game_version:
        raise StorageError(msg("error-table-busy"))  # A migration rewrote the journal while it was read.
    yield b'"sha256":%b}\n' % _encode(checksums.written())


def _journal(store: Store, stored: Stored) -> Iterator[Entry]:
    """The entries to export. The file is passed on, so what was withdrawn from the chat is left blank."""
    entries = partial(store.entries, stored.info.id, 0, stored.length)
    withdrawn = {line for entry in entries() if entry.kind == "chat" for line in entry.takes}
    return (_blank(entry) if entry.id in withdrawn else entry for entry in entries())


def _blank(line: Entry) -> Entry:
    # The log tells a roll from talk by its workings.
    blank = Report(title="", workings=(Working(),) if line.command.get("type") == "roll" else ())
    command = {name: value for name, value in line.command.items() if name in ("type", "to")}
    return replace(line, command=command, notes=tuple(Note(blank, note.to) for note in line.notes[:1]))


def read_export(file: BinaryIO, load_game: Callable[[str], Game], encoding: str = "") -> Campaign:
    """Read and check all of a seekable file, or raise `BadInput`. The file is not needed afterwards."""
    with reading(file, encoding) as reader:
        parts = _read_parts(reader, blobs := BlobSpool(), library_blobs := BlobSpool())
    with refusing_unsound():
        table = msgspec.convert(parts["table"], _Table)
        seats = tuple(SeatInfo(id=seat.id, name=seat.name, removed=seat.removed) for seat in table.seats)
        _check_seats(seats)
    try:
        game = load_game(table.game)
    except NotFound as error:
        raise BadInput(error.message) from None
    steps = steps_between(parts["stolik"])

    def entries(*, backwards: bool) -> Iterator[Entry]:
        lines = parts["journal"].lines(backwards=backwards)
        return (_entry(migrated(steps, "entry", game.id, line)) for line in lines)

    journal = entries(backwards=False)
    with refusing_unsound():
        state = migrated(steps, "state", game.id, parts["state"])
        if current := table.game_version == version_of(game):
            state = check_campaign(game, state, seats, entries(backwards=True), blobs.kinds)
    if not current:
        state, lines = migrate_campaign(
            game, table.game_version, state, seats, entries(backwards=True), blobs.kinds
        )
        journal = map(_entry, lines)
    exported_blobs.check_pictures(blobs)
    exported_blobs.check_pictures(library_blobs)
    return Campaign(
        game=game,
        name=table.name,
        seats=seats,
        state=state,
        entries=journal,
        blobs=blobs,
        library=parts["library"].lines() if "library" in parts else iter(()),
        library_blobs=library_blobs,
    )


def _read_parts(reader: Reader, blobs: BlobSpool, library_blobs: BlobSpool) -> dict[str, Any]:
    """The document's members, in whatever order they come, once their checksums agree."""
    parts: dict[str, Any] = {}
    checksums = _Checksums()

    def lines(part: str, limit: int) -> Iterator[bytes]:
        for count, value in enumerate(reader.items(), 1):
            if not isinstance(value, dict) or "id" not in value:
                raise Malformed
            if count > limit:
                raise BadInput(msg("export-too-many", part=part, limit=limit))
            check_nesting(line := _encode(value))
            checksums.add(part, value)
            yield line

    def summed(part: str) -> Iterator[Any]:
        for value in reader.items():
            checksums.add(part, value)
            yield value

    try:
        for name in reader.members():
            if name in parts or name not in ("stolik", *_PARTS, *_FURTHER_PARTS, "sha256"):
                raise Malformed
            if name in ("journal", "library"):
                parts[name] = Spool(lines(name, ENTRY_LIMIT if name == "journal" else GUEST_ITEMS))
            elif name == "state":
                parts[name] = _state_document(lines(name, RECORD_LIMIT * 2))
            elif name in _FURTHER_PARTS:
                parts[name] = blobs if name in exported_blobs.MEMBERS else library_blobs
                exported_blobs.spool_member(name, summed(name), parts[name])
            else:
                parts[name] = _format(reader.value()) if name == "stolik" else reader.value()
        checksums.add("table", parts.get("table"))
        if not parts.keys() >= {"stolik", *_PARTS, "sha256"} or parts["sha256"] != checksums.written():
            raise Malformed
    except (Malformed, RecursionError, UnicodeEncodeError):
        raise BadInput(msg("export-damaged") if "stolik" in parts else msg("export-not-one")) from None
    return parts


def _format(value: Any) -> int:
    if type(value) is not int or not 0 < value < 1_000_000:
        raise Malformed
    check_format(value, current_format(), BadInput)
    return value


def _state_document(records: Iterator[bytes]) -> bytes:
    document = bytearray()
    for record in records:
        document += record + b","
        if len(document) > STATE_LIMIT:
            raise too_large(STATE_LIMIT)
    return b"[" + document[:-1] + b"]"


def _check_seats(seats: tuple[SeatInfo, ...]) -> None:
    ids = [seat.id for seat in seats]
    require(ids[0] == GM and not seats[0].removed and len(set(ids)) == len(ids), "seats")
    require(all(map(PLAIN_ID.fullmatch, ids)) and not {EVERYONE, PLAYERS, ONLOOKER.id} & set(ids), "seats")


@contextmanager
def refusing_unsound() -> Iterator[None]:
    """Turn any error into `BadInput`: rules trust their data, and fail in any way on what play never made."""
    try:
        yield
    except Exception as error:
        raise BadInput(msg("export-unsound", detail=str(error)[:200] or type(error).__name__)) from error
