"""A store in PostgreSQL, which any number of servers share."""

import hashlib
import secrets
import sqlite3
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import msgspec
import psycopg
from psycopg import errors
from psycopg.conninfo import conninfo_to_dict
from psycopg_pool import ConnectionPool, PoolClosed

from stolik.core.errors import BadInput
from stolik.i18n import msg
from stolik.storage.backups import back_up, list_backups
from stolik.storage.listener import CHANNEL, Listener
from stolik.storage.migrations import current_format
from stolik.storage.schema import (
    BATCH,
    Connection,
    Damaged,
    Rows,
    create_relations,
    insert,
    migrate,
    read_format,
    relations,
    write_meta,
)
from stolik.storage.search.index import drop_index
from stolik.storage.search.postgres import PostgresIndex
from stolik.storage.sql import UNREADABLE, SqlStore, write_commit
from stolik.storage.sqlite import create_schema, write_backup
from stolik.storage.store import Commit, StorageError

WAIT_SECONDS = 3.0
"""How long a call waits for a connection."""

LOCK_SECONDS = 3.0
POOL_SIZE = 8

_SET_UP_LOCK = int.from_bytes(b"Stolik")
_FAULTS = (psycopg.Error, *UNREADABLE)

# A peer that vanishes without a word is given up after about ten seconds. The URL may say otherwise.
_DEFAULTS = {
    "application_name": "stolik",
    "connect_timeout": 5,
    "keepalives_idle": 4,
    "keepalives_interval": 2,
    "keepalives_count": 3,
    "tcp_user_timeout": 10_000,
}


class _Connection:
    """A psycopg connection, made to take the statements that SQLite takes."""

    def __init__(self, connection: psycopg.Connection[Any]) -> None:
        self.connection = connection

    def execute(self, sql: str, parameters: Sequence[Any] = (), /) -> Rows:
        return self.connection.execute(sql.replace("?", "%s"), parameters, binary=True)

    def executemany(self, sql: str, rows: Iterable[Sequence[Any]], /) -> None:
        self.connection.cursor().executemany(sql.replace("?", "%s"), rows)


