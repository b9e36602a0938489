"""Max Dex, Min Strength, fatigues, shields and two armours."""

import pytest

from stolik.core import replace
from stolik.games.torg.characters.editing import Stow, WriteEntry
from stolik.games.torg.characters.gear import Armour, Weapon
from stolik.games.torg.combat.actions_without_roll import EndTurn
from stolik.games.torg.combat.active_defense import Defend
from tests.games.torg.fight import PISTOL

PLATE = Armour(name="Plate", bonus=3, max_dex=9, min_strength=9, fatigues=1)
SHIELD = Armour(name="Shield", bonus=2, form="shield")
VEST = Armour(name="Vest", bonus=1)


def rule(slug):
    return pytest.mark.rule("torg", slug)


def shown(fight):
    return fight.view(fight.ann).own.characters[0]


@rule("max-dex")
@rule("min-strength")
@rule("fatigues")
def test_armour_that_is_too_heavy(fight):
    fight.edit(fight.aya, dexterity=11, strength=7, armour=(PLATE,))
    aya = shown(fight)
    assert (aya.sheet.values["dexterity"], aya.numbers.toughness) == (7, 10)
    assert (aya.sheet.values["fire-combat"], aya.numbers.defenses["dodge"], aya.sheet.move) == (11, 8, 7)
    fight.next_round(heroes="fatigued")
    assert fight.price(EndTurn(actor="aya")) == {"Shock": -3}
    fight.do(EndTurn(actor="aya"), fight.ann)
    assert fight.aya.shock == 3
    fight.do(Stow(character="aya", section="armour", index=0), fight.ann)
    assert (shown(fight).sheet.values["dexterity"], fight.aya.fatigue(fight.state.scene)) == (11, 2)


@rule("min-strength")
@pytest.mark.parametrize(
    ("weapon", "dexterity"),
    [
        (Weapon(min_strength=11), 5),
        (Weapon(min_strength=11, stowed=True), 7),
        (replace(PISTOL, min_strength=11), 7),
    ],
)
def test_the_highest_min_strength_in_hand_counts(fight, weapon, dexterity):
    fight.edit(fight.aya, weapons=(weapon,), armour=(replace(SHIELD, min_strength=9),))
    fight.test(11, using="dexterity")
    assert fight.results[0][0] == dexterity


@rule("shields")
def test_a_shield_in_an_active_defense(fight):
    fight.edit(fight.aya, strength=10, armour=(SHIELD,), possibilities=0)
    numbers = shown(fight).numbers
    defenses = [numbers.defenses[skill] for skill in ("dodge", "melee-weapons", "unarmed-combat", "maneuver")]
    assert (defenses, numbers.toughness) == ([11, 10, 8, 8], 10)
    fight.next_round()
    fight.do(Defend(actor="aya"), fight.ann, [16])
    assert (shown(fight).numbers.defenses["dodge"], shown(fight).numbers.toughness) == (14, 12)
    fight.edit(fight.aya, vulnerable=1)
    assert shown(fight).numbers.toughness == 10


@rule("two-armours")
def test_putting_on_another_armour_or_shield_stows_the_first(fight):
    hide, helmet = Armour(name="Hide", bonus=2, form="natural"), Armour(name="Helmet", adds=True)
    for piece in (PLATE, SHIELD, hide, helmet, VEST, replace(SHIELD, name="Buckler")):
        fight.do(WriteEntry(character="aya", entry=piece), fight.ann)
    assert [piece.name for piece in fight.aya.armour if piece.stowed] == ["Plate", "Shield"]
    assert shown(fight).numbers.toughness == 8 + 2 + 1
    fight.do(Stow(character="aya", section="armour", index=0, stowed=False), fight.ann)
    assert [piece.name for piece in fight.aya.armour if piece.stowed] == ["Shield", "Vest"]
    assert shown(fight).numbers.toughness == 8 + 3 + 1


@rule("two-armours")
def test_a_sheet_that_has_two_on_keeps_them_and_the_higher_counts(fight):
    fight.edit(fight.aya, armour=(replace(VEST, bonus=3), VEST))
    fight.do(WriteEntry(character="aya", index=1, entry=replace(VEST, text="Torn")), fight.ann)
    assert shown(fight).numbers.toughness == 11
