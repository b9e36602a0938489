"""Rows with their lines as the bestiary prints them. The creatures are our own."""

import datetime

import pytest

from stolik.content import read_file, write_creatures
from stolik.core import say
from stolik.games.drd2 import game
from stolik.games.drd2.characters.sheet_lines import Ability, Item
from stolik.games.drd2.characters.sheets import Creature
from stolik.i18n import LANGUAGES
from stolik.testing import Sandbox
from tests.content.files import ROWS, faults, read, said, workbook

HEADER = "Jméno;Charakteristika;Sudba;Tělo;Duše;Vliv"


def boar(headings, cells):
    reading = read(f"{HEADER};{headings}\nStarý kanec;3;9;6;2;4;{cells}\n")
    return reading.pack.records[0], said(reading)


@pytest.mark.parametrize("written", ["2—4", "2-4", "2 – 4", "2−4", "2 až 4", "２～４", "4-2"])
def test_a_range_gives_its_middle_and_its_brackets_the_skills(written):
    reading = read(
        f"{HEADER}\nBahenní had;{written} (zejména plavání, číhání);7;4;1;3\nKanec;{written};9;6;2;4"
    )
    assert [(each.characteristic, each.listed_skills) for each in reading.pack.records] == [
        (3, ("swimming", "číhání")),
        (3, ()),
    ]
    assert said(reading) == ["Rows 2, 3: The characteristic 2–4 is taken at its middle, 3."]


@pytest.mark.parametrize(("written", "level", "warnings"), [("3 (čich)", 3, 0), ("4—6", 5, 1), ("5—7", 5, 1)])
def test_one_number_and_a_range_past_five(written, level, warnings):
    reading = read(f"{HEADER}\nDrak;{written};16;7;6;5")
    assert (reading.pack.records[0].characteristic, len(said(reading))) == (level, warnings)


@pytest.mark.parametrize("cell", [datetime.date(2026, 4, 2), "2.4.2026", "02.IV", "4-Feb"])
def test_a_range_that_became_a_date_is_refused_with_the_cure(cell):
    (fault,) = faults(workbook([ROWS[0], ["Had", cell, 7, 4, 1, 3]]))
    assert "Format the column as text" in fault


@pytest.mark.parametrize(
    "written", ["Tělo 4, Duše 0, Vliv 3", "vliv: 3, telo: 4, duse: –", "Body 4 Soul 0 Influence 3", "4/0/3"]
)
def test_the_limits_in_one_cell(written):
    reading = read(f"Jméno;Charakteristika;Sudba;Hranice\nBahenní had;3;7;{written}\n")
    (snake,) = reading.pack.records
    assert (snake.body, snake.soul, snake.influence, said(reading)) == (4, 0, 3, [])


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("Tělo 4, Vliv 3", "needs each of the three limits once"),
        ("Tělo 4, Tělo 1, Vliv 3", "needs each of the three limits once"),
        ("Tělo 4, Duch 1, Vliv 3", "“Duch” is not known"),
        ("Tělo 41, Duše 1, Vliv 3", "41 is too high"),
        ("", "cannot be blank"),
    ],
)
def test_limits_that_cannot_be_read_are_never_defaulted(written, cause):
    (fault,) = faults(f"Jméno;Charakteristika;Sudba;Hranice\nHad;3;7;{written}\n")
    assert fault.startswith("Row 2, cell D2 (Hranice)")
    assert cause in fault


def test_limits_that_disagree_are_refused():
    assert faults(f"{HEADER};Hranice\nHad;3;7;4;1;3;5/1/3") == [
        "Row 2: “Body” is given twice, as 4 and as 5."
    ]


def test_gear_and_abilities_keep_their_brackets_together():
    creature, warnings = boar(
        "Výbava;Zvláštní schopnosti",
        "kly (krátká bodná), kopyta (drtivá), kůže (kožená);Zteč (rozběh, ze svahu), Nezranitelnost (oheň)",
    )
    assert creature.items == (
        Item(name="kly", kind="piercing", length=1),
        Item(name="kopyta", kind="blunt"),
        Item(name="kůže", kind="armour"),
    )
    assert [ability.name for ability in creature.abilities] == [
        "Zteč (rozběh, ze svahu)",
        "Nezranitelnost (oheň)",
    ]
    assert (creature.invulnerable, warnings) == ("oheň", [])


