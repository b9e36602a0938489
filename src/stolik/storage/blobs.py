"""Pictures and long texts in the store, by owner and id.

An owner is a table, or the host's library. A hold says who needs a blob: the seat that sent a picture, or an
item of the library. A seat's hold runs out unless that seat puts the picture to use, and a blob goes with its
last hold. A table's texts need none, since each is in use from the moment that it is stored.
"""

import time
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import AbstractContextManager

from stolik.core.errors import NotFound, StolikError
from stolik.core.model.blobs import Blob, BlobKind, blob_of
from stolik.core.model.seats import GM
from stolik.i18n import msg
from stolik.storage.schema import BATCH, Connection, Damaged

LIBRARY_OWNER = "-library"
"""No table has this id."""

MEGABYTE = 1024 * 1024
TABLE_QUOTA = 300 * MEGABYTE
PLAYER_QUOTA = 30 * MEGABYTE
UNUSED_SECONDS = 24 * 3600

_FOR_GOOD = 0
_LARGE = ""

_Transaction = Callable[[], AbstractContextManager[Connection]]


class OverQuota(StolikError):
    """The table, or the player, has no room for another picture or text."""


def no_such_picture() -> NotFound:
    """For a picture that is not there, and for one that the seat may not see."""
    return NotFound(msg("picture-missing"))


class Blobs:
    """A store's blobs. Every method blocks, and is safe to call from any thread."""

    def __init__(self, reading: _Transaction, writing: _Transaction) -> None:
        self._reading = reading
        self._writing = writing

    def get(self, owner: str, blob_id: str) -> Blob | None:
        with self._reading() as db:
            return next(iter(_read(db, owner, [blob_id])), None)

    def named(self, owner: str, blob_id: str) -> Blob:
        """A blob that the owner's records name, and that must therefore be there."""
        with self._reading() as db:
            if not (found := _read(db, owner, [blob_id])):
                raise Damaged("a picture or a text is missing")
        return found[0]

    def texts(self, owner: str, ids: Iterable[str]) -> dict[str, str]:
        """Those of the texts that are there."""
        wanted = list(ids)
        found: dict[str, str] = {}
        for start in range(0, len(wanted), BATCH):
            with self._reading() as db:
                blobs = _read(db, owner, wanted[start : start + BATCH])
            found |= {blob.id: blob.data.decode() for blob in blobs if blob.kind == "text"}
        return found

    def in_use(self, table: str) -> dict[str, BlobKind]:
        """Every blob that the table's state names, or has named."""
        with self._reading() as db:
            rows = db.execute(
                "SELECT id, kind FROM stolik_blobs AS kept WHERE owner = ? AND size = ?"
                " AND (kind = 'text' OR EXISTS"
                " (SELECT 1 FROM stolik_holds WHERE owner = kept.owner AND id = kept.id AND until = ?))",
                (table, _LARGE, _FOR_GOOD),
            ).fetchall()
        return dict(sorted(rows))

    def rendition(self, owner: str, picture: str, size: str) -> bytes | None:
        with self._reading() as db:
            row = db.execute(
                "SELECT data FROM stolik_blobs WHERE owner = ? AND id = ? AND size = ?",
                (owner, picture, size),
            ).fetchone()
        return None if row is None else bytes(row[0])

    def add_renditions(self, owner: str, picture: str, renditions: Mapping[str, bytes]) -> None:
        with self._writing() as db:
            _lock(db, owner)
            if _has(db, owner, picture):
                _write_renditions(db, owner, picture, renditions)

    def was_sent_by(self, table: str, seat: str, picture: str) -> bool:
        with self._reading() as db:
            return _is_id(picture) and _holds(db, table, seat, picture)

    def check_room(self, table: str, seat: str, lengths: Mapping[str, int]) -> None:
        """Raise what `add_picture` would, if the seat sent pictures with those ids and lengths."""
        with self._reading() as db:
            _check_room(db, table, seat, lengths)

    def add_picture(self, table: str, seat: str, blob: Blob, renditions: Mapping[str, bytes] = {}) -> None:
        """Keep a picture that a seat has sent. It goes unless a command of that seat's names it soon."""
        with self._writing() as db:
            _lock(db, table)
            _check_room(db, table, seat, {blob.id: len(blob.data)})
            write_blobs(db, table, [blob])
            _write_renditions(db, table, blob.id, renditions)
            db.execute(
                "INSERT INTO stolik_holds VALUES (?, ?, ?, ?, ?) ON CONFLICT (owner, id, holder)"
                " DO UPDATE SET until = excluded.until WHERE stolik_holds.until <> 0",
                (table, blob.id, seat, len(blob.data), int(time.time()) + UNUSED_SECONDS),
            )

    def remove_unused(self, now: float | None = None) -> None:
        """Remove the pictures that were sent a while ago, and never put to use."""
        due = int(time.time() if now is None else now)
        with self._reading() as db:
            rows = db.execute(
                "SELECT owner, id FROM stolik_holds WHERE until > 0 AND until < ?", (due,)
            ).fetchall()
        for owner, picture in rows:
            with self._writing() as db:
                _lock(db, owner)
                db.execute(
                    "DELETE FROM stolik_holds WHERE owner = ? AND id = ? AND until > 0 AND until < ?",
                    (owner, picture, due),
                )
                _remove_if_not_held(db, owner, picture)


# These work inside the caller's transaction.


