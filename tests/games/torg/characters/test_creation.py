"""New heroes and threats."""

from stolik.games.torg import game
from stolik.games.torg.characters.character import Character, Hero, Threat
from stolik.games.torg.characters.creation import AddHero, AddThreat
from stolik.i18n import say
from stolik.testing import Sandbox
from tests.games.torg.fight import named


def test_every_calling_and_sample_hero_spends_the_points_of_a_new_hero():
    table = Sandbox(game)
    for calling in ("fighter", "shooter", "rogue", "sage"):
        table.do(AddHero(name=calling, calling=calling))
    heroes = table.state.all(Hero)
    sums = {
        (h.charisma + h.dexterity + h.mind + h.spirit + h.strength, sum(h.skills.values())) for h in heroes
    }
    assert (len(heroes), sums) == (10, {(40, 16)})


def test_a_name_and_a_number_make_a_group_of_foes(fight):
    fight.do(AddThreat(name="Rat", rating=6, count=2))
    rats = [
        (foe.name, foe.strength, foe.wound_limit) for foe in fight.state.all(Threat) if foe.group == "Rat"
    ]
    assert rats == [("Rat 1", 6, 0), ("Rat 2", 6, 0)]


def test_a_second_batch_goes_on_counting(fight):
    for count in (1, 2, 1):
        fight.do(AddThreat(name="Gunman", count=count))
    assert [foe.name for foe in named(fight, "Gunman")] == ["Gunman", "Gunman 2", "Gunman 3", "Gunman 4"]


def test_starting_weapons_have_names(fight):
    for calling in ("shooter", "fighter"):
        fight.do(AddHero(name=calling, calling=calling))
    fight.do(AddThreat(name="Rat"))
    new = fight.state.all(Character)[-3:]
    assert [say(one.weapons[0].name) for one in new] == ["Pistol", "Sword", "Hand weapon"]
    assert say(new[0].weapons[0].name, "ja") == "ピストル"
