import pytest

from stolik.core import GM_SEAT
from stolik.games.vazhno.gm_moves.allies import AddAlly
from stolik.games.vazhno.player_moves.moves import Act, Move


@pytest.mark.rule("vazhno", "gm-never-rolls")
def test_nothing_that_the_gm_is_offered_rolls_a_die(table):
    orc = table.foe(6)
    table.do(AddAlly(name="Smith", lines=(("smith",),)))
    for offer in table.offers(GM_SEAT):
        assert not isinstance(offer.command, Move)
        table.fork().do(offer.command, dice=[])
    table.gm_refused(Act(actor=orc.id), "gm-never-rolls")
