"""Actors exported from Foundry VTT. The files are our own, laid out as the system's data model has them."""

import json
from pathlib import Path

import pytest

from stolik.content import read_character
from stolik.games.torg import game
from stolik.games.torg.abilities.numbers import by_itself
from stolik.games.torg.characters.character import Hero, Threat
from stolik.games.torg.characters.gear import Item, OwnSkill, Perk, Power, Range, Weapon
from stolik.games.torg.reality.axioms import Axioms
from stolik.games.torg.records import Zone
from stolik.i18n import say
from tests.content.files import faults, read
from tests.games.torg.fight import bonus_to, unrolled

FOLDER = Path(__file__).parent / "foundry"
HERO = (FOLDER / "hero.json").read_text(encoding="utf-8")


def imported(document):
    reading = read(document if isinstance(document, str) else json.dumps(document))
    return reading.pack.records[0], [say(words) for words in reading.left_out]


def hero_with(*items, **fields):
    return json.loads(HERO) | {"items": list(items), "effects": [], "img": "", **fields}


def test_a_storm_knights_sheet():
    hero, _ = imported(HERO)
    assert type(hero) is Hero
    # Strength is 6, and 1 more from a perk.
    assert (hero.charisma, hero.dexterity, hero.mind, hero.spirit, by_itself(hero).strength) == (
        7,
        10,
        9,
        8,
        7,
    )
    assert hero.skills == {
        "dodge": 2,
        "fire-combat": 1,
        "land-vehicles": 1,
        "reality": 2,
        "conjuration": 4,
        "energy-weapons": 3,
    }
    assert [(say(own.name), own.attribute, own.adds) for own in hero.own_skills] == [
        ("Falconry", "charisma", 2),
    ]
    assert (hero.shock, hero.wounds, hero.wound_limit, hero.possibilities) == (1, 1, 3, 2)
    assert (by_itself(hero).toughness(Zone()), by_itself(hero).shock_limit(Zone())) == (6 + 2, 8 + 2)
    assert hero.axioms == Axioms(magic=24, social=16, spirit=18, tech=14)
    assert (hero.cosm, hero.xp_earned, hero.xp, hero.items) == (
        "aysle",
        25,
        0,
        (Item(name="Candle", count=3),),
    )
    assert hero.notes == "Raised by owls & wolves.\nKnows the Ferryman."


def test_weapons_keep_their_totals():
    hero, _ = imported(HERO)
    assert hero.weapons == (
        Weapon(name="Sabre", text="Notched.", skill="melee-weapons", damage=3, piercing=1, level=9),
        Weapon(
            name="Carbine",
            skill="fire-combat",
            damage=13,
            level=20,
            range=Range(short=40, medium=80, long=160),
            bursts=("short",),
            capacity=8,
        ),
        Weapon(name="Sunlance", skill="energy-weapons", damage=15, piercing=4, level=25),
        Weapon(name="Throwing axe", skill="missile-weapons", damage=7 + 2),
    )


def test_armour_perks_and_powers():
    hero, _ = imported(HERO)
    assert [(piece.name, piece.bonus, piece.stowed) for piece in hero.armour] == [
        ("Quilted coat", 2, False),
        ("Spare mail", 3, True),
    ]
    assert [(say(perk.name), perk.text) for perk in hero.perks] == [
        ("Ox-blooded", "Hard to tire."),
        ("Night eyes", ""),
        ("Blessed", ""),
        ("Dodge", ""),
    ]
    assert (bonus_to(hero, "find"), unrolled(hero, "dodge").has("favor")) == (2 - hero.wounds, True)
    assert hero.powers == (
        Power(name="Ember", skill="conjuration", damage=14, uses_size=True, axiom="magic", level=12),
        Power(name="Mend", skill="faith", dn=12, axiom="spirit", level=10),
    )


def test_all_that_is_not_carried_over_is_listed():
    assert imported(HERO)[1] == [
        "Wren of Two Worlds: img",
        "Night eyes: the active effect Eyes · system.targetModifiers.darkness",
        "Candle: price",
    ]


