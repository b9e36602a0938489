"""The host's library in the store: its items, their labels, and what each table may see of them."""

import hashlib
import secrets
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from functools import lru_cache
from typing import Any, Final, NamedTuple
from urllib.parse import quote

import msgspec

from stolik.core.errors import BadInput
from stolik.core.model.blobs import Blob
from stolik.i18n import Text, msg
from stolik.storage.blobs import LIBRARY_OWNER, MEGABYTE, UNUSED_SECONDS, hold, release
from stolik.storage.schema import BATCH, Connection, Damaged
from stolik.storage.search import Document, Index, Query, Section
from stolik.storage.store import StorageError
from stolik.structs import Frozen

HOST: Final = ""
"""In place of a table, as an item's owner."""

GUEST_ITEMS: Final = 2000
GUEST_BYTES: Final = 400 * MEGABYTE

_SHELF = "library"

Filter = tuple[tuple[str, ...], ...]
"""Groups of labels. An item passes if it has a label of each group."""

_Transaction = Callable[[], AbstractContextManager[Connection]]


class Item(Frozen, kw_only=True, omit_defaults=True):
    """What the library lists of a thing. Its records are stored apart, as its body.

    owner: the table whose own GM saved it, or `HOST`.
    home: for a line of a sheet, the field that it goes in.
    counts: for a scene or an adventure, how many it has of each sort of record.
    opened: the tables whose players may pick it, for as long as the table sees it.
    lent: those at which the host opened it, which also lets the table see it.
    """

    id: str
    game: str
    kind: str
    name: Text
    owner: str = HOST
    tags: tuple[str, ...] = ()
    home: str = ""
    counts: tuple[tuple[str, int], ...] = ()
    opened: tuple[str, ...] = ()
    lent: tuple[str, ...] = ()

    @property
    def labels(self) -> tuple[str, ...]:
        return (
            label("game", self.game),
            label("kind", self.kind),
            label("owner", self.owner),
            *(label("tag", tag) for tag in self.tags),
            # A table that is let in by a tag gets the host's items, and no other table's.
            *(label("host-tag", tag) for tag in self.tags if self.owner == HOST),
            *(label("opened", table) for table in self.opened),
            *(label("lent", table) for table in self.lent),
        )

    def passes(self, wanted: Filter) -> bool:
        return all(set(group).intersection(self.labels) for group in wanted)


class NewItem(NamedTuple):
    item: Item
    body: bytes
    pictures: Sequence[str]


class Access(Frozen, kw_only=True):
    """What the host lets a table see beside its own: the `whole` library, or the items with those `tags`."""

    whole: bool = False
    tags: tuple[str, ...] = ()


def label(sort: str, value: str) -> str:
    """It is ASCII, whatever the value."""
    return f"{sort}:{quote(value, safe='', errors='replace')}"


def id_of_item(owner: str, kind: str, home: str, body: bytes) -> str:
    """An item is known by what it holds, so its id is its body's checksum too."""
    return hashlib.sha256(f"{owner} {kind} {home} ".encode() + body).hexdigest()[:20]


def verified_body(key: str, head: bytes, body: object) -> bytes:
    item = _item(head)
    if not isinstance(body, bytes) or not key == item.id == id_of_item(
        item.owner, item.kind, item.home, body
    ):
        raise Damaged("an item of the library does not match its checksum")
    return body


_encode = msgspec.json.encode
_item = msgspec.json.Decoder(Item).decode
_access = msgspec.json.Decoder(Access).decode


