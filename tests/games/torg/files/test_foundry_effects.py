"""Foundry's active effects and carried gear. Expected totals follow the system's order of derivation."""

import json

import pytest

from stolik.games.torg.abilities.numbers import by_itself
from stolik.games.torg.characters.traits import ATTRIBUTES
from stolik.games.torg.records import Zone
from stolik.i18n import say
from tests.content.files import read
from tests.games.torg.fight import bonus_to, unrolled

HERE = Zone()
ADD, RAISE_TO, SET = 2, 4, 5
ALWAYS_SET = {
    "transferOnOutcome": "",
    "transferTo": "target",
    "applyIfAttackTraitCombine": "or",
    "applyIfDefendTraitCombine": "or",
    "defendAgainstTraitCombine": "or",
}


def effect(*changes, mode=ADD, **more):
    written = [{"key": key, "mode": mode, "value": str(value)} for key, value in changes]
    return {"label": "Boon", "transfer": True, "changes": written, **more}


def item(kind, *effects, name="Thing", **fields):
    return {"_id": name, "name": name, "type": kind, "system": fields, "effects": list(effects)}


def worn(bonus, name="Plate", **fields):
    return item("armor", name=name, bonus=bonus, equipped={"carryType": "worn"}, **fields)


def imported(*items, old=False, more=(), **scores):
    """The hero, and all that is said of the file."""
    attributes = dict.fromkeys(ATTRIBUTES, 8) | scores
    if old:
        sheet = {"data": {"attributes": attributes}}
    else:
        sheet = {"system": {"attributes": {key: {"base": score} for key, score in attributes.items()}}}
    reading = read(json.dumps({"name": "Kit", "type": "stormknight", "items": items, **sheet, **dict(more)}))
    return reading.pack.records[0], [say(words) for words in (*reading.warnings, *reading.left_out)]


def copy_of(original, name, **more):
    return original | {"origin": f"Actor.x.OwnedItem.{name}", **more}


def old_armour(bonus, *more):
    return effect(("data.other.armor", bonus), ("data.other.toughness", bonus), *more)


@pytest.mark.parametrize("by", [2, -2])
def test_toughness_and_shock_come_from_the_base_attributes(by):
    boon = effect(("system.attributes.strength.value", by), ("system.attributes.spirit.value", by))
    hero, said = imported(item("perk", boon), worn(4), strength=11)
    assert (hero.strength, hero.spirit) == (11, 8)
    assert (by_itself(hero).strength, by_itself(hero).spirit, said) == (11 + by, 8 + by, [])
    assert (by_itself(hero).toughness(HERE), by_itself(hero).shock_limit(HERE)) == (11 + 4, 8)


def test_an_effect_that_also_raises_toughness_counts_once():
    hero, _ = imported(
        item("perk", effect(("system.attributes.strength.value", 2), ("system.defenses.toughness", 2)))
    )
    assert (by_itself(hero).strength, by_itself(hero).toughness(HERE)) == (10, 10)


@pytest.mark.parametrize("more", [{}, {"transferOnOutcome": "0"}, {"applyIfAttackTraitCombine": "and"}])
def test_the_fields_that_every_effect_has_are_no_condition(more):
    eyes = effect(
        ("system.skills.find.adds", 2), ("system.skills.find.isFav", "true"), system=ALWAYS_SET | more
    )
    hero, said = imported(item("perk", eyes))
    assert (bonus_to(hero, "find"), unrolled(hero, "find").has("favor"), said) == (2, True, [])


@pytest.mark.parametrize(
    "condition",
    [
        {"applyOnOutcome": "good"},
        {"transferOnOutcome": "glorious"},
        {"defendAgainstTrait": ["fire"]},
        {"activeIfTrait": ["prone", "stymied"], "applyIfDefendTrait": ["prone", "stymied"]},
        {"onlyOnTuesdays": True},
    ],
)
def test_an_effect_with_a_condition_that_we_cannot_say_is_listed_and_not_applied(condition):
    hero, said = imported(item("perk", effect(("system.skills.find.mod", 2), system=ALWAYS_SET | condition)))
    assert (bonus_to(hero, "find"), said) == (0, ["Thing: the active effect Boon · system.skills.find.mod"])


def test_a_status_that_an_effect_gives_is_listed():
    _, said = imported(item("perk", effect(("system.shock.max", 1), statuses=["stymied"])))
    assert said == ["Thing: the active effect Boon · stymied"]


