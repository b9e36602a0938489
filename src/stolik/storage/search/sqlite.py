"""The search index in SQLite's FTS5."""

import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext

import msgspec

from stolik.storage.schema import Connection
from stolik.storage.search.index import (
    VERSION,
    Connect,
    Index,
    Row,
    drop_index,
    read_documents,
    read_stamp,
    terms_in,
    write_stamp,
)

# FTS5 keeps no copy of a document's terms, and must be told the very same ones to forget them.
_VERSION = f"{VERSION} {unicodedata.unidata_version}"

_SCHEMA = (
    "CREATE TABLE stolik_search_shelves (shelf TEXT PRIMARY KEY, stamp TEXT NOT NULL) WITHOUT ROWID",
    """CREATE TABLE stolik_search_documents (number INTEGER PRIMARY KEY, shelf TEXT NOT NULL,
    key TEXT NOT NULL, version TEXT NOT NULL, document BLOB NOT NULL, UNIQUE (shelf, key))""",
    """CREATE VIRTUAL TABLE stolik_search_terms
    USING fts5(terms, content='', detail=none, columnsize=0, tokenize=ascii)""",
)


class SqliteIndex(Index):
    def _prepare(self) -> None:
        with self._reading() as db:
            made = db.execute("SELECT 1 FROM sqlite_master WHERE name = 'stolik_search_shelves'").fetchone()
            if made and read_stamp(db, "") == _VERSION:
                return
        with self._writing() as db:
            drop_index(db)
            for statement in _SCHEMA:
                db.execute(statement)
            write_stamp(db, "", _VERSION)

    def _batches(self, shelf: str) -> AbstractContextManager[Connect]:
        """A transaction for each, so that commands get their turn in between. There are no other servers."""
        return nullcontext(self._writing)

    def _put(self, db: Connection, shelf: str, rows: Sequence[Row], versions: Mapping[str, str]) -> None:
        keys = [document.key for document, _ in rows]
        self._forget(db, shelf, keys)
        db.executemany(
            "INSERT INTO stolik_search_documents (shelf, key, version, document) VALUES (?, ?, ?, ?)"
            " ON CONFLICT (shelf, key)"
            " DO UPDATE SET version = excluded.version, document = excluded.document",
            [(shelf, each.key, versions.get(each.key, ""), msgspec.json.encode(each)) for each, _ in rows],
        )
        db.executemany(
            "INSERT INTO stolik_search_terms (rowid, terms)"
            " VALUES ((SELECT number FROM stolik_search_documents WHERE shelf = ? AND key = ?), ?)",
            [(shelf, document.key, _spelled(terms)) for document, terms in rows],
        )

    def _remove(self, db: Connection, shelf: str, keys: Sequence[str]) -> None:
        self._forget(db, shelf, keys)
        sql = "DELETE FROM stolik_search_documents WHERE shelf = ? AND key = ?"
        db.executemany(sql, [(shelf, key) for key in keys])

    def _forget(self, db: Connection, shelf: str, keys: Sequence[str]) -> None:
        db.executemany(
            "INSERT INTO stolik_search_terms (stolik_search_terms, rowid, terms) VALUES ('delete', ?, ?)",
            [(number, _spelled(terms_in(shelf, old))) for number, old in read_documents(db, shelf, keys)],
        )

    def _matching(self, db: Connection, shelf: str, groups: list[list[int]], limit: int) -> list[int]:
        rows = db.execute(
            "SELECT rowid FROM stolik_search_terms WHERE stolik_search_terms MATCH ?"
            " ORDER BY rowid DESC LIMIT ?",
            (" AND ".join(f"({_spelled(group, ' OR ')})" for group in groups), limit),
        )
        return [number for (number,) in rows.fetchall()]


def _spelled(terms: Iterable[int], between: str = " ") -> str:
    return between.join(map(hex, terms))
