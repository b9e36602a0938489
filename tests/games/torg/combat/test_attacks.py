"""Close and ranged attacks, all-out and aim."""

import pytest

from stolik.games.torg.characters.editing import Stow
from stolik.games.torg.characters.gear import Power, Weapon
from stolik.games.torg.combat.actions import Attack
from stolik.games.torg.combat.actions_without_roll import Aim, EndTurn
from stolik.games.torg.combat.movement import Move
from tests.games.torg.fight import against

SWORD = Weapon(name="Sword", damage=3)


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
