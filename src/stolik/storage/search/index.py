"""The index's interface, and all of it that is the same in SQLite and PostgreSQL."""

import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from itertools import islice
from typing import Final
from weakref import WeakValueDictionary

import msgspec

from stolik.core.model.seats import EVERYONE
from stolik.storage.schema import BATCH, Connection
from stolik.storage.search.terms import Query, term, terms_of, whole

Connect = Callable[[], AbstractContextManager[Connection]]

VERSION: Final = "1"
"""Raise it when the terms of a text or the index's relations change. Every index is then made anew."""

RELATIONS: Final = ("stolik_search_terms", "stolik_search_documents", "stolik_search_shelves")

_TERMS_AT_ONCE = 10_000
"""About how many terms are written in one batch. In SQLite a command may have to wait for one."""


class Section(msgspec.Struct, frozen=True, array_like=True):
    """A title and a text that the audiences in `to` may find. `source` is for whoever wrote it."""

    title: str = ""
    text: str = ""
    to: tuple[str, ...] = (EVERYONE,)
    source: str = ""


class Document(msgspec.Struct, frozen=True, array_like=True):
    """One thing that can be found. A search can be kept to those with some `labels`."""

    key: str
    sections: tuple[Section, ...]
    labels: tuple[str, ...] = ()


Row = tuple[Document, set[int]]

decode = msgspec.json.Decoder(Document).decode


def terms_in(shelf: str, document: Document) -> set[int]:
    """Each term is particular to a shelf and an audience, so a search never meets what it may not find."""
    found = {term(shelf, "label", label) for label in document.labels}
    for section in document.sections:
        title = terms_of(section.title)
        fields = {"title": title | {whole(section.title)} if title else title}
        fields["text"] = title | terms_of(section.text)
        for audience in section.to:
            for field, terms in fields.items():
                found.update(map(term(shelf, field, audience).__xor__, terms))
    return found


class Index(ABC):
    """Shelves of documents. Each has a stamp, by which its owner knows how far it is up to date.

    Keys, stamps and the names of shelves are ASCII. Every method blocks, and is safe in any thread.
    """

    def __init__(self, reading: Connect, writing: Connect) -> None:
        self._reading, self._writing = reading, writing
        self._ready = False
        self._lock = threading.Lock()
        self._shelf_locks: WeakValueDictionary[str, threading.Semaphore] = WeakValueDictionary()

    @abstractmethod
    def _prepare(self) -> None:
        """Make the relations, unless they are there in this version."""

    @abstractmethod
    def _batches(self, shelf: str) -> AbstractContextManager[Connect]:
        """A way to write each batch of an update, while no other server writes to the shelf."""

    @abstractmethod
    def _put(self, db: Connection, shelf: str, rows: Sequence[Row], versions: Mapping[str, str]) -> None: ...

    @abstractmethod
    def _remove(self, db: Connection, shelf: str, keys: Sequence[str]) -> None: ...

    @abstractmethod
    def _matching(self, db: Connection, shelf: str, groups: list[list[int]], limit: int) -> list[int]:
        """The numbers of the latest documents that have a term of every group."""

    def _finding(self) -> AbstractContextManager[Connection]:
        return self._reading()

    def _make_ready(self) -> None:
        if not self._ready:
            with self._lock:
                if not self._ready:
                    self._prepare()
                    self._ready = True

    def stamp(self, shelf: str) -> str:
        """Empty for a shelf that was never finished."""
        self._make_ready()
        with self._reading() as db:
            return read_stamp(db, shelf)

    @contextmanager
    def updating(self, shelf: str) -> Iterator["Update"]:
        """The shelf, to oneself. An update that is cut short may be partly kept, under the old stamp."""
        self._make_ready()
        with self._lock:
            lock = self._shelf_locks.setdefault(shelf, threading.Semaphore())
        with lock, self._batches(shelf) as batch:
            yield Update(self, shelf, batch)

    def mirror(
        self,
        shelf: str,
        stamp: str,
        versions: Callable[[], Mapping[str, str]],
        read: Callable[[list[str]], Iterable[Document]],
    ) -> None:
        """Make a shelf hold the keys of `versions`, unless it has this stamp. It reads those that differ."""
        if self.stamp(shelf) == stamp:
            return
        with self.updating(shelf) as update:
            if update.stamp != stamp:
                wanted, held = versions(), update.versions()
                update.remove([key for key in held if key not in wanted])
                for keys in _batched(key for key, version in wanted.items() if held.get(key) != version):
                    update.put(read(keys), wanted)
                update.finish(stamp)

    def find(
        self,
        shelves: Sequence[str],
        query: Query,
        *,
        audiences: Sequence[str] = (EVERYONE,),
        labels: Sequence[Sequence[str]] = (),
        start: int = 0,
        limit: int,
    ) -> list[Document]:
        """The documents with all the words, and a label of each group, with only these audiences' sections.

        A title that is the query comes first, then titles with all its words, then the rest. Within each,
        the shelves are in the order given, and the document that was first put on one is its last.
        """
        if not query or not audiences or not all(labels):
            return []
        terms, end = query.terms, start + limit
        found: dict[int, None] = {}
        self._make_ready()
        with self._finding() as db:
            for field, sought in (("title", [whole(query.typed)]), ("title", terms), ("text", terms)):
                for shelf in shelves:
                    if len(found) < end:
                        heard = [term(shelf, field, audience) for audience in audiences]
                        groups = [[each ^ audience for audience in heard] for each in sought]
                        groups += [[term(shelf, "label", label) for label in group] for group in labels]
                        found |= dict.fromkeys(self._matching(db, shelf, groups, end))
            numbers = list(found)[start:end]
            rows = _among(db, "SELECT number, document FROM stolik_search_documents WHERE number", numbers)
            documents = {number: decode(document) for number, document in rows}
        return [_heard(documents[number], set(audiences)) for number in numbers if number in documents]


