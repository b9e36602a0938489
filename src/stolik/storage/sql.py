"""The base of both stores: the queries that are the same in SQLite and PostgreSQL."""

import hashlib
import time
import zlib
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, suppress
from functools import cached_property
from itertools import chain, islice
from typing import TypeVar

import msgspec

from stolik.core.history.journal import LIVE_KINDS, Entry
from stolik.core.model.blobs import Blob
from stolik.core.model.seats import GM
from stolik.storage.blobs import Blobs, hold, put_to_use, write_blobs
from stolik.storage.library import StoredLibrary
from stolik.storage.schema import (
    BATCH,
    Connection,
    Damaged,
    insert,
    journal_rows,
    read_format,
    read_meta,
    read_table,
    replace_entries,
    write_whole_state,
)
from stolik.storage.search import Index
from stolik.storage.store import Commit, Conflict, KeyTaken, Listed, Logged, Receipt, Stored, TableInfo

T = TypeVar("T")

_UNFINISHED = -1
"""The sequence of a table whose journal is still being written. Nobody is shown such a table."""

_ABANDONED_AFTER = 3600
_BLOB_BATCH = 1024 * 1024
_LARGEST = 2**62

_encode = msgspec.json.encode

UNREADABLE = (Damaged, msgspec.DecodeError, UnicodeDecodeError)
"""What reading damaged rows raises."""


def _decoder(kind: type[T]) -> Callable[[object], T]:
    decode = msgspec.json.Decoder(kind).decode

    def read(stored: object) -> T:
        if not isinstance(stored, bytes):
            raise Damaged(f"no {kind.__name__}")
        return decode(stored)

    return read


_entry = _decoder(Entry)
_info = _decoder(TableInfo)


def _escaped(text: str) -> str:
    """An id that is safe to look up. A user's may hold what a driver refuses: NUL, or half a character."""
    return text.encode("unicode_escape").decode("ascii")


def _key_digest(key: str) -> str:
    return hashlib.blake2b(key.encode("utf-8", "surrogatepass"), digest_size=16).hexdigest()


