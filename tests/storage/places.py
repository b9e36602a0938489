"""Somewhere for a store to live, and small things to put in it."""

import sqlite3
import time
from contextlib import closing, contextmanager

import psycopg
import pytest

from stolik.core import Report, StolikError
from stolik.core.history.journal import Entry
from stolik.core.model.reports import Note
from stolik.i18n import LANGUAGES, say_strictly
from stolik.storage import StorageError, open_store
from stolik.storage.schema import relations
from stolik.storage.store import Commit, SeatInfo, TableInfo
from tests.server import Server


class Place:
    """A data folder, or a PostgreSQL database with such a folder for its backups."""

    def __init__(self, folder, url=None):
        self.folder, self.url = folder, url
        self.file = folder / "stolik.db"
        self._opened = []

    def open(self):
        self._opened.append(open_store(self.folder, self.url))
        return self._opened[-1]

    def close(self):
        while self._opened:
            self._opened.pop().close()

    def server(self, **options):
        if self.url:
            return Server(
                "--database", self.url, env={"STOLIK_BACKUPS": str(self.folder / "backups")}, **options
            )
        return Server("--data", self.folder, **options)

    def connect(self):
        """As another program would."""
        if self.url:
            return closing(psycopg.connect(self.url, autocommit=True))
        return closing(sqlite3.connect(self.file, isolation_level=None))

    def sql(self, statement):
        with self.connect() as db:
            cursor = db.execute(statement)
            return cursor.fetchall() if cursor.description else None

    def rows(self):
        ((found,),) = self.sql("SELECT value FROM stolik_meta WHERE name = 'format'")
        return {name: sorted(self.sql(f"SELECT * FROM {name}")) for name, *_ in relations(int(found))}

    def files(self):
        """All but SQLite's shared memory, which holds no data."""
        found = (path for path in self.folder.rglob("*") if path.is_file() and not path.name.endswith("-shm"))
        return {path.name: path.read_bytes() for path in found}

    @contextmanager
    def locked(self):
        with self.connect() as db:
            db.execute("BEGIN; LOCK stolik_journal IN EXCLUSIVE MODE" if self.url else "BEGIN IMMEDIATE")
            yield

    @contextmanager
    def postgres_full(self):
        """A trigger stands in for the disk: it raises the same error, in the middle of a commit."""
        self.sql(
            """CREATE FUNCTION no_space() RETURNS trigger LANGUAGE plpgsql
                AS $$ BEGIN RAISE disk_full; END $$;
            CREATE TRIGGER no_space BEFORE INSERT ON stolik_audiences EXECUTE FUNCTION no_space()"""
        )
        yield
        self.sql("DROP FUNCTION no_space CASCADE")


def info(table="t", created=1):
    seats = (SeatInfo(id="gm", name="", keys=("digest",)),)
    return TableInfo(
        id=table, game="lantern", name="Стол 卓", created=created, seats=seats, invite="i", screen="s"
    )


def entry(name, kind="action", to=("all",), text="", **more):
    name = str(name)
    notes = (Note(Report(title=text or name), to),)
    return Entry(id=name, action=name, kind=kind, seat="gm", notes=notes, **more)


def add(store, *entries, table="t", **parts):
    now = store.load(table)
    store.commit(Commit(table=table, sequence=now.sequence, length=now.length, entries=entries, **parts))


def ids(entries):
    return [getattr(each, "entry", each).id for each in entries]


@contextmanager
def refused(*message_ids, kind: type[StolikError] = StorageError):
    with pytest.raises(kind) as caught:
        yield caught
    assert caught.value.message.id in message_ids, str(caught.value)
    for language in LANGUAGES:
        say_strictly(caught.value.message, language)


def eventually(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never came true"
        time.sleep(0.02)
    return result
