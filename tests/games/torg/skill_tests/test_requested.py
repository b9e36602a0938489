"""Tests that the GM asks for."""

from stolik.games.torg.characters.editing import SetStatus
from stolik.games.torg.skill_tests.requested import AskRoll


def test_an_asked_test_waits_for_each_player_and_can_hide_its_dn(fight):
    fight.do(AskRoll(trait="find", dn=17, masked=True))
    assert fight.options(fight.ann) == fight.options(fight.bob) == ["roll"]
    fight.answer("roll", fight.ann, [11])
    assert (fight.card(fight.ann).workings[1].against.value, fight.results) == (None, [(11, "failure")])
    assert "17" not in fight.log(fight.ann)


def test_a_hero_who_goes_down_is_no_longer_asked(fight):
    fight.do(AskRoll(trait="find"))
    fight.do(SetStatus(character="aya", status="shocked"))
    assert [roll.hero for roll in fight.rolls] == ["bruno"]
