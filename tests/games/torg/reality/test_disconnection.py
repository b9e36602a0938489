"""Contradictions, Surges and reconnecting."""

import pytest

from stolik.games.torg.characters.gear import Armour
from stolik.games.torg.combat.actions import Attack
from stolik.games.torg.reality.disconnection import Reconnect
from stolik.games.torg.scenes_and_acts import SetZone
from tests.games.torg.fight import arm


@pytest.mark.rule("torg", "disconnection")
@pytest.mark.parametrize(
    ("zone", "own", "die", "lost"),
    [
        (20, 20, 1, False),
        (19, 20, 1, True),
        (20, 19, 1, True),
        (19, 20, 2, False),
        (19, 19, 4, True),
        (19, 19, 5, False),
    ],
)
def test_a_contradiction_disconnects_on_a_low_first_die(fight, zone, own, die, lost):
    arm(fight, zone, own)
    fight.shoot(die)
    assert fight.aya.disconnected is lost


def test_the_disconnected_have_no_possibilities_soak_or_contradictory_gear(fight):
    arm(fight, zone=10, disconnected=True, armour=(Armour(name="Kevlar", bonus=4, level=22),))
    fight.refuses(Attack(actor="aya", using="weapon-0", targets=("foe",)), "disconnection")
    fight.test(7)
    fight.hurt("aya", 13)
    assert (fight.rolls, fight.aya.wounds, fight.aya.possibilities) == ([], 1, 3)


@pytest.mark.parametrize(("grip", "total"), [("mixed", 14), ("dominant", 10), ("pure", 6)])
def test_reconnecting_is_free_once_a_turn(fight, grip, total):
    arm(fight, disconnected=True)
    fight.do(SetZone(grip=grip))
    fight.next_round()
    fight.do(Reconnect(actor="aya"), fight.ann, [17])
    assert (fight.results[0][0], fight.aya.disconnected, fight.aya.acted_in) == (total, total < 10, 0)
    fight.refuses(Reconnect(actor="aya"), "disconnection")


@pytest.mark.parametrize(("die", "lost"), [(4, True), (5, False)])
def test_a_surge_rolls_only_for_those_who_carry_a_contradiction(fight, die, lost):
    arm(fight, 10, 10)
    fight.next_round(heroes="surge", dice=[die])
    assert (fight.aya.disconnected, fight.bruno.disconnected) == (lost, False)