def write_blobs(db: Connection, owner: str, blobs: Iterable[Blob]) -> None:
    for blob in blobs:
        row = (owner, blob.id, _LARGE, blob.kind, blob.data)
        db.execute("INSERT INTO stolik_blobs VALUES (?, ?, ?, ?, ?) ON CONFLICT DO NOTHING", row)


def hold(db: Connection, owner: str, holder: str, blobs: Iterable[Blob]) -> None:
    """Store blobs, and keep them until that holder releases them."""
    _lock(db, owner)
    for blob in blobs:
        write_blobs(db, owner, [blob])
        db.execute(
            "INSERT INTO stolik_holds VALUES (?, ?, ?, ?, ?)"
            " ON CONFLICT (owner, id, holder) DO UPDATE SET until = 0",
            (owner, blob.id, holder, len(blob.data), _FOR_GOOD),
        )


def release(db: Connection, owner: str, holder: str) -> None:
    """Give up all of a holder's blobs. Those that nobody else holds are removed."""
    _lock(db, owner)
    held = db.execute(
        "SELECT id FROM stolik_holds WHERE owner = ? AND holder = ?", (owner, holder)
    ).fetchall()
    db.execute("DELETE FROM stolik_holds WHERE owner = ? AND holder = ?", (owner, holder))
    for (blob_id,) in held:
        _remove_if_not_held(db, owner, blob_id)


def put_to_use(db: Connection, table: str, seats: Collection[str], named: Mapping[str, BlobKind]) -> None:
    """Keep for good what those seats' command has made the state name, since an undo may always need it."""
    for blob_id, kind in named.items():
        if not _is_id(blob_id):
            raise no_such_picture()
        for seat in seats if kind == "picture" else ():
            sql = "UPDATE stolik_holds SET until = 0 WHERE owner = ? AND id = ? AND holder = ?"
            db.execute(sql, (table, blob_id, seat))
        kept = "SELECT 1 FROM stolik_holds WHERE owner = ? AND id = ? AND until = 0"
        if not (
            db.execute(kept, (table, blob_id)).fetchone() if kind == "picture" else _has(db, table, blob_id)
        ):
            raise no_such_picture() if kind == "picture" else NotFound(msg("error-no-such-thing", id=blob_id))


def verified_blob(blob_id: str, kind: BlobKind, data: object) -> Blob:
    if not isinstance(data, bytes) or (blob := blob_of(kind, data)).id != blob_id:
        raise Damaged(f"a {kind} does not match its checksum")
    return blob


def _is_id(text: str) -> bool:
    """A user's id may hold what a driver refuses: NUL, or half a character."""
    return text.isascii() and text.isalnum()


def _lock(db: Connection, owner: str) -> None:
    """Make PostgreSQL's writers take turns at an owner's blobs. A command at its table does not wait."""
    db.execute(
        "INSERT INTO stolik_owners VALUES (?) ON CONFLICT (id) DO UPDATE SET id = excluded.id", (owner,)
    )


def _read(db: Connection, owner: str, ids: Sequence[str]) -> list[Blob]:
    ids = [each if _is_id(each) else "" for each in ids]
    rows = db.execute(
        "SELECT id, kind, data FROM stolik_blobs WHERE owner = ? AND size = ?"
        f" AND id IN ({', '.join('?' * len(ids))})",
        (owner, _LARGE, *ids),
    ).fetchall()
    return [verified_blob(*row) for row in rows]


def _has(db: Connection, owner: str, blob_id: str) -> bool:
    sql = "SELECT 1 FROM stolik_blobs WHERE owner = ? AND id = ? AND size = ?"
    return db.execute(sql, (owner, blob_id, _LARGE)).fetchone() is not None


def _holds(db: Connection, owner: str, holder: str, blob_id: str) -> bool:
    sql = "SELECT 1 FROM stolik_holds WHERE owner = ? AND id = ? AND holder = ?"
    return db.execute(sql, (owner, blob_id, holder)).fetchone() is not None


def _write_renditions(db: Connection, owner: str, picture: str, renditions: Mapping[str, bytes]) -> None:
    for size, data in renditions.items():
        row = (owner, picture, size, "picture", data)
        db.execute("INSERT INTO stolik_blobs VALUES (?, ?, ?, ?, ?) ON CONFLICT DO NOTHING", row)


def _check_room(db: Connection, table: str, seat: str, lengths: Mapping[str, int]) -> None:
    """A picture counts once for each seat that sent it, so a refusal does not tell who else has it."""
    if more := sum(length for picture, length in lengths.items() if not _holds(db, table, seat, picture)):
        sql = "SELECT holder, SUM(length) FROM stolik_holds WHERE owner = ? GROUP BY holder"
        used = {holder: int(length) for holder, length in db.execute(sql, (table,)).fetchall()}
        if seat != GM and used.get(seat, 0) + more > PLAYER_QUOTA:
            raise OverQuota(msg("picture-player-quota", limit=PLAYER_QUOTA // MEGABYTE))
        if sum(used.values()) + more > TABLE_QUOTA:
            raise OverQuota(msg("picture-table-quota", limit=TABLE_QUOTA // MEGABYTE))


def _remove_if_not_held(db: Connection, owner: str, blob_id: str) -> None:
    if not db.execute("SELECT 1 FROM stolik_holds WHERE owner = ? AND id = ?", (owner, blob_id)).fetchone():
        db.execute("DELETE FROM stolik_blobs WHERE owner = ? AND id = ?", (owner, blob_id))
