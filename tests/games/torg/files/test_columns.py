"""Threats in a spreadsheet."""

import pytest

from stolik.content import read_file, write_character, write_creatures, write_preparation
from stolik.core import GM_SEAT, Clause, Deed, replace
from stolik.games.torg import game
from stolik.games.torg.characters.character import Hero, Threat
from stolik.games.torg.characters.gear import Ammo, Armour, Item, OwnSkill, Perk, Power, Range, Weapon
from stolik.games.torg.characters.traits import Own
from stolik.games.torg.reality.cosms import AXIOMS_OF
from stolik.games.torg.records import Destiny, Zone
from stolik.i18n import LANGUAGES, say
from stolik.testing import Sandbox
from tests.content.files import faults, read

WEAPONS = (
    Weapon(name="Rifle", skill="fire-combat", damage=14, piercing=2),
    Weapon(name='Knife; "old" (bent)', skill="melee-weapons", damage=1, bonus=-1),
    Weapon(skill="unarmed-combat", damage=2),
    Weapon(name="Rope", skill=Own(own="Lasso 2"), damage=1, melee=True),
)
POWERS = (Power(name="Bolt", skill="magic", damage=13, shock=1), Power(name="Ward", skill="faith", dn=12))
PERKS = (
    Perk(name="Hardy", affects="toughness", bonus=1),
    Perk(name="Sly", affects="trick", favored=True),
    Perk(name="Fear"),
)


def test_a_stat_blocks_totals_become_a_sheet():
    (threat,) = read(
        "Name,DEX,STR,Spirit,Dodge,Fire Combat,Tough,Armor,Shock,Wounds,Move,Weapons,Other skills\n"
        'Trooper,9,10,7,11,12,14,3,9,–,9,"Rifle (fire combat 14, AP 2); '
        'Knife (Melee Weapons 11)",Drums (Spirit +2)'
    ).pack.records
    assert (threat.charisma, threat.dexterity, threat.strength) == (8, 9, 10)
    assert threat.skills == {"dodge": 2, "fire-combat": 3}
    assert (threat.toughness(Zone()), threat.toughness(Zone(), piercing=5)) == (14, 11)
    assert (threat.shock_limit(Zone()), threat.wound_limit, threat.extra_move) == (9, 0, 0)
    assert threat.weapons == (WEAPONS[0], Weapon(name="Knife", damage=1))
    assert threat.own_skills == (OwnSkill(name="Drums", attribute="spirit", adds=2),)


def test_a_japanese_table_in_shift_jis():
    text = "名前\t敏捷度\t銃器戦闘\t耐久力\t武器\r\n兵士\t９\t１１\t１０\t小銃（銃器戦闘１４、貫通２）\r\n"
    (threat,) = read(text.encode("cp932")).pack.records
    assert (threat.name, threat.skills, threat.toughness(Zone())) == ("兵士", {"fire-combat": 2}, 10)
    assert threat.weapons == (Weapon(name="小銃", skill="fire-combat", damage=14, piercing=2),)


@pytest.mark.parametrize("language", LANGUAGES)
def test_gear_reads_back(language):
    table = Sandbox(game, None)
    threat = table.put(Threat(name="Warlock", weapons=WEAPONS, powers=POWERS, perks=PERKS, extra_toughness=2))
    table.edit(threat, skills={"dodge": 1, "kinesis": 2, "air-vehicles": 3})
    (again,) = read_file(write_creatures(game, table.state, "csv", language).data).pack.records
    assert (again.weapons, again.powers, again.perks) == (WEAPONS, POWERS, PERKS)
    assert again.skills == {"dodge": 1, "kinesis": 2, "air-vehicles": 3}
    assert again.extra_toughness == threat.extra_toughness


RIFLE = Weapon(
    name="Rifle",
    skill="fire-combat",
    damage=13,
    range=Range(medium=100, long=200),
    capacity=120,
    min_strength=7,
    bursts=("short", "long"),
    blast="very-large",
    traits=("fire", "non-lethal"),
)
RAIDER = Threat(
    name="Raider",
    size="large",
    cosm="tharkold",
    axioms=AXIOMS_OF["tharkold"],
    race="dwarf",
    money=40,
    own_skills=(OwnSkill(name="Whip (long)", trained_only=True),),
    weapons=(
        replace(RIFLE, reload=2),
        Weapon(name="Rifle", skill=Own(own="Whip (long)")),
        Weapon(stowed=True),
    ),
    ammo=(Ammo(name="Tracers", weapon="Rifle", count=60),),
    armour=(Armour(name="Mail", bonus=3, max_dex=7), Armour(name="Buckler", bonus=4, form="shield")),
    perks=(
        Perk(
            name="Feral",
            text="Bites.",
            cosm="tharkold",
            rules=(Clause(on="numbers", do=(Deed(deed="raise", what="toughness", amount=2),)),),
        ),
    ),
    powers=(
        Power(name="Dread", skill="telepathy", against="willpower", duration="rounds", good="It flees."),
    ),
    items=(Item(name="Flare", count=2),),
)


