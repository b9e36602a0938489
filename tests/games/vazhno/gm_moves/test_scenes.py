import pytest

from stolik.core.commands.scenes import NextScene
from stolik.games.vazhno.gm_moves.allies import Accompany, AddAlly, Ally
from stolik.games.vazhno.gm_moves.opponents import Opponent
from stolik.games.vazhno.gm_moves.quests import AddQuest, Quest
from stolik.games.vazhno.gm_moves.threats import AddThreat, Threat


@pytest.mark.rule("vazhno", "gm-scene")
def test_what_ends_with_a_scene_and_what_goes_on(table):
    table.foe(2)
    table.edit(table.aya, strengthened=1, weakened=2)
    for command in (AddThreat(name="Trap"), AddThreat(name="Plot", serious=True), AddQuest(name="Cure")):
        table.do(command)
    for name in ("Stays", "Follows"):
        table.do(AddAlly(name=name))
    table.do(Accompany(ally=table.newest(Ally).id))
    table.do(NextScene())
    assert [table.names(kind) for kind in (Opponent, Threat, Quest, Ally)] == [
        [],
        ["Plot"],
        ["Cure"],
        ["Follows"],
    ]
    assert (table.aya.strengthened, table.aya.weakened) == (0, 0)


def test_a_threat_that_is_no_longer_serious_ends_with_the_scene(table):
    table.do(AddThreat(name="Plot", serious=True))
    table.do(NextScene())
    table.do(AddThreat(replaces=table.newest(Threat).id, name="Plot"))
    table.do(NextScene())
    assert table.names(Threat) == []
