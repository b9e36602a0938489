"""The library in both stores, and in a backup."""

import pytest
from msgspec.structs import replace

from stolik.core import BadInput
from stolik.core.model.blobs import blob_of
from stolik.storage.blobs import LIBRARY_OWNER
from stolik.storage.library import Access, Item, NewItem, label
from stolik.storage.sqlite import FILE_NAME, SqliteStore

FACE = blob_of("picture", b"a face")
FOES = ((label("kind", "foe"),),)


def new(key, name, kind="foe", pictures=(), **fields):
    return NewItem(Item(id=key, game="drd2", kind=kind, name=name, **fields), name.encode(), pictures)


def test_items_are_kept_found_changed_and_backed_up(store, tmp_path):
    library = store.library
    items = [
        new("a", "Šedý vlk", pictures=[FACE.id], tags=("100% 森",)),
        new("b", "Vlk"),
        new("c", "Meč", "gear"),
    ]
    assert [library.add(items, [FACE]) for _ in range(2)] == [["a", "b", "c"], []]
    assert (
        library.find(FOES, "", 0, 9, by_tags=True)
        == library.find(FOES, "vlk", 0, 9, by_tags=True)
        == ["b", "a"]
    )
    library.change(["b"], lambda item: replace(item, name="Rys"))
    library.remove(["c"])
    library.set_access("t", Access(tags=("森",)))
    assert library.label_counts(((label("tag", "100% 森"),),))[label("kind", "foe")] == 1
    assert library.items(["b\0", "c"]) == []

    (folder := tmp_path / "restored").mkdir()
    store.backup(folder / FILE_NAME)
    copy = SqliteStore(folder)
    for each in (store, copy):
        assert each.library.find((), "vlk", 0, 9, by_tags=True) == ["a"]
        assert each.library.bodies(["a", "b", "c"]) == {"a": "Šedý vlk".encode(), "b": b"Vlk"}
        assert (each.blobs.get(LIBRARY_OWNER, FACE.id), each.library.access("t").tags) == (FACE, ("森",))
    copy.close()


def test_what_is_past_a_tables_share_leaves_nothing_behind(store, monkeypatch):
    monkeypatch.setattr("stolik.storage.library.GUEST_ITEMS", 1)
    with pytest.raises(BadInput, match="limited to"):
        store.library.add([new("a", "A", pictures=[FACE.id], owner="t"), new("b", "B", owner="t")], [FACE])
    assert (store.library.find((), "", 0, 9, by_tags=True), store.blobs.get(LIBRARY_OWNER, FACE.id)) == (
        [],
        None,
    )
