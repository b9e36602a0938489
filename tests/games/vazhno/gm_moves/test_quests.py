import pytest

from stolik.core import GM_SEAT, LIBRARY, NextScene, replace
from stolik.core.commands.pieces import Copy, Remove
from stolik.games.vazhno.characters.negative_lines import AddNegativeLine
from stolik.games.vazhno.gm_moves.opponents import Opponent
from stolik.games.vazhno.gm_moves.quests import AddQuest, CompleteQuest, Quest
from stolik.games.vazhno.gm_moves.rewards import MONEY_LIMIT, Goods
from stolik.games.vazhno.gm_moves.threats import AddThreat, LandThreat, Threat
from stolik.games.vazhno.ui.story import ripe_quests
from stolik.games.vazhno.ui.view import story_view


@pytest.mark.rule("vazhno", "gm-quest")
def test_a_quest_pays_clears_its_line_and_ends_its_threat_once(table):
    table.do(AddThreat(name="Plague", serious=True))
    table.do(AddNegativeLine(text="Wanted", on=("aya",), permanent=True))
    plague, boss = table.newest(Threat), table.foe(6)
    table.do(AddQuest(name="Cure", parts=(boss.id,), reward=Goods(money=5), clears="wanted", ends=plague.id))
    complete = CompleteQuest(quest=table.newest(Quest).id)
    table.do(complete)
    assert (table.aya.money, table.bor.money, table.aya.negative_lines, table.names(Threat)) == (5, 5, (), [])
    table.gm_refused(complete, "gm-quest")


@pytest.mark.rule("vazhno", "gm-quest")
@pytest.mark.parametrize(
    ("line", "clears", "erased"),
    [("чёрная метка", "Черная  метка", True), ("черная метка", "ЧЁРНАЯ метка", True), ("бой", "бои", False)],
)
def test_a_quest_finds_its_line_with_or_without_the_dots_or_says_that_it_did_not(table, line, clears, erased):
    table.do(AddNegativeLine(text=line, on=("aya",), permanent=True))
    table.do(AddQuest(name="Cure", clears=clears))
    assert bool(table.view().own.story[0].in_vain) != erased
    table.do(CompleteQuest(quest=table.newest(Quest).id))
    assert (not table.aya.negative_lines, "nothing to erase" not in table.log(table.ann)) == (erased, erased)


def offered(table):
    return [part.payout.button.command for part in ripe_quests(table.state, GM_SEAT)]


@pytest.mark.rule("vazhno", "gm-quest")
def test_a_quest_is_offered_once_its_threats_and_opponents_are_gone_and_still_after_an_edit(table):
    table.do(AddThreat(name="Plague", serious=True))
    table.do(AddThreat(name="Rockfall"))
    (plague, rockfall), boss = table.state.all(Threat), table.foe(6)
    table.do(AddQuest(name="An errand with nothing in its way"))
    table.do(AddQuest(name="Cure", parts=(plague.id, rockfall.id, boss.id), ends=plague.id))
    quest = table.newest(Quest).id
    table.do(LandThreat(threat=rockfall.id))
    assert offered(table) == []
    table.do(AddQuest(name="The cure", replaces=quest, parts=(plague.id, boss.id), ends=plague.id))
    assert rockfall.id in table.newest(Quest).parts
    table.put(replace(boss, tokens=0))
    assert offered(table) == [CompleteQuest(quest=quest)]
    table.do(CompleteQuest(quest=quest))
    assert offered(table) == []


@pytest.mark.rule("vazhno", "gm-quest")
@pytest.mark.parametrize(("serious", "offers"), [(False, 1), (True, 0)])
def test_only_an_ordinary_threat_is_left_behind_with_its_scene(table, serious, offers):
    table.do(AddThreat(name="Flood", serious=serious))
    table.do(AddQuest(name="Cross", parts=(table.newest(Threat).id,)))
    table.do(NextScene())
    assert len(offered(table)) == offers


@pytest.mark.rule("vazhno", "gm-quest")
def test_a_quest_looks_the_same_to_a_player_whether_or_not_a_hidden_opponent_still_stands(table):
    lurker = table.foe(2, "Lurker", hidden=True)
    table.do(AddQuest(name="Cure", parts=(lurker.id,)))
    quest = table.newest(Quest).id
    before = story_view(table.state, quest, table.ann)
    table.put(replace(lurker, tokens=0))
    assert story_view(table.state, quest, table.ann) == before
    assert "Lurker" not in repr(before) + table.log(table.ann)
    assert len(offered(table)) == 1


@pytest.mark.rule("vazhno", "gm-quest")
def test_a_quest_against_one_threat_is_offered_when_that_has_gone_in_another_way(table):
    table.do(AddThreat(name="Plague", serious=True))
    plague = table.newest(Threat).id
    table.do(AddQuest(name="Cure", parts=(plague,), ends=plague))
    assert offered(table) == []
    table.do(Remove(piece=plague))
    assert len(offered(table)) == 1


@pytest.mark.rule("vazhno", "gm-quest")
def test_the_offer_leaves_out_a_hero_who_has_no_room_for_the_reward(table):
    table.put(replace(table.aya, money=MONEY_LIMIT))
    table.do(AddQuest(name="Hunt", parts=((boss := table.foe(2)).id,), reward=Goods(money=5)))
    table.put(replace(boss, tokens=0))
    table.do(*offered(table))
    assert (table.aya.money, table.bor.money) == (MONEY_LIMIT, 5)


@pytest.mark.rule("vazhno", "gm-quest")
def test_an_opponent_from_the_library_is_gone_when_all_its_copies_are(table):
    model, other = table.foe(2, "Wolf", scene=LIBRARY), table.foe(2, "Wolf cub")
    table.do(AddQuest(name="Cull", parts=(model.id,)))
    assert offered(table) == []
    table.do(Copy(piece=model.id, scene=other.scene, count=2))
    for standing in (2, 1):
        assert offered(table) == []
        table.put(replace(table.state.present(Opponent)[-standing], tokens=0))
    assert len(offered(table)) == 1
