"""These tests make up the next two formats. Real ones are in `test_fixtures.py`."""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from stolik.core import BadInput
from stolik.core.game import game_ids
from stolik.storage import back_up, list_backups, migrations, restore
from stolik.storage.migrations import Migration, Relation
from stolik.storage.store import Commit, Conflict
from tests.storage.campaigns import exported, imported, played, signed
from tests.storage.places import add, entry, info, refused

DOUBLE = Migration(
    state=lambda game, records: [record | {"coins": record["coins"] * 2} for record in records],
    entry=lambda game, entry: entry | {"at": entry["at"] * 2},
)
ADD_ONE = Migration(
    state=lambda game, records: [r | {"coins": r["coins"] + 1, "game": game} for r in records]
)
PICTURES = Relation(
    "stolik_pictures", "(id TEXT PRIMARY KEY, data {bytes} NOT NULL) {narrow}", {"stolik_by_data": "(data)"}
)
ADD_PICTURES = DOUBLE._replace(relations=(PICTURES,))

CURRENT = migrations.current_format()


def add_steps(monkeypatch, *steps):
    monkeypatch.setattr(migrations, "STEPS", [*migrations.STEPS[: CURRENT - 1], *steps])


@pytest.fixture
def old(place):
    """A store at the current format, still open."""
    store = place.open()
    for table in ("t", "u"):
        store.create(info(table), b'[{"coins":5}]', [entry(n, at=n) for n in range(1, 251)])
    return store


def test_steps_run_once_and_in_order_after_a_backup(place, old, new_place, monkeypatch):
    before = place.rows()
    place.close()
    add_steps(monkeypatch, DOUBLE, ADD_ONE)
    for store in (place.open(), place.open()):
        assert store.load("u").state == b'[{"coins":11,"game":"lantern"}]'
        assert [each.at for each in store.entries("u", 0, 250)] == list(range(2, 502, 2))
    (backup,) = list_backups(store)
    assert backup.reason == "migration"
    restore(backup.path, (copy := new_place("sqlite")).folder)
    assert copy.rows() == before
    assert copy.open().load("t").state == store.load("t").state


def test_a_step_is_given_the_changes_since_the_state_was_whole(place, old, monkeypatch):
    add(old, state=b'[{"id":"a","coins":5}]')
    add(old, changes=b'{"replaced":{"a":{"id":"a","coins":6}},"removed":[],"inserted":[]}')
    add_steps(monkeypatch, DOUBLE)
    assert place.open().load("t").state == b'[{"id":"a","coins":12}]'


def test_only_the_steps_that_are_due_run(place, old, monkeypatch):
    place.sql(f"UPDATE stolik_meta SET value = '{CURRENT + 1}' WHERE name = 'format'")
    add_steps(monkeypatch, DOUBLE, ADD_ONE)
    assert json.loads(place.open().load("t").state)[0]["coins"] == 6