class StoredLibrary:
    """A store's library. Every method blocks, and is safe to call from any thread."""

    def __init__(self, reading: _Transaction, writing: _Transaction, index: Index) -> None:
        self._reading, self._writing, self._index = reading, writing, index
        self._labels_at = lru_cache(32)(self._labels)

    def stamp(self) -> str:
        """It changes with every change, and is empty for a library that was never written to."""
        with self._reading() as db:
            row = db.execute("SELECT value FROM stolik_meta WHERE name = 'library'").fetchone()
        return str(row[0]) if row else ""

    @contextmanager
    def _changing(self) -> Iterator[tuple[Connection, str]]:
        """Writing the stamp first also makes PostgreSQL's writers take turns."""
        with self._writing() as db:
            db.execute(
                "INSERT INTO stolik_meta VALUES ('library', ?)"
                " ON CONFLICT (name) DO UPDATE SET value = excluded.value",
                (stamp := secrets.token_hex(6),),
            )
            yield db, stamp

    def add(self, items: Iterable[NewItem], pictures: Iterable[Blob] = ()) -> list[str]:
        """Add all or none. Returns the ids of those that were not there yet."""
        by_id = {new.item.id: new for new in reversed(list(items))}
        ids = list(reversed(by_id))
        heads = {key: (_encode(new.item), new.item.labels) for key, new in by_id.items()}
        with self._staged(pictures) as staging, self._changing() as (db, stamp):
            there = {key for (key,) in _among(db, "id", ids)}
            fresh = [by_id[key] for key in ids if key not in there]
            last = db.execute("SELECT COALESCE(MAX(number), 0) FROM stolik_library").fetchone()[0]
            rows = [
                (item.id, item.owner, number, stamp, heads[item.id][0], body)
                for number, (item, body, _) in enumerate(fresh, last + 1)
            ]
            _insert(db, "stolik_library", rows)
            _insert(
                db, "stolik_library_labels", [(each, row[0]) for row in rows for each in heads[row[0]][1]]
            )
            for item, _, named in fresh:
                for picture in named:
                    db.execute(
                        "INSERT INTO stolik_holds SELECT owner, id, ?, length, 0 FROM stolik_holds"
                        " WHERE owner = ? AND id = ? AND holder = ?",
                        (item.id, LIBRARY_OWNER, picture, staging),
                    )
            for owner in {new.item.owner for new in fresh} - {HOST}:
                _check_room(db, owner)
        return [new.item.id for new in fresh]

    @contextmanager
    def _staged(self, pictures: Iterable[Blob]) -> Iterator[str]:
        """Pictures go in one by one, so that no table waits. After a crash, their hold runs out."""
        holder, staged = f"staged-{secrets.token_hex(6)}", False
        try:
            for picture in pictures:
                staged = True
                with self._writing() as db:
                    hold(db, LIBRARY_OWNER, holder, [picture])
                    db.execute(
                        "UPDATE stolik_holds SET until = ? WHERE owner = ? AND id = ? AND holder = ?",
                        (int(time.time()) + UNUSED_SECONDS, LIBRARY_OWNER, picture.id, holder),
                    )
            yield holder
        finally:
            if staged:
                with suppress(StorageError), self._writing() as db:
                    release(db, LIBRARY_OWNER, holder)

    def change(self, ids: Sequence[str], changed: Callable[[Item], Item]) -> None:
        with self._changing() as (db, stamp):
            items = [changed(_item(head)) for (head,) in _among(db, "head", ids)]
            rows = [(stamp, _encode(item), item.id) for item in items]
            db.executemany("UPDATE stolik_library SET stamp = ?, head = ? WHERE id = ?", rows)
            _delete(db, "stolik_library_labels WHERE item", [item.id for item in items])
            _insert(db, "stolik_library_labels", [(each, item.id) for item in items for each in item.labels])

    def remove(self, ids: Sequence[str]) -> None:
        with self._changing() as (db, _):
            _delete(db, "stolik_library WHERE id", ids)
            _delete(db, "stolik_library_labels WHERE item", ids)
            holders = db.execute("SELECT DISTINCT holder FROM stolik_holds WHERE owner = ?", (LIBRARY_OWNER,))
            for holder in {holder for (holder,) in holders.fetchall()}.intersection(ids):
                release(db, LIBRARY_OWNER, holder)

    def items(self, ids: Sequence[str]) -> list[Item]:
        """Those that are there, in that order."""
        with self._reading() as db:
            found = {key: _item(head) for key, head in _among(db, "id, head", ids)}
        return [found[key] for key in ids if key in found]

    def bodies(self, ids: Sequence[str]) -> dict[str, bytes]:
        with self._reading() as db:
            return {row[0]: verified_body(*row) for row in _among(db, "id, head, body", ids)}

    def pictures_of(self, owner: str) -> list[str]:
        with self._reading() as db:
            rows = db.execute(
                "SELECT DISTINCT id FROM stolik_holds"
                " WHERE owner = ? AND holder IN (SELECT id FROM stolik_library WHERE owner = ?)",
                (LIBRARY_OWNER, owner),
            )
            return sorted(picture for (picture,) in rows.fetchall())

    def find(self, wanted: Filter, search: str, start: int, limit: int, *, by_tags: bool) -> list[str]:
        """Ids, newest first. With a search, of names and perhaps `by_tags`, the best matches come first."""
        if not (query := Query(search)):
            where, labels = _where(wanted)
            sql = f"SELECT id FROM stolik_library WHERE {where} ORDER BY number DESC LIMIT ? OFFSET ?"
            with self._reading() as db:
                return [key for (key,) in db.execute(sql, (*labels, limit, start)).fetchall()]
        if not (stamp := self.stamp()):
            return []
        self._index.mirror(_SHELF, stamp, self._stamps, lambda ids: map(_document, self.items(ids)))
        fields = ["tagged" if by_tags else "named"]
        found = self._index.find([_SHELF], query, audiences=fields, labels=wanted, start=start, limit=limit)
        return [document.key for document in found]

    def _stamps(self) -> dict[str, str]:
        with self._reading() as db:
            return dict(db.execute("SELECT id, stamp FROM stolik_library ORDER BY number").fetchall())

    def label_counts(self, wanted: Filter) -> Mapping[str, int]:
        """For each label, how many of the items that pass have it."""
        return self._labels_at(self.stamp(), wanted)

    def _labels(self, stamp: str, wanted: Filter) -> Mapping[str, int]:
        where, labels = _where(wanted)
        sql = (
            "SELECT label, COUNT(*) FROM stolik_library_labels"
            f" WHERE item IN (SELECT id FROM stolik_library WHERE {where}) GROUP BY label"
        )
        with self._reading() as db:
            return dict(db.execute(sql, labels).fetchall())

    def access(self, table: str) -> Access:
        with self._reading() as db:
            row = db.execute(
                "SELECT access FROM stolik_library_access WHERE table_id = ?", (table,)
            ).fetchone()
            return _access(row[0]) if row else Access()

    def set_access(self, table: str, access: Access) -> None:
        with self._writing() as db:
            db.execute(
                "INSERT INTO stolik_library_access VALUES (?, ?)"
                " ON CONFLICT (table_id) DO UPDATE SET access = excluded.access",
                (table, _encode(access)),
            )


