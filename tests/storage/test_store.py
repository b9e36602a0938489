"""The protocol, on both stores."""

import random
from concurrent.futures import ThreadPoolExecutor, wait

import pytest
from msgspec.structs import replace

from stolik.storage.schema import BATCH
from stolik.storage.sqlite import SqliteStore
from stolik.storage.store import Commit, Conflict, Logged, Receipt, Stored
from tests.storage.places import add, entry, ids, info

RECEIPT = Receipt(seat="gm", key="ключ", digest="d", answer=b"{}")


def test_a_commit_is_all_there_after_reopening(place):
    store = place.open()
    store.create(info(), b"[1]")
    key, renamed = store.host_key(), replace(info(), name="nul \0 and 🎲")
    add(store, entry("a", text="nul \0"), entry("b"), info=renamed, state=b"[2]", receipt=RECEIPT)
    place.close()

    store = place.open()
    assert store.load("t") == Stored(info=renamed, state=b"[2]", sequence=1, length=2)
    assert list(store.entries("t", 0, 2)) == [entry("a", text="nul \0"), entry("b")]
    assert store.receipt("t", "gm", "ключ") == RECEIPT
    assert store.receipt("t", "anna", "ключ") is None
    assert store.host_key() == key
    assert len(key) > 40


def test_parts_that_are_left_out_stay(store):
    store.create(info(), b"[1]", [entry("a", at=7)])
    add(store)
    assert store.load("t") == Stored(info=info(), state=b"[1]", sequence=1, length=1)
    assert store.tables()[0].played == 7


def test_a_conflict_changes_nothing(place):
    store = place.open()
    store.create(info(), b"[]")
    add(store, entry("a"), receipt=RECEIPT)
    before, sound = place.rows(), Commit(table="t", sequence=1, length=1, state=b"[9]", entries=(entry("b"),))
    for fault in ({"sequence": 0}, {"sequence": 2}, {"length": 0}, {"table": "other"}, {"receipt": RECEIPT}):
        with pytest.raises(Conflict):
            store.commit(replace(sound, **fault))
    with pytest.raises(Conflict):
        store.create(info(), b"[9]", [entry("b")])
    assert place.rows() == before


def test_writers_who_race_get_one_order(place):
    stores = [place.open(), place.open()]
    stores[0].create(info(), b"0")

    def count_to_ten(writer):
        store, done = stores[writer % 2], 0
        while done < 10:
            now = store.load("t")
            count = int(now.state) + 1
            commit = Commit(table="t", sequence=now.sequence, length=now.length, entries=(entry(count),))
            try:
                store.commit(replace(commit, state=b"%d" % count))
                done += 1
            except Conflict:
                pass

    with ThreadPoolExecutor(6) as pool:
        list(pool.map(count_to_ten, range(6)))
    assert ids(stores[0].entries("t", 0, 60)) == [str(count) for count in range(1, 61)]


@pytest.mark.parametrize("odd", ["", "\0", "\ud800", "t' OR '1'='1", "%s ?", "я" * 5000], ids=range(6))
def test_looking_up_nonsense_finds_nothing(store, odd):
    store.create(info(), b"[]", [entry("a")])
    assert [store.load(odd), store.sequence(odd), store.position("t", odd)] == [None] * 3
    assert store.sequences([odd, "t"]) == {"t": 0}
    assert store.receipt("t", "gm", odd) is None
    add(store, receipt=replace(RECEIPT, key=odd))
    assert store.receipt("t", "gm", odd).answer == b"{}"


def test_tables_are_listed_by_when_they_were_played(store):
    for table, created in (("old", 10), ("new", 30), ("played", 5)):
        store.create(info(table, created), b"[]")
    add(store, entry("a", at=40), table="played")
    listed = [(each.info.id, each.played, each.length) for each in store.tables()]
    assert listed == [("played", 40, 1), ("new", 30, 0), ("old", 10, 0)]
    assert store.sequences([*map(str, range(BATCH)), "old", "played"]) == {"old": 0, "played": 1}


