"""No game has a migration yet, so these tests make up later versions of games."""

import io
import json
from concurrent.futures import ThreadPoolExecutor
from typing import ClassVar

import msgspec
import pytest

from stolik.content import read_file, write_preparation
from stolik.core import Actor, BadInput, Data, NotFound, Record
from stolik.core.formats.codec import decode_state
from stolik.core.formats.packs import built_in_pack
from stolik.core.game import game_ids, load_game
from stolik.storage import back_up, list_backups, restore
from stolik.storage.export import read_export, write_export
from stolik.storage.sqlite import SqliteStore
from stolik.table.campaigns import import_table
from stolik.table.service import Tables
from stolik.testing import Sandbox
from stolik_lantern import game as first
from stolik_lantern import rules
from tests.storage.campaigns import exported, played
from tests.storage.places import refused


def version_of(game, *migrations, **changes):
    fields = {"migrations": migrations, "__module__": type(game).__module__, **changes}
    return type("Later", (type(game),), fields)()


def in_drops(record):
    """Version 2 counts oil in drops, ten to the flask, and gives each flask a wick."""
    if record["record"] == "explorer":
        flasks = record.pop("oil", 2)
        record |= {"drops": flasks * 10, "wicks": flasks}
    return record


def harder(record):
    """Version 3 raises every dread by one."""
    return record | {"dread": record.get("dread", 8) + 1} if record["record"] == "shadow" else record


class Explorer(Actor):
    playable: ClassVar[bool] = True

    nerve: int = 3
    drops: int = 20
    wicks: int = 2

    def bounds(self):
        return {"nerve": (0, 3), "drops": (0, 50), "wicks": (0, 5)}


RECORDS = (Explorer, rules.Shadow, rules.Braving)
BLIND = {"view": lambda *_: Data(), "offers": lambda *_: ()}
SECOND = version_of(first, in_drops, records=RECORDS, **BLIND)
THIRD = version_of(first, in_drops, harder, records=RECORDS, **BLIND)


class Table:
    """The example game's sample, as its GM plays it under one version after another."""

    def __init__(self, store, game=first):
        self.opened = Tables(store, lambda _: game).create("lantern", "Cellar", "sample")
        self.id = self.opened.id
        self.under(game, store)

    def under(self, game, store):
        self.tables = Tables(store, lambda _: game)
        return self

    def send(self, kind, **fields):
        return self.tables.send(self.id, self.opened.gm_token, {"type": kind, **fields}).action

    def adjust(self, counter, by):
        return self.send("adjust", record="ida", counter=counter, by=by)

    def state(self):
        game = self.tables.seated(self.id, self.opened.gm_token).game
        return decode_state(game, self.tables.store.load(self.id).state)

    def get(self, key):
        return self.state().get(Record, key)

    def oil(self):
        return self.get("ida").drops, self.get("ida").wicks


def test_the_state_is_migrated_once_and_old_actions_are_undone_and_redone(store):
    table = Table(store)
    earlier = table.adjust("oil", 3)
    table.adjust("oil", -1)
    table.adjust("nerve", -1)
    table.send("undo")
    assert table.under(THIRD, store).oil() == (40, 4)
    assert table.under(THIRD, store).get("keeper").dread == 12
    table.send("redo")
    assert table.get("ida").nerve == 2
    table.send("undo", action=earlier)
    assert (table.oil(), table.get("ida").nerve) == ((10, 1), 2)
    table.send("redo")
    assert table.oil() == (40, 4)


def test_only_the_migrations_that_are_due_run(store):
    table = Table(store, SECOND)
    table.adjust("drops", 5)
    assert (table.under(THIRD, store).oil(), table.get("creeper").dread) == ((25, 2), 9)


def test_clamps_and_their_lifts_follow_effects_that_multiply(store):
    table = Table(store)
    filled, burnt = table.adjust("oil", 3), table.adjust("oil", -5)
    table.send("undo", action=filled)  # 0 - 3 is clamped to 0.
    assert table.under(SECOND, store).oil() == (0, 0)
    table.send("undo", action=burnt)
    assert table.oil() == (20, 2)

    table = Table(store)
    spilt = table.adjust("oil", -1)
    filled, burnt = table.adjust("oil", 4), table.adjust("oil", -5)
    table.send("undo", action=filled)
    table.send("undo", action=burnt)  # It lifts the clamp, which must not be lifted again.
    assert table.under(SECOND, store).oil() == (10, 1)
    table.send("undo", action=spilt)
    assert table.oil() == (20, 2)


def test_an_old_open_roll_is_amended_on_its_dice(store):
    table = Table(store)
    table.send("sit-out", actor="ida", away=False)
    table.send("brave", explorer="ida", shadow="creeper", dice=[2, 3])
    table.under(version_of(first, harder), store).send("amend", terms={"darkness": 2})
    (roll,) = table.state().all(rules.Braving)
    assert (roll.total, table.get("creeper").dread) == (3, 9)


def test_one_backup_comes_first_and_restores_under_either_version(place, store, new_place):
    tables = [Table(store), Table(store)]
    before = place.rows()
    later = Tables(store, lambda _: SECOND)
    for table in tables:
        later.seated(table.id, table.opened.gm_token)
    (backup,) = list_backups(store)
    restore(backup.path, (copy := new_place("sqlite")).folder)
    assert (backup.reason, copy.rows()) == ("migration", before)
    assert tables[0].under(first, copy.open()).get("ida").oil == 2
    assert tables[0].under(SECOND, copy.open()).oil() == (20, 2)
    restore(back_up(store), (copy := new_place("sqlite")).folder)
    assert tables[1].under(SECOND, copy.open()).oil() == (20, 2)