def test_a_threat_from_when_totals_were_typed_in():
    threat, left_out = imported((FOLDER / "old-threat.json").read_text(encoding="utf-8"))
    assert type(threat) is Threat
    assert [threat.rating(trait).value for trait in ("dodge", "unarmed-combat", "tracking", "find")] == [
        11,
        13,
        9,
        5,
    ]
    zone = Zone()
    assert (threat.toughness(zone), threat.toughness(zone, piercing=9)) == (15, 13)
    assert (threat.shock_limit(zone), threat.move(zone), threat.wound_limit) == (12, 12, 2)
    assert threat.weapons == (
        Weapon(name="Bite", skill="unarmed-combat", damage=14 - 11),
        Weapon(name="Spit", text="Acid.", skill="missile-weapons", damage=10, piercing=2),
    )
    assert threat.perks == (Perk(name="Amphibious", text="Breathes water."),)
    assert threat.axioms == Axioms(magic=1, social=7, spirit=24, tech=6)
    assert (threat.size, left_out) == ("large", [])


def old_effect(*keys, by, **more):
    return {"changes": [{"key": f"data.{key}", "value": by, "mode": 2} for key in keys], **more}


@pytest.mark.parametrize("equipped", [False, True])
def test_an_old_sheet_counts_each_bonus_once(equipped):
    document = hero_with()
    for name, kind, keys, by, worn in (
        ("Cape", "armor", ("other.toughness", "other.armor"), 1, False),
        ("Vest", "armor", ("other.toughness", "other.armor"), 3, True),
        ("Scales", "perk", ("other.toughness", "other.armor"), 2, False),
        ("Hardy", "perk", ("shock.max",), 2, True),
    ):
        fields = {"bonus": by, "equipped": equipped and worn} if kind == "armor" else {}
        effects = [old_effect(*keys, by=by, transfer=True)]
        document["items"].append(
            {"_id": name, "name": name, "type": kind, "data": fields, "effects": effects}
        )
        copy = old_effect(*keys, by=by, origin=f"Actor.a.OwnedItem.{name}", disabled=not worn, transfer=False)
        document["effects"].append(copy)
    hero, _ = imported(document)
    assert [(piece.name, piece.stowed) for piece in hero.armour] == [("Cape", True), ("Vest", False)]
    assert (by_itself(hero).toughness(Zone()), by_itself(hero).shock_limit(Zone())) == (6 + 3, 8 + 2)


def test_an_old_sheets_spellings():
    typed = {"skill": "faith", "dn": "Challenging (DN 12)", "isAttack": "false", "damage": 9}
    document = hero_with({"name": "Ward", "type": "miracle", "data": typed})
    document["items"].append({"name": "Flare", "type": "gear", "data": {"quantity": "3"}})
    document["system"]["other"] = {"possibilities": 0, "posibilities": 4}
    hero, _ = imported(document)
    assert (hero.possibilities, hero.powers) == (4, (Power(name="Ward", skill="faith", dn=12),))
    assert hero.items == (Item(name="Flare", count=3),)


def test_an_attribute_of_zero_is_the_least_that_we_have():
    document = hero_with(type="threat")
    document["system"]["attributes"]["mind"]["base"] = 0
    threat, left_out = imported(document)
    assert threat.mind == 1
    assert "Mind of 0 (it is 1 here)" in left_out


def test_the_order_of_keys_does_not_matter():
    backwards = json.loads(HERO, object_pairs_hook=lambda pairs: dict(reversed(pairs)))
    assert repr(imported(backwards)) == repr(imported(HERO))


def test_a_threat_of_today_has_its_totals_derived():
    threat, _ = imported(hero_with(type="threat"))
    assert (type(threat), threat.rating("dodge").value, threat.toughness(Zone())) == (Threat, 12, 6)


