"""Threats in a spreadsheet."""

import pytest

from stolik.content import read_file, write_creatures, write_preparation
from stolik.core import replace
from stolik.games.torg import game
from stolik.games.torg.characters.character import Threat
from stolik.games.torg.characters.gear import OwnSkill, Perk, Power, Weapon
from stolik.games.torg.characters.traits import Own
from stolik.games.torg.records import Destiny, Zone
from stolik.i18n import LANGUAGES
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
