import pytest

from stolik.games.vazhno.gm_moves.facts import AddFact
from stolik.games.vazhno.player_moves.moves import Act


@pytest.mark.rule("vazhno", "gm-fact")
def test_a_fact_is_told_and_changes_no_dice(table):
    table.do(AddFact(name="It is pitch dark"))
    assert "It is pitch dark" in table.log(table.bob)
    table.do(Act(actor="aya"), table.ann, [3, 4])
