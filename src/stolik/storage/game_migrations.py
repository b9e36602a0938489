"""A game's own migrations, applied to a table's state and to the effects in its journal."""

import threading
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache

import msgspec
from msgspec.structs import replace

from stolik.core.actions.effects import Add, Drop, Effect, Put, Set
from stolik.core.errors import BadInput
from stolik.core.formats.codec import to_record
from stolik.core.formats.migrations import migrate_record, migrating, version_of
from stolik.core.game import Game
from stolik.core.history.journal import Entry
from stolik.core.model.blobs import BlobKind
from stolik.i18n import Words
from stolik.storage.backups import back_up
from stolik.storage.migrations import Plain
from stolik.storage.schema import BATCH
from stolik.storage.spool import Spool
from stolik.storage.store import Commit, Conflict, SeatInfo, StorageError, Store, Stored
from stolik.storage.validation import check_campaign

_encode = msgspec.json.encode
_entry = msgspec.json.Decoder(Entry).decode


class TableMigrator:
    """The migration of stored tables, one at a time, so that a failure stops no other table."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._lock = threading.Lock()
        self._backed_up: dict[str, int] = {}
        # A failure may take seconds to find, so it is not looked for again at every request.
        self._failures: dict[tuple[str, int], Words] = {}

    def up_to_date(self, stored: Stored, game: Game) -> Stored:
        while stored.info.game_version != version_of(game):
            attempt = (stored.info.id, stored.sequence)
            if attempt in self._failures:
                raise StorageError(self._failures[attempt])
            try:
                self._migrate(stored, game)
            except BadInput as error:
                self._failures[attempt] = error.message
            # Another server may have migrated it meanwhile, and even have caused that failure.
            stored = self._store.load(stored.info.id) or stored
        return stored

    def _migrate(self, stored: Stored, game: Game) -> None:
        info = stored.info
        old = self._newest_first(info.id, stored.length)
        state, entries = migrate_campaign(game, info.game_version, stored.state, info.seats, old)
        with self._lock:
            # One backup serves every table that has not changed since.
            if self._store.backups and self._backed_up.get(info.id) != stored.sequence:
                sequences = self._store.sequences([table.info.id for table in self._store.tables()])
                back_up(self._store, "migration")
                self._backed_up = sequences
        info = replace(info, game_version=version_of(game))
        commit = Commit(table=info.id, sequence=stored.sequence, length=stored.length, info=info, state=state)
        with suppress(Conflict):
            self._store.rewrite(commit, entries)

    def _newest_first(self, table: str, length: int) -> Iterator[Entry]:
        for end in range(length, 0, -BATCH):
            yield from reversed(list(self._store.entries(table, max(0, end - BATCH), end)))


def migrate_campaign(
    game: Game,
    version: int,
    state: bytes,
    seats: Sequence[SeatInfo],
    newest_first: Iterable[Entry],
    blobs: Mapping[str, BlobKind] | None = None,
) -> tuple[bytes, Iterator[bytes]]:
    """The state and the journal, oldest first, in the game's version and checked; or `BadInput`."""
    with migrating(game, version, StorageError):
        rewriter = _JournalRewriter(game, version)
        state = _encode([rewriter.track(record) for record in msgspec.json.decode(state)])
        spool = Spool(_encode(rewriter.step_back(entry)) for entry in newest_first)
        state = check_campaign(game, state, seats, map(_entry, spool.lines()), blobs)
    return state, map(rewriter.with_moved_lifts, spool.lines(backwards=True))


class _JournalRewriter:
    """The rewriting of one table's entries, newest first.

    An effect holds one field, and a migration takes a whole record. So the old records are rewound through
    the journal. Each is migrated as it was before and after an effect, and what differs is the new effect.
    """

    def __init__(self, game: Game, version: int) -> None:
        self._game = game
        self._version = version
        self._old: dict[str, Plain] = {}
        self._shapes: dict[str, tuple[Plain, Container[str]]] = {}
        self._moved_clamps: dict[tuple[str, int], range] = {}

    def track(self, old: Plain) -> Plain:
        """Rewind from this record on. Returns it migrated."""
        new = self._migrated(old)
        typed = to_record(self._game, new)
        self._old[typed.id] = old
        self._shapes[typed.id] = _defaults(type(typed)), typed.bounds()
        return new

    def step_back(self, entry: Entry) -> Entry:
        groups = [self._rewritten(effect) for effect in reversed(entry.effects)][::-1]
        effects: list[Effect] = []
        clamps: list[int] = []
        for index, group in enumerate(groups):
            if index in entry.clamps:
                self._moved_clamps[entry.id, index] = moved = range(len(effects), len(effects) + len(group))
                clamps += moved
            effects += group
        return replace(entry, effects=tuple(effects), clamps=tuple(clamps))

    def with_moved_lifts(self, line: bytes) -> bytes:
        """Lifts point to the clamps of earlier entries, so they are mended once all have been rewritten."""
        if b'"lifts"' not in line:
            return line  # This runs while the database is locked, and few entries have any.
        entry = _entry(line)
        lifts = ((undo, new) for undo, old in entry.lifts for new in self._moved_clamps.get((undo, old), ()))
        return _encode(replace(entry, lifts=tuple(lifts)))

    def _migrated(self, old: Plain) -> Plain:
        """The migrations get a copy, and what they return is made plain JSON again."""
        new = migrate_record(self._game, self._version, msgspec.json.decode(_encode(old)))
        plain: Plain = msgspec.json.decode(_encode(new))
        return plain

    def _rewritten(self, effect: Effect) -> Sequence[Effect]:
        key = effect.record
        if isinstance(effect, Drop):
            return [replace(effect, before=self.track(effect.before))]
        if isinstance(effect, Put):
            del self._old[key]
            return [Put(key, effect.before and self.track(effect.before), self._migrated(effect.after))]
        defaults, counters = self._shapes[key]
        if isinstance(effect, Add):
            # A counter at its default may have been left out. Only the difference matters here.
            value = (defaults | self._old[key]).get(effect.field, 0)
            values = value - effect.amount, value
        else:
            values = effect.before, effect.after
        before, after = (defaults | self._migrated(self._old[key] | {effect.field: each}) for each in values)
        self._old[key] = self._old[key] | {effect.field: values[0]}
        return [
            Add(key, field, after[field] - before[field])
            if isinstance(effect, Add) and field in counters
            else Set(key, field, before[field], after[field])
            for field in after
            if before[field] != after[field]
        ]


@cache
def _defaults(kind: type) -> Plain:
    defaults = {
        field.name: field.default if field.default_factory is msgspec.NODEFAULT else field.default_factory()
        for field in msgspec.structs.fields(kind)
        if not field.required
    }
    plain: Plain = msgspec.json.decode(
        _encode({name: None if each is msgspec.UNSET else each for name, each in defaults.items()})
    )
    return plain
