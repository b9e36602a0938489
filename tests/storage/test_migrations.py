"""Only format 1 exists, so these tests make up a format 2 and a format 3."""

import json

import pytest

from stolik.core import BadInput
from stolik.core.game import game_ids
from stolik.storage import list_backups, migrations, restore
from stolik.storage.migrations import Migration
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


@pytest.fixture
def old(place):
    """A store at format 1, still open."""
    store = place.open()
    for table in ("t", "u"):
        store.create(info(table), b'[{"coins":5}]', [entry(n, at=n) for n in range(1, 251)])
    return store


def test_steps_run_once_and_in_order_after_a_backup(place, old, new_place, monkeypatch):
    before = place.rows()
    place.close()
    monkeypatch.setattr(migrations, "STEPS", [DOUBLE, ADD_ONE])
    for store in (place.open(), place.open()):
        assert store.load("u").state == b'[{"coins":11,"game":"lantern"}]'
        assert [each.at for each in store.entries("u", 0, 250)] == list(range(2, 502, 2))
    (backup,) = list_backups(store)
    assert backup.reason == "migration"
    restore(backup.path, (copy := new_place("sqlite")).folder)
    assert copy.rows() == before
    assert copy.open().load("t").state == store.load("t").state


def test_only_the_steps_that_are_due_run(place, old, monkeypatch):
    place.sql("UPDATE stolik_meta SET value = '2' WHERE name = 'format'")
    monkeypatch.setattr(migrations, "STEPS", [DOUBLE, ADD_ONE])
    assert json.loads(place.open().load("t").state)[0]["coins"] == 6


def test_a_step_that_fails_part_way_changes_nothing(place, old, monkeypatch):
    before = place.rows()
    failing = DOUBLE._replace(entry=lambda game, entry: entry | {"at": 1 // (entry["at"] - 240)})
    monkeypatch.setattr(migrations, "STEPS", [failing])
    with pytest.raises(ZeroDivisionError):
        place.open()
    assert place.rows() == before


def test_nothing_is_migrated_without_its_backup(place, old, monkeypatch):
    before = place.rows()
    place.folder.mkdir(exist_ok=True)
    (place.folder / "backups").write_bytes(b"a file in the folder's place")
    monkeypatch.setattr(migrations, "STEPS", [DOUBLE])
    with refused("storage-unwritable"):
        place.open()
    assert place.rows() == before


def test_an_older_server_that_still_runs_can_write_nothing_more(place, old, monkeypatch):
    with monkeypatch.context() as newer:
        newer.setattr(migrations, "STEPS", [DOUBLE])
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
    monkeypatch.setattr(migrations, "STEPS", [Migration(state_step, entry_step)])
    campaign = imported(signed(document))
    assert list(campaign.entries) == table.journal
    newer = exported(table)
    assert json.loads(newer)["stolik"] == 2
    assert imported(newer).state == campaign.state
    monkeypatch.undo()
    with refused("storage-newer", kind=BadInput):
        imported(newer)