class SqlStore(ABC):
    """A store over SQL. It holds no connection between calls, nor while an iterator waits for its reader."""

    @abstractmethod
    def _reading(self) -> AbstractContextManager[Connection]:
        """A connection outside any transaction. Its faults, and `UNREADABLE`, leave as `StorageError`."""

    @abstractmethod
    def _writing(self) -> AbstractContextManager[Connection]:
        """The same inside a transaction, which is durable on leaving or else undone."""

    index: Index

    @cached_property
    def library(self) -> StoredLibrary:
        return StoredLibrary(self._reading, self._writing, self.index)

    @property
    def blobs(self) -> Blobs:
        return Blobs(self._reading, self._writing)

    def create(
        self, info: TableInfo, state: bytes, entries: Iterable[Entry] = (), blobs: Iterable[Blob] = ()
    ) -> None:
        # A long journal goes in by batches, so that an import does not hold up play at other tables.
        remaining = iter(entries)
        batch = list(islice(remaining, BATCH))
        blobs = iter(blobs)
        first = list(islice(blobs, 1))
        with self._writing() as db:
            read_format(db)
            row = (info.id, _UNFINISHED, 0, int(time.time()), _encode(info), 0, b"")
            added = db.execute(
                "INSERT INTO stolik_tables VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING", row
            )
            if not added.rowcount:
                raise Conflict(info.id)
            write_whole_state(db, info.id, state)
            _append(db, info.id, 0, batch)
            played = batch[-1].at if batch else info.created
            if len(batch) < BATCH and not first:
                _finish(db, info.id, len(batch), played)
                return
        try:
            self._fill_blobs(info.id, chain(first, blobs))
            self._fill(info.id, len(batch), played, remaining)
        except BaseException:
            with suppress(Exception):
                self._discard(info.id)
            raise

    def _fill_blobs(self, table: str, blobs: Iterator[Blob]) -> None:
        while True:
            batch, size = [], 0
            while size < _BLOB_BATCH and (blob := next(blobs, None)):
                batch.append(blob)
                size += len(blob.data) + _BLOB_BATCH // BATCH
            if not batch:
                return
            with self._writing() as db:
                write_blobs(db, table, (blob for blob in batch if blob.kind == "text"))
                hold(db, table, GM, (blob for blob in batch if blob.kind == "picture"))

    def _fill(self, table: str, length: int, played: int, entries: Iterator[Entry]) -> None:
        while batch := list(islice(entries, BATCH)):
            with self._writing() as db:
                _append(db, table, length, batch)
            length, played = length + len(batch), batch[-1].at
        with self._writing() as db:
            read_format(db)
            _finish(db, table, length, played)

    def _discard(self, table: str) -> None:
        with self._writing() as db:
            unfinished = (table, _UNFINISHED)
            if db.execute("DELETE FROM stolik_tables WHERE id = ? AND sequence = ?", unfinished).rowcount:
                for relation in ("stolik_states", "stolik_journal", "stolik_audiences"):
                    db.execute(f"DELETE FROM {relation} WHERE table_id = ?", (table,))
                for relation in ("stolik_blobs", "stolik_holds"):
                    db.execute(f"DELETE FROM {relation} WHERE owner = ?", (table,))
                db.execute("DELETE FROM stolik_owners WHERE id = ?", (table,))

    def _discard_abandoned(self) -> None:
        """Clear away the imports that a crash cut short."""
        with self._reading() as db:
            rows = db.execute(
                "SELECT id FROM stolik_tables WHERE sequence = ? AND played < ?",
                (_UNFINISHED, int(time.time()) - _ABANDONED_AFTER),
            ).fetchall()
        for (table,) in rows:
            self._discard(table)

    def rewrite(self, commit: Commit, entries: Iterable[bytes]) -> None:
        with self._writing() as db:
            write_commit(db, commit)
            replace_entries(db, commit.table, enumerate(entries, 1))

    def load(self, table: str) -> Stored | None:
        with self._reading() as db:
            try:
                row = read_table(db, _escaped(table))
            except UNREADABLE:
                read_format(db)  # A newer format's rows are no damage.
                raise
            if row is None:
                return None
            read_format(db)
            sequence, length, info, state = row
            return Stored(info=_info(info), state=state, sequence=sequence, length=length)

    def sequence(self, table: str) -> int | None:
        with self._reading() as db:
            row = db.execute(
                "SELECT sequence FROM stolik_tables WHERE id = ? AND sequence >= 0", (_escaped(table),)
            ).fetchone()
        return None if row is None else int(row[0])

    def sequences(self, tables: Sequence[str]) -> dict[str, int]:
        found: dict[str, int] = {}
        for start in range(0, len(tables), BATCH):
            ids = [_escaped(table) for table in tables[start : start + BATCH]]
            with self._reading() as db:
                found |= db.execute(
                    "SELECT id, sequence FROM stolik_tables"
                    f" WHERE id IN ({', '.join('?' * len(ids))}) AND sequence >= 0",
                    ids,
                ).fetchall()
        return found

    def tables(self) -> list[Listed]:
        with self._reading() as db:
            rows = db.execute(
                "SELECT info, played, length FROM stolik_tables WHERE sequence >= 0 ORDER BY played DESC, id"
            ).fetchall()
            return [Listed(info=_info(info), played=played, length=length) for info, played, length in rows]

    def receipt(self, table: str, seat: str, key: str) -> Receipt | None:
        with self._reading() as db:
            row = db.execute(
                "SELECT digest, answer FROM stolik_receipts WHERE table_id = ? AND seat = ? AND key = ?",
                (_escaped(table), _escaped(seat), _key_digest(key)),
            ).fetchone()
        return None if row is None else Receipt(seat=seat, key=key, digest=row[0], answer=row[1])

    def entries(self, table: str, after: int, through: int) -> Iterator[Entry]:
        for start in range(after, through, BATCH):
            with self._reading() as db:
                batch = [_entry(entry) for _, entry in journal_rows(db, table, start, through)]
            yield from batch

    def past(self, table: str, through: int) -> Iterator[Entry]:
        wanted = 4  # Most undos read no more.
        while True:
            with self._reading() as db:
                rows = db.execute(
                    "SELECT position, entry FROM stolik_journal"
                    " WHERE table_id = ? AND position <= ? AND live = 1 AND undone = 0"
                    " ORDER BY position DESC LIMIT ?",
                    (table, through, wanted),
                ).fetchall()
                batch = [_entry(entry) for _, entry in rows]
            yield from batch
            if len(rows) < wanted:
                return
            through, wanted = rows[-1][0] - 1, min(wanted * 4, BATCH)

    def log(self, table: str, audiences: Sequence[str], through: int, limit: int) -> list[Logged]:
        if not audiences or through < 1 or limit < 1:
            return []
        # Each audience is cut to the limit first, so the cost does not depend on what others were told.
        latest = (
            "SELECT position FROM (SELECT position FROM stolik_audiences"
            " WHERE table_id = ? AND audience = ? AND position <= ? ORDER BY position DESC LIMIT ?) AS latest"
        )
        at_position = "FROM stolik_journal WHERE table_id = ? AND position = last.position"
        each = [value for name in audiences for value in (table, name, min(through, _LARGEST), limit)]
        with self._reading() as db:
            rows = db.execute(
                f"SELECT position, (SELECT entry {at_position}), (SELECT undone {at_position})"
                f" FROM ({' UNION '.join([latest] * len(audiences))} ORDER BY position DESC LIMIT ?) AS last",
                (table, table, *each, limit),
            ).fetchall()
            return [Logged(at, _entry(entry), bool(undone)) for at, entry, undone in sorted(rows)]

    def position(self, table: str, entry_id: str) -> int | None:
        with self._reading() as db:
            row = db.execute(
                "SELECT position FROM stolik_journal WHERE id = ? AND table_id = ?",
                (_escaped(entry_id), table),
            ).fetchone()
        return None if row is None else int(row[0])

    def host_key(self) -> str:
        with self._reading() as db:
            return read_meta(db, "host_key")


