"""Pictures and long texts: who keeps them and for how long, and their way through exports and backups."""

import base64
import io
import json
import time

import pytest

from stolik.core import BadInput, NotFound
from stolik.core.model.blobs import blob_of
from stolik.storage import back_up, blobs, restore
from stolik.storage.blobs import LIBRARY_OWNER, OverQuota, hold, release
from stolik.storage.export import write_export
from stolik.storage.sqlite import SqliteStore
from stolik.table.campaigns import import_table
from stolik.table.service import Tables
from tests.pictures.files import noise, saved, stored
from tests.storage.campaigns import imported, signed
from tests.storage.places import add, entry, info, refused

TWO_DAYS_ON = time.time() + 2 * 24 * 3600
TEXT = blob_of("text", "Хозяин, hostinský, 宿屋\0".encode())


class Played:
    """A table with a GM and a player."""

    def __init__(self, store):
        self.store, self.tables = store, Tables(store)
        opened = self.tables.create("torg", "Inn")
        self.id, self.gm = opened.id, opened.gm_token
        self.anna = self.tables.join(self.id, opened.invite, "Anna").token

    def blobs(self, token):
        return self.tables.seated(self.id, token).blobs

    def backdrop(self, picture):
        self.blobs(self.gm).bring_picture(picture)
        self.send({"type": "core-set-backdrop", "picture": picture.id})

    def send(self, command):
        return self.tables.send(self.id, self.gm, command)

    def export(self):
        return b"".join(write_export(self.store, self.id))


@pytest.fixture
def table(store):
    return Played(store)


def test_a_text_is_stored_with_its_command_or_not_at_all(store):
    store.create(info(), b"[]")
    with refused("picture-missing", kind=NotFound):
        add(store, entry(1), texts=(TEXT,), named={TEXT.id: "text", stored().id: "picture"})
    assert (store.blobs.get("t", TEXT.id), store.load("t").length) == (None, 0)
    add(store, entry(1), texts=(TEXT,), named={TEXT.id: "text"})
    assert store.blobs.texts("t", [TEXT.id, "\0"]) == {TEXT.id: TEXT.data.decode()}
    assert store.blobs.get("another", TEXT.id) is None


def test_only_a_picture_that_was_never_used_is_removed(table):
    replaced, current, unused = stored(1), stored(2), stored(3)
    table.backdrop(replaced)
    table.backdrop(current)
    table.blobs(table.gm).bring_picture(unused)
    table.store.blobs.add_renditions(table.id, unused.id, {"small": b"small"})
    table.store.blobs.remove_unused()
    assert table.blobs(table.gm).picture(unused.id) == unused.data

    table.store.blobs.remove_unused(TWO_DAYS_ON)
    assert table.store.blobs.get(table.id, unused.id) is None
    assert table.store.blobs.rendition(table.id, unused.id, "small") is None
    with refused("picture-missing", kind=NotFound):
        table.send({"type": "core-set-backdrop", "picture": unused.id})
    table.send({"type": "undo"})
    assert table.blobs(table.anna).picture(replaced.id) == replaced.data
    table.send({"type": "redo"})
    assert table.blobs(table.anna).picture(current.id) == current.data


def test_sending_a_picture_does_not_tell_whether_the_table_has_it(table, monkeypatch):
    secret, other = stored(1), stored(2)
    table.backdrop(secret)
    table.send({"type": "next-scene"})
    with monkeypatch.context() as patch:
        patch.setattr(blobs, "TABLE_QUOTA", len(secret.data))
        for picture in (secret, other):
            with refused("picture-table-quota", kind=OverQuota):
                table.blobs(table.anna).bring_picture(picture)
    for picture in (secret, other):
        table.blobs(table.anna).bring_picture(picture)
    table.store.blobs.remove_unused(TWO_DAYS_ON)
    for picture in (secret, other):
        with refused("picture-missing", kind=NotFound):
            table.blobs(table.anna).picture(picture.id)
    assert table.blobs(table.gm).picture(secret.id) == secret.data


def test_a_player_has_a_quota_of_their_own(table, monkeypatch):
    first, second = stored(1), stored(2)
    monkeypatch.setattr(blobs, "PLAYER_QUOTA", len(first.data))
    for _ in range(2):
        table.blobs(table.anna).bring_picture(first)
    with refused("picture-player-quota", kind=OverQuota):
        table.blobs(table.anna).bring_picture(second)
    assert table.store.blobs.get(table.id, second.id) is None
    for picture in (first, second):
        table.blobs(table.gm).bring_picture(picture)


