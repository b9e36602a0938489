"""Damage, soaking it, and Wounds."""

import pytest

from stolik.core import Answer
from stolik.games.torg.characters.gear import Armour
from stolik.games.torg.combat.damage_table import harm_of
from stolik.games.torg.combat.hazards import DealDamage


@pytest.mark.rule("torg", "damage")
def test_the_damage_table():
    table = {
        -6: (0, 0),
        -5: (0, 1),
        -1: (0, 1),
        0: (0, 2),
        4: (0, 2),
        5: (1, 2),
        9: (1, 2),
        10: (2, 4),
        24: (4, 8),
        60: (12, 24),
    }
    assert {excess: harm_of(excess) for excess in table} == table


@pytest.mark.parametrize(("piercing", "toughness"), [(0, 11), (2, 9), (9, 8)])
def test_piercing_removes_only_armour(fight, piercing, toughness):
    fight.edit(fight.foe, armour=(Armour(name="Mail", bonus=3),))
    fight.do(DealDamage(target="foe", damage=10, piercing=piercing))
    assert fight.card().workings[0].against.value == toughness


@pytest.mark.rule("torg", "soak")
@pytest.mark.parametrize(
    ("faces", "wounds", "shock"), [([1], 3, 6), ([9], 3, 6), ([11], 2, 0), ([18], 1, 0), ([20, 11], 0, 0)]
)
def test_a_soak_costs_a_possibility_whatever_it_removes(fight, faces, wounds, shock):
    fight.edit(fight.aya, possibilities=1)
    fight.hurt("aya", 23)
    assert fight.aya.wounds == 0
    fight.answer("soak", fight.ann, faces)
    assert (fight.aya.wounds, fight.aya.shock, fight.aya.possibilities, fight.rolls) == (wounds, shock, 0, [])


def test_a_soak_suffers_wounds_and_stymied_and_heals_nothing_old(fight):
    fight.edit(fight.aya, wounds=1, shock=3, stymied=1, vulnerable=2)
    fight.hurt("aya", 13)
    fight.answer("soak", fight.ann, [20, 1])
    assert (fight.results, fight.options(fight.ann)) == ([(15, "good")], ["possibility", "accept"])
    fight.accept()
    assert (fight.aya.wounds, fight.aya.shock, fight.aya.possibilities) == (1, 3, 2)


def test_a_second_soak_is_refused(fight):
    fight.hurt("aya", 13)
    again = Answer(roll=fight.rolls[0].id, who="aya", option="soak", step=1)
    fight.answer("soak", fight.ann, [3])
    assert "soak" not in fight.options()
    fight.refuses(again, "soak")
    fight.accept()
    fight.refuses(again, "soak")


@pytest.mark.rule("torg", "wounds")
@pytest.mark.parametrize(("wounds", "total"), [(1, 10), (3, 8), (5, 8)])
def test_each_wound_is_minus_one_up_to_three(fight, wounds, total):
    fight.edit(fight.aya, wound_limit=5, wounds=wounds)
    fight.test(11)
    assert fight.results[0][0] == total