def write_commit(db: Connection, commit: Commit) -> None:
    """Compare and swap, inside the caller's transaction."""
    columns: dict[str, int | bytes] = {"sequence": commit.sequence + 1}
    if commit.entries:
        columns |= {"length": commit.length + len(commit.entries), "played": commit.entries[-1].at}
    if commit.info is not None:
        columns["info"] = _encode(commit.info)
    if (changes := commit.changes if commit.state is None else b"") is not None:
        columns |= {"checksum": zlib.crc32(changes), "state": changes}
    swapped = db.execute(
        f"UPDATE stolik_tables SET {' = ?, '.join(columns)} = ? WHERE id = ? AND sequence = ? AND length = ?",
        (*columns.values(), commit.table, commit.sequence, commit.length),
    )
    if not swapped.rowcount:
        raise Conflict(commit.table)
    if commit.state is not None:
        write_whole_state(db, commit.table, commit.state)
    _append(db, commit.table, commit.length, commit.entries)
    write_blobs(db, commit.table, commit.texts)
    put_to_use(db, commit.table, {entry.seat for entry in commit.entries}, commit.named)
    if receipt := commit.receipt:
        row = (commit.table, receipt.seat, _key_digest(receipt.key), receipt.digest, receipt.answer)
        kept = db.execute("INSERT INTO stolik_receipts VALUES (?, ?, ?, ?, ?) ON CONFLICT DO NOTHING", row)
        if not kept.rowcount:
            raise KeyTaken(commit.table)


def _append(db: Connection, table: str, length: int, entries: Sequence[Entry]) -> None:
    placed = list(enumerate(entries, length + 1))
    insert(
        db,
        "stolik_journal",
        [(table, at, entry.id, int(entry.kind in LIVE_KINDS), 0, _encode(entry)) for at, entry in placed],
    )
    insert(db, "stolik_audiences", [(table, name, at) for at, entry in placed for name in entry.audiences])
    undone = {entry_id: int(mark) for entry in entries for entry_id, mark in entry.marks.items()}
    if undone:
        db.executemany(
            "UPDATE stolik_journal SET undone = ? WHERE id = ? AND table_id = ?",
            [(flag, entry_id, table) for entry_id, flag in undone.items()],
        )


def _finish(db: Connection, table: str, length: int, played: int) -> None:
    sql = "UPDATE stolik_tables SET sequence = 0, length = ?, played = ? WHERE id = ?"
    if not db.execute(sql, (length, played, table)).rowcount:
        raise Conflict(table)