def test_nothing_is_migrated_without_its_backup(place, store):
    table, before = Table(store), place.rows()
    place.folder.mkdir(exist_ok=True)
    (place.folder / "backups").write_bytes(b"a file in the folder's place")
    with refused("storage-unwritable"):
        table.under(SECOND, store).oil()
    assert place.rows() == before
    (place.folder / "backups").unlink()
    assert table.oil() == (20, 2)


def test_servers_that_open_a_table_at_once_migrate_it_once(place, store):
    table = Table(store)
    table.adjust("oil", 1)
    servers = [Tables(place.open(), lambda _: THIRD) for _ in range(3)]
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda server: server.seated(table.id, table.opened.gm_token), servers))
    with refused("error-newer-game"):
        table.adjust("oil", 1)  # A server that still runs the first version.
    assert (table.under(THIRD, store).get("keeper").dread, table.oil()) == (12, (30, 3))


@pytest.mark.parametrize(
    "migration",
    [
        lambda record: record | {"nerve": record["no such field"]},
        lambda record: None,
        lambda record: record | {"id": "other"},
        lambda record: record | {"unknown": 1},
        lambda record: record | {"oil": 6} if record["record"] == "explorer" else record,
        lambda record: record | {"oil": 6 // record["oil"]} if record["record"] == "explorer" else record,
    ],
    ids=["raises", "no record", "new id", "unknown field", "out of bounds", "fails in the past"],
)
def test_a_failing_or_missing_game_changes_nothing_and_stops_no_other_table(sqlite, migration):
    table = Table(store := sqlite.open())
    table.adjust("oil", -2)
    table.adjust("oil", 2)
    other = Tables(store).create(game_ids()[0], "Other")
    before, broken = sqlite.rows(), version_of(first, migration)
    table.tables = Tables(store, lambda name: broken if name == "lantern" else load_game(name))
    for _ in range(2):
        with refused("error-game-migration"):
            table.get("ida")
    with refused("error-game-migration", kind=BadInput):
        read_export(io.BytesIO(b"".join(write_export(store, table.id))), lambda _: broken)
    assert (sqlite.rows(), list_backups(store)) == (before, [])
    assert table.tables.send(other.id, other.gm_token, {"type": "say", "text": "Still here"}).id
    with refused("error-no-such-game", kind=NotFound):
        Tables(store, lambda _: load_game("absent")).seated(table.id, table.opened.gm_token)


def test_an_older_export_is_migrated_and_a_newer_one_refused():
    table = Table(store := SqliteStore.in_memory())
    table.adjust("oil", 3)
    older = b"".join(write_export(store, table.id))
    assert "game_version" not in json.loads(older)["table"]
    table.opened = import_table(table.under(SECOND, store).tables, io.BytesIO(older))
    table.id = table.opened.id
    assert table.oil() == (50, 5)
    table.send("undo")
    assert table.oil() == (20, 2)
    newer = b"".join(write_export(store, table.id))
    assert json.loads(newer)["table"]["game_version"] == 2
    assert read_export(io.BytesIO(newer), lambda _: SECOND).state == store.load(table.id).state
    with refused("error-newer-game", kind=BadInput):
        read_export(io.BytesIO(newer), lambda _: first)


def test_an_export_that_a_migration_overtakes_is_not_finished():
    table = Table(store := SqliteStore.in_memory())
    table.adjust("oil", 3)
    export = write_export(store, table.id)
    table.under(SECOND, store).oil()
    with refused("error-table-busy"):
        b"".join(export)


def test_an_older_pack_is_migrated_and_a_newer_one_refused():
    older = b'[pack]\nformat = 1\ngame = "lantern"\n[[explorer]]\nname = "Ida"\noil = 4\n'
    (ida,) = read_file(older, "ida.toml", SECOND).pack.records
    assert (ida.drops, ida.wicks) == (40, 4)
    assert [r.dread for r in built_in_pack(THIRD, "sample").records if isinstance(r, rules.Shadow)] == [
        9,
        9,
        12,
    ]
    newer = write_preparation(THIRD, Sandbox(THIRD).state).data
    assert b"game_version = 3" in newer
    assert read_file(newer, "cellar.toml", THIRD).pack.records[-1].dread == 12
    for data, game, cause in (
        (newer, SECOND, "newer version of Lantern"),
        (older.replace(b"4", b"{}"), SECOND, "could not bring this data up"),
        (newer.replace(b"game_version = 3", b"game_version = 0"), THIRD, "game_version"),
    ):
        with pytest.raises(BadInput, match=cause):
            read_file(data, "cellar.toml", game)


@pytest.mark.parametrize("game_id", game_ids())
@pytest.mark.slow
def test_a_migration_that_changes_nothing_leaves_any_journal_as_it_is(game_id):
    table = played(game_id, 150)
    later = version_of(table.game, lambda record: record)
    campaign = read_export(io.BytesIO(exported(table)), lambda _: later)
    assert campaign.state == msgspec.json.encode(table.state.records())
    assert json.loads(msgspec.json.encode(list(campaign.entries))) == json.loads(exported(table))["journal"]
