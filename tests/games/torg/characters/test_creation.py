"""New heroes, and the weapons that characters start with."""

from stolik.games.torg import game
from stolik.games.torg.characters.character import Character, Hero
from stolik.games.torg.characters.creation import AddHero
from stolik.games.torg.characters.foes import AddThreat
from stolik.i18n import say
from stolik.testing import Sandbox


def test_every_calling_and_sample_hero_spends_the_points_of_a_new_hero():
    table = Sandbox(game)
    for calling in ("fighter", "shooter", "rogue", "sage"):
        table.do(AddHero(name=calling, calling=calling))
    heroes = table.state.all(Hero)
    sums = {
        (h.charisma + h.dexterity + h.mind + h.spirit + h.strength, sum(h.skills.values())) for h in heroes
    }
    assert (len(heroes), sums) == (10, {(40, 16)})


def test_starting_weapons_have_names(fight):
    for calling in ("shooter", "fighter"):
        fight.do(AddHero(name=calling, calling=calling))
    fight.do(AddThreat(name="Rat"))
    new = fight.state.all(Character)[-3:]
    assert [say(one.weapons[0].name) for one in new] == ["Pistol", "Sword", "Hand weapon"]
    assert say(new[0].weapons[0].name, "ja") == "ピストル"
