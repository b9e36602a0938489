"""The Defeat test and injuries."""

import pytest

from stolik.core.commands.pieces import Adjust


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
