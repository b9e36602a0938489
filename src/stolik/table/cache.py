"""The cache of tables in memory, and the one path by which a table is written to the store."""

import random
import threading
import time
from collections.abc import Callable, Container
from typing import TypeVar

import msgspec
from msgspec.structs import replace

from stolik.core import ONLOOKER, BadInput, Game, NotFound, Seat, State, StolikError, msg
from stolik.core.formats.codec import decode_state
from stolik.core.history.journal import Entry
from stolik.core.model.blobs import Blob, BlobKind
from stolik.core.model.seats import EVERYONE
from stolik.core.views import cards_differ
from stolik.storage.game_migrations import TableMigrator
from stolik.storage.store import Commit, Conflict, KeyTaken, Receipt, StorageError, Store, TableInfo
from stolik.table.blobs import newly_named, remember_texts
from stolik.table.roster import active_seats
from stolik.table.snapshot import Snapshot

T = TypeVar("T")

QUEUE_SECONDS = 4.0
"""How long a command waits for those before it at its table."""

_MOST_TRIES = 60
# Further behind than this, reading each seat's latest entries anew is cheaper than catching up.
_MOST_BEHIND = 100


class Write(msgspec.Struct, frozen=True, kw_only=True):
    """What to store. `None` leaves a part as it is."""

    info: TableInfo | None = None
    state: State | None = None
    entries: tuple[Entry, ...] = ()
    receipt: Receipt | None = None
    texts: tuple[Blob, ...] = ()


class _Slot:
    """One table's place in the cache. One thread at a time is within `with`."""

    __slots__ = ("lock", "snapshot", "used")

    def __init__(self) -> None:
        self.lock = threading.RLock()
        self.snapshot: Snapshot | None = None
        self.used = 0.0

    def __enter__(self) -> None:
        # While the store stalls, one table's commands would otherwise queue up and hold every thread.
        if not self.lock.acquire(timeout=QUEUE_SECONDS):
            raise StorageError(msg("error-table-busy"))

    def __exit__(self, *_: object) -> None:
        self.lock.release()


class TableCache:
    """The latest snapshot of each table in use. The store alone holds the truth."""

    def __init__(self, store: Store, load_game: Callable[[str], Game]) -> None:
        self._store = store
        self._load_game = load_game
        self._migrator = TableMigrator(store)
        self._slots: dict[str, _Slot] = {}
        self.listeners: list[Callable[[Snapshot], None]] = []
        """Each is called, from any thread, with each newer snapshot of a table."""

    def current(self, table: str) -> Snapshot:
        """Always checked against the store, so a client sees its own write on any server."""
        sequence = self._store.sequence(table) if table.isascii() and table.isalnum() else None
        if sequence is None:
            raise NotFound(msg("error-no-such-table"))
        slot = self._slot(table)
        if (snapshot := slot.snapshot) and snapshot.sequence == sequence:
            return snapshot
        with slot:
            if (snapshot := slot.snapshot) and snapshot.sequence == sequence:
                return snapshot
            return self._advance(slot, self._read(table, snapshot))

    def if_loaded(self, table: str) -> Snapshot | None:
        """`current`, if it can be had with no waiting."""
        slot = self._slots.get(table) if self._store.local else None
        if slot and (snapshot := slot.snapshot) and snapshot.sequence == self._store.sequence(table):
            slot.used = time.monotonic()
            return snapshot
        return None

    def held(self, table: str) -> Snapshot | None:
        """The table as this server last knew it, with no word to the store."""
        slot = self._slots.get(table)
        return slot.snapshot if slot else None

    def write(self, table: str, decide: Callable[[Snapshot], tuple[Write, T]]) -> T:
        """Store what `decide` makes of the table. It is asked again if another server wrote first.

        The commit finds that out by itself, so only a refusal costs a question to the store.
        """
        if table not in self._slots:
            self.current(table)
        slot = self._slot(table)
        with slot:
            snapshot = slot.snapshot or self.current(table)
            for tries in range(_MOST_TRIES):
                try:
                    write, result = decide(snapshot)
                except StolikError as error:
                    if isinstance(error, StorageError) or (current := self.current(table)) is snapshot:
                        raise
                    snapshot = current
                    continue
                commit, following = _prepare(snapshot, write)
                try:
                    self._store.commit(commit)
                except KeyTaken:
                    raise
                except Conflict:
                    time.sleep(random.random() * 0.002 * tries)
                    snapshot = self.current(table)
                else:
                    remember_texts(table, commit.texts)
                    self._advance(slot, following)
                    return result
        raise StorageError(msg("error-table-busy"))

    def outdated(self, tables: list[str]) -> list[str]:
        """Those of the tables that the store has another version of."""
        stored = self._store.sequences(tables)
        held = {table: slot.snapshot for table in tables if (slot := self._slots.get(table))}
        return [t for t in tables if not (snapshot := held.get(t)) or snapshot.sequence != stored.get(t)]

    def forget_idle(self, seconds: float, watched: Container[str]) -> None:
        for table, slot in self._slots.copy().items():
            if table not in watched and time.monotonic() - slot.used >= seconds:
                self._slots.pop(table, None)

    def __len__(self) -> int:
        return len(self._slots)

    def _slot(self, table: str) -> _Slot:
        slot = self._slots.get(table) or self._slots.setdefault(table, _Slot())
        slot.used = time.monotonic()
        return slot

    def _advance(self, slot: _Slot, snapshot: Snapshot) -> Snapshot:
        slot.snapshot = snapshot
        for listener in self.listeners:
            listener(snapshot)
        return snapshot

    def _read(self, table: str, old: Snapshot | None) -> Snapshot:
        stored = self._store.load(table)
        if stored is None:
            raise NotFound(msg("error-no-such-table"))
        game = self._load_game(stored.info.game)
        stored = self._migrator.up_to_date(stored, game)
        try:
            state = decode_state(game, stored.state, old.state if old else None)
        except (BadInput, msgspec.DecodeError, UnicodeDecodeError) as error:
            raise StorageError(msg("error-table-damaged", detail=str(error))) from error
        if old and stored.sequence >= old.sequence and 0 <= stored.length - old.length <= _MOST_BEHIND:
            entries = list(self._store.entries(table, old.length, stored.length))
            return old.after(stored.info, state, stored.sequence, entries)
        return Snapshot(self._store, game, stored.info, state, stored.sequence, stored.length)


