"""Several actions and several targets on one die."""

import pytest

from stolik.games.torg.combat.action_plan import Action
from stolik.games.torg.combat.actions import MultiAction


@pytest.mark.rule("torg", "multi")
def test_one_roll_meets_each_target_with_its_own_bonus_dice(fight):
    fight.add_foe("quick", dexterity=13, wound_limit=3)
    fight.shoot(16, targets=("foe", "quick"))
    assert fight.results == [(13, "good"), (13, "standard")]
    fight.accept(5)
    assert (fight.foe.wounds, fight["quick"].wounds) == (2, 1)


def test_each_extra_action_costs_two(fight):
    deeds = (
        Action(using="weapon-0", targets=("foe",)),
        Action(using="trick", targets=("foe",)),
        Action(using="find"),
    )
    fight.do(MultiAction(actor="aya", deeds=deeds), fight.ann, [11])
    assert fight.results == [(8, "standard"), (8, "standard"), (7, "failure")]
