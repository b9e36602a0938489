"""Interactions and the Player's Call."""

import pytest

from stolik.core import GM_SEAT
from stolik.games.torg.combat.actions_without_roll import EndTurn
from tests.games.torg.fight import against


@pytest.mark.rule("torg", "interaction")
@pytest.mark.parametrize(
    ("die", "choices"),
    [(3, []), (9, ["stymied", "vulnerable"]), (15, ["very-stymied", "both", "very-vulnerable"])],
)
def test_an_interaction_goes_against_the_same_skill(fight, die, choices):
    fight.edit(fight.foe, skills={"trick": 1})
    fight.trick(die)
    assert against(fight) == 9
    fight.accept()
    assert fight.options(fight.ann) == [f"inflict:{choice}" for choice in choices]


@pytest.mark.rule("torg", "players-call")
@pytest.mark.parametrize(
    ("ruling", "status", "acts"),
    [("leaves", "fled", 0), ("loses-turn", "standing", 0), ("as-told", "standing", 1)],
)
def test_the_player_calls_and_the_gm_confirms(fight, ruling, status, acts):
    fight.next_round()
    fight.trick(19)
    fight.accept()
    fight.answer("tell", fight.ann, text="Off the pier!")
    fight.answer("inflict:both", fight.ann)
    assert fight.options(fight.ann) == []
    fight.answer(f"rule:{ruling}")
    assert "Off the pier!" in fight.log(fight.bob)
    assert (fight.foe.status, EndTurn(actor="foe").allowed(fight.state, GM_SEAT)) == (status, acts)
