import pytest

from stolik.games.vazhno.characters.negative_lines import AddNegativeLine
from stolik.games.vazhno.gm_moves.quests import AddQuest, CompleteQuest, Quest
from stolik.games.vazhno.gm_moves.rewards import Goods
from stolik.games.vazhno.gm_moves.threats import AddThreat, Threat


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