class Update:
    """The changes to one shelf. `stamp` is what it had when they began."""

    def __init__(self, index: Index, shelf: str, batch: Connect) -> None:
        self._index, self._shelf, self._batch = index, shelf, batch
        with batch() as db:
            self.stamp = read_stamp(db, shelf)

    def versions(self) -> dict[str, str]:
        with self._batch() as db:
            sql = "SELECT key, version FROM stolik_search_documents WHERE shelf = ?"
            return dict(db.execute(sql, (self._shelf,)).fetchall())

    def get(self, keys: Sequence[str]) -> dict[str, Document]:
        with self._batch() as db:
            return {document.key: document for _, document in read_documents(db, self._shelf, keys)}

    def put(self, documents: Iterable[Document], versions: Mapping[str, str] = {}) -> None:
        """Add documents with distinct keys. One that replaces another keeps its place in the order."""
        rows: list[Row] = []
        size = 0
        for document in documents:
            rows.append((document, terms := terms_in(self._shelf, document)))
            size += len(terms)
            if size >= _TERMS_AT_ONCE or len(rows) == BATCH:
                self._write(rows, versions)
                rows, size = [], 0
        if rows:
            self._write(rows, versions)

    def _write(self, rows: list[Row], versions: Mapping[str, str]) -> None:
        with self._batch() as db:
            self._index._put(db, self._shelf, rows, versions)

    def remove(self, keys: Iterable[str]) -> None:
        for some in _batched(keys):
            with self._batch() as db:
                self._index._remove(db, self._shelf, some)

    def clear(self) -> None:
        self.finish("")
        self.remove(self.versions())

    def finish(self, stamp: str) -> None:
        with self._batch() as db:
            write_stamp(db, self._shelf, stamp)


def read_stamp(db: Connection, shelf: str) -> str:
    row = db.execute("SELECT stamp FROM stolik_search_shelves WHERE shelf = ?", (shelf,)).fetchone()
    return "" if row is None else str(row[0])


def write_stamp(db: Connection, shelf: str, stamp: str) -> None:
    db.execute(
        "INSERT INTO stolik_search_shelves VALUES (?, ?)"
        " ON CONFLICT (shelf) DO UPDATE SET stamp = excluded.stamp",
        (shelf, stamp),
    )


def read_documents(db: Connection, shelf: str, keys: Sequence[str]) -> list[tuple[int, Document]]:
    sql = "SELECT number, document FROM stolik_search_documents WHERE shelf = ? AND key"
    return [(number, decode(document)) for number, document in _among(db, sql, keys, shelf)]


def drop_index(db: Connection) -> None:
    for relation in RELATIONS:
        db.execute(f"DROP TABLE IF EXISTS {relation}")


def _among(db: Connection, sql: str, values: Sequence[object], *before: str) -> list[tuple[int, bytes]]:
    rows = []
    for start in range(0, len(values), BATCH):
        some = values[start : start + BATCH]
        rows += db.execute(f"{sql} IN ({', '.join('?' * len(some))})", (*before, *some)).fetchall()
    return rows


def _batched(keys: Iterable[str]) -> Iterator[list[str]]:
    remaining = iter(keys)
    while some := list(islice(remaining, BATCH)):
        yield some


def _heard(document: Document, audiences: set[str]) -> Document:
    sections = tuple([section for section in document.sections if not audiences.isdisjoint(section.to)])
    return Document(document.key, sections, document.labels)
