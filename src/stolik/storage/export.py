"""One campaign as one file: gzipped JSON Lines, described in docs/storage.md."""

import hashlib
import tempfile
import weakref
import zlib
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from itertools import islice
from pathlib import Path
from typing import Annotated, BinaryIO, Literal

import msgspec
from msgspec import Meta

from stolik.core.codec import decode_state, encode_state
from stolik.core.errors import BadInput, NotFound
from stolik.core.game import Game
from stolik.core.journal import Entry
from stolik.core.play import RECORD_LIMIT
from stolik.core.seats import EVERYONE, GM, ONLOOKER, PLAYERS
from stolik.core.values import Data, Label, Name
from stolik.i18n import msg
from stolik.storage.files import writing_in
from stolik.storage.lines import FILE_LIMIT, MEGABYTE, read_lines, too_large
from stolik.storage.migrations import check_format, current_format, migrated, steps_from
from stolik.storage.store import SeatInfo, Store, Stored
from stolik.storage.vetting import PLAIN_ID, Rewind, check_entry, require, try_out

__all__ = ["EXPORT_SUFFIX", "EXPORT_TYPE", "FILE_LIMIT", "Campaign", "read_export", "write_export"]

EXPORT_SUFFIX = ".jsonl.gz"
EXPORT_TYPE = "application/gzip"
STATE_LIMIT = 32 * MEGABYTE
ENTRY_LIMIT = 1_000_000
SEAT_LIMIT = 1000

_GZIP = 16 + zlib.MAX_WBITS
_CHUNK = MEGABYTE // 4

_encode = msgspec.json.encode
_entry = msgspec.json.Decoder(Entry).decode


class _Version(msgspec.Struct):
    """The part of the header that every format will have."""

    stolik: Literal["campaign"]
    format: Annotated[int, Meta(ge=1, le=1_000_000)]


class _Seat(Data, omit_defaults=True):
    id: str
    name: Label
    removed: bool = False


class _Header(Data):
    stolik: str
    format: int
    game: str
    name: Name
    seats: Annotated[tuple[_Seat, ...], Meta(min_length=1, max_length=SEAT_LIMIT)]
    records: Annotated[int, Meta(ge=0, le=RECORD_LIMIT * 2)]
    entries: Annotated[int, Meta(ge=0, le=ENTRY_LIMIT)]


class _Footer(Data):
    sha256: str


class Campaign(msgspec.Struct, frozen=True, kw_only=True):
    """A file that has passed every check. The GM's seat is the first, and `entries` can be read once."""

    game: Game
    name: str
    seats: tuple[SeatInfo, ...]
    state: bytes
    entries: Iterator[Entry]


def write_export(store: Store, table_id: str) -> Iterator[bytes]:
    """The table as it is at this call. The journal only grows, so play can go on while it is read."""
    stored = store.load(table_id)
    if stored is None:
        raise NotFound(msg("error-no-such-thing", id=table_id[:80]))
    return _packed(_signed(_lines_of(store, stored)))


def _lines_of(store: Store, stored: Stored) -> Iterator[bytes]:
    info = stored.info
    records = msgspec.json.decode(stored.state, type=list[msgspec.Raw])
    yield _encode(
        _Header(
            stolik="campaign",
            format=current_format(),
            game=info.game,
            name=info.name,
            seats=tuple(_Seat(id=seat.id, name=seat.name, removed=seat.removed) for seat in info.seats),
            records=len(records),
            entries=stored.length,
        )
    )
    yield from map(bytes, records)
    yield from map(_encode, store.entries(info.id, 0, stored.length))


def _signed(lines: Iterator[bytes]) -> Iterator[bytes]:
    digest = hashlib.sha256()
    for line in lines:
        digest.update(line := line + b"\n")
        yield line
    yield _encode(_Footer(sha256=digest.hexdigest())) + b"\n"


def _packed(lines: Iterator[bytes]) -> Iterator[bytes]:
    packer = zlib.compressobj(4, wbits=_GZIP)
    for line in lines:
        if chunk := packer.compress(line):
            yield chunk
    yield packer.flush()


class _Spool:
    """A journal's lines in a temporary file, to be read from either end in little memory."""

    def __init__(self, lines: Iterator[bytes]) -> None:
        self._chunks: list[tuple[int, int]] = []
        with writing_in(Path(tempfile.gettempdir())):
            self._file = tempfile.TemporaryFile()  # noqa: SIM115 - it lives as long as this object
            weakref.finalize(self, self._file.close)
            held = bytearray()
            for line in lines:
                held += line + b"\n"
                if len(held) > _CHUNK:
                    self._write(held)
            self._write(held)
            self._file.flush()

    def _write(self, held: bytearray) -> None:
        self._chunks.append((self._file.tell(), self._file.write(zlib.compress(held, 1))))
        held.clear()

    def lines(self, step: Literal[1, -1]) -> Iterator[bytes]:
        for start, size in self._chunks[::step]:
            self._file.seek(start)
            yield from zlib.decompress(self._file.read(size)).splitlines()[::step]


def read_export(file: BinaryIO, load_game: Callable[[str], Game]) -> Campaign:
    """Read and check all of a seekable file, or raise `BadInput`. The file is not needed afterwards."""
    with closing(read_lines(file)) as lines:
        first = next(lines, b"")
        header = _header(first)
        try:
            game = load_game(header.game)
        except NotFound as error:
            raise BadInput(error.message) from None
        body = _verified(first, lines, header.records + header.entries)
        document = _state_document(islice(body, header.records))
        journal = _Spool(body)

    steps = steps_from(header.format)
    seats = tuple(SeatInfo(id=seat.id, name=seat.name, removed=seat.removed) for seat in header.seats)

    def entries(step: Literal[1, -1]) -> Iterator[Entry]:
        return (_entry(migrated(steps, "entry", game.id, line)) for line in journal.lines(step))

    with _vetting():
        _check_seats(seats)
        state = decode_state(game, migrated(steps, "state", game.id, document))
        rewind = Rewind(game, state, seats)
        for entry in entries(-1):
            check_entry(entry)
            rewind.step_back(entry)
        rewind.finish()
        try_out(game, state, seats, rewind.past)
    return Campaign(game=game, name=header.name, seats=seats, state=encode_state(state), entries=entries(1))


def _header(line: bytes) -> _Header:
    try:
        version = msgspec.json.decode(line, type=_Version)
    except msgspec.DecodeError:
        raise BadInput(msg("export-not-one")) from None
    check_format(version.format, BadInput)
    with _vetting():
        return msgspec.json.decode(line, type=_Header)


def _verified(header: bytes, lines: Iterator[bytes], count: int) -> Iterator[bytes]:
    """That many lines; and at their end, an error unless the footer follows and agrees with them."""
    digest = hashlib.sha256(header + b"\n")
    for line in islice(lines, count):
        digest.update(line + b"\n")
        yield line
    try:
        footer = msgspec.json.decode(next(lines, b""), type=_Footer)
    except msgspec.DecodeError:
        raise BadInput(msg("export-damaged")) from None
    if footer.sha256 != digest.hexdigest() or next(lines, None):
        raise BadInput(msg("export-damaged"))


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
def _vetting() -> Iterator[None]:
    """Rules and migrations trust their data, and fail in any way at all on data that play never made."""
    try:
        yield
    except Exception as error:
        raise BadInput(msg("export-unsound", detail=str(error)[:200] or type(error).__name__)) from error
