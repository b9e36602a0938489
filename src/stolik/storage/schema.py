"""The SQL schema, which is the same in SQLite and PostgreSQL, and its migration to a newer format."""

import secrets
import sqlite3
import zlib
from collections.abc import Iterable, Sequence
from typing import Any, Protocol

import msgspec

from stolik.core.formats.changes import with_changes
from stolik.storage.migrations import Relation, check_format, current_format, migrated, steps_between
from stolik.storage.store import StorageError

BATCH = 200
"""How many rows are held in memory at once."""

# From format 2 on, a table's `state` holds only the changes to its whole state, which is in `stolik_states`.
# It is last in its row, so that SQLite reads the other columns without walking through it.
_FIRST_RELATIONS = (
    Relation("stolik_meta", "(name TEXT PRIMARY KEY, value TEXT NOT NULL)"),
    Relation(
        "stolik_tables",
        """(id TEXT PRIMARY KEY, sequence BIGINT NOT NULL, length BIGINT NOT NULL, played BIGINT NOT NULL,
        info {bytes} NOT NULL, checksum BIGINT NOT NULL, state {bytes} NOT NULL)""",
    ),
    Relation(
        "stolik_journal",
        """(table_id TEXT NOT NULL, position BIGINT NOT NULL, id TEXT NOT NULL, live SMALLINT NOT NULL,
        undone SMALLINT NOT NULL, entry {bytes} NOT NULL, PRIMARY KEY (table_id, position))""",
        {
            "stolik_journal_ids": "(id, table_id)",
            "stolik_journal_past": "(table_id, position) WHERE live = 1 AND undone = 0",
        },
    ),
    Relation(
        "stolik_audiences",
        """(table_id TEXT NOT NULL, audience TEXT NOT NULL, position BIGINT NOT NULL,
        PRIMARY KEY (table_id, audience, position)) {narrow}""",
    ),
    Relation(
        "stolik_receipts",
        """(table_id TEXT NOT NULL, seat TEXT NOT NULL, key TEXT NOT NULL, digest TEXT NOT NULL,
        answer {bytes} NOT NULL, PRIMARY KEY (table_id, seat, key)) {narrow}""",
    ),
)


class Rows(Protocol):
    @property
    def rowcount(self) -> int: ...

    def fetchone(self) -> Any: ...

    def fetchall(self) -> list[Any]: ...


class Connection(Protocol):
    """The part of a connection that both drivers have. A parameter is written `?`."""

    def execute(self, sql: str, parameters: Sequence[Any] = ..., /) -> Rows: ...

    def executemany(self, sql: str, rows: Iterable[Sequence[Any]], /) -> object: ...


class Damaged(Exception):
    """The error for rows that cannot be what was written. A store turns this into its own `StorageError`."""


def relations(of_format: int) -> list[Relation]:
    return [*_FIRST_RELATIONS, *(new for step in steps_between(1, of_format) for new in step.relations)]


def create_relations(db: Connection, of_format: int) -> None:
    """Create those of a format's relations that the database lacks."""
    sqlite = isinstance(db, sqlite3.Connection)
    dialect = {"bytes": "BLOB", "narrow": "WITHOUT ROWID"} if sqlite else {"bytes": "BYTEA", "narrow": ""}
    for name, columns, indexes in relations(of_format):
        db.execute(f"CREATE TABLE IF NOT EXISTS {name} {columns.format_map(dialect)}")
        for index, covered in indexes.items():
            db.execute(f"CREATE INDEX IF NOT EXISTS {index} ON {name} {covered}")


def write_meta(db: Connection) -> None:
    rows = [("format", str(current_format())), ("host_key", secrets.token_urlsafe(32))]
    insert(db, "stolik_meta", rows)


def insert(db: Connection, relation: str, rows: Sequence[Sequence[Any]]) -> None:
    if rows:
        sql = f"INSERT INTO {relation} VALUES ({', '.join('?' * len(rows[0]))})"
        if len(rows) == 1:
            db.execute(sql, rows[0])
        else:
            db.executemany(sql, rows)


def read_meta(db: Connection, name: str) -> str:
    row = db.execute("SELECT value FROM stolik_meta WHERE name = ?", (name,)).fetchone()
    if row is None:
        raise Damaged(f"no {name}")
    return str(row[0])


def read_format(db: Connection) -> int:
    """The stored format, unless it is newer than this program."""
    written = read_meta(db, "format")
    if not written.isdecimal() or (found := int(written)) < 1:
        raise Damaged("no format")
    check_format(found, current_format(), StorageError)
    return found


def verified(state: object, checksum: int) -> bytes:
    if not isinstance(state, bytes) or zlib.crc32(state) != checksum:
        raise Damaged("a state does not match its checksum")
    return state


def read_table(db: Connection, table: str) -> Any:
    """A finished table's sequence, length, info and whole state, as of one moment; or `None`."""
    row = db.execute(
        "SELECT sequence, length, info, whole.state, whole.checksum, since.state, since.checksum"
        " FROM stolik_tables AS since LEFT JOIN stolik_states AS whole ON table_id = id"
        " WHERE id = ? AND sequence >= 0",
        (table,),
    ).fetchone()
    return row and (*row[:3], with_changes(verified(*row[3:5]), verified(*row[5:])))


def write_whole_state(db: Connection, table: str, state: bytes) -> None:
    """The caller empties the changes in the table's own row."""
    db.execute(
        "INSERT INTO stolik_states VALUES (?, ?, ?)"
        " ON CONFLICT (table_id) DO UPDATE SET checksum = excluded.checksum, state = excluded.state",
        (table, zlib.crc32(state), state),
    )


def journal_rows(db: Connection, table: str, after: int, through: int) -> list[tuple[int, bytes]]:
    """The first `BATCH` entries between two positions, all of which must be there."""
    through = min(through, after + BATCH)
    rows = db.execute(
        "SELECT position, entry FROM stolik_journal WHERE table_id = ? AND position > ? AND position <= ?"
        " ORDER BY position",
        (table, after, through),
    ).fetchall()
    if len(rows) < through - after:
        raise Damaged("an entry is missing")
    return rows


def migrate(db: Connection) -> None:
    """Bring every table up to the current format, inside the caller's transaction.

    Each sequence moves on, so a server that still runs the older version must read again, and is refused.
    """
    steps = steps_between(read_format(db))
    create_relations(db, current_format())
    for step in steps:
        for statement in step.statements:
            db.execute(statement)
    if steps:
        db.execute("UPDATE stolik_tables SET sequence = sequence + 1 WHERE sequence >= 0")
    tables = db.execute("SELECT id FROM stolik_tables WHERE sequence >= 0").fetchall()
    for (table,) in tables if any(step.converts for step in steps) else ():
        _, length, info, state = read_table(db, table)
        game = msgspec.json.decode(info)["game"]
        write_whole_state(db, table, migrated(steps, "state", game, state))
        db.execute("UPDATE stolik_tables SET checksum = 0, state = ? WHERE id = ?", (b"", table))
        for after in range(0, length, BATCH):
            rows = journal_rows(db, table, after, length)
            replace_entries(db, table, [(at, migrated(steps, "entry", game, entry)) for at, entry in rows])
    db.execute("UPDATE stolik_meta SET value = ? WHERE name = 'format'", (str(current_format()),))


def replace_entries(db: Connection, table: str, rows: Iterable[tuple[int, bytes]]) -> None:
    sql = "UPDATE stolik_journal SET entry = ? WHERE table_id = ? AND position = ?"
    db.executemany(sql, ((entry, table, position) for position, entry in rows))
