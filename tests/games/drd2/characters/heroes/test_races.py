import pytest

from stolik.core import BadInput, say
from stolik.core.abilities.checks import check_rules
from stolik.games.drd2 import game
from stolik.games.drd2.characters.heroes.creation import AddHero, EditHero
from stolik.games.drd2.characters.heroes.lineage import Lineage
from stolik.games.drd2.characters.heroes.races import RACES, ability_of
from stolik.games.drd2.characters.sheet_lines import Ability
from stolik.games.drd2.characters.sheets import Hero
from tests.games.drd2.tables import SWORD, rule

KINDS = {
    "human": "richer-scars richer-scars talent talent declare-fact",
    "elf": "richer-scars own-healing talent talent declare-fact",
    "dwarf": "richer-scars own-healing talent sense declare-fact",
    "hobbit": "richer-scars own-healing talent sense declare-fact",
    "kroll": "richer-scars natural-protection talent sense declare-fact",
}


def abilities(hero):
    return [say(each.name) for each in hero.abilities]


@rule("races")
def test_five_races_have_three_cultures_and_five_abilities_each():
    assert {race: " ".join(gift.kind for gift in it.gifts.values()) for race, it in RACES.items()} == KINDS
    for race, (cultures, gifts) in RACES.items():
        assert len(set(cultures.values()) & gifts.keys()) == 3
        for key in gifts:
            check_rules(game.vocabulary, ability_of(Lineage(race=race, ability=key)).rules)


@rule("races")
def test_a_culture_suggests_an_ability_and_another_choice_replaces_it(table):
    lineage = Lineage(race="kroll", culture="bound")
    table.do(AddHero(name="Grum", abilities=(Ability(name="Own"),), lineage=lineage))
    hero = table.state.all(Hero)[-1]
    assert (say(hero.race, "cs"), abilities(hero)) == ("Kroll · Z poddaných", ["Own", "Thick hide"])
    assert (hero.body, hero.professions) == (5, {})
    table.do(EditHero(hero=hero.id, lineage=Lineage(race="elf", ability="bow")))
    hero = table.fresh(hero)
    assert (say(hero.race), abilities(hero)) == ("Elf", ["Own", "A century with the bow"])


def test_a_typed_race_stays(table):
    table.do(EditHero(hero="hero", race="Half-elf", lineage=Lineage(race="elf", ability="bow")))
    assert table["hero"].race == "Half-elf"


@pytest.mark.parametrize("lineage", [Lineage(race="elf", culture="deep"), Lineage(ability="bow")])
def test_a_culture_or_an_ability_needs_its_race(table, lineage):
    with pytest.raises(BadInput, match="race"):
        table.do(EditHero(hero="hero", lineage=lineage))


@rule("family-weapon")
def test_a_family_weapon_gives_obrana_free_once_a_round(table):
    table.change("hero", items=(SWORD,))
    table.do(EditHero(hero="hero", lineage=Lineage(race="dwarf", culture="deep", weapon="slashing")))
    assert abilities(table["hero"]) == ["Family weapon"]
    table.fight("hero", "wolf")
    table.clash("wolf", "hero", [1, 2], [6, 6])
    for answer in ("go-on", "accept", "nothing"):
        table.answer(answer)
    for body in (5, 4):
        table.clash("wolf", "hero", [1, 2], [6, 6])
        for answer in ("accept", "nothing"):
            table.answer(answer)
        assert table["hero"].body_left == body
