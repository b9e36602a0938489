"""Attacks, interactions, and the options of a turn."""

import pytest

from stolik.analysis import hint
from stolik.core import GM_SEAT
from stolik.games.torg.characters.editing import Stow
from stolik.games.torg.characters.gear import Power, Weapon
from stolik.games.torg.combat.actions import Attack
from stolik.games.torg.combat.actions_without_roll import Aim, EndTurn
from stolik.games.torg.combat.active_defense import Defend
from stolik.games.torg.combat.group_attack import GroupAttack
from stolik.games.torg.combat.movement import Move
from tests.games.torg.fight import PISTOL, chances

SWORD = Weapon(name="Sword", damage=3)


def against(fight):
    return fight.card().workings[1].against.value


@pytest.mark.rule("torg", "ranged-attack")
def test_a_shot_goes_against_dodge_for_the_weapons_damage(fight):
    fight.edit(fight.foe, skills={"dodge": 3})
    fight.shoot(11)
    assert against(fight) == 11
    fight.accept()
    assert (fight.card().workings[0].total, fight.foe.wounds) == (13, 1)


@pytest.mark.rule("torg", "close-attack")
def test_the_defenders_weapon_picks_the_defense(fight):
    fight.edit(fight.aya, weapons=(SWORD,))
    fight.edit(fight.foe, weapons=(SWORD,), skills={"melee-weapons": 3, "unarmed-combat": 1})
    fight.shoot(17, using="unarmed")
    assert against(fight) == 11
    fight.accept()
    assert fight.card().workings[0].total == 8
    fight.do(Stow(character="foe", section="weapons", index=0))
    fight.shoot(13)
    assert against(fight) == 9
    fight.accept()
    assert fight.card().workings[0].total == 11


@pytest.mark.rule("torg", "bonus-die")
@pytest.mark.parametrize(("die", "sixes", "damage"), [(9, [], 13), (15, [6, 2], 20), (19, [6, 6, 1, 4], 28)])
def test_better_hits_add_bonus_dice(fight, die, sixes, damage):
    fight.shoot(die)
    fight.accept(*sixes)
    assert fight.card().workings[0].total == damage


def test_the_worked_attack(fight):
    fight.edit(fight.foe, dexterity=9, strength=9)
    fight.shoot(15)
    fight.accept(6, 2)
    assert (fight.foe.wounds, fight.foe.shock) == (2, 4)


def test_a_power_attacks_at_range_and_costs_its_shock(fight):
    fight.edit(fight.aya, skills={"magic": 1}, powers=(Power(name="Bolt", damage=18, shock=2),))
    fight.shoot(11, using="power-0")
    fight.accept()
    assert (fight.foe.wounds, fight.aya.shock) == (2, 2)


@pytest.mark.rule("torg", "movement")
def test_running_is_three_moves_at_minus_two(fight):
    fight.next_round()
    fight.do(Move(actor="aya", metres=8), fight.ann)
    fight.test(11, free=True)
    assert fight.results == [(11, "standard")]
    fight.accept()
    fight.refuses(Move(actor="aya", metres=17), "movement")
    fight.do(Move(actor="aya", metres=16), fight.ann)
    fight.test(11)
    assert fight.results == [(9, "failure")]
    fight.accept()
    assert fight.aya.moved == 0


@pytest.mark.rule("torg", "interaction")
@pytest.mark.parametrize(
    ("die", "choices"),
    [(3, []), (9, ["stymied", "vulnerable"]), (15, ["very-stymied", "both", "very-vulnerable"])],
)
def test_an_interaction_goes_against_the_same_skill(fight, die, choices):
    fight.edit(fight.foe, skills={"trick": 1})
    fight.trick(die)
    assert against(fight) == 9
    fight.accept()
    assert fight.options(fight.ann) == [f"inflict:{choice}" for choice in choices]


@pytest.mark.rule("torg", "stymied")
def test_stymied_stops_at_two_steps_and_ends_with_the_victims_turn(fight):
    fight.edit(fight.foe, skills={"trick": 1, "fire-combat": 2}, stymied=1)
    fight.next_round()
    fight.trick(15)
    fight.accept()
    fight.answer("inflict:very-stymied", fight.ann)
    fight.shoot(11, actor="foe", targets=("aya",))
    assert (fight.results, fight.foe.stymied) == ([(6, "failure")], 0)


@pytest.mark.rule("torg", "vulnerable")
def test_vulnerable_helps_every_attacker_until_the_victims_turn_ends(fight):
    fight.next_round()
    fight.trick(15)
    fight.accept()
    fight.answer("inflict:very-vulnerable", fight.ann)
    fight.shoot(3, actor="bruno")
    assert fight.results == [(10, "standard")]
    fight.accept()
    assert fight.foe.vulnerable == 2
    fight.do(EndTurn(actor="foe"))
    assert fight.foe.vulnerable == 0


