import pytest

from stolik.games.vazhno.gm_moves.threats import AddThreat, Threat
from stolik.games.vazhno.player_moves.moves import Influence, Talk
from tests.games.vazhno.helpers import FAILURE, PARTIAL, SUCCESS


def trap(table):
    table.do(AddThreat(name="Trap"))
    return (table.newest(Threat).id,)


@pytest.mark.rule("vazhno", "move-influence")
@pytest.mark.parametrize(
    ("dice", "left"), [(SUCCESS, []), (PARTIAL, ["Alarm"]), (FAILURE, ["Trap", "Alarm"])]
)
def test_influence(table, dice, left):
    table.play(Influence(actor="aya", targets=trap(table)), dice)
    if table.rolls:
        table.answer("threat", text="Alarm")
    assert table.names(Threat) == left


@pytest.mark.rule("vazhno", "move-talk")
@pytest.mark.parametrize(
    ("dice", "left", "said"), [(SUCCESS, [], "get what"), (PARTIAL, ["Trap"], "a part of")]
)
def test_talk(table, dice, left, said):
    table.play(Talk(actor="aya", targets=trap(table)), dice)
    assert (table.names(Threat), table.rolls) == (left, [])
    assert said in table.log(table.ann)
