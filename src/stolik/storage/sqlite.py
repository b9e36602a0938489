"""A store in one SQLite file, for one server. A backup of any store is such a file too."""

import os
import sqlite3
import tempfile
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Self

from stolik.core.errors import BadInput
from stolik.i18n import msg
from stolik.storage.backups import back_up, backups_in
from stolik.storage.blobs import verified_blob
from stolik.storage.files import FileTaken, clear_drafts, new_file, writing_in
from stolik.storage.grouping import Grouped
from stolik.storage.library import verified_body
from stolik.storage.migrations import current_format
from stolik.storage.schema import (
    Damaged,
    create_relations,
    migrate,
    read_format,
    relations,
    verified,
    write_meta,
)
from stolik.storage.search.sqlite import SqliteIndex
from stolik.storage.sql import UNREADABLE, SqlStore, write_commit
from stolik.storage.store import Commit, StorageError

FILE_NAME = "stolik.db"
LOCK_SECONDS = 3.0
"""How long a write waits for another program's lock."""

_APPLICATION_ID = int.from_bytes(b"Stlk")
_IDLE_READERS = 8
_FAULTS = (sqlite3.Error, *UNREADABLE)


class SqliteStore(SqlStore):
    """The SQLite store. One connection writes, and others read beside it, so no view waits for the disk."""

    local = True

    def __init__(self, folder: Path | None) -> None:
        self.backups = None if folder is None else folder / "backups"
        self._file = None if folder is None else folder / FILE_NAME
        self._lock = threading.Lock()
        self._readers: list[sqlite3.Connection] = []
        self._closed = False
        self.index = SqliteIndex(self._reading, self._writing)
        self._commits = Grouped(self._commit_together)
        with _storage_errors(self._file):
            if self._file is None:
                self._writer = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
                create_schema(self._writer, current_format())
                write_meta(self._writer)
                return
            found = _create_or_check(self._file)
            self._identity = self._file.stat()
            self._writer = _connect(self._file)
        try:
            self._prepare(found)
        except BaseException:
            self.close()
            raise
        clear_drafts(self._file.parent)

    @classmethod
    def in_memory(cls) -> Self:
        return cls(None)

    def _prepare(self, found: int) -> None:
        with _storage_errors(self._file):
            self._writer.execute("PRAGMA journal_mode = WAL")
            self._writer.execute("PRAGMA synchronous = FULL")
            self._writer.execute("PRAGMA fullfsync = ON")  # On macOS, fsync stops at the drive's cache.
            self._writer.execute("PRAGMA temp_store = MEMORY")
            self._writer.execute("PRAGMA journal_size_limit = 16777216")
        if found < current_format():
            back_up(self, "migration")
            with self._writing() as db:
                migrate(db)
        self._discard_abandoned()

    @contextmanager
    def _reading(self) -> Iterator[sqlite3.Connection]:
        if self._file is None:
            with self._lock, _storage_errors(None):
                yield self._writer
            return
        db = None
        try:
            db = self._reader(self._file)
            yield db
        except _FAULTS as error:
            if db is not None:
                db.close()  # Its cache may hold damaged pages.
                db = None
            raise _storage_error(error, self._file) from error
        finally:
            if db is not None:
                if self._closed or len(self._readers) >= _IDLE_READERS:
                    db.close()
                else:
                    self._readers.append(db)

    def _reader(self, file: Path) -> sqlite3.Connection:
        try:
            return self._readers.pop()
        except IndexError:
            self._check_in_place()
            return _connect(file)

    @contextmanager
    def _writing(self) -> Iterator[sqlite3.Connection]:
        if not self._lock.acquire(timeout=LOCK_SECONDS * 2):
            raise StorageError(msg("storage-locked"))
        db = self._writer
        try:
            self._check_in_place()
            db.execute("BEGIN IMMEDIATE")
            yield db
            db.execute("COMMIT")
        except BaseException as error:
            with suppress(sqlite3.Error):
                db.rollback()
                db.execute("PRAGMA shrink_memory")  # Forget any damaged pages.
            if isinstance(error, _FAULTS):
                raise _storage_error(error, self._file) from error
            raise
        finally:
            self._lock.release()

    def _check_in_place(self) -> None:
        """Refuse if the file was deleted or emptied. SQLite would go on writing, and all would be lost."""
        if self._closed:
            raise StorageError(msg("storage-closed"))
        if self._file is not None:
            with suppress(OSError):
                if os.path.samestat(now := self._file.stat(), self._identity) and now.st_size:
                    return
            raise StorageError(msg("storage-moved"))

    def commit(self, commit: Commit) -> None:
        self._commits.do(commit)

    def _commit_together(self, commits: list[Commit]) -> list[Exception | None]:
        """One transaction, and so one wait for the disk. A fault of the database fails them all."""
        failures: list[Exception | None] = [None] * len(commits)
        with self._writing() as db:
            if len(commits) == 1:
                write_commit(db, commits[0])
                return failures
            for index, commit in enumerate(commits):
                db.execute("SAVEPOINT one")
                try:
                    write_commit(db, commit)
                except sqlite3.Error:
                    raise
                except Exception as failure:
                    db.execute("ROLLBACK TO one")
                    failures[index] = failure
        return failures

    def watch(self, changed: Callable[[str | None], None]) -> None:
        """There are no other servers."""

    def mark_present(self, server: str, seats: Sequence[tuple[str, str]], seconds: int) -> None:
        """There are no other servers."""

    def present_elsewhere(self, server: str) -> dict[str, set[str]]:
        return {}

    def backup(self, target: Path) -> None:
        with self._reading() as db, write_backup(target) as copy:
            db.backup(copy)

    @staticmethod
    def restore(source: sqlite3.Connection, folder: Path) -> Path | None:
        file, aside = folder / FILE_NAME, None
        with new_file(file) as draft, _storage_errors(draft), closing(_connect(draft)) as copy:
            _check_unused(file)
            source.backup(copy)
            if old := [part for end in ("", "-wal", "-shm") if (part := Path(f"{file}{end}")).exists()]:
                aside = Path(tempfile.mkdtemp(prefix=f"replaced-{datetime.now(UTC):%Y-%m-%d}-", dir=folder))
                for part in old:
                    part.rename(aside / part.name)
        return aside

    def close(self) -> None:
        with self._lock:
            # SQLite does this by itself only if no other program has the file open.
            with suppress(sqlite3.Error, StorageError):
                self._check_in_place()
                self._writer.execute("PRAGMA wal_checkpoint(PASSIVE)")
            self._closed = True
            with suppress(IndexError):
                while True:
                    self._readers.pop().close()
            self._writer.close()


