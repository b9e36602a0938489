import pytest

from stolik.core import BadInput, Forbidden, Translations, replace
from stolik.games.drd2.characters.editing import EraseLine, WriteLine
from stolik.games.drd2.characters.heroes.creation import EditHero
from stolik.games.drd2.characters.sheet_lines import Ability
from tests.games.drd2.tables import SWORD


def test_editing_a_line_keeps_its_translations_and_renaming_it_keeps_its_abilities(table):
    name = Translations(en="Sword", cs="Meč")
    table.change(
        "hero", items=(replace(SWORD, name=name),), abilities=(Ability(name="A", activities=("Sword",)),)
    )
    table.do(WriteLine(character="hero", place=0, item=replace(SWORD, name="Meč", quality=True)), table.ann)
    assert (table["hero"].items[0].name, table["hero"].items[0].quality) == (name, True)
    table.do(WriteLine(character="hero", place=0, item=replace(SWORD, name="Fang")), table.ann)
    assert table["hero"].abilities[0].activities == ("Fang",)
    with pytest.raises(BadInput, match="already"):
        table.do(WriteLine(character="hero", item=replace(SWORD, name="Fang")), table.ann)
    table.do(EraseLine(character="hero", section="items", place=0), table.ann)
    assert table["hero"].items == ()


def test_only_its_player_and_the_gm_write_on_a_sheet(table):
    with pytest.raises(Forbidden):
        table.do(EditHero(hero="hero", body=9), table.join())
    table.do(EditHero(hero="hero", body=9), table.ann)
    assert table["hero"].body_left == 9
