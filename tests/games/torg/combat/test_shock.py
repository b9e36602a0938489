"""Shock."""

import pytest

from stolik.core import LIBRARY, replace
from stolik.core.commands.pieces import Adjust
from stolik.games.torg.combat.actions import MakeTest
from stolik.games.torg.combat.actions_without_roll import Recover
from stolik.games.torg.combat.rounds import EndRounds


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


@pytest.mark.parametrize("scene", [None, LIBRARY])
def test_the_gms_own_changes_to_shock_count_too(fight, scene):
    fight.put(replace(fight.foe, scene=scene or fight.foe.scene))
    for shock, status in ((9, "shocked"), (8, "standing")):
        fight.do(Adjust(record="foe", counter="shock", to=shock))
        assert fight.foe.status == status
