"""Active defense."""

import pytest

from stolik.analysis import hint
from stolik.games.torg.combat.actions import Attack
from stolik.games.torg.combat.active_defense import Defend
from tests.games.torg.fight import against, chances


@pytest.mark.rule("torg", "active-defense")
def test_an_active_defense_is_one_at_least_and_lasts_the_round(fight):
    fight.next_round(approved=("defend",))
    fight.do(Defend(actor="aya"), fight.ann, [1])
    assert "possibility" in fight.options(fight.ann)
    fight.accept()
    assert fight.aya.hand == ()
    fight.refuses(Attack(actor="aya", targets=("foe",)), "drama-card")
    for _ in range(2):
        fight.shoot(9, actor="foe", targets=("aya",))
        assert (against(fight), fight.results, len(fight.aya.hand)) == (10, [(9, "failure")], 1)
    fight.next_round()
    assert fight.aya.guard == 0


def test_a_defense_can_answer_an_attack_if_the_action_is_unspent(fight):
    fight.next_round(first="villains")
    fight.shoot(13, actor="foe", targets=("aya",))
    fight.answer("defend", fight.ann, [16])
    fight.answer("accept", fight.ann)
    assert (fight.rolls, against(fight), fight.aya.shock) == ([], 12, 0)
    fight.refuses(Defend(actor="aya"), "active-defense")


@pytest.mark.parametrize("possibilities", [0, 2])
def test_a_foes_hit_waits_for_a_player_who_could_still_defend(fight, possibilities):
    fight.edit(fight.foe, possibilities=possibilities)
    fight.next_round(first="villains")
    fight.shoot(11, actor="foe", targets=("aya", "bruno"), modifier=2)
    if possibilities:
        fight.accept()
    assert "accept" not in fight.options()
    fight.answer("no-defense", fight.ann)
    assert (fight.options(fight.ann), fight.options(fight.bob)) == ([], ["defend", "no-defense"])
    fight.answer("no-defense", who="bruno")
    assert fight.options(fight.ann) == fight.options(fight.bob) == ["soak", "take"]
    assert Attack(actor="aya", targets=("foe",)).allowed(fight.state, fight.ann)


def test_a_defense_shows_its_chance_of_turning_the_attack_unless_the_foe_is_masked(fight):
    fight.next_round(first="villains")
    fight.shoot(13, actor="foe", targets=("aya",))
    defend = fight.choices(fight.ann)[0].command
    # 11 against Dodge 9 needs +3, so a die of 16: 16 to 20, or a 10 and then 6 or more.
    assert chances(hint(defend.forecast(fight.state, fight.ann))) == {"hits": 0.7125, "misses": 0.2875}
    fight.edit(fight.foe, masked=True)
    assert hint(defend.forecast(fight.state, fight.ann)).spread


def test_defending_before_ones_turn_does_not_shake_off_conditions(fight):
    fight.edit(fight.aya, vulnerable=2, stymied=1)
    fight.next_round(first="villains", heroes="fatigued")
    fight.do(Defend(actor="aya"), fight.ann, [11])
    fight.accept()
    fight.shoot(2, actor="foe", targets=("aya",))
    assert fight.results == [(10 - 8 + 4, "failure")]
    assert (fight.aya.vulnerable, fight.aya.stymied, fight.aya.shock) == (2, 1, 0)
    fight.next_round()
    assert (fight.aya.vulnerable, fight.aya.stymied, fight.aya.shock) == (0, 0, 2)
