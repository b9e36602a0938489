import threading
from datetime import UTC, datetime, timedelta

import pytest

from stolik.core import BadInput
from stolik.storage import back_up, back_up_if_due, list_backups, restore
from stolik.storage.store import Receipt
from tests.storage.places import add, entry, eventually, ids, info, refused

NOW = datetime(2030, 1, 1, tzinfo=UTC)


@pytest.mark.parametrize("into", ["sqlite", "postgres"])
def test_a_backup_of_either_store_restores_into_either(place, new_place, into):
    store = place.open()
    store.create(info(), b"[1]", map(entry, range(450)))
    add(store, entry("u", "undo", takes=("7",)), receipt=Receipt(seat="gm", key="k", digest="d", answer=b"1"))
    other = new_place(into)
    assert restore(back_up(store), other.folder, other.url) is None
    assert other.rows() == place.rows()
    add(restored := other.open(), entry("on"))
    assert ids(restored.past("t", 999))[:3] == ["on", "u", "449"]


def test_a_backup_made_during_play_is_one_moment(place, new_place):
    store, stop = place.open(), threading.Event()
    store.create(info(), b"300", map(entry, range(300)))

    def play():
        for count in range(301, 5000):
            if not stop.is_set():
                add(store, entry(f"e{count}"), state=b"%d" % count)

    (player := threading.Thread(target=play)).start()
    try:
        backups = [eventually(lambda n=n: store.sequence("t") > n * 5 and back_up(store)) for n in range(4)]
    finally:
        stop.set()
        player.join()
    for backup in backups:
        restore(backup, (copy := new_place("sqlite")).folder)
        stored, rows = copy.open().load("t"), copy.rows()
        assert (
            int(stored.state) == stored.length == len(rows["stolik_journal"]) == len(rows["stolik_audiences"])
        )


def test_one_backup_a_day_and_a_stated_number_of_each_kind(store):
    assert back_up_if_due(store, NOW) is None
    store.create(info(), b"[]")
    made = [back_up_if_due(store, NOW + timedelta(hours=12 * half)) for half in range(32)]
    assert [bool(path) for path in made] == [True, False] * 16
    (mine := store.backups / "stolik-before-the-finale.db").touch()
    pressed = [back_up(store, now=NOW + timedelta(days=20, seconds=n)) for n in range(12)]
    assert [backup.path for backup in list_backups(store)] == pressed[:1:-1] + made[-2:2:-2]
    assert len(list(store.backups.iterdir())) == 10 + 14 + 1
    assert mine.exists()


def test_a_clock_that_was_wrong_does_not_stop_backups(store):
    store.create(info(), b"[]")
    back_up_if_due(store, NOW + timedelta(days=4000))
    assert back_up_if_due(store, NOW).exists()


@pytest.mark.parametrize(("reason", "kept"), [("daily", 14), ("manual", 10), ("migration", 3)])
def test_backups_from_the_future_push_out_none_and_are_not_deleted(sqlite, reason, kept):
    store = sqlite.open()
    ahead = [back_up(store, reason, NOW + timedelta(days=400 + n)) for n in range(kept)]
    made = [back_up(store, reason, NOW + timedelta(minutes=n)) for n in range(kept + 2)]
    assert [backup.path for backup in list_backups(store)][::-1] == made[2:] + ahead


def test_a_daily_backup_from_the_future_never_stands_in_for_one_even_when_its_day_comes(sqlite):
    store = sqlite.open()
    store.create(info(), b"[]")
    for days in range(3):
        back_up(store, "daily", NOW + timedelta(days=days, hours=5))
    made = [back_up_if_due(store, NOW + timedelta(hours=12 * half)) for half in range(40)]
    assert [bool(path) for path in made] == [True, False] * 20
    assert sorted(store.backups.iterdir()) == made[12::2]


@pytest.mark.parametrize("relation", ["stolik_tables", "stolik_states"])
def test_damaged_data_never_pushes_out_a_good_backup(place, relation):
    store = place.open()
    store.create(info(), b"[]")
    good = back_up(store)
    place.sql(f"UPDATE {relation} SET checksum = checksum + 1")
    with refused("storage-damaged"):
        back_up(store)
    assert list(store.backups.iterdir()) == [good]


def test_a_backup_never_overwrites_and_says_where_it_cannot_write(store, tmp_path):
    (taken := tmp_path / "taken").write_bytes(b"mine")
    with refused("storage-file-exists"):
        store.backup(taken)
    with refused("storage-unwritable"):
        store.backup(taken / "inside")
    assert taken.read_bytes() == b"mine"


def test_restoring_over_a_damaged_database_sets_it_aside(sqlite):
    store = sqlite.open()
    store.create(info(), b"[1]")
    backup = back_up(store)
    add(store, state=b"[2]")
    with refused("storage-in-use"):
        restore(backup, sqlite.folder)
    sqlite.close()
    sqlite.file.write_bytes(b"damaged" * 999)
    aside = restore(backup, sqlite.folder)
    assert (aside / "stolik.db").read_bytes() == b"damaged" * 999
    assert sqlite.open().load("t").state == b"[1]"


def test_restoring_never_overwrites_tables_in_postgres(postgres, new_place):
    store = postgres.open()
    store.create(info(), b"[1]")
    with refused("storage-not-empty"):
        restore(backup := back_up(store), None, postgres.url)
    (unused := new_place("postgres")).open().close()
    restore(backup, None, unused.url)
    assert unused.open().host_key() == store.host_key()


def test_a_bad_backup_changes_nothing(place, tmp_path):
    store = place.open()
    store.create(info(), b"[12345]", map(entry, range(300)))
    sound = back_up(store).read_bytes()
    place.close()
    before, bad = place.rows(), tmp_path / "bad.db"
    for content in (
        sound[:-5000],
        sound.replace(b"[12345]", b"[12845]"),
        b"{}" * 999,
        sound[:-4096] + bytes(4096),
    ):
        bad.write_bytes(content)
        with refused("storage-bad-backup", kind=BadInput):
            restore(bad, place.folder, place.url)
    with refused("storage-bad-backup", kind=BadInput):
        restore(tmp_path / "missing.db", place.folder, place.url)
    assert place.rows() == before
