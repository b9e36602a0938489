"""Powers that take several actions or none, and one that names its range."""

import pytest

from stolik.games.torg.arms.readying import PreparePower
from stolik.games.torg.characters.gear import Power
from stolik.games.torg.combat.actions import Attack, MakeTest
from stolik.games.torg.combat.group_attack import GroupAttack
from tests.games.torg.powers.caster import borne, cast, caster

pytestmark = pytest.mark.rule("torg", "power")

RITE = Power(name="Rite", actions=3)
PREPARE, USE = PreparePower(actor="aya", using="power-0"), MakeTest(actor="aya", using="power-0")


def test_a_slow_power_is_tested_with_the_last_of_its_actions(fight):
    caster(fight, 12, RITE)
    for done in (1, 2):
        fight.next_round()
        fight.refuses(USE, "power")
        fight.do(PREPARE, fight.ann)
        assert borne(fight, "aya") == [f"Preparing {done}/3: Rite"]
    fight.next_round()
    fight.refuses(PREPARE, "power")
    cast(fight, 11)
    assert (fight.results, borne(fight, "aya")) == ([(12, "standard")], [])


def test_another_action_breaks_it_off_and_outside_rounds_nobody_counts(fight):
    caster(fight, 12, Power(name="Rite", actions=2))
    cast(fight, 11)
    fight.next_round()
    fight.do(PREPARE, fight.ann)
    fight.refuses(USE, "drama-card")
    fight.next_round()
    fight.test(11)
    fight.next_round()
    fight.refuses(USE, "power")


def test_a_power_that_takes_no_action_leaves_the_turn(fight):
    caster(fight, 12, Power(name="Spark", actions=0))
    fight.next_round()
    cast(fight, 11)
    assert fight.aya.acted_in == 0


def test_a_group_prepares_a_slow_attack(fight):
    fight.edit(fight.foe, weapons=(), skills={"magic": 2}, powers=(Power(name="Bolt", damage=9, actions=2),))
    fight.next_round(first="villains")
    fight.do(GroupAttack(actor="foe"))
    assert borne(fight, "foe") == ["Preparing 1/2: Bolt"]


def test_a_power_that_names_its_range_has_no_bands(fight):
    caster(fight, 12, Power(name="Bolt", damage=9, range="50 m"))
    fight.refuses(Attack(actor="aya", using="power-0", targets=("foe",), band=2), "range")
