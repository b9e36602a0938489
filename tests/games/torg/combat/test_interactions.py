"""Interactions, Stymied, Vulnerable and the Player's Call."""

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


@pytest.mark.rule("torg", "stymied")
def test_stymied_stops_at_two_steps_and_ends_with_the_victims_turn(fight):
    fight.edit(fight.foe, skills={"trick": 1, "fire-combat": 2}, stymied=1)
    fight.next_round()
    fight.trick(15)
    fight.accept()
    fight.answer("inflict:very-stymied", fight.ann)
    fight.shoot(11, actor="foe", targets=("aya",))
    assert (fight.results, fight.foe.stymied) == ([(6, "failure")], 0)


@pytest.mark.rule("torg", "vulnerable")
def test_vulnerable_helps_every_attacker_until_the_victims_turn_ends(fight):
    fight.next_round()
    fight.trick(15)
    fight.accept()
    fight.answer("inflict:very-vulnerable", fight.ann)
    fight.shoot(3, actor="bruno")
    assert fight.results == [(10, "standard")]
    fight.accept()
    assert fight.foe.vulnerable == 2
    fight.do(EndTurn(actor="foe"))
    assert fight.foe.vulnerable == 0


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
