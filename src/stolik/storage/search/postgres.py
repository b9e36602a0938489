"""The search index in PostgreSQL's own inverted index, GIN. It needs no extension.

The terms are an array and not a `tsvector`, whose limit of 1 MB a long Japanese page would pass.
"""

import threading
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext

import msgspec

from stolik.storage.schema import Connection
from stolik.storage.search.index import VERSION, Connect, Index, Row, drop_index, read_stamp, write_stamp
from stolik.storage.search.terms import term

_SCHEMA = (
    "CREATE TABLE stolik_search_shelves (shelf TEXT PRIMARY KEY, stamp TEXT NOT NULL)",
    """CREATE TABLE stolik_search_documents (number BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    shelf TEXT NOT NULL, key TEXT NOT NULL, version TEXT NOT NULL, document BYTEA NOT NULL,
    terms BIGINT[] NOT NULL, UNIQUE (shelf, key))""",
    "CREATE INDEX stolik_search_by_terms ON stolik_search_documents USING gin (terms)",
)

_UPDATES_AT_ONCE = 2
"""Each holds one of the pool's connections throughout, and commands need the others."""


class PostgresIndex(Index):
    def __init__(self, reading: Connect, writing: Connect) -> None:
        super().__init__(reading, writing)
        self._updates = threading.Semaphore(_UPDATES_AT_ONCE)

    def _prepare(self) -> None:
        with self._batches("") as batch, batch() as db:
            made = db.execute("SELECT to_regclass('stolik_search_shelves') IS NOT NULL").fetchone()[0]
            if not made or read_stamp(db, "") != VERSION:
                drop_index(db)
                for statement in _SCHEMA:
                    db.execute(statement)
                write_stamp(db, "", VERSION)

    @contextmanager
    def _batches(self, shelf: str) -> Iterator[Connect]:
        """One transaction for them all, which locks nothing that a command writes."""
        with self._updates, self._writing() as db:
            db.execute("SET LOCAL lock_timeout = '60s'")
            db.execute("SELECT pg_advisory_xact_lock(?)", (term("shelf", shelf),))
            yield lambda: nullcontext(db)
            # GIN puts new terms on a list that each search would read through. Its owner may file them.
            db.execute(
                "SELECT gin_clean_pending_list(oid::regclass) FROM pg_class"
                " WHERE oid = to_regclass('stolik_search_by_terms') AND pg_has_role(relowner, 'USAGE')"
            )

    @contextmanager
    def _finding(self) -> Iterator[Connection]:
        """The planner takes rows for small, as their terms are stored apart, and would read them all."""
        with self._writing() as db:
            db.execute("SET LOCAL enable_seqscan = off")
            yield db

    def _put(self, db: Connection, shelf: str, rows: Sequence[Row], versions: Mapping[str, str]) -> None:
        db.executemany(
            "INSERT INTO stolik_search_documents (shelf, key, version, document, terms)"
            " VALUES (?, ?, ?, ?, ?::bigint[]) ON CONFLICT (shelf, key)"
            " DO UPDATE SET version = excluded.version, document = excluded.document, terms = excluded.terms",
            [
                (shelf, each.key, versions.get(each.key, ""), msgspec.json.encode(each), _array(terms))
                for each, terms in rows
            ],
        )

    def _remove(self, db: Connection, shelf: str, keys: Sequence[str]) -> None:
        sql = "DELETE FROM stolik_search_documents WHERE shelf = ? AND key = ANY(?)"
        db.execute(sql, (shelf, list(keys)))

    def _matching(self, db: Connection, shelf: str, groups: list[list[int]], limit: int) -> list[int]:
        having = " AND ".join(["terms && ?::bigint[]"] * len(groups))
        rows = db.execute(
            # The sum keeps the planner from walking down the primary key, past every table's documents.
            f"SELECT number FROM stolik_search_documents WHERE {having} ORDER BY number + 0 DESC LIMIT ?",
            (*map(_array, groups), limit),
        )
        return [number for (number,) in rows.fetchall()]


def _array(terms: Iterable[int]) -> str:
    return f"{{{','.join(map(str, terms))}}}"
