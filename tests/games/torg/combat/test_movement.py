"""Moving and running."""

import pytest

from stolik.games.torg.combat.actions_without_roll import Aim, EndTurn
from stolik.games.torg.combat.active_defense import Defend
from stolik.games.torg.combat.movement import Move
from stolik.games.torg.combat.rounds import SkipSide

pytestmark = pytest.mark.rule("torg", "movement")


def move(metres):
    return Move(actor="aya", metres=metres)


@pytest.mark.rule("torg", "movement")
def test_running_is_three_moves_at_minus_two(fight):
    fight.next_round()
    fight.do(Move(actor="aya", metres=8), fight.ann)
    fight.test(11, free=True)
    assert fight.results == [(11, "standard")]
    fight.accept()
    fight.refuses(Move(actor="aya", metres=17), "movement")
    fight.do(Move(actor="aya", metres=16), fight.ann)
    fight.test(11)
    assert fight.results == [(9, "failure")]
    fight.accept()
    assert fight.aya.moved == 0


def test_a_move_can_be_split_around_the_action(fight):
    fight.next_round()
    fight.do(move(3), fight.ann)
    fight.shoot(1)
    fight.do(move(5), fight.ann)
    assert "Aya moves 5 m" in fight.log()


@pytest.mark.parametrize("ending", [EndTurn(actor="foe"), SkipSide()])
def test_the_last_to_act_can_move_until_the_other_side_starts(fight, ending):
    fight.next_round()
    fight.do(EndTurn(actor="bruno"), fight.bob)
    fight.shoot(1)
    fight.do(move(1), fight.ann)
    fight.do(ending)
    fight.refuses(move(1), "movement")


def test_one_who_defended_early_moves_in_their_sides_turn(fight):
    fight.next_round(first="villains")
    fight.do(Defend(actor="aya"), fight.ann, [11])
    fight.accept()
    fight.refuses(move(8), "movement")
    fight.do(EndTurn(actor="foe"))
    fight.do(move(24), fight.ann)
    fight.refuses(move(1), "movement")


def test_running_cannot_start_after_the_test_or_the_aim_that_it_would_spoil(fight):
    fight.next_round()
    for act in (lambda t: t.shoot(1), lambda t: t.shoot(7), lambda t: t.do(Aim(actor="aya"), t.ann)):
        table = fight.fork()
        act(table)
        table.refuses(move(9), "movement")
        table.do(move(8), table.ann)


def test_a_run_goes_on_after_the_action_and_does_not_hamper_a_later_soak(fight):
    fight.next_round()
    fight.do(move(9), fight.ann)
    fight.shoot(1)
    fight.do(move(15), fight.ann)
    fight.refuses(move(1), "movement")
    fight.hurt("aya", 13)
    fight.answer("soak", fight.ann, [11])
    assert fight.results == [(10, "standard")]


def test_a_second_turn_brings_no_more_metres_and_the_next_round_does(fight):
    fight.next_round(heroes="flurry")
    fight.do(move(24), fight.ann)
    fight.do(EndTurn(actor="aya"), fight.ann)
    fight.refuses(move(1), "movement")
    fight.next_round()
    fight.do(move(24), fight.ann)


def test_metres_that_the_gm_adds_after_a_turn_stay_in_their_round(fight):
    fight.next_round()
    fight.do(EndTurn(actor="aya"), fight.ann)
    fight.do(move(20))
    fight.next_round()
    fight.test(11)
    assert fight.results == [(11, "standard")]


def test_nothing_adds_up_outside_rounds(fight):
    for _ in range(4):
        fight.do(move(8), fight.ann)
    fight.refuses(move(25), "movement")
    fight.test(11)
    assert fight.results == [(11, "standard")]
