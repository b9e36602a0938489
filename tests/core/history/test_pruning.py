"""A full table. Its limit is lowered to 20 records, but for the one test that fills a real one."""

import io

import pytest

from stolik.core import BadInput, Forbidden, Refusal, Scene, play
from stolik.core.commands.pieces import Copy, CoreEmptyLibrary, Remove
from stolik.core.commands.scenes import DiscardScene, NextScene, PrepareScene
from stolik.core.formats.packs import Header, Pack
from stolik.core.history.pruning import is_gone
from stolik.core.play import Amend, Redo
from stolik.storage.export import write_export
from stolik.storage.sqlite import SqliteStore
from stolik.table.campaigns import AddFile, import_table
from stolik.table.service import Tables
from stolik_lantern import game
from stolik_lantern.rules import Brave, Shadow

BRAVE = Brave(explorer="ida", shadow="creeper")
ONE_MORE = Copy(piece="creeper")


@pytest.fixture
def limit(monkeypatch):
    monkeypatch.setattr(play, "RECORD_LIMIT", 20)


def fill(table, scene):
    while len(table.state) < 20:
        table.put(Shadow(name="Filler", scene=scene))


def action_of(change):
    return change.entries[0].action


@pytest.mark.parametrize(
    ("scene", "way"),
    [
        ("vault", DiscardScene(scene="vault")),
        ("library", CoreEmptyLibrary()),
        ("vault", Remove(piece="keeper")),
    ],
)
def test_what_is_removed_makes_room_and_undo_goes_back_through_it(limit, table, scene, way):
    fill(table, scene)
    full = table.state
    with pytest.raises(BadInput, match=r"The table is full.* make room"):
        table.do(ONE_MORE)
    table.do(way)
    table.do(ONE_MORE)
    assert len(table.state) <= 20
    after = table.state
    table.undo()
    table.undo()
    assert table.state == full
    table.do(Redo())
    assert table.state.records() == after.records()[:-1]


def test_a_players_roll_finds_room_and_outlives_the_undoing_of_the_removal(limit, table, ida):
    fill(table, "vault")
    table.do(Remove(piece="lurker"))
    removal = action_of(table.do(Remove(piece="keeper")))
    table.do(BRAVE, ida, dice=[2, 3])
    assert table.state.maybe(Shadow, "keeper") is None
    table.undo(removal)
    assert not table.state.get(Shadow, "keeper").gone
    assert "Undone" not in table.log(ida)
    table.answer("accept", ida)
    assert not table.rolls


def test_a_removed_foe_stays_while_an_open_roll_names_it(limit, table, ida):
    table.do(BRAVE, ida, dice=[2, 3])
    fill(table, "vault")
    table.do(Remove(piece="creeper"))
    table.do(DiscardScene(scene="vault"))
    table.do(PrepareScene(title="The attic"))
    assert table.state.maybe(Scene, "vault") is None
    table.answer("accept", ida)
    assert "Ida braves Creeper" in table.log(ida)


def test_an_undo_that_opens_a_roll_again_brings_back_the_dropped_foe_that_it_names(limit, table, ida):
    table.do(BRAVE, ida, dice=[2, 3])
    leaving = action_of(table.do(NextScene(scene="vault")))
    fill(table, "library")
    table.do(Remove(piece="creeper"))
    table.do(CoreEmptyLibrary())
    table.do(Copy(piece="keeper"))
    assert table.state.maybe(Shadow, "creeper") is None
    table.undo(leaving)
    table.answer("accept", ida)
    assert "Dread 8 → Failure" in table.log(ida)


def test_a_scene_stays_while_a_piece_that_stays_names_it(limit, table, ida):
    table.do(BRAVE, ida, dice=[2, 3])
    table.edit(table.state.get(Shadow, "creeper"), scene="vault")
    fill(table, "vault")
    table.do(DiscardScene(scene="vault"))
    table.do(PrepareScene(title="The attic"))
    assert [record.id for record in table.state.records() if is_gone(record)] == ["vault", "creeper"]


def test_the_roll_that_made_room_can_be_amended(limit, table, ida):
    fill(table, "vault")
    table.do(DiscardScene(scene="vault"))
    [term] = table.do(BRAVE, ida, dice=[2, 3]).entries[0].terms
    table.do(Amend(terms={term.field: term.value + 1}))
    assert len(table.rolls) == 1


def test_undo_does_not_overfill_the_table(limit, table):
    fill(table, "vault")
    discarding = action_of(table.do(DiscardScene(scene="vault")))
    table.do(ONE_MORE)
    with pytest.raises(BadInput, match="The table is full"):
        table.undo(discarding)


def test_emptying_the_library_is_the_gms_and_leaves_the_scenes(table, ida):
    with pytest.raises(Refusal, match="library is empty"):
        table.do(CoreEmptyLibrary())
    table.do(Copy(piece="creeper", scene="library"))
    scene = table.view().scene
    with pytest.raises(Forbidden):
        table.do(CoreEmptyLibrary(), ida)
    table.do(CoreEmptyLibrary())
    assert (table.view().preparation.library, table.view().scene) == ((), scene)
    assert "library" not in table.log(ida)


@pytest.mark.slow
def test_a_discarded_scene_does_not_count_and_the_campaign_still_travels():
    tables = Tables(SqliteStore.in_memory(), lambda _: game)
    table = tables.create("lantern", "Cellar", "sample")

    def add_horde(at):
        horde = [Shadow(name="Rat", scene="lair")] * 10_001
        pack = Pack(header=Header(format=1, game="lantern"), records=(Scene(id="lair", title="Lair"), *horde))
        return tables.send_request(at.id, at.gm_token, lambda _: AddFile(pack=pack, title="Rats"), None, b"")

    def lairs(at):
        scenes = tables.seated(at.id, at.gm_token).game_view.preparation.scenes
        return {scene.id: len(scene.pieces) for scene in scenes if scene.title == "Lair"}

    add_horde(table)
    [first] = lairs(table)
    tables.send(table.id, table.gm_token, {"type": "discard-scene", "scene": first})
    done = add_horde(table)
    seated = tables.seated(table.id, table.gm_token)
    assert (done.action, seated.size < 10_100) == (seated.log[-1].action, True)

    copy = import_table(tables, io.BytesIO(b"".join(write_export(tables.store, table.id))))
    for _ in range(2):
        tables.send(copy.id, copy.gm_token, {"type": "undo"})
    assert lairs(copy) == {first: 10_001}
