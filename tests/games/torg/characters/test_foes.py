"""New foes, and their groups."""

from stolik.games.torg.characters.character import Threat
from stolik.games.torg.characters.foes import AddThreat
from tests.games.torg.fight import named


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
