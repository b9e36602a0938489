"""Creatures in a spreadsheet. tests/content has the six required columns in every spelling."""

from stolik.content import read_file, write_creatures
from stolik.games.drd2 import game
from stolik.games.drd2.characters.sheet_lines import Ability, Item
from stolik.games.drd2.characters.sheets import Creature
from stolik.testing import Sandbox
from tests.content.files import HEADER, faults, read


def test_abilities_and_gear_as_a_gm_writes_them():
    (orc,) = read(
        "jméno;charakteristika;sudba;tělo;duše;vliv;schopnosti;vybavení;zranitelnost\n"
        'Skřet;2;4;5;3;2;"Zuřivost: útočí, dokud stojí\nČich, Šplh";sekera (sečná), lano (10 sáhů);oheň\n'
    ).pack.records
    assert orc.abilities == (
        Ability(name="Zuřivost", text="útočí, dokud stojí"),
        Ability(name="Čich"),
        Ability(name="Šplh"),
    )
    assert orc.items == (Item(name="sekera", kind="slashing"), Item(name="lano (10 sáhů)"))
    assert (orc.characteristic, orc.sudba, orc.body, orc.vulnerable) == (2, 4, 5, "oheň")


def test_any_name_of_an_ability_or_an_item_reads_back():
    abilities = (Ability(name='Hex: "old"', text='says "no": twice'), Ability(name="Quick, quiet: sly"))
    items = (Item(name="Bow (tool)"), Item(name="Mail; (rusty)", kind="heavy-armour"))
    table = Sandbox(game, None)
    table.put(Creature(name="Witch", abilities=abilities, items=items))
    (witch,) = read_file(write_creatures(game, table.state, "csv", "cs").data).pack.records
    assert (witch.abilities, witch.items) == (abilities, items)


def test_a_characteristic_has_five_levels():
    assert faults(f"{HEADER}\nDragon,6,9,9,9,9") == [
        "Row 2, cell B2 (characteristic): 6 is too high: the most allowed is 5."
    ]


def test_a_helpers_master_must_be_a_hero():
    pack = '[pack]\nformat = 1\ngame = "drd2"\n[[creature]]\nid = "dog"\nname = "Dog"\nmaster = "dog"'
    assert faults(pack) == [
        "Line 7, creature[1].master: “dog” is a [[creature]], which cannot be named here."
    ]