@pytest.mark.parametrize(
    ("fields", "needs"),
    [
        ({"techlevel": 21}, ("tech", 21)),
        ({"techlevel": 8, "secondaryAxiom": {"selected": "magic", "value": 14}}, ("magic", 14)),
        ({"axioms": {"magic": 14, "tech": 8}, "secondaryAxiom": "magic"}, ("magic", 14)),
    ],
)
def test_an_items_axiom_in_each_layout(fields, needs):
    hero, _ = imported(hero_with({"name": "Vest", "type": "armor", "system": {"equipped": True, **fields}}))
    assert [(piece.axiom, piece.level, piece.stowed) for piece in hero.armour] == [(*needs, False)]


def test_effects_as_foundry_14_writes_them():
    change = {"key": "system.defenses.armor", "type": "add", "value": 3}
    always = {"name": "Hide", "transfer": True, "system": {"changes": [change]}}
    sometimes = {"name": "Ward", "system": {"changes": [change], "applyIfAttackTrait": ["fire"]}}
    hero, left_out = imported(hero_with({"name": "Scales", "type": "perk", "effects": [always, sometimes]}))
    assert by_itself(hero).toughness(Zone()) == 6 + 3
    assert "Scales: the active effect Ward · system.defenses.armor" in left_out


def test_what_does_not_fit_on_a_sheet_is_listed():
    skills = [{"name": f"Lore {number}", "type": "customSkill"} for number in range(31)]
    hero, left_out = imported(
        hero_with({"name": "Saga", "type": "perk", "system": {"description": "a" * 601}}, *skills)
    )
    assert hero.own_skills[-1] == OwnSkill(name="Lore 29", attribute="strength")
    assert len(hero.perks[0].text) == 600
    assert left_out == [
        "Saga: the text past its first 600 characters",
        "Lore 30: a sheet has room for 30 of this kind",
    ]


def test_every_fault_is_reported_with_its_line():
    text = """{"name": " ", "type": "stormknight",
      "system": {"attributes": {"charisma": 7, "dexterity": "quick", "mind": 8,
        "spirit": 800}},
      "items": [{"name": "Axe", "type": "meleeweapon"},
        {"name": "Bow", "type": "missileweapon", "system": {"damage": 1.5}}]}"""
    assert faults(text) == [
        "Line 1, name: This cannot be blank.",
        "Line 2, system.attributes.dexterity: “quick” is not a whole number.",
        "Line 2, system.attributes.strength: “strength” is missing.",
        "Line 3, system.attributes.spirit: 800 is too high: the most allowed is 40.",
        "Line 5, items[2].system.damage: “1.5” is not a whole number.",
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"name": "Van", "type": "vehicle", "system": {"topSpeed": {}}}', "this is “vehicle”"),
        ('{"name": "Elf", "type": "character", "system": {}}', "not a character from a tool"),
        ('{"name": "Wren",\n?}', "Line 2: This is not valid JSON"),
        ('{"a":' * 5000 + "1" + "}" * 5000, "nested too deeply"),
        (json.dumps(hero_with(*[{}] * 501)), "items: Too many: the limit is 500"),
    ],
    ids=["vehicle", "another system", "syntax", "nesting", "items"],
)
def test_a_refusal_names_its_cause(text, cause):
    assert cause in faults(text)[0]


def test_a_player_can_bring_their_own_storm_knight():
    assert read_character(HERO.encode(), "wren.json", game).items()[0]["name"] == "Wren of Two Worlds"


def test_secret_passages_are_for_the_gm_alone():
    secret = '<p>Known.</p><section id="secret-1" class="secret"><p>{}</p></section><p>Also known.</p>'
    document = hero_with(
        {"name": "Ring", "type": "perk", "system": {"description": secret.format("Cursed.")}}
    )
    document["system"]["details"]["background"] = secret.format("A spy.")
    hero, _ = imported(document)
    assert hero.notes == hero.perks[0].text == "Known.\nAlso known."
    assert hero.gm_notes == "A spy.\n\nRing: Cursed."