def _prepare(snapshot: Snapshot, write: Write) -> tuple[Commit, Snapshot]:
    """What to send to the store, and the table as it will then be."""
    now = int(time.time())
    entries = tuple(replace(entry, at=now) for entry in write.entries)
    changed = write.state is not None and any(entry.effects for entry in entries)
    state = write.state if write.state is not None and changed else snapshot.state
    following = snapshot.after(write.info or snapshot.info, state, snapshot.sequence + 1, entries)
    following.saved, whole, changes = snapshot.saved, None, None
    named: dict[str, BlobKind] = {}
    if changed:
        following.info = _with_untold_changes(snapshot, following, entries)
        effects = [effect for entry in entries for effect in entry.effects]
        following.saved, whole, changes = snapshot.saved.after(state, effects)
        named = newly_named(snapshot.state, state, effects)
    commit = Commit(
        table=snapshot.info.id,
        sequence=snapshot.sequence,
        length=snapshot.length,
        info=None if following.info is snapshot.info else following.info,
        state=whole,
        changes=changes,
        entries=entries,
        receipt=write.receipt,
        texts=tuple(text for text in write.texts if text.id in named),
        named=named,
    )
    return commit, following


def _with_untold_changes(before: Snapshot, after: Snapshot, entries: tuple[Entry, ...]) -> TableInfo:
    """Count the change for each seat that reads nothing of it, and yet is shown something else now."""
    info, told = after.info, {name for entry in entries for name in entry.audiences}
    if EVERYONE in told:
        return info
    seats = (ONLOOKER, *(Seat(known.id) for known in active_seats(info)))
    changed = [seat for seat in seats if told.isdisjoint(seat.audiences)]
    # Most such changes are to a roll's card that all can see, which is quick to tell.
    effects = [effect for entry in entries for effect in entry.effects]
    touched = {effect.record for effect in effects}
    if changed and not cards_differ(before.state, after.state, touched, ONLOOKER):
        # Nothing is kept from the GM, whose view holds all the preparation and would be slow to compare.
        changed = [seat for seat in changed if seat.is_gm or not before.looks_the_same(after, seat, effects)]
    untold = {seat.id: info.untold.get(seat.id, 0) + 1 for seat in changed}
    return replace(info, untold=info.untold | untold) if untold else info