def test_a_step_that_fails_part_way_changes_nothing(place, old, monkeypatch):
    before = place.rows()
    failing = DOUBLE._replace(entry=lambda game, entry: entry | {"at": 1 // (entry["at"] - 240)})
    add_steps(monkeypatch, failing)
    with pytest.raises(ZeroDivisionError):
        place.open()
    assert place.rows() == before


def test_nothing_is_migrated_without_its_backup(place, old, monkeypatch):
    before = place.rows()
    place.folder.mkdir(exist_ok=True)
    (place.folder / "backups").write_bytes(b"a file in the folder's place")
    add_steps(monkeypatch, DOUBLE)
    with refused("storage-unwritable"):
        place.open()
    assert place.rows() == before


def test_an_older_server_that_still_runs_can_write_nothing_more(place, old, monkeypatch):
    with monkeypatch.context() as newer:
        add_steps(newer, DOUBLE)
        place.open()
    with pytest.raises(Conflict):
        old.commit(Commit(table="t", sequence=0, length=250, state=b"[]"))
    with refused("storage-newer"):
        add(old, entry("late"))
    with refused("storage-newer"):
        old.create(info("new"), b"[]")


def test_an_export_goes_through_the_same_steps_before_it_is_checked(monkeypatch):
    table = played(game_ids()[0], 10)
    document = json.loads(exported(table))
    for part in (*document["state"], *document["journal"]):
        part["obsolete"] = part.get("record") or part.pop("seat")

    def entry_step(game, entry):
        return entry | {"seat": entry["obsolete"]}

    def state_step(game, records):
        return [{name: value for name, value in each.items() if name != "obsolete"} for each in records]

    with refused("export-unsound", kind=BadInput):
        imported(signed(document))
    add_steps(monkeypatch, Migration(state_step, entry_step))
    campaign = imported(signed(document))
    assert list(campaign.entries) == table.journal
    newer = exported(table)
    assert json.loads(newer)["stolik"] == CURRENT + 1
    assert imported(newer).state == campaign.state
    monkeypatch.undo()
    with refused("storage-newer", kind=BadInput):
        imported(newer)


def add_picture(place):
    data = "'\\x00ff'" if place.url else "x'00ff'"
    place.sql(f"INSERT INTO stolik_pictures VALUES ('map', {data})")


def added_names(place):
    catalog = "SELECT relname AS name FROM pg_class" if place.url else "SELECT name FROM sqlite_master"
    return {name for (name,) in place.sql(catalog)} & {"stolik_pictures", "stolik_by_data"}


def test_a_new_database_has_an_added_relation_and_is_refused_without_it(place, monkeypatch):
    add_steps(monkeypatch, ADD_PICTURES)
    assert list_backups(place.open()) == []
    assert added_names(place) == {"stolik_pictures", "stolik_by_data"}
    place.close()
    place.sql("DROP TABLE stolik_pictures")
    with refused("storage-damaged"):
        place.open()


def test_servers_that_start_at_once_add_a_relation_once(place, old, monkeypatch):
    place.close()
    add_steps(monkeypatch, ADD_PICTURES)
    with ThreadPoolExecutor() as pool:
        stores = list(pool.map(lambda _: place.open(), range(3)))
    assert [store.load("t").state for store in stores] == [b'[{"coins":10}]'] * 3
    assert added_names(place) == {"stolik_pictures", "stolik_by_data"}


def test_a_crash_after_a_relation_is_added_leaves_the_old_format(place, old, monkeypatch):
    before = place.rows()
    place.close()
    script = f"""
import os, pathlib
from stolik.storage import migrations, open_store
from stolik.storage.migrations import Migration, Relation
migrations.STEPS += [Migration(entry=lambda game, entry: os._exit(9), relations=({PICTURES!r},))]
open_store(pathlib.Path({str(place.folder)!r}), {place.url!r})"""
    assert subprocess.run([sys.executable, "-c", script], check=False, timeout=60).returncode == 9
    assert (place.rows(), added_names(place)) == (before, set())
    add_steps(monkeypatch, ADD_PICTURES)
    assert place.open().load("t").state == b'[{"coins":10}]'


@pytest.mark.parametrize("kind", ["sqlite", "postgres"])
@pytest.mark.parametrize("prepared", [False, True], ids=["untouched", "opened before"])
def test_backups_from_before_and_after_an_added_relation_restore(
    place, old, new_place, monkeypatch, kind, prepared
):
    for_older, for_newer = new_place(kind), new_place(kind)
    if prepared:
        for_newer.open().close()
    add_steps(monkeypatch, ADD_PICTURES)
    if prepared:
        for_older.open().close()
    (older,) = list_backups(store := place.open())
    add_picture(place)
    restore(back_up(store), for_newer.folder, for_newer.url)
    restore(older.path, for_older.folder, for_older.url)
    for copy, pictures in ((for_older, []), (for_newer, [("map", b"\x00\xff")])):
        assert copy.open().load("u").state == b'[{"coins":10}]'
        assert copy.sql("SELECT * FROM stolik_pictures") == pictures


def test_nothing_is_restored_over_the_rows_of_an_added_relation(sqlite, postgres, monkeypatch):
    add_steps(monkeypatch, ADD_PICTURES)
    postgres.open()
    add_picture(postgres)
    with refused("storage-not-empty"):
        restore(back_up(sqlite.open()), postgres.folder, postgres.url)