def test_a_blob_of_the_library_goes_with_its_last_item(store):
    picture = stored()
    with store._writing() as db:
        hold(db, LIBRARY_OWNER, "one", [picture, TEXT])
        hold(db, LIBRARY_OWNER, "two", [picture])
        release(db, LIBRARY_OWNER, "one")
    store.blobs.remove_unused(TWO_DAYS_ON)
    assert [store.blobs.get(LIBRARY_OWNER, each.id) for each in (picture, TEXT)] == [picture, None]
    with store._writing() as db:
        release(db, LIBRARY_OWNER, "two")
    assert store.blobs.get(LIBRARY_OWNER, picture.id) is None


def test_a_backup_takes_them_to_the_other_database(place, table, new_place):
    table.backdrop(picture := stored())
    add(table.store, entry(1), table=table.id, texts=(TEXT,), named={TEXT.id: "text"})
    other = new_place("sqlite" if place.url else "postgres")
    restore(back_up(table.store), other.folder, other.url)
    assert other.rows() == place.rows()
    assert [other.open().blobs.get(table.id, each.id) for each in (picture, TEXT)] == [picture, TEXT]


def test_a_damaged_picture_is_neither_served_nor_backed_up(place, table):
    table.backdrop(picture := stored())
    place.sql("UPDATE stolik_blobs SET data = substr(data, 1, 50)")
    with refused("storage-damaged"):
        table.blobs(table.gm).picture(picture.id)
    with refused("storage-damaged"):
        back_up(table.store)


def test_an_export_has_all_that_the_state_or_an_undo_can_name(table):
    old, new = stored(1), stored(2)
    table.blobs(table.anna).bring_picture(stored(3))
    assert json.loads(table.export()).keys() == {"stolik", "table", "state", "journal", "sha256"}
    table.backdrop(old)
    table.backdrop(new)
    add(table.store, entry(1, "chat"), table=table.id, texts=(TEXT,), named={TEXT.id: "text"})
    document = json.loads(table.export())
    assert {each["id"]: base64.b64decode(each["data"]) for each in document["pictures"]} == {
        old.id: old.data,
        new.id: new.data,
    }
    copy = import_table(table.tables, io.BytesIO(signed(document)))
    table.store.blobs.remove_unused(TWO_DAYS_ON)
    assert json.loads(b"".join(write_export(table.store, copy.id))) == document
    table.tables.send(copy.id, copy.gm_token, {"type": "undo"})
    assert table.tables.seated(copy.id, copy.gm_token).blobs.picture(old.id, "small")[8:12] == b"WEBP"


def with_picture(file, data):
    """As a program would do it, with every checksum right."""
    old = json.loads(file)["pictures"][0]["id"]
    document = json.loads(file.replace(old.encode(), blob_of("picture", data).id.encode()))
    document["pictures"][0]["data"] = base64.b64encode(data).decode()
    return signed(document)


def test_an_imported_picture_is_not_trusted():
    table = Played(SqliteStore.in_memory())
    table.backdrop(picture := stored())
    table.send({"type": "core-set-backdrop", "picture": None})
    file, document = table.export(), json.loads(table.export())
    assert len(imported(with_picture(file, stored(1).data)).blobs) == 1
    located = saved(noise(), "WEBP", xmp=b"<where/>")
    for data in (b"<svg onload='alert(1)'/>", picture.data[:-9], located):
        with refused("export-bad-picture", kind=BadInput):
            imported(with_picture(file, data))
    for data in ("AAAA", "no base64", 7):
        with refused("export-damaged", kind=BadInput):
            imported(signed(document | {"pictures": [{"id": picture.id, "data": data}]}))
    del document["pictures"]
    with refused("export-unsound", kind=BadInput):
        imported(signed(document))


def test_a_table_that_is_cut_short_leaves_no_picture(place, store):
    def cut_short():
        yield blob_of("picture", bytes(2**21))
        raise BadInput("cut short")

    before = place.rows()
    with pytest.raises(BadInput):
        store.create(info(), b"[]", blobs=cut_short())
    assert place.rows() == before
