"""Foundry's weapons, ammunition, armour, money, races and experience."""

import pytest

from stolik.games.torg.characters.gear import Ammo, Armour, Item, Power, Range, Weapon
from stolik.games.torg.characters.races import Race
from stolik.games.torg.characters.traits import ATTRIBUTES
from tests.games.torg.files.test_foundry_effects import HERE, imported, item, worn

HELD = {"carryType": "held"}


def gun(name="Rifle", capacity=30, **fields):
    return item("firearm", name=name, damage=13, equipped=HELD, ammo={"max": capacity, "value": 5}, **fields)


def test_a_guns_traits_range_and_load_and_the_ammunition_in_it():
    traits = ["longBurst", "stagger", "fireDamage", "nonLethal", "quick"]
    rounds = item("ammunition", name="Hollow points", quantity=2, damageMod=2, apMod=1, traits=["painful"])
    rifle = gun(traits=traits, range="-/100/200", loadedAmmo="Hollow points", minStrength="7")
    hero, said = imported(rounds, rifle, gun("Pistol", 8, range="far", minStrength="a lot"))
    assert hero.weapons[0] == Weapon(
        name="Rifle",
        skill="fire-combat",
        damage=13,
        traits=("fire", "stagger", "non-lethal"),
        min_strength=7,
        range=Range(medium=100, long=200),
        bursts=("short", "long"),
        capacity=30,
        load=5,
        loaded="Hollow points",
    )
    assert hero.ammo == (
        Ammo(name="Hollow points", weapon="Rifle", count=2 * 30, damage=2, piercing=1, traits=("painful",)),
    )
    assert said == ["Rifle: traits.quick", "Pistol: minStrength, range"]


def test_refills_that_are_in_no_weapon_are_counted_by_the_largest():
    hero, said = imported(gun(), gun("Pistol", 8), item("ammunition", quantity=3))
    assert hero.ammo == (Ammo(name="Thing", count=90),)
    assert said == ["Thing: its refills (3) are counted by the largest weapon, as rounds (90)."]


def test_grenades_are_used_up():
    grenades = item("heavyweapon", attackWith="missileWeapons", traits=["thrown", "mediumBlast"], quantity=3)
    (weapon,) = imported(grenades)[0].weapons
    assert (weapon.blast, weapon.expendable, weapon.rounds) == ("medium", True, 3)


def test_armour_with_its_limits_and_a_shield():
    plate = worn(3, maxDex=9, minStrength=9, fatigue=1, traits=["fullBody"])
    hero, said = imported(plate, item("shield", bonus=2, equipped=HELD), dexterity=11, strength=7)
    assert hero.armour == (
        Armour(name="Plate", bonus=3, max_dex=9, min_strength=9, fatigues=1, full_body=True),
        Armour(name="Thing", bonus=2, form="shield"),
    )
    assert (hero.defense("melee-weapons", HERE), hero.toughness(HERE), said) == (9 - 2 + 2, 10, [])


def test_a_powers_difficulty_duration_and_results():
    texts = {
        "castingtime": "1 action",
        "range": "50 meters",
        "good": "<p>Stymied.</p>",
        "outstanding": "Out.",
    }
    hero, said = imported(
        item("spell", skill="alteration", skilllevel="10", dn="targetWillpower", duration="3 rounds", **texts)
    )
    assert said == []
    assert hero.powers == (
        Power(
            name="Thing",
            skill="alteration",
            requires=10,
            against="willpower",
            duration="rounds",
            casting_time="1 action",
            range="50 meters",
            good="Stymied.",
            outstanding="Out.",
        ),
    )


@pytest.mark.parametrize(
    ("fields", "ours", "lost"),
    [
        (
            {"dn": "targetWillpowerMind", "duration": "Concentration"},
            {"against": "mind-willpower", "duration": "concentration"},
            "",
        ),
        (
            {"dn": "targetDodge", "duration": "One hour"},
            {"against": "dodge", "duration": "minutes", "lasts": 60},
            "",
        ),
        ({"dn": "highestSpeed", "duration": "Until dawn"}, {}, "Thing: dn, duration"),
        (
            {
                "dn": "hard",
                "isAttack": True,
                "damage": 9,
                "applyArmor": False,
                "applySize": False,
                "traits": ["iceDamage"],
            },
            {"dn": 14, "against": "dn", "damage": 9, "ignores_armour": True, "traits": ("ice",)},
            "",
        ),
    ],
)
def test_a_powers_words(fields, ours, lost):
    hero, said = imported(item("miracle", skill="faith", **fields))
    assert (hero.powers, "".join(said)) == ((Power(name="Thing", skill="faith", **ours),), lost)


def test_core_earths_currency_is_the_money_and_others_are_gear():
    coins = item("currency", name="Crowns", cosm="aysle", quantity=40)
    hero, said = imported(coins, item("currency", name="Dollars", cosm="coreEarth", quantity=1200))
    assert (hero.money, hero.items) == (1200, (Item(name="Crowns", count=40),))
    assert said == ["Dollars is the sheet’s money."]


def test_gear_that_finds_no_room_is_in_the_notes():
    hero, said = imported(*(item("gear", name=f"Nail {number}", quantity=2) for number in range(31)))
    assert (len(hero.items), hero.notes, said) == (
        30,
        "Nail 30 ×2",
        ["Nail 30: a sheet has room for 30 of this kind"],
    )


@pytest.mark.parametrize(
    ("name", "fields", "race"),
    [
        ("Elf", {"attributeMaximum": dict(zip(ATTRIBUTES, (15, 15, 15, 14, 11), strict=True))}, "elf"),
        ("Human", {"attributeMaximum": {"mind": 14}}, Race(name="Human", mind=14)),
        ("Pixie", {"size": "verySmall"}, Race(name="Pixie", size="very-small")),
    ],
)
def test_a_race_is_one_of_ours_only_with_its_numbers(name, fields, race):
    hero, said = imported(item("race", name=name, **fields))
    assert (hero.race, hero.size, said) == (race, getattr(race, "size", "normal"), [])


def test_experience_and_the_perks_that_it_bought():
    perks = [item("perk", cosm=cosm) for cosm in ("none", "nileEmpire")]
    perks.append(item("perk", cosm="aysle", generalContradiction=False))
    system = {"attributes": dict.fromkeys(ATTRIBUTES, 8), "xp": {"earned": 50, "unspent": "30"}}
    hero, said = imported(*perks, more={"system": system})
    assert (hero.xp_earned, hero.xp, hero.perks_bought, len(said)) == (50, 30, 1, 1)
    assert [perk.cosm for perk in hero.perks] == [None, "nile-empire", None]
