"""The interface of a store, and the rows that it takes and gives."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

import msgspec

from stolik.core.errors import StolikError
from stolik.core.history.journal import Entry
from stolik.core.model.blobs import Blob, BlobKind
from stolik.structs import Frozen

if TYPE_CHECKING:
    from stolik.storage.blobs import Blobs
    from stolik.storage.library import StoredLibrary
    from stolik.storage.search import Index


class StorageError(StolikError):
    """The store cannot be read or written now. Nothing was half done."""


class Conflict(Exception):
    """Somebody else wrote to the table first. Catch up, and try again."""


class KeyTaken(Conflict):
    """The commit's idempotency key has a receipt already."""


class SeatInfo(Frozen, kw_only=True):
    """A seat, with the digests of its tokens in `keys`. A removed one is kept, because the log names it."""

    id: str
    name: str
    keys: tuple[str, ...] = ()
    language: str | None = None
    removed: bool = False


class Knock(msgspec.Struct, frozen=True, kw_only=True):
    """A device that asks to be let into a seat. `key` is the digest of the token that it would use."""

    id: str
    seat: str
    key: str


class TableInfo(Frozen, kw_only=True):
    """All about a table that is not the game. The GM's seat is the first.

    `untold` counts, for each seat, the changes to its view that came with no entry in its log.
    `undone_edits` counts a page's undone changes: those that its readers saw, and those that only the GM did.
    `written` counts the bytes of text that each player has saved in pages.
    """

    id: str
    game: str
    name: str
    created: int
    seats: tuple[SeatInfo, ...]
    invite: str
    screen: str
    knocks: tuple[Knock, ...] = ()
    archived: bool = False
    untold: dict[str, int] = {}
    game_version: int = 1
    undone_edits: dict[str, tuple[int, int]] = {}
    written: dict[str, int] = {}


class Stored(msgspec.Struct, frozen=True, kw_only=True):
    """A table at one moment. `sequence` counts its commits, and `length` its journal's entries."""

    info: TableInfo
    state: bytes
    sequence: int
    length: int


class Listed(msgspec.Struct, frozen=True, kw_only=True):
    """A table in the list of tables. `played` is the time of its latest entry, or else of its making."""

    info: TableInfo
    played: int
    length: int


class Logged(msgspec.Struct, frozen=True):
    """An entry with its place in the journal, from 1. It is `undone` while another entry `takes` it."""

    position: int
    entry: Entry
    undone: bool = False


class Receipt(msgspec.Struct, frozen=True, kw_only=True):
    """The answer to a seat's request with an idempotency key, and a digest of that request."""

    seat: str
    key: str
    digest: str
    answer: bytes


class Commit(msgspec.Struct, frozen=True, kw_only=True):
    """One transaction on a table that stands at `sequence` and `length`. `None` leaves a part as it is.

    It has the whole `state`, or else all `changes` since the last commit that had it. `named` are the blobs
    that the state has come to name, each of which must be among `texts` or in the store.
    """

    table: str
    sequence: int
    length: int
    info: TableInfo | None = None
    state: bytes | None = None
    changes: bytes | None = None
    entries: tuple[Entry, ...] = ()
    receipt: Receipt | None = None
    texts: tuple[Blob, ...] = ()
    named: dict[str, BlobKind] = {}


class Store(Protocol):
    """A place that keeps tables. Every method blocks, and is safe to call from any thread.

    No method's cost grows with a journal's length, beyond what it takes or returns.
    """

    backups: Path | None
    """The folder for this store's backups, if it has one."""

    local: bool
    """Whether `sequence` is answered on this machine, with no wait for a network or for a writer."""

    @property
    def index(self) -> "Index":
        """The search index. It is made when somebody first searches."""

    @property
    def library(self) -> "StoredLibrary": ...

    @property
    def blobs(self) -> "Blobs": ...

    def create(
        self, info: TableInfo, state: bytes, entries: Iterable[Entry] = (), blobs: Iterable[Blob] = ()
    ) -> None:
        """Add a table, at sequence 0, whole or not at all: `entries` and `blobs` may raise part-way."""

    def commit(self, commit: Commit) -> None:
        """Return only when it is durable, with the sequence one higher; or raise `Conflict`."""

    def rewrite(self, commit: Commit, entries: Iterable[bytes]) -> None:
        """A commit that also replaces each entry of the journal. Ids, kinds and audiences must not change."""

    def load(self, table: str) -> Stored | None: ...

    def sequence(self, table: str) -> int | None: ...

    def sequences(self, tables: Sequence[str]) -> dict[str, int]: ...

    def tables(self) -> list[Listed]:
        """The latest played first."""

    def receipt(self, table: str, seat: str, key: str) -> Receipt | None: ...

    def entries(self, table: str, after: int, through: int) -> Iterator[Entry]:
        """The journal between two of its positions, oldest first, read as it is needed."""

    def past(self, table: str, through: int) -> Iterator[Entry]:
        """The entries of `LIVE_KINDS` that are not undone, newest first, read as they are needed."""

    def log(self, table: str, audiences: Sequence[str], through: int, limit: int) -> list[Logged]:
        """The latest entries up to a position with a note to any of the audiences, oldest first."""

    def position(self, table: str, entry_id: str) -> int | None: ...

    def host_key(self) -> str:
        """Made at the first call, and then the same for every server on this store."""

    def watch(self, changed: Callable[[str | None], None]) -> None:
        """Call back, from any thread, when another server may have changed a table (`None`: any table)."""

    def mark_present(self, server: str, seats: Sequence[tuple[str, str]], seconds: int) -> None:
        """Replace the `(table, seat)` pairs connected to one server, for that long, for others to see."""

    def present_elsewhere(self, server: str) -> dict[str, set[str]]:
        """By table, the seats that are connected to servers other than this one."""

    def backup(self, target: Path) -> None:
        """Write all of the store, as it is at one moment, to a new SQLite file. Play goes on meanwhile."""

    def close(self) -> None: ...
