"""Damage, soaking it, and what it leaves."""

import pytest

from stolik.core import Answer
from stolik.core.piece_commands import Adjust
from stolik.games.torg.characters.gear import Armour
from stolik.games.torg.combat.actions import MakeTest
from stolik.games.torg.combat.actions_without_roll import Recover
from stolik.games.torg.combat.damage import DealDamage
from stolik.games.torg.combat.damage_table import harm_of
from stolik.games.torg.combat.rounds import EndRounds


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


@pytest.mark.rule("torg", "shock")
def test_shock_knocks_out_above_spirit_and_goes_after_the_fight(fight):
    fight.edit(fight.aya, shock=8, possibilities=0)
    fight.next_round()
    fight.do(Recover(actor="aya"), fight.ann)
    assert fight.aya.shock == 6
    fight.hurt("aya", 8)
    assert (fight.aya.shock, fight.aya.status) == (8, "standing")
    fight.hurt("aya", 7)
    assert (fight.aya.shock, fight.aya.status) == (9, "shocked")
    fight.refuses(MakeTest(actor="aya", using="find"), "shock")
    fight.do(EndRounds())
    assert (fight.aya.shock, fight.aya.status) == (0, "standing")


def test_the_gms_own_changes_to_shock_count_too(fight):
    for shock, status in ((9, "shocked"), (8, "standing")):
        fight.do(Adjust(record="foe", counter="shock", to=shock))
        assert fight.foe.status == status


@pytest.mark.rule("torg", "wounds")
@pytest.mark.parametrize(("wounds", "total"), [(1, 10), (3, 8), (5, 8)])
def test_each_wound_is_minus_one_up_to_three(fight, wounds, total):
    fight.edit(fight.aya, wound_limit=5, wounds=wounds)
    fight.test(11)
    assert fight.results[0][0] == total


def fall(fight, *faces):
    fight.edit(fight.aya, wounds=2, spirit=12, strength=9, possibilities=0)
    fight.hurt("aya", 19)
    assert (fight.aya.wounds, fight.aya.status) == (3, "defeated")
    fight.answer("roll", fight.ann, faces)


@pytest.mark.rule("torg", "defeat")
@pytest.mark.parametrize(
    ("faces", "total", "status"), [([1], -4, "dead"), ([16], 9, "dead"), ([20, 20, 11], 20, "defeated")]
)
def test_defeat_tests_the_lower_attribute_at_minus_three(fight, faces, total, status):
    fall(fight, *faces)
    assert (fight.results[0][0], fight.aya.status, fight.rolls) == (total, status, [])


@pytest.mark.parametrize(("faces", "healed_mind"), [([17], 7), ([20, 6], 8)])
def test_an_injury_lasts_for_good_or_until_healed(fight, faces, healed_mind):
    fall(fight, *faces)
    fight.answer("injury:mind", fight.ann)
    assert fight.aya.mind == 7
    fight.do(Adjust(record="aya", counter="wounds", to=0))
    assert fight.aya.mind == healed_mind


def test_a_villain_soaks_and_takes_no_defeat_test(fight):
    fight.edit(fight.foe, possibilities=1, wounds=3)
    fight.hurt("foe", 18)
    fight.answer("soak", dice=[18])
    assert (fight.foe.status, fight.foe.possibilities, fight.rolls) == ("defeated", 0, [])