def create_schema(db: sqlite3.Connection, of_format: int) -> None:
    db.execute(f"PRAGMA application_id = {_APPLICATION_ID}")
    create_relations(db, of_format)


@contextmanager
def write_backup(target: Path) -> Iterator[sqlite3.Connection]:
    """An empty database to fill. It becomes the target only if it is then sound."""
    with new_file(target) as draft, _storage_errors(target), closing(_connect(draft)) as copy:
        copy.execute("PRAGMA journal_mode = OFF")
        yield copy
        copy.execute("PRAGMA journal_mode = DELETE")  # One file, with no log beside it.
        _check_integrity(copy)


@contextmanager
def read_backup(file: Path) -> Iterator[sqlite3.Connection]:
    """A backup that has been checked from end to end."""
    try:
        with closing(_connect_read_only(file)) as db:
            _check_format(db, file)
            _check_integrity(db)
            yield db
    except _FAULTS as error:
        raise BadInput(msg("storage-bad-backup", path=str(file), detail=str(error)[:200])) from error


def _connect(file: Path, options: str = "mode=rw") -> sqlite3.Connection:
    """A connection to a file that exists already."""
    # An empty authority keeps a Windows network path a path.
    uri = "file://" + file.absolute().as_uri().removeprefix("file:").replace("///", "/", 1)
    return sqlite3.connect(
        f"{uri}?{options}", timeout=LOCK_SECONDS, isolation_level=None, check_same_thread=False, uri=True
    )


