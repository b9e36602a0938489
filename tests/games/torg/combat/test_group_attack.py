"""Foes who attack as a group."""

import pytest

from stolik.games.torg.characters.editing import WriteEntry
from stolik.games.torg.characters.foes import AddThreat
from stolik.games.torg.characters.gear import Weapon
from stolik.games.torg.combat.actions import Attack
from stolik.games.torg.combat.actions_without_roll import EndTurn
from stolik.games.torg.combat.group_attack import GroupAttack
from stolik.i18n import say
from tests.games.torg.fight import PISTOL, named


def test_a_group_is_offered_through_the_next_of_it_to_act(fight):
    for name in ("one", "two"):
        fight.add_foe(name, group="gang")
    fight.next_round(first="villains")
    for attackers in ({"foe", "one"}, {"foe", "two"}):
        assert {o.command.actor for o in fight.offers() if isinstance(o.command, Attack)} == attackers
        fight.do(EndTurn(actor=max(attackers)))


def test_a_group_cannot_be_accepted_past_a_defender(fight):
    for name in ("one", "two", "three"):
        fight.add_foe(name, group="gang")
    fight.give(fight.bruno, "foil", pooled=True)
    fight.next_round(first="villains")
    fight.do(EndTurn(actor="bruno"), fight.bob)
    fight.do(GroupAttack(actor="one", targets=("bruno", "aya")), dice=[11, 11, 11])
    fight.answer("accept-all")
    assert fight.options(fight.ann) == ["defend", "no-defense"]


@pytest.mark.rule("torg", "threats")
def test_a_group_attacks_in_one_step_and_a_mook_drops_at_its_first_wound(fight):
    for name in ("one", "two", "three"):
        fight.add_foe(name, group="gang", weapons=(PISTOL,))
    fight.next_round()
    fight.shoot(11, targets=("three",))
    fight.accept()
    assert (fight["three"].status, fight.rolls) == ("defeated", [])
    fight.do(EndTurn(actor="bruno"), fight.bob)
    fight.give(fight.aya, "foil", pooled=True)
    fight.do(GroupAttack(actor="one", targets=("bruno",)), dice=[11, 12])
    fight.answer("accept-all")
    assert (fight.options(fight.bob), fight["one"].acted_in, fight["two"].acted_in) == (
        ["soak", "take"] * 2,
        1,
        1,
    )


@pytest.mark.rule("torg", "threats")
@pytest.mark.parametrize(
    ("whole_group", "using", "weapons"),
    [
        (True, None, ["Rifle", "Rifle"]),
        (False, None, ["Rifle", "Hand weapon"]),
        (True, "weapon-0", ["Hand weapon", "Hand weapon"]),
    ],
)
def test_a_group_attacks_with_what_it_was_given_or_told_to(fight, whole_group, using, weapons):
    fight.do(AddThreat(name="Gunman", count=2))
    first, rifle = named(fight, "Gunman")[0].id, Weapon(name="Rifle", skill="fire-combat", damage=14)
    fight.do(WriteEntry(character=first, entry=rifle, whole_group=whole_group))
    fight.do(GroupAttack(actor=first, targets=("aya",), using=using), dice=[2, 2])
    titles = [say(report.title) for report in fight.reports() if report.workings]
    assert titles == [f"Gunman {number}: {weapon} → Aya" for number, weapon in enumerate(weapons, 1)]
