"""Exploding dice, Mishaps, Possibilities, Up and favored rerolls."""

import pytest

from stolik.games.torg.characters.gear import Perk
from stolik.games.torg.combat.actions import MakeTest
from tests.games.torg.fight import sent_anyway


@pytest.mark.rule("torg", "exploding-die")
def test_tens_and_twenties_explode(fight):
    fight.test(10, 20, 11)
    assert (fight.die, fight.results) == (41, [(23, "outstanding")])


@pytest.mark.rule("torg", "mishap")
def test_a_mishap_fails_and_takes_nothing(fight):
    fight.give(fight.aya, "plus-any", "hero-die")
    fight.give(fight.bruno, "plus-ally")
    fight.test(1, modifier=19, favored=True)
    assert (fight.results, fight.options()) == ([(20, "mishap")], ["accept"])
    for option in ("possibility", "card:plus-any", "card:hero-die", "reroll"):
        fight.refuses(sent_anyway(fight, option), "mishap")
    fight.refuses(sent_anyway(fight, "card:plus-ally", "bruno"), "mishap", fight.bob)


@pytest.mark.rule("torg", "possibility")
@pytest.mark.parametrize(("faces", "die", "total"), [([4], 17, 15), ([10, 1], 18, 16)])
def test_a_possibility_is_worth_ten_at_least(fight, faces, die, total):
    fight.test(7, dn=12)
    fight.answer("possibility", fight.ann, faces)
    assert (fight.die, fight.results, fight.aya.possibilities) == (die, [(total, "standard")], 2)


def test_a_second_possibility_is_refused(fight):
    fight.give(fight.aya, "plus-any")
    fight.test(7)
    fight.answer("possibility", dice=[4])
    assert "possibility" not in fight.options()
    fight.refuses(sent_anyway(fight, "possibility"), "possibility")


@pytest.mark.rule("torg", "unskilled")
def test_an_unskilled_twenty_explodes_on_no_die(fight):
    fight.test(10, 20, using="stealth", modifier=3)
    assert (fight.die, fight.results) == (30, [(20, "outstanding")])
    fight.answer("possibility", dice=[20])
    assert fight.die == 50
    fight.test(20, 2, using="mind")
    assert fight.die == 22
    fight.refuses(MakeTest(actor="aya", using="science"), "unskilled")


@pytest.mark.rule("torg", "up")
def test_up_adds_a_die_with_no_minimum_but_not_to_a_mishap(fight):
    fight.test(7, 20, 2, up=True)
    assert fight.die == 29
    fight.accept()
    fight.test(1, up=True)
    assert fight.results == [(1, "mishap")]


@pytest.mark.rule("torg", "favored")
def test_a_favored_reroll_stands_and_its_one_is_no_mishap(fight):
    fight.edit(fight.aya, perks=(Perk(name="Keen", affects="find", favored=True),))
    fight.test(15, dn=1)
    fight.answer("reroll", dice=[1])
    assert (fight.results, fight.options()) == ([(1, "standard")], ["possibility", "accept"])
    fight.accept()
    fight.give(fight.aya, "plus-any")
    fight.test(5)
    fight.answer("card:plus-any")
    fight.refuses(sent_anyway(fight, "reroll"), "favored")
