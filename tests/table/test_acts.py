"""Scenes in acts: their order, undo, packs, and Torg's own acts."""

import pytest

from stolik.content import BadFile, read_file, write_preparation
from stolik.core import BadInput, act_due
from stolik.core.commands.acts import CoreMoveAct, CoreMoveScene, CoreRemoveAct, CoreWriteAct
from stolik.core.commands.scenes import DiscardScene, NextScene, PrepareScene
from stolik.core.game import load_game
from stolik.core.model.acts import CoreAct, running_order
from stolik.core.model.records import Scene
from stolik.core.model.seats import GM_SEAT
from stolik.core.play import Undo
from stolik.games.torg.records import clock_of
from stolik.games.torg.scenes_and_acts import NextAct
from stolik.games.torg.ui.parts.rounds import next_step
from stolik.table.campaigns import AddFile
from stolik.testing import Sandbox


def outline(table):
    """Such as `One:ab Two:c :d`."""
    return " ".join(
        f"{act.title if act else ''}:{''.join(s.title for s in scenes if isinstance(s.title, str))}"
        for act, scenes in running_order(table.state)
    )


def prepared(game="drd2"):
    table = Sandbox(load_game(game))
    for title in ("One", "Two"):
        table.do(CoreWriteAct(title=title))
    ids = {act.title: act.id for act in table.state.all(CoreAct)}
    for title, act in (("a", "One"), ("b", "One"), ("c", "Two"), ("d", None), ("e", None)):
        table.do(PrepareScene(title=title, act=ids.get(act)))
    return table, ids | {scene.title: scene.id for scene in table.state.all(Scene)}


def test_scenes_and_acts_are_moved_and_each_move_is_undone():
    table, ids = prepared()
    ann = table.join()
    seen, steps = table.view(ann), [outline(table)]
    for command, expected in [
        (CoreMoveScene(scene=ids["b"], before=ids["a"]), "One:ba Two:c :de"),
        (CoreMoveScene(scene=ids["e"], before=ids["d"]), "One:ba Two:c :ed"),
        (CoreMoveScene(scene=ids["d"], before=ids["c"]), "One:ba Two:dc :e"),
        (CoreMoveScene(scene=ids["b"], act=ids["Two"]), "One:a Two:dcb :e"),
        (CoreMoveScene(scene=ids["c"]), "One:a Two:db :ec"),
        (CoreMoveAct(act=ids["Two"], before=ids["One"]), "Two:db One:a :ec"),
        (CoreWriteAct(act=ids["Two"], title="First"), "First:db One:a :ec"),
        (DiscardScene(scene=ids["a"]), "First:db One: :ec"),
        (CoreRemoveAct(act=ids["Two"]), "One: :ecdb"),
    ]:
        table.do(command)
        assert outline(table) == expected
        steps.append(expected)
    assert table.view(ann) == seen
    for expected in reversed(steps[:-1]):
        table.do(Undo())
        assert outline(table) == expected
    with pytest.raises(BadInput, match="“c” is not in the act “One”"):
        table.do(CoreMoveScene(scene=ids["d"], act=ids["One"], before=ids["c"]))


def test_a_pack_keeps_the_acts_and_the_order():
    table, ids = prepared()
    table.do(CoreMoveAct(act=ids["One"]))
    table.do(CoreMoveScene(scene=ids["e"], before=ids["d"]))
    table.do(DiscardScene(scene=ids["a"]))
    other = Sandbox(table.game)
    other.do(AddFile(pack=read_file(write_preparation(table.game, table.state).data).pack, title="x"))
    assert outline(other) == "Two:c One:b :ed"
    assert [act.title for act in other.view().preparation.acts] == ["Two", "One"]


def test_a_pack_may_put_a_scene_in_one_act_and_nothing_else_in_any():
    text = """pack = { format = 1, game = "drd2" }
        scene = [{ id = "den" }]
        creature = [{ id = "bear", name = "Bear" }]
        core-act = [{ title = "One", scenes = ["den", "bear"] }, { title = "Two", scenes = ["den"] }]"""
    with pytest.raises(BadFile) as refused:
        read_file(text.encode())
    assert [fault.what.id for fault in refused.value.faults] == ["file-wrong-reference", "file-scene-twice"]


def offers_an_act(table):
    return NextAct() in [step.button.command for step in next_step(table.state, GM_SEAT).steps]


def test_torg_offers_its_next_act_once_play_comes_to_the_next_prepared_one():
    table, ids = prepared("torg")
    for scene, offered in (("a", False), ("b", False), ("c", True)):
        table.do(NextScene(scene=ids[scene]))
        assert (offers_an_act(table), clock_of(table.state).act) == (offered, 1)
    table.do(NextAct())
    assert (offers_an_act(table), clock_of(table.state).act) == (False, 2)


def test_a_torg_act_that_was_begun_ahead_is_not_offered_again():
    table, ids = prepared("torg")
    table.do(NextScene(scene=ids["b"]))
    table.do(NextAct())
    table.do(NextScene(scene=ids["c"]))
    assert act_due(table.state) is None
