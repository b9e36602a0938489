import pytest

from stolik.games.vazhno.gm_moves.choice import OfferChoice
from stolik.games.vazhno.gm_moves.facts import Fact


@pytest.mark.rule("vazhno", "gm-choice")
def test_the_option_chosen_becomes_a_fact(table):
    table.do(OfferChoice(question="Whom to save?", alternatives=("The king", "The cook")))
    table.answer("choose:1", table.bob)
    assert (table.names(Fact), table.rolls) == (["The cook"], [])