def written(threat, sheet_format="csv", language="en"):
    table = Sandbox(game, None)
    table.put(threat)
    return write_creatures(game, table.state, sheet_format, language).data


@pytest.mark.parametrize(
    ("sheet_format", "language"), [("xlsx", "en"), *(("csv", each) for each in LANGUAGES)]
)
def test_all_of_a_sheet_reads_back(sheet_format, language):
    reading = read_file(written(RAIDER, sheet_format, language))
    assert (replace(reading.pack.records[0], id=""), reading.warnings) == (RAIDER, ())


def test_a_saved_character_keeps_all_of_a_sheet():
    table = Sandbox(game, None)
    lines = (
        "weapons",
        "ammo",
        "armour",
        "perks",
        "items",
        "own_skills",
        "race",
        "money",
        "cosm",
        "axioms",
        "size",
    )
    hero = Hero(
        name="Wren", xp=2, xp_earned=50, perks_bought=1, **{key: getattr(RAIDER, key) for key in lines}
    )
    table.put(replace(hero, id="wren"))
    saved = write_character(game, table.state, GM_SEAT, "wren")
    assert replace(read_file(saved.data).pack.records[0], id="") == hero


def test_a_weapons_finer_points_are_words_in_its_cell():
    cell = "Rifle (Fire Combat 13, range -/100/200, ammo 120, Min Strength 7, "
    cell += "short burst, long burst, very large blast, fire, non-lethal)"
    assert written(Threat(name="Guard", weapons=(RIFLE,))).decode("utf-8-sig").count("{") == 0
    assert read(f'Name,Dexterity,Weapons\nGuard,8,"{cell}"').pack.records[0].weapons == (RIFLE,)


def test_an_edit_to_a_cell_wins_over_the_details():
    reading = read_file(written(RAIDER).replace(b"Feral", b"Tame", 1).replace(b"Combat 13", b"Combat 15"))
    (threat,) = reading.pack.records
    assert (threat.weapons[0].damage, threat.weapons[0].reload, threat.perks) == (15, 2, (Perk(name="Tame"),))
    assert "The details of “Feral” are left out" in say(reading.warnings[0])


@pytest.mark.parametrize(
    ("details", "cause"),
    [
        ("{", "not valid JSON"),
        ('{"seat": "gm"}', "“seat” is not known"),
        ('{"money": -1}', "money"),
        ('{"perks": 3}', "Row 2"),
        (
            '{"perks": [{"kind": "perk", "name": "S", "rules": [{"on": "tset", "do": [{"deed": "up"}]}]}]}',
            "“test”",
        ),
    ],
)
def test_faulty_details_are_refused(details, cause):
    assert cause in faults(f"Name\tDexterity\tDetails (JSON)\nGuard\t8\t{details}")[0]


def test_a_size_that_is_not_known_goes_to_the_notes():
    reading = read("Name,Dexterity,Size,Cosm\nOgre,8,Hulking,living land")
    (ogre,) = reading.pack.records
    assert (ogre.size, ogre.notes, ogre.axioms.tech) == ("normal", "Hulking", 6)
    assert "Size: “Hulking” is not known" in say(reading.warnings[-1])


def test_faults_in_totals_and_gear():
    assert faults(
        "name,dexterity,dodge,weapons\nA,9,2,\nB,9,,Club\nC,9,,Club (Sword 3)\nD,9,,Pin (Melee Weapons 2)"
    ) == [
        "Row 2: Dodge: write the skill’s total with its attribute, from 9 to 29.",
        "Row 3, cell D3 (weapons): “Club” needs a name and, in brackets, what it uses, as in: "
        "Rifle (Fire Combat 14, AP 2); Sailing (Dexterity +2).",
        "Row 4, cell D4 (weapons): “Sword” is not known here. The choices are: "
        "Melee Weapons, Unarmed Combat, Fire Combat, Missile Weapons, "
        "Energy Weapons, Heavy Weapons, AP, bonus, close.",
        "Row 5: “Pin”: in close combat, write what is added to Strength (+2) or a total of at least 8.",
    ]


def test_cards_in_play_stay_at_their_table():
    table = Sandbox(game)
    table.join()
    drawn = next(card for card in table.state.all(Destiny) if card.drawn)
    table.put(replace(drawn, title="Ours"))  # A stock deck would not be written at all.
    written = write_preparation(game, table.state).data.decode()
    assert "Ours" in written
    assert "drawn =" not in written
    assert "hand =" not in written
    (fault,) = faults(written.replace("[[destiny]]\n", "[[destiny]]\ndrawn = 1\n", 1))
    assert "destiny[1].drawn: This belongs to one table’s play" in fault
