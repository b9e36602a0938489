"""The order of damage, the traits of weapons, and kinds of damage."""

import pytest

from stolik.analysis import hint
from stolik.core import GM_SEAT, Clause, Deed, replace
from stolik.games.torg.arms.states import SetWeaponState
from stolik.games.torg.characters.gear import Armour, Perk, Weapon
from stolik.games.torg.characters.strikes import Wards
from stolik.games.torg.combat.actions import Attack
from stolik.games.torg.combat.damage_table import Impact
from stolik.games.torg.combat.hazards import DealDamage
from stolik.i18n import say
from tests.games.torg.arms.armoury import RIVET_GUN, STOKERS_APRON, dodger, harm, load, results, shooter
from tests.games.torg.fight import PISTOL, chances

MAUL = Weapon(name="Maul", damage=4, traits=("unwieldy", "fragile"))


def rule(slug):
    return pytest.mark.rule("torg", slug)


def hit(damage, *traits, target="foe", **fields):
    return DealDamage(target=target, damage=damage, traits=traits, **fields)


@rule("dazing")
@rule("painful")
@pytest.mark.parametrize(
    ("damage", "traits", "taken"),
    [
        (20, ("dazing",), (1, 7)),
        (20, ("dazing", "painful"), (1, 8)),
        (13, ("dazing",), (0, 2)),
        (3, ("painful",), (0, 0)),
    ],
)
def test_dazing_and_then_painful(fight, damage, traits, taken):
    fight.edit(fight.foe, strength=9)
    fight.do(hit(damage, *traits))
    assert harm(fight.foe) == taken


@rule("painful")
@pytest.mark.parametrize("traits", [(), ("painful",)])
def test_painful_armour_hurts_its_wearer_once(fight, traits):
    fight.edit(fight.foe, armour=(Armour(name="Thorns", painful=True),))
    fight.do(hit(9, *traits))
    assert harm(fight.foe) == (0, 3)


@rule("damage-order")
def test_the_soak_comes_before_dazing_and_painful(fight):
    fight.do(hit(18, "dazing", "painful", "stagger", target="aya"))
    assert say(fight.card().lines[0]) == "dazing · painful · stagger"
    fight.answer("soak", fight.ann, [11])
    fight.accept()
    # 2 Wounds and 4 Shock are soaked to 1 Wound, which becomes 3 Shock, and then 4.
    assert (harm(fight.aya), fight.aya.stymied) == ((0, 4), 1)


@rule("damage-order")
def test_extra_harm_comes_first_and_immunities_last():
    assert Impact(wounds=1, dazing=True).harm(0) == (0, 5)
    assert Impact(wounds=1, shock=2).harm(0, "standard") == (0, 0)
    assert Impact(dazing=True, painful=True, no_shock=True).harm(11) == (1, 0)


@rule("stagger")
@pytest.mark.parametrize(("damage", "taken", "stymied"), [(7, (0, 1), 1), (4, (0, 0), 0)])
def test_stagger(fight, damage, taken, stymied):
    fight.edit(fight.foe, strength=10)
    fight.do(hit(damage, "stagger"))
    assert (harm(fight.foe), fight.foe.stymied) == (taken, stymied)


def test_the_odds_of_damage_count_traits_and_wards(fight):
    fight.edit(fight.foe, armour=(STOKERS_APRON,))
    # 16 against 13, and a Bonus Die: dazing takes the first Wound, so one is left only from 7 on the die.
    odds = chances(hint(hit(16, "fire", "dazing", bonus_dice=1).forecast(fight.state, GM_SEAT)))
    assert odds == {
        "none": 0,
        "shock": 5 / 6 + 1 / 36,
        "1": 4 / 36 + 1 / 216,
        "2": 4 / 216 + 1 / 1296,
        "3": 5 / 1296,
    }


@rule("unwieldy")
@pytest.mark.parametrize(("die", "result", "vulnerable"), [(8, (8, "failure"), 2), (13, (11, "standard"), 0)])
def test_a_miss_with_an_unwieldy_weapon(fight, die, result, vulnerable):
    shooter(fight, 10, MAUL)
    dodger(fight, 11)
    fight.shoot(die)
    assert (results(fight), fight.aya.vulnerable, fight.aya.weapons[0].broken) == (
        [result],
        vulnerable,
        False,
    )


@rule("fragile")
def test_a_fragile_weapon_breaks_on_a_mishap_until_it_is_mended(fight):
    shooter(fight, 10, MAUL)
    swing = Attack(actor="aya", using="weapon-0", targets=("foe",))
    fight.shoot(1)
    fight.refuses(swing, "fragile")
    assert fight.aya.close_defense(fight.state.scene) == "unarmed-combat"
    fight.do(SetWeaponState(character="aya", index=0, broken=False), fight.ann)
    assert swing.allowed(fight.state, fight.ann)


@rule("non-lethal")
@pytest.mark.parametrize(("traits", "tests"), [((), 1), (("non-lethal",), 0)])
def test_non_lethal_defeat_only_knocks_out(fight, traits, tests):
    fight.edit(fight.aya, wounds=3, possibilities=0)
    fight.do(hit(13, *traits, target="aya"))
    assert (fight.aya.status, len(fight.rolls)) == ("defeated", tests)


def test_the_rivet_gun(fight):
    shooter(fight, 11, RIVET_GUN)
    dodger(fight, 10, strength=10)
    fight.shoot(11, burst=1)
    assert results(fight) == [(13, "standard")]
    assert (harm(fight.foe), fight.foe.stymied, load(fight.aya)) == ((0, 3), 1, 9)


@rule("damage-kinds")
@pytest.mark.parametrize(
    ("traits", "toughness", "taken"),
    [(("fire",), 13, (0, 2)), ((), 10, (1, 2)), (("ice", "psychic"), 10, (1, 2))],
)
def test_the_stokers_apron(fight, traits, toughness, taken):
    fight.edit(fight.foe, dexterity=10, armour=(STOKERS_APRON,))
    fight.do(hit(16, *traits))
    assert fight.foe.attribute("dexterity", fight.state.scene) == 9
    assert (fight.card().workings[0].against.value, harm(fight.foe)) == (toughness, taken)


@rule("damage-kinds")
@pytest.mark.parametrize(("traits", "dn"), [(("energy",), 11), (("energy", "fire"), 11), (("ice",), 8)])
def test_extra_defense_against_a_kind(fight, traits, dn):
    fight.edit(fight.aya, weapons=(replace(PISTOL, traits=traits),))
    fight.edit(fight.foe, armour=(Armour(name="Mirror", defense_against=Wards(energy=3, fire=1)),))
    fight.shoot(11)
    assert fight.card().workings[1].against.value == dn


@rule("stagger")
def test_one_who_ignores_shock_is_not_staggered_by_it(fight):
    numb = Perk(name="Numb", rules=(Clause(on="numbers", do=(Deed(deed="immune", what="shock"),)),))
    fight.edit(fight.foe, strength=10, perks=(numb,))
    fight.do(hit(7, "stagger"))
    assert (harm(fight.foe), fight.foe.stymied) == ((0, 0), 0)
