"""Stymied and Vulnerable."""

import pytest

from stolik.games.torg.combat.actions_without_roll import EndTurn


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
