"""Each failure gives a clear error and half-makes nothing, and the same store works once the cause goes."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, nullcontext
from types import NoneType

import pytest
from msgspec.structs import replace

from stolik.storage import StorageError
from stolik.storage.store import Commit, KeyTaken, Receipt
from tests.storage.places import add, entry, eventually, ids, info, refused

LARGE = Commit(
    table="t",
    sequence=0,
    length=1,
    state=b"[2]",
    entries=(entry("b", text="x" * 100_000),),
    receipt=Receipt(seat="gm", key="k", digest="d", answer=b"{}"),
)


def seeded(place):
    store = place.open()
    store.create(info(), b"[1]", [entry("a")])
    return store


def check_recovers(store):
    assert (store.load("t").state, store.receipt("t", "gm", "k")) == (b"[1]", None)
    store.commit(LARGE)
    assert (store.load("t").state, ids(store.entries("t", 0, 2))) == (b"[2]", ["a", "b"])


@contextmanager
def sqlite_full(store):
    store._writer.execute("PRAGMA max_page_count = 1")
    yield
    store._writer.execute("PRAGMA max_page_count = 1000000")


def test_a_full_disk(place):
    store = seeded(place)
    before = place.rows()
    with place.postgres_full() if place.url else sqlite_full(store):
        with refused("storage-full"):
            store.commit(LARGE)
        with refused("storage-full"):
            store.create(info("new"), b"[]", LARGE.entries)
        assert place.rows() == before
    check_recovers(store)


def test_a_locked_database_can_still_be_read(impatient, place):
    store = seeded(place)
    with place.locked():
        with refused("storage-locked"):
            store.commit(LARGE)
        assert ids(store.log("t", ["all"], 9, 9)) == ["a"]
    check_recovers(store)


@pytest.mark.parametrize("full", [False, True])
def test_commits_that_share_a_transaction_each_get_their_own_outcome(sqlite, full):
    store = seeded(sqlite)
    for table in "uvw":
        store.create(info(table), b"[1]", [entry("a")])
    add(store, table="u", receipt=LARGE.receipt)
    group = [replace(LARGE, table="u", sequence=1), replace(LARGE, table="v"), replace(LARGE, table="w")]
    with ThreadPoolExecutor(4) as pool, sqlite_full(store) if full else nullcontext():
        with sqlite.locked():
            first = pool.submit(store.commit, Commit(table="t", sequence=0, length=1))
            eventually(store._lock.locked)
            rest = [pool.submit(store.commit, commit) for commit in group]
            eventually(lambda: len(store._commits._waiting) == 3)
        outcomes = [type(each.exception()) for each in (first, *rest)]
    assert outcomes == [NoneType, *([StorageError] * 3 if full else [KeyTaken, NoneType, NoneType])]
    assert [store.load(table).length for table in "uvw"] == ([1, 1, 1] if full else [1, 2, 2])
    assert len(sqlite.rows()["stolik_journal"]) == (4 if full else 6)


@pytest.mark.parametrize(("relation", "sound"), [("stolik_states", "[1]"), ("stolik_tables", "")])
def test_one_changed_digit_in_a_state_or_its_changes_is_noticed(place, relation, sound):
    store = seeded(place)
    as_bytes = "BYTEA" if place.url else "BLOB"
    place.sql(f"UPDATE {relation} SET state = CAST('[7]' AS {as_bytes})")
    with refused("storage-damaged"):
        store.load("t")
    place.sql(f"UPDATE {relation} SET state = CAST('{sound}' AS {as_bytes})")
    check_recovers(store)


def test_changes_without_their_whole_state_are_damage(place):
    store = seeded(place)
    place.sql("DELETE FROM stolik_states")
    with refused("storage-damaged"):
        store.load("t")


def test_a_value_of_the_wrong_type_is_damage_too(sqlite):
    store = seeded(sqlite)
    sqlite.sql("UPDATE stolik_tables SET info = 7")
    with refused("storage-damaged"):
        store.tables()


@pytest.mark.parametrize("harm", ["UPDATE stolik_journal SET entry = '{'", "DELETE FROM stolik_journal"])
def test_a_damaged_journal_is_not_passed_off_as_whole(place, harm):
    store = seeded(place)
    place.sql(harm)
    with refused("storage-damaged"):
        store.log("t", ["all"], 1, 9)
    with refused("storage-damaged"):
        list(store.entries("t", 0, 1))


def test_pages_that_go_bad_under_a_running_store(sqlite):
    seeded(sqlite)
    sqlite.close()
    sound, store = sqlite.file.read_bytes(), sqlite.open()
    store._writer.execute("PRAGMA shrink_memory")
    while store._readers:
        store._readers.pop().close()
    sqlite.file.write_bytes(sound[:4096].ljust(len(sound), b"\xff"))
    with refused("storage-damaged"):
        store.load("t")
    with refused("storage-damaged"):
        store.commit(LARGE)
    sqlite.file.write_bytes(sound)
    check_recovers(store)


def test_nothing_is_acknowledged_into_a_file_that_has_gone(sqlite):
    store = seeded(sqlite)
    elsewhere = sqlite.file.rename(sqlite.folder / "elsewhere")
    with refused("storage-moved"):
        store.commit(LARGE)
    elsewhere.rename(sqlite.file)
    check_recovers(store)


def test_a_closed_store_says_so(place):
    store = seeded(place)
    store.close()
    with refused("storage-closed"):
        store.commit(LARGE)


def test_connections_that_were_cut_while_idle_are_never_noticed(postgres):
    store = seeded(postgres)
    postgres.sql(
        "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity"
        " WHERE application_name = 'stolik' AND datname = current_database()"
    )
    check_recovers(store)


def test_a_connection_lost_in_the_middle_of_a_commit(postgres):
    store = seeded(postgres)
    waiting = "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE wait_event_type = 'Lock'"
    cutter = threading.Thread(target=eventually, args=(lambda: postgres.sql(waiting),))
    with postgres.locked(), refused("storage-disconnected"):
        cutter.start()
        store.commit(LARGE)
    cutter.join()
    check_recovers(store)


def test_postgres_crashes_and_comes_back(cluster, postgres):
    store, other, heard = seeded(postgres), postgres.open(), []
    store.watch(heard.append)
    eventually(lambda: heard == [None])
    cluster.crash()
    try:
        with refused("storage-disconnected"):
            store.commit(LARGE)
    finally:
        cluster.start()

    def is_back():
        try:
            return store.sequence("t") == 0
        except StorageError:
            return False

    eventually(is_back, seconds=10)
    check_recovers(store)
    eventually(lambda: heard.count(None) > 1)
    add(other, entry("c"))
    eventually(lambda: "t" in heard)