def _connect_read_only(file: Path) -> sqlite3.Connection:
    """A connection that changes no byte of the database or its log, even on closing."""
    return _connect(file, "mode=ro" if Path(f"{file}-wal").exists() else "mode=ro&immutable=1")


def _create_or_check(file: Path) -> int:
    """The file's format. It is made only where there is no sign of an earlier one."""
    with writing_in(file.parent):
        if not file.exists():
            if _was_used(file) and not file.exists():  # Another server may have made it just now.
                raise StorageError(msg("storage-missing", path=str(file)))
            with suppress(FileTaken), new_file(file) as draft, closing(_connect(draft)) as db:
                db.execute("PRAGMA journal_mode = OFF")
                db.execute("BEGIN")
                create_schema(db, current_format())
                write_meta(db)
                db.execute("COMMIT")
                db.execute("PRAGMA journal_mode = WAL")
        if not file.stat().st_size:
            raise Damaged("the file is empty")
        if not (os.access(file, os.R_OK | os.W_OK) and os.access(file.parent, os.W_OK)):
            raise PermissionError(0, "Permission denied")
    with closing(_connect_read_only(file)) as db:
        return _check_format(db, file)


def _was_used(file: Path) -> bool:
    kept = bool(backups_in(file.parent / "backups")) or any(file.parent.glob("replaced-*"))
    return kept or Path(f"{file}-wal").exists() or file.is_symlink()


def _check_format(db: sqlite3.Connection, file: Path) -> int:
    if db.execute("PRAGMA application_id").fetchone()[0] != _APPLICATION_ID:
        raise StorageError(msg("storage-foreign", path=str(file)))
    found = read_format(db)
    for relation in relations(found):
        db.execute(f"SELECT 1 FROM {relation.name} LIMIT 1").fetchall()
    return found


def _check_integrity(db: sqlite3.Connection) -> None:
    if (verdict := db.execute("PRAGMA integrity_check(1)").fetchone()[0]) != "ok":
        raise Damaged(verdict)
    for state, checksum in db.execute("SELECT state, checksum FROM stolik_tables"):
        verified(state, checksum)
    if read_format(db) > 1:
        whole = "SELECT whole.state, whole.checksum FROM stolik_tables LEFT JOIN stolik_states AS whole"
        for state, checksum in db.execute(f"{whole} ON table_id = id"):
            verified(state, checksum)
        for row in db.execute("SELECT id, kind, data FROM stolik_blobs WHERE size = ''"):
            verified_blob(*row)
        for row in db.execute("SELECT id, head, body FROM stolik_library"):
            verified_body(*row)


def _check_unused(file: Path) -> None:
    """Refuse if a server has the file open. Damage is no obstacle: that is what a backup is for."""
    if not (file.exists() and file.stat().st_size):
        return  # Opening an empty file would delete its log, which is all that is left.
    try:
        with closing(_connect(file)) as db:
            db.execute("PRAGMA busy_timeout = 0")
            db.execute("PRAGMA locking_mode = EXCLUSIVE")
            db.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        if _code(error) == sqlite3.SQLITE_BUSY:
            raise StorageError(msg("storage-in-use", path=str(file))) from error


@contextmanager
def _storage_errors(file: Path | None) -> Iterator[None]:
    try:
        yield
    except _FAULTS as error:
        raise _storage_error(error, file) from error


def _code(error: BaseException) -> int:
    code: int = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT)
    return code & 0xFF


def _storage_error(error: BaseException, file: Path | None) -> StorageError:
    detail = str(error)[:200]
    match _code(error):
        case sqlite3.SQLITE_FULL:
            return StorageError(msg("storage-full"))
        case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED | sqlite3.SQLITE_PROTOCOL:
            return StorageError(msg("storage-locked"))
        case sqlite3.SQLITE_READONLY | sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_PERM:
            return StorageError(msg("storage-unwritable", path=str(file), detail=detail))
        case sqlite3.SQLITE_IOERR | sqlite3.SQLITE_NOMEM:
            return StorageError(msg("storage-disk", detail=detail))
    return StorageError(msg("storage-damaged", detail=detail))
