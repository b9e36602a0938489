"""The library in both stores, and in a backup."""

import pytest
from msgspec.structs import replace

from stolik.core import BadInput
from stolik.core.model.blobs import blob_of
from stolik.storage import back_up
from stolik.storage.blobs import LIBRARY_OWNER
from stolik.storage.library import HOST, Access, Item, NewItem, id_of_item, label
from stolik.storage.sqlite import FILE_NAME, SqliteStore
from stolik.table.library.catalogue import Catalogue, Selection
from stolik.table.service import Tables
from tests.storage.places import refused

FACE = blob_of("picture", b"a face")
FOES = ((label("kind", "foe"),),)


def new(name, kind="foe", pictures=(), owner=HOST, **fields):
    key = id_of_item(owner, kind, "", body := name.encode())
    return NewItem(Item(id=key, game="drd2", kind=kind, name=name, owner=owner, **fields), body, pictures)


def test_items_are_kept_found_changed_and_backed_up(store, tmp_path):
    library = store.library
    items = [new("Šedý vlk", pictures=[FACE.id], tags=("100% 森",)), new("Vlk"), new("Meč", "gear")]
    grey, wolf, sword = ids = [each.item.id for each in items]
    assert [library.add(items, [FACE]) for _ in range(2)] == [ids, []]
    assert [library.find(FOES, typed, 0, 9, by_tags=True) for typed in ("", "vlk")] == [[wolf, grey]] * 2
    library.change([wolf], lambda item: replace(item, name="Rys"))
    library.remove([sword])
    library.set_access("t", Access(tags=("森",)))
    assert library.label_counts(((label("tag", "100% 森"),),))[label("kind", "foe")] == 1
    assert library.items([f"{wolf}\0", sword]) == []

    (folder := tmp_path / "restored").mkdir()
    store.backup(folder / FILE_NAME)
    copy = SqliteStore(folder)
    for each in (store, copy):
        assert each.library.find((), "vlk", 0, 9, by_tags=True) == [grey]
        assert each.library.bodies(ids) == {grey: "Šedý vlk".encode(), wolf: b"Vlk"}
        assert (each.blobs.get(LIBRARY_OWNER, FACE.id), each.library.access("t").tags) == (FACE, ("森",))
    copy.close()


def test_what_is_past_a_tables_share_leaves_nothing_behind(store, monkeypatch):
    monkeypatch.setattr("stolik.storage.library.GUEST_ITEMS", 1)
    with pytest.raises(BadInput, match="limited to"):
        store.library.add([new("A", pictures=[FACE.id], owner="t"), new("B", owner="t")], [FACE])
    assert store.library.find((), "", 0, 9, by_tags=True) == []
    assert store.blobs.get(LIBRARY_OWNER, FACE.id) is None


def test_a_damaged_item_is_not_backed_up_and_can_be_removed(place, store):
    store.library.add([wolf := new("Šedý vlk")])
    place.sql("UPDATE stolik_library SET body = substr(body, 1, 4)")
    host = Catalogue.of_host(Tables(store))
    with refused("storage-damaged"):
        host.pack(wolf.item)
    with refused("storage-damaged"):
        back_up(store)
    assert [host.numbers(item).id for item in host.page(Selection(), 0, 9)[0]] == ["storage-damaged"]
    host.remove(wolf.item.id)
    assert back_up(store).exists()