class PostgresStore(SqlStore):
    local = False

    def __init__(self, url: str, backups: Path | None = None) -> None:
        self._options = options = _parse(url)
        place = "/".join(str(options.get(part, "")) for part in ("host", "port", "dbname", "user"))
        name = f"postgresql-{hashlib.sha256(place.encode()).hexdigest()[:8]}"
        self.backups = None if backups is None else backups.absolute() / name
        self._origin = secrets.token_hex(8)
        self._listeners: list[Listener] = []
        self.index = PostgresIndex(self._reading, self._writing)
        # The pool gives up on a lost server soon, and tries afresh at the next call, so that it is never
        # asleep in a long back-off when the server returns.
        self._pool: ConnectionPool[Any] = ConnectionPool(
            kwargs={**options, "autocommit": True},
            configure=_configure,
            min_size=1,
            max_size=POOL_SIZE,
            timeout=WAIT_SECONDS,
            reconnect_timeout=WAIT_SECONDS / 3,
            open=False,
        )
        try:
            self._prepare()
        except BaseException:
            self.close()
            raise

    def _prepare(self) -> None:
        with _setup_transaction(self._options) as db:
            if not _has_relations(db):
                if list_backups(self):
                    raise StorageError(msg("storage-emptied", path=str(self.backups)))
                _create_schema(db, current_format())
                write_meta(db)
            self._pool.open()
            if read_format(db) < current_format():
                db.execute("LOCK TABLE stolik_tables IN EXCLUSIVE MODE")
                if self.backups:
                    back_up(self, "migration")
                migrate(db)
                _store_uncompressed(db)
        self._discard_abandoned()

    @contextmanager
    def _reading(self) -> Iterator[_Connection]:
        try:
            connection = self._take()
            try:
                yield _Connection(connection)
            finally:
                self._pool.putconn(connection)
        except _FAULTS as error:
            raise _storage_error(error) from error

    def _take(self) -> psycopg.Connection[Any]:
        """Pass over the connections that the server has closed. Finding out takes no round trip."""
        deadline = time.monotonic() + WAIT_SECONDS
        while True:
            connection: psycopg.Connection[Any] = self._pool.getconn(deadline - time.monotonic())
            try:
                connection.pgconn.consume_input()  # Its last words, if any;
                connection.pgconn.consume_input()  # and then the end of the stream.
            except psycopg.OperationalError:
                self._pool.putconn(connection)
            else:
                return connection

    @contextmanager
    def _writing(self) -> Iterator[_Connection]:
        with self._reading() as db, db.connection.transaction():
            yield db

    def commit(self, commit: Commit) -> None:
        with self._writing() as db:
            write_commit(db, commit)
        # After the transaction, because inside it NOTIFY makes commits queue. It is only a hint.
        with suppress(StorageError), self._reading() as db:
            db.execute("SELECT pg_notify(?, ?)", (CHANNEL, f"{self._origin} {commit.table}"))

    def watch(self, changed: Callable[[str | None], None]) -> None:
        self._listeners.append(Listener(self._options, self._origin, changed))

    def mark_present(self, server: str, seats: Sequence[tuple[str, str]], seconds: int) -> None:
        with self._reading() as db:
            db.execute(
                "INSERT INTO stolik_presence VALUES (?, now() + make_interval(secs => ?), ?)"
                " ON CONFLICT (server) DO UPDATE SET until = excluded.until, seats = excluded.seats",
                (server, seconds, msgspec.json.encode(seats)),
            )
            db.execute("DELETE FROM stolik_presence WHERE until < now() - interval '1 hour'")

    def present_elsewhere(self, server: str) -> dict[str, set[str]]:
        found: dict[str, set[str]] = {}
        with self._reading() as db:
            others = db.execute(
                "SELECT seats FROM stolik_presence WHERE server <> ? AND until > now()", (server,)
            )
            for (seats,) in others.fetchall():
                for table, seat in msgspec.json.decode(seats):
                    found.setdefault(table, set()).add(seat)
        return found

    def backup(self, target: Path) -> None:
        with self._writing() as db, write_backup(target) as copy:
            db.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            db.execute("SET LOCAL idle_in_transaction_session_timeout = 0")
            copy.execute("BEGIN")
            create_schema(copy, found := read_format(db))
            for relation in relations(found):
                with db.connection.cursor("backup", binary=True) as rows:
                    _copy_rows(rows, copy, relation.name)
            copy.execute("COMMIT")

    @staticmethod
    def restore(source: sqlite3.Connection, url: str) -> None:
        with _setup_transaction(_parse(url)) as db:
            found = read_format(source)
            if _has_relations(db):
                for name, *_ in relations(read_format(db)):
                    if name != "stolik_meta" and db.execute(f"SELECT 1 FROM {name} LIMIT 1").fetchone():
                        raise StorageError(msg("storage-not-empty"))
                db.execute("DELETE FROM stolik_meta")
            drop_index(db)
            _create_schema(db, found)
            for relation in relations(found):
                _copy_rows(source.cursor(), db, relation.name)

    def close(self) -> None:
        for listener in self._listeners:
            listener.stop()
        self._pool.close()


def _parse(url: str) -> dict[str, Any]:
    """The options in a URL. The driver's own error would quote it, or a password that spills over."""
    authority, _, rest = url.partition("://")[2].partition("/")
    if authority.count("@") > 1 or "@" in rest.partition("?")[0]:
        raise BadInput(msg("storage-bad-url"))
    try:
        options = conninfo_to_dict(url)
    except (psycopg.Error, ValueError):
        raise BadInput(msg("storage-bad-url")) from None
    if not all(port.isdecimal() for port in str(options.get("port", "")).split(",") if port):
        raise BadInput(msg("storage-bad-url"))
    # Users' text is stored as bytes, so the database's own encoding does not matter, if it converts to this.
    return _DEFAULTS | options | {"client_encoding": "UTF8"}