def _among(db: Connection, columns: str, ids: Sequence[str]) -> list[Any]:
    """A user's id may hold what a driver refuses, and then names nothing."""
    ids, rows = [key for key in ids if key.isascii() and key.isalnum()], []
    for start in range(0, len(ids), BATCH):
        some = ids[start : start + BATCH]
        sql = f"SELECT {columns} FROM stolik_library WHERE id IN ({', '.join('?' * len(some))})"
        rows += db.execute(sql, some).fetchall()
    return rows


def _insert(db: Connection, relation: str, rows: Sequence[Sequence[object]]) -> None:
    """Many rows to a statement, since in SQLite every table's commands wait meanwhile."""
    for start in range(0, len(rows), BATCH):
        some = rows[start : start + BATCH]
        places = ", ".join([f"({', '.join('?' * len(some[0]))})"] * len(some))
        db.execute(f"INSERT INTO {relation} VALUES {places}", [value for row in some for value in row])


def _delete(db: Connection, rows: str, ids: Sequence[str]) -> None:
    for start in range(0, len(ids), BATCH):
        some = ids[start : start + BATCH]
        db.execute(f"DELETE FROM {rows} IN ({', '.join('?' * len(some))})", some)


def _where(wanted: Filter) -> tuple[str, list[str]]:
    tests = (
        "EXISTS (SELECT 1 FROM stolik_library_labels"
        f" WHERE item = id AND label IN ({', '.join('?' * len(group))}))"
        for group in wanted
    )
    return " AND ".join(tests) or "1 = 1", [each for group in wanted for each in group]


def _document(item: Item) -> Document:
    names = [item.name] if isinstance(item.name, str) else msgspec.structs.astuple(item.name)
    name = " ".join(dict.fromkeys(names))
    sections = [Section(each, " ".join(item.tags), ("tagged",)) for each in dict.fromkeys(names) if each]
    # Only lines of sheets are ever searched by those who may not know their tags.
    return Document(item.id, (*sections, *([Section(name, to=("named",))] if item.home else [])), item.labels)


def _check_room(db: Connection, owner: str) -> None:
    sql = "SELECT COUNT(*), SUM(LENGTH(body)) FROM stolik_library WHERE owner = ?"
    count, size = db.execute(sql, (owner,)).fetchone()
    pictures = db.execute(
        "SELECT COALESCE(SUM(length), 0) FROM (SELECT DISTINCT id, length FROM stolik_holds"
        " WHERE owner = ? AND holder IN (SELECT id FROM stolik_library WHERE owner = ?)) AS held",
        (LIBRARY_OWNER, owner),
    ).fetchone()[0]
    if count > GUEST_ITEMS or size + pictures > GUEST_BYTES:
        raise BadInput(msg("library-full", count=GUEST_ITEMS, size=GUEST_BYTES // MEGABYTE))
