import pytest

from stolik.games.vazhno.gm_moves.allies import Ally
from stolik.games.vazhno.gm_moves.opponents import Opponent, RateOpponent
from stolik.games.vazhno.gm_moves.quests import AddQuest
from stolik.games.vazhno.gm_moves.talk_and_sides import ChangeSides, Speak
from tests.games.vazhno.helpers import standing


def test_only_an_enemy_talks_gives_quests_and_becomes_an_ally(table):
    mob = table.foe(2)
    for command in (
        Speak(character=mob.id, text="Hi"),
        AddQuest(name="Q", giver=mob.id),
        ChangeSides(character=mob.id),
    ):
        table.gm_refused(command, "gm-opponent")
    table.do(RateOpponent(opponent=mob.id, rank="enemy"))
    table.do(Speak(character=mob.id, text="Peace!"))
    table.do(ChangeSides(character=mob.id))
    assert (table.names(Opponent), table.names(Ally)) == ([], ["Orc"])
    assert "Orc: “Peace!”" in table.log(table.ann)


@pytest.mark.rule("vazhno", "gm-opponent")
@pytest.mark.parametrize("tokens", [6, 9])
def test_changing_sides_keeps_the_pool_and_the_gms_notes(table, tokens):
    table.do(ChangeSides(character=table.edit(table.foe(tokens), gm_notes="A spy").id))
    ally = table.newest(Ally)
    assert (ally.pool, ally.tokens, ally.gm_notes) == (tokens, tokens, "A spy")
    table.do(ChangeSides(character=ally.id))
    enemy = table.newest(Opponent)
    assert (*standing(table, enemy), enemy.gm_notes) == ("enemy", tokens, tokens, "A spy")