def test_undo_and_redo_mark_entries_at_their_own_table(store):
    for table in ("t", "twin"):
        store.create(info(table), b"[]", [entry("a"), entry("b"), entry("talk", "chat")])
    add(store, entry("u", "undo", takes=("b",)))
    assert ids(store.past("t", 4)) == ["u", "a"]
    assert ids(store.past("twin", 3)) == ["b", "a"]
    assert store.log("t", ["all"], 2, 1) == [Logged(2, entry("b"), undone=True)]
    add(store, entry("r", "redo", takes=("u",), restores=("b",)))
    assert ids(store.past("t", 5)) == ["b", "a"]
    assert [row.undone for row in store.log("t", ["all"], 5, 9)] == [False, False, False, True, False]


@pytest.mark.parametrize("length", [BATCH, BATCH * 2 + 57])
def test_a_long_journal_reads_as_a_list_would(store, length):
    rng = random.Random(length)
    audiences = [("all",), ("gm",), ("gm", "anna"), ("players",), ("gm", "boris")]
    journal, undone = [], set()
    for number in range(length):
        kind = rng.choice(["action", "answer", "chat", "seat", "undo"]) if number else "action"
        takes = (rng.choice(journal).id,) if kind == "undo" else ()
        journal.append(entry(number, kind, rng.choice(audiences), takes=takes))
        undone.update(takes)
    store.create(info(), b"[]", iter(journal))

    assert store.load("t").length == length
    assert store.position("t", "150") == 151
    for after, through in ((0, length), (3, 3), (1, BATCH), (190, length)):
        assert list(store.entries("t", after, through)) == journal[after:through]
    for through in (0, 9, length):
        newest_first = journal[:through][::-1]
        live = [each for each in newest_first if each.kind != "chat" and each.id not in undone]
        assert list(store.past("t", through)) == live
        for hears in (["all", "gm"], ["all", "players", "anna"], ["gm", "anna"], ["nobody"]):
            heard = [each for each in newest_first if each.audiences & set(hears)][:60][::-1]
            expected = [Logged(int(each.id) + 1, each, each.id in undone) for each in heard]
            assert store.log("t", hears, through, 60) == expected


@pytest.mark.parametrize("good", [3, BATCH * 2 + 3])
def test_a_table_is_made_whole_or_not_at_all(place, good):
    store = place.open()
    store.create(info("other"), b"[]")

    def failing():
        yield from map(entry, range(good))
        assert (store.load("t"), store.sequence("t"), len(store.tables())) == (None, None, 1)
        add(store, table="other")  # Other tables do not wait for an import.
        raise KeyError("part-way")

    with pytest.raises(KeyError, match="part-way"):
        store.create(info(), b"[]", failing())
    rows = place.rows()
    assert (len(rows["stolik_tables"]), rows["stolik_journal"], rows["stolik_audiences"]) == (1, [], [])
    assert len(rows["stolik_states"]) == 1


def test_what_a_crashed_import_left_is_cleared_away_later(place):
    store = place.open()
    for table in ("abandoned", "going-on", "whole"):
        store.create(info(table), b"[]", [entry("a")])
    place.sql("UPDATE stolik_tables SET sequence = -1 WHERE id <> 'whole'")
    place.sql("UPDATE stolik_tables SET played = 9999999999 WHERE id = 'going-on'")
    place.open()
    assert sorted(place.sql("SELECT table_id FROM stolik_journal")) == [("going-on",), ("whole",)]


def test_a_store_in_memory_is_its_own_and_serves_any_thread():
    store = SqliteStore.in_memory()
    store.create(info(), b"[]")
    with ThreadPoolExecutor(1) as pool:
        pool.submit(add, store, entry("a")).result()
    assert ids(store.past("t", 1)) == ["a"]
    assert SqliteStore.in_memory().tables() == []


def test_a_commit_waits_for_another_programs_lock(sqlite):
    store = sqlite.open()
    store.create(info(), b"[]")
    with ThreadPoolExecutor(1) as elsewhere:
        with sqlite.locked():
            waiting = elsewhere.submit(add, store, entry("a"))
            assert not wait([waiting], timeout=0.2).done
        waiting.result()
    assert store.sequence("t") == 1
