"""Who the round waits for."""

import pytest

from stolik.core.commands.pieces import Conceal, SitOut
from stolik.core.commands.scenes import NextScene
from stolik.games.torg.combat.actions_without_roll import EndTurn
from stolik.games.torg.combat.movement import Move
from stolik.games.torg.combat.rounds import NextRound, SkipSide
from stolik.games.torg.records import FaceUp, Zone
from tests.games.torg.fight import acting


def test_nobody_waits_for_the_absent_or_the_hidden(fight):
    fight.next_round()
    fight.do(SitOut(actor="bruno"))
    fight.do(EndTurn(actor="aya"), fight.ann)
    assert acting(fight) == "villains"
    fight.do(Conceal(piece="foe", hidden=True))
    assert acting(fight) is None


@pytest.mark.parametrize(("hurry", "left_open"), [(SkipSide(), 1), (NextRound(card=FaceUp()), 0)])
def test_a_turn_ends_once_if_the_gm_moves_on_while_its_roll_is_open(fight, hurry, left_open):
    fight.edit(fight.aya, stymied=1)
    fight.next_round(heroes="fatigued")
    fight.do(Move(actor="aya", metres=20), fight.ann)
    fight.test(7)
    fight.do(hurry)
    assert len(fight.rolls) == left_open
    if left_open:
        fight.accept()
    assert (fight.aya.shock, fight.aya.stymied, fight.aya.moved, fight.aya.acted_in) == (2, 0, 0, 1)


def test_a_prepared_foe_enters_as_the_gm_left_it(fight):
    fight.put(Zone(id="lair"))
    fight.add_foe("sleeper", scene="lair", shock=3, vulnerable=2)
    fight.edit(fight.foe, shock=3)
    fight.do(NextScene(scene="lair"))
    assert (fight["sleeper"].shock, fight["sleeper"].vulnerable, fight.foe.shock) == (3, 2, 0)