@pytest.mark.parametrize(
    "keys", [["dexterity.isFav"], ["dexterityIsFav"], ["dexterity.isFav", "dexterityIsFav"]]
)
def test_a_favored_attribute_is_carried_over(keys):
    grace = effect(*((f"system.attributes.{key}", "true") for key in keys), mode=SET)
    hero, said = imported(item("perk", grace))
    assert (unrolled(hero, "dexterity").has("favor"), unrolled(hero, "dodge").has("favor")) == (True, False)
    assert (hero.dexterity, len(hero.perks), said) == (8, 1, [])


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("origin", ["{}", "an-id-of-the-compendium"])
def test_of_two_old_armours_whose_effects_are_on_the_actor_the_better_counts(order, origin):
    pieces = [("Jacket", 1), ("Vest", 3)][::order]
    items = [item("armor", old_armour(by), name=name, bonus=by, equipped=False) for name, by in pieces]
    copies = [copy_of(old_armour(by), origin.format(name)) for name, by in pieces]
    hero, said = imported(*items, old=True, more={"effects": copies}, strength=7)
    assert (by_itself(hero).toughness(HERE), by_itself(hero).toughness(HERE, piercing=9), said) == (
        7 + 3,
        7,
        [],
    )
    assert [piece.stowed for piece in hero.armour] == [False, False]


def test_an_old_armours_effect_may_do_more():
    heavy = old_armour(3, ("data.skills.stealth.value", -1))
    mail = item("armor", heavy, bonus=3, equipped=False)
    hero, _ = imported(mail, old=True, more={"effects": [copy_of(heavy, "Thing")]})
    assert (by_itself(hero).toughness(HERE), bonus_to(hero, "stealth"), len(hero.armour)) == (8 + 3, -1, 1)


@pytest.mark.parametrize(
    ("layout", "bonus"),
    [
        ({"old": True}, 0),
        ({"more": {"_stats": {"coreVersion": "10.291"}}}, 0),
        ({"more": {"_stats": {"coreVersion": "11.315"}}}, 3),
    ],
)
def test_before_foundry_11_an_effect_taken_off_the_actor_does_not_count(layout, bonus):
    hero, said = imported(item("perk", effect(("data.skills.stealth.value", 3))), **layout)
    assert (bonus_to(hero, "stealth"), len(said)) == (bonus, 0 if bonus else 1)


def test_an_old_copy_that_was_edited_counts_in_place_of_the_original():
    edited = copy_of(effect(("data.shock.max", 4)), "Thing")
    hero, said = imported(item("perk", effect(("data.shock.max", 2))), old=True, more={"effects": [edited]})
    assert (by_itself(hero).shock_limit(HERE), said) == (8 + 4, [])


@pytest.mark.parametrize(("mode", "armour"), [(ADD, 2 + 3), (RAISE_TO, 3)])
def test_an_effect_on_armour_adds_to_what_is_worn_or_gives_way_to_it(mode, armour):
    hero, said = imported(item("perk", effect(("system.defenses.armor", 2), mode=mode)), worn(3))
    assert (by_itself(hero).toughness(HERE), by_itself(hero).toughness(HERE, piercing=9)) == (8 + armour, 8)
    assert said == []


@pytest.mark.parametrize(
    ("equipped", "held"),
    [
        *(({"carryType": how}, how == "held") for how in ("held", "worn", "stowed", "dropped")),
        (True, True),
        (False, False),
        (None, True),
    ],
)
def test_a_weapon_is_in_hand_only_if_it_is_held(equipped, held):
    hero, said = imported(item("meleeweapon", damage=1, damageType="strengthPlus", equipped=equipped))
    assert hero.close_defense(HERE) == ("melee-weapons" if held else "unarmed-combat")
    assert said == ([] if held else ["Stowed, and of no use until that is changed on the sheet: Thing."])


def test_one_shield_counts():
    shield = item("shield", bonus=2, equipped={"carryType": "held"})
    assert imported(shield, shield)[0].defense("dodge", HERE) == 8 + 2


@pytest.mark.parametrize(
    ("fields", "cap"), [({"maxDex": 8}, 8), ({}, 12), ({"maxDex": None}, 13), ({"maxDex": 0}, 13)]
)
def test_worn_armour_caps_dexterity(fields, cap):
    hero, said = imported(worn(3, **fields), dexterity=13)
    assert (hero.dexterity, hero.rating("dodge", HERE).value, said) == (13, cap, [])


def test_what_takes_the_place_of_something_unknown_is_said():
    sling = item("missileweapon", name="Sling", attackWith="slinging", damageType="luckPlus", damage=9)
    assert imported(sling, item("spell", name="Hex", skill="hexing"))[1] == [
        "Sling: its skill “slinging”, which is not known (it uses Fire Combat)",
        "Sling: damageType",
        "Hex: its skill “hexing”, which is not known (it uses Magic)",
    ]


def test_numbers_as_text_or_with_a_point():
    vest = item("armor", old_armour(3), bonus=3.0, equipped=True)
    hero, _ = imported(vest, item("perk", effect(("system.shock.max", 2), mode="2"), name="Grit"))
    assert (len(hero.armour), by_itself(hero).toughness(HERE), by_itself(hero).shock_limit(HERE)) == (
        1,
        8 + 3,
        8 + 2,
    )
