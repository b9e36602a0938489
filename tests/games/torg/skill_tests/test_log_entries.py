"""An entry of the log says its title once."""

import pytest

from stolik.core import GM_SEAT
from stolik.i18n import say


def titles(fight, seat):
    return [say(report.title) for report in fight.journal[-1].reports_for(seat)]


@pytest.mark.parametrize("masked", [False, True])
def test_a_roll_that_settles_at_once_is_not_announced_as_well(fight, masked):
    fight.edit(fight.foe, masked=masked)
    fight.next_round(first="villains")
    fight.shoot(2, actor="foe", targets=("aya",))
    assert titles(fight, GM_SEAT) == titles(fight, fight.ann) == ["Foe: Pistol → Aya"]


def test_a_roll_that_stays_open_is_announced(fight):
    fight.test(2)
    assert titles(fight, fight.bob) == ["Aya: Find"]


def test_damage_that_lands_at_once_is_not_announced_as_well(fight):
    fight.hurt("foe", 8)
    assert titles(fight, fight.ann) == ["Foe is hit", "Foe takes 2 Shock"]


def test_a_round_is_named_once(fight):
    fight.next_round(title="Ambush")
    assert titles(fight, fight.ann) == ["Round 1 begins", "Drama card: Ambush"]