@pytest.mark.rule("torg", "players-call")
@pytest.mark.parametrize(
    ("ruling", "status", "acts"),
    [("leaves", "fled", 0), ("loses-turn", "standing", 0), ("as-told", "standing", 1)],
)
def test_the_player_calls_and_the_gm_confirms(fight, ruling, status, acts):
    fight.next_round()
    fight.trick(19)
    fight.accept()
    fight.answer("tell", fight.ann, text="Off the pier!")
    fight.answer("inflict:both", fight.ann)
    assert fight.options(fight.ann) == []
    fight.answer(f"rule:{ruling}")
    assert "Off the pier!" in fight.log(fight.bob)
    assert (fight.foe.status, EndTurn(actor="foe").allowed(fight.state, GM_SEAT)) == (status, acts)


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


def test_a_group_is_offered_through_the_next_of_it_to_act(fight):
    for name in ("one", "two"):
        fight.add_foe(name, group="gang")
    fight.next_round(first="villains")
    for attackers in ({"foe", "one"}, {"foe", "two"}):
        assert {o.command.actor for o in fight.offers() if isinstance(o.command, Attack)} == attackers
        fight.do(EndTurn(actor=max(attackers)))


def test_a_group_cannot_be_accepted_past_a_defender(fight):
    for name in ("one", "two", "three"):
        fight.add_foe(name, group="gang")
    fight.give(fight.bruno, "foil", pooled=True)
    fight.next_round(first="villains")
    fight.do(EndTurn(actor="bruno"), fight.bob)
    fight.do(GroupAttack(actor="one", targets=("bruno", "aya")), dice=[11, 11, 11])
    fight.answer("accept-all")
    assert fight.options(fight.ann) == ["defend", "no-defense"]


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


def test_the_odds_of_a_shared_roll_count_every_part(fight):
    fight.add_foe("quick", dexterity=11)
    shot = Attack(actor="aya", using="weapon-0", targets=("foe", "quick"))
    # 12 − 2 needs a die of 7 against Dodge 8, and of 13 against 11. A 10 and then 1 or 2 falls between.
    assert chances(hint(shot.forecast(fight.state, fight.ann))) == {"0": 0.3, "1": 0.255, "2": 0.445}
    fight.do(shot, fight.ann, [2])
    spend = next(choice.command for choice in fight.choices(fight.ann) if choice.cost)
    # 2 + 10 hits one, and 2 + 11 or more both.
    assert chances(hint(spend.forecast(fight.state, fight.ann))) == {"0": 0, "1": 0.45, "2": 0.55}


def test_one_masked_target_leaves_a_shared_roll_only_its_totals(fight):
    fight.add_foe("shade", masked=True)
    shot = Attack(actor="aya", using="weapon-0", targets=("foe", "shade"))
    assert [hint(shot.forecast(fight.state, seat)).spread for seat in (fight.ann, GM_SEAT)] == [True, False]


@pytest.mark.rule("torg", "combat-options")
def test_all_out_leaves_the_attacker_open_until_the_next_turn_ends(fight):
    fight.next_round()
    fight.refuses(Attack(actor="aya", using="weapon-0", targets=("foe",), all_out=True), "combat-options")
    fight.shoot(11, using="unarmed", all_out=True)
    assert fight.results == [(12, "standard")]
    fight.accept()
    fight.next_round()
    assert fight.aya.vulnerable == 2
    fight.do(EndTurn(actor="aya"), fight.ann)
    assert fight.aya.vulnerable == 0


def test_aim_gives_four_to_the_next_turns_shot_and_forbids_running(fight):
    fight.next_round()
    fight.do(Move(actor="bruno", metres=9), fight.bob)
    fight.refuses(Aim(actor="bruno"), "combat-options", fight.bob)
    fight.do(Aim(actor="aya"), fight.ann)
    fight.next_round()
    fight.shoot(3)
    assert fight.results == [(10, "standard")]
    fight.accept()
    assert not fight.aya.aiming


@pytest.mark.rule("torg", "threats")
def test_a_group_attacks_in_one_step_and_a_mook_drops_at_its_first_wound(fight):
    for name in ("one", "two", "three"):
        fight.add_foe(name, group="gang", weapons=(PISTOL,))
    fight.next_round()
    fight.shoot(11, targets=("three",))
    fight.accept()
    assert (fight["three"].status, fight.rolls) == ("defeated", [])
    fight.do(EndTurn(actor="bruno"), fight.bob)
    fight.give(fight.aya, "foil", pooled=True)
    fight.do(GroupAttack(actor="one", targets=("bruno",)), dice=[11, 12])
    fight.answer("accept-all")
    assert (fight.options(fight.bob), fight["one"].acted_in, fight["two"].acted_in) == (
        ["soak", "take"] * 2,
        1,
        1,
    )