def test_natural_gear_under_any_of_its_labels():
    creature, warnings = boar(
        "Přirozené zbraně, nástroje a zbroje;Přirozené ochrany;Vybavení",
        "roh (kvalitní dlouhý bodný), hlas (slova);šupiny (železo);prak (střelná), lano (konopné, 10 sáhů)",
    )
    assert creature.items == (
        Item(name="roh", kind="piercing", length=3, quality=True),
        Item(name="hlas (slova)", kind="tool"),
        Item(name="šupiny", kind="heavy-armour"),
        Item(name="prak", kind="bow"),
        Item(name="lano (konopné, 10 sáhů)"),
    )
    assert warnings == [
        "Row 2: Taken as plain gear, since the brackets name no one kind: lano (konopné, 10 sáhů)."
    ]


def test_talents_senses_and_poison_stay_as_text_and_say_so():
    creature, warnings = boar(
        "Talenty;Neobvyklé smysly;Přirozený jed",
        '"Pán tůně (bravurní v kalné vodě; zběhlý: za mlhy)";cítí chvění, i zdálky;—',
    )
    assert [(say(each.name, "cs"), each.text) for each in creature.abilities] == [
        ("Pán tůně (bravurní v kalné vodě; zběhlý: za mlhy)", ""),
        ("Neobvyklé smysly", "cítí chvění, i zdálky"),
    ]
    assert ["changes no roll" in warning for warning in warnings] == [True, True]


def test_a_dash_is_no_gear_and_a_number_no_armour():
    creature, warnings = boar("Vybavení;Schopnosti;Zbroj", "—;-;2")
    assert (creature.items, creature.abilities, creature.notes, len(warnings)) == ((), (), "Zbroj: 2", 1)


def test_a_variant_extends_its_parents_lines():
    reading = read(
        f"{HEADER};Zvláštní schopnosti;Vybavení\n"
        "Bahenní chňapal;3 (zejména plavání);6;5;2;3;Zranitelnost (sůl, oheň);ocas (drtivá)\n"
        "Starý chňapal;4 (chňapal + zastrašování);11;7;3;4;chňapal + Neschopnost (na suchu);meč + štít\n"
    )
    old = reading.pack.records[1]
    assert (old.listed_skills, old.vulnerable) == (("swimming", "intimidation"), "sůl, oheň")
    assert old.abilities == (Ability(name="Zranitelnost (sůl, oheň)"), Ability(name="Neschopnost (na suchu)"))
    assert old.items == (Item(name="meč + štít"),)
    assert said(reading) == [
        "Row 3: “chňapal +” takes over that line from Bahenní chňapal.",
        "Row 3: “meč +” stays as it is written, since no creature just above has that name.",
    ]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_weapons_length_and_quality_and_odd_names_read_back(language):
    items = (
        Item(name="Pike", kind="piercing", length=3, quality=True),
        Item(name="Mail", kind="heavy-armour", quality=True),
        Item(name="Cup", quality=True),
        Item(name="Bow (tool)"),
    )
    abilities = (Ability(name="Sad :("), Ability(name="-"), Ability(name="(a", text="b): c"))
    table = Sandbox(game, None)
    table.put(Creature(name="Guard", items=items, abilities=abilities))
    reading = read_file(write_creatures(game, table.state, "csv", language).data)
    (guard,) = reading.pack.records
    assert (guard.items, guard.abilities, reading.warnings) == (items, abilities, ())


@pytest.mark.rule("drd2", "creature-skills")
def test_a_skill_of_no_clear_attribute_is_reported():
    reading = read(f"{HEADER}\nSfinga;4 (zejména Létání, hádanky (Duše), hrabání, létání);9;6;7;5")
    assert reading.pack.records[0].listed_skills == ("flying", "hádanky (Duše)", "hrabání")
    assert [line.split(". ")[0] for line in said(reading)] == [
        "Row 2: These skills are taken as Body’s: hrabání"
    ]


@pytest.mark.parametrize("language", LANGUAGES)
def test_listed_skills_read_back(language):
    listed = ("lore", "bite, claw + fight", "odes (Influence)")
    table = Sandbox(game, None)
    table.put(Creature(name="Sphinx", skills="Very old", listed_skills=listed))
    reading = read_file(write_creatures(game, table.state, "csv", language).data)
    (sphinx,) = reading.pack.records
    assert (sphinx.listed_skills, sphinx.skills, reading.warnings) == (listed, "Very old", ())