def _configure(connection: psycopg.Connection[Any]) -> None:
    connection.execute(f"SET lock_timeout = {int(LOCK_SECONDS * 1000)}")
    # A server that freezes in the middle of a commit must not keep its table locked.
    connection.execute("SET idle_in_transaction_session_timeout = '10s'")
    connection.execute("SET default_transaction_isolation = 'read committed'")
    if connection.execute("SHOW synchronous_commit").fetchone() == ("off",):
        connection.execute("SET synchronous_commit = on")


@contextmanager
def _setup_transaction(options: dict[str, Any]) -> Iterator[_Connection]:
    """A transaction that only one starting server is in at a time."""
    try:
        connection = psycopg.connect(**options)
    except (psycopg.Error, UnicodeError) as error:
        detail = str(error).partition("\n")[0][:300]
        if "MULE_INTERNAL" in str(error):  # The one encoding that PostgreSQL does not convert to UTF-8.
            raise StorageError(msg("storage-encoding", encoding="MULE_INTERNAL")) from None
        if password := options.get("password"):
            detail = detail.replace(password, "***")
        raise StorageError(msg("storage-unreachable", detail=detail)) from None
    try:
        with connection:
            connection.isolation_level = psycopg.IsolationLevel.READ_COMMITTED
            connection.execute("SELECT pg_advisory_xact_lock(%s)", (_SET_UP_LOCK,))
            yield _Connection(connection)
    except _FAULTS as error:
        raise _storage_error(error) from error


def _has_relations(db: Connection) -> bool:
    """Whether the database has all the relations of its format. To have only some is damage."""

    def exists(name: str) -> bool:
        return bool(db.execute("SELECT to_regclass(?) IS NOT NULL", (name,)).fetchone()[0])

    names = [each.name for each in relations(read_format(db) if exists("stolik_meta") else current_format())]
    missing = [name for name in names if not exists(name)]
    if missing and missing != names:
        raise Damaged(f"no {missing[0]}")
    return not missing


def _create_schema(db: Connection, of_format: int) -> None:
    create_relations(db, of_format)
    _store_uncompressed(db)
    columns = "(server TEXT PRIMARY KEY, until TIMESTAMPTZ, seats BYTEA)"
    db.execute(f"CREATE UNLOGGED TABLE IF NOT EXISTS stolik_presence {columns}")


def _store_uncompressed(db: Connection) -> None:
    """Compressing a state would cost more than all the rest of its commit, and a picture gains nothing."""
    for relation in ("stolik_tables", "stolik_states"):
        db.execute(f"ALTER TABLE IF EXISTS {relation} ALTER state SET STORAGE EXTERNAL")
    db.execute("ALTER TABLE IF EXISTS stolik_blobs ALTER data SET STORAGE EXTERNAL")


def _copy_rows(source: sqlite3.Cursor | psycopg.Cursor[Any], target: Connection, relation: str) -> None:
    source.execute(f"SELECT * FROM {relation}")
    # A picture takes megabytes.
    while batch := source.fetchmany(4 if relation == "stolik_blobs" else BATCH):
        insert(target, relation, batch)


def _storage_error(error: BaseException) -> StorageError:
    detail = str(error).partition("\n")[0][:200]
    match error:
        case PoolClosed():
            return StorageError(msg("storage-closed"))
        case errors.DiskFull():
            return StorageError(msg("storage-full"))
        case errors.LockNotAvailable() | errors.DeadlockDetected() | errors.QueryCanceled():
            return StorageError(msg("storage-locked"))
        case errors.InsufficientPrivilege() | errors.ReadOnlySqlTransaction() | errors.InvalidSchemaName():
            return StorageError(msg("storage-denied", detail=detail))
        case errors.IoError():
            return StorageError(msg("storage-disk", detail=detail))
        case psycopg.OperationalError() | psycopg.InterfaceError() | errors.IdleInTransactionSessionTimeout():
            return StorageError(msg("storage-disconnected"))
    return StorageError(msg("storage-damaged", detail=detail))
