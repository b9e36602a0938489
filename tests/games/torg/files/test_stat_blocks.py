"""Rows with their values as a stat block prints them."""

import pytest

from stolik.games.torg.characters.gear import Weapon
from stolik.games.torg.records import Zone
from tests.content.files import faults, read, said

HEADER, GUARD = "Name,Charisma,Dexterity,Mind,Spirit,Strength", "Guard,6,9,7,7,9"


def guard(headings, cells):
    reading = read(f"{HEADER},{headings}\n{GUARD},{cells}\n")
    return reading.pack.records[0], said(reading)


def test_a_stat_block_and_the_attributes_that_it_lacks():
    reading = read(
        "Name,Dexterity,Strength,Spirit,Toughness,Shock,Wounds,Possibilities\nGuard,8,9,7,13 (4),7,—,Never"
    )
    (threat,) = reading.pack.records
    assert (threat.toughness(Zone()), threat.toughness(Zone(), piercing=9)) == (13, 13 - 4)
    assert (threat.shock_limit(Zone()), threat.wound_limit, threat.possibilities) == (7, 0, 0)
    assert said(reading) == ["Row 2: Not given, and so taken as 8: Charisma, Mind."]


def test_a_blank_attribute_is_named_with_its_row():
    assert said(read(f"{HEADER}\n{GUARD}\nRat,2,,2,2,2")) == [
        "Row 3: Not given, and so taken as 8: Dexterity."
    ]


def test_armour_given_twice_counts_once_and_must_agree():
    threat, _ = guard("Toughness,Armour", "13（4）,4")
    assert (threat.toughness(Zone()), threat.toughness(Zone(), piercing=9)) == (13, 9)
    assert faults(f"{HEADER},Toughness,Armour\n{GUARD},13 (4),2") == [
        "Row 2: “Armour” is given twice, as 2 and as 4."
    ]


@pytest.mark.parametrize(
    ("cell", "count", "warnings"), [("2", 2, 0), ("—", 0, 0), ("Rare (2)", 2, 1), ("common", 0, 1)]
)
def test_possibilities(cell, count, warnings):
    threat, told = guard("Possibilities", cell)
    assert (threat.possibilities, len(told)) == (count, warnings)


def test_a_dash_for_shock_is_no_limit_of_zero():
    threat, told = guard("Shock", "—")
    assert threat.shock_limit(Zone()) == 99
    assert told == ["Row 2: A dash for Shock is taken as a limit of 99, the highest here."]


def test_skills_in_one_cell():
    threat, told = guard("Skills", '"dodge 11, melee 12, tracking 9, juggling 10, find 8 (10 at night)"')
    assert threat.skills == {"dodge": 2, "melee-weapons": 3, "tracking": 2}
    assert threat.notes == "juggling 10, find 8 (10 at night)"
    assert told == [f"Row 2: Not a known skill with its total, and so kept in the notes: {threat.notes}."]


def test_the_rarer_skills_in_columns_of_their_own():
    threat, told = guard(
        "Energy Weapons,Fire Combat,Land Vehicles,Weapons", "12,10,10,Laser (Energy Weapons 14)"
    )
    assert threat.skills == {"fire-combat": 1, "land-vehicles": 1, "energy-weapons": 3}
    assert threat.weapons == (Weapon(name="Laser", skill="energy-weapons", damage=14),)
    assert told == []
