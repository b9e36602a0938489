import pytest

from stolik.games.vazhno.characters.negative_lines import AddNegativeLine, ClearNegativeLine
from stolik.games.vazhno.player_moves.moves import Act, Rest
from stolik.games.vazhno.records import world_of


@pytest.mark.rule("vazhno", "negative-lines")
def test_negative_lines_weaken_where_they_apply_and_rest_clears_the_temporary(table):
    table.do(AddNegativeLine(text="blinded", on=("aya",)))
    table.do(AddNegativeLine(text="plague", permanent=True))
    for spared, balance in (((), -2), ((1,), -1), ((0, 1), 0)):
        table.do(Act(actor="aya", spared=spared), table.ann)
        assert table.attempt_open.reckoning.balance == balance
        table.answer("accept", table.ann)
    assert table.aya.pool == 6
    table.do(Rest(actor="aya"), table.ann)
    assert (table.aya.negative_lines, len(world_of(table.state).negative_lines)) == ((), 1)
    table.do(ClearNegativeLine(line=0))
    assert world_of(table.state).negative_lines == ()
