"""Writing on a sheet, and what follows from it."""

import pytest

from stolik.core import BadInput, Forbidden, Translations
from stolik.core.commands.pieces import Conceal
from stolik.games.torg.characters.editing import EraseEntry, SetAxioms, SetTrait, Stow, WriteEntry
from stolik.games.torg.characters.gear import Armour, OwnSkill, Perk
from stolik.games.torg.combat.actions import Attack, MakeTest
from stolik.games.torg.reality.axioms import Axioms


def shown(table, seat, character_id):
    return next(one for one in table.view(seat).own.characters if one.id == character_id)


@pytest.mark.rule("torg", "sheet")
def test_derived_values_follow_what_the_player_writes(fight):
    for trait, to in (("strength", 10), ("dexterity", 9), ("spirit", 7), ("dodge", 3)):
        fight.do(SetTrait(character="aya", trait=trait, to=to), fight.ann)
    entries = (
        Armour(name="Vest", bonus=2),
        Perk(name="Fleet", affects="move", bonus=2),
        Perk(name="Wary", affects="defenses", bonus=1),
        Perk(name="Grit", affects="shock", bonus=3),
        OwnSkill(name="Sailing", attribute="dexterity", adds=2),
    )
    for entry in entries:
        fight.do(WriteEntry(character="aya", entry=entry), fight.ann)
    aya = shown(fight, fight.ann, "aya")
    assert (aya.numbers.toughness, aya.numbers.shock_limit, aya.sheet.move, aya.sheet.run) == (12, 10, 11, 33)
    assert (aya.numbers.defenses["dodge"], aya.numbers.defenses["taunt"], aya.sheet.values["own-0"]) == (
        13,
        9,
        11,
    )
    fight.do(WriteEntry(character="aya", entry=Armour(name="Plate", bonus=4), index=0), fight.ann)
    fight.do(EraseEntry(character="aya", section="perks", index=0), fight.ann)
    fight.do(SetAxioms(character="aya", axioms=Axioms(magic=20)), fight.ann)
    aya = shown(fight, fight.ann, "aya")
    assert (aya.numbers.toughness, aya.sheet.move, aya.sheet.axioms.magic) == (14, 9, 20)


@pytest.mark.rule("torg", "sheet")
def test_of_two_armours_the_better_one_in_use_counts(fight):
    fight.edit(fight.aya, armour=(Armour(name="Jacket", bonus=1), Armour(name="Vest", bonus=3)))
    assert shown(fight, fight.ann, "aya").numbers.toughness == 8 + 3
    fight.do(Stow(character="aya", section="armour", index=1), fight.ann)
    assert shown(fight, fight.ann, "aya").numbers.toughness == 8 + 1


@pytest.mark.parametrize(
    "command",
    [
        SetTrait(character="aya", trait="mind", to=0),
        SetTrait(character="aya", trait="find", to=21),
        EraseEntry(character="aya", section="perks", index=0),
        MakeTest(actor="aya", using="juggling"),
        MakeTest(actor="aya", using="weapon-0"),
        Attack(actor="aya", using="weapon-²", targets=("foe",)),
        Attack(actor="aya", using="find", targets=("foe",)),
        Attack(actor="aya", targets=("foe", "foe")),
        Attack(actor="aya", targets=("aya",)),
    ],
)
def test_nonsense_is_bad_input(fight, command):
    with pytest.raises(BadInput):
        fight.do(command, fight.ann)


def test_a_sheet_is_its_players_alone(fight):
    assert shown(fight, fight.bob, "aya").sheet is None
    with pytest.raises(Forbidden):
        fight.do(SetTrait(character="aya", trait="mind", to=5), fight.bob)


def test_a_masked_foes_numbers_stay_out_of_cards_odds_and_the_log(fight):
    fight.edit(fight.foe, dexterity=7, strength=17, skills={"fire-combat": 20})
    fight.do(Conceal(piece="foe", masked=True))
    shot = Attack(actor="aya", using="weapon-0", targets=("foe",))
    assert shot.forecast(fight.state, fight.ann).outcomes == ()
    fight.do(shot, fight.ann, [9])
    fight.accept()
    fight.shoot(1, actor="foe", targets=("aya",))
    log = fight.log(fight.ann)
    assert "Dodge ?" in log
    assert not any(secret in log for secret in ("17", "27", "Shock"))


def test_a_line_saved_in_one_language_keeps_the_others(fight):
    name = Translations(en="Mail", ja="鎖帷子")
    fight.edit(fight.aya, armour=(Armour(name=name),))
    fight.do(WriteEntry(character="aya", entry=Armour(name="鎖帷子", bonus=3), index=0), fight.ann)
    assert fight.aya.armour == (Armour(name=name, bonus=3),)
    with pytest.raises(BadInput, match="not on the sheet"):
        fight.do(WriteEntry(character="aya", entry=Armour(name="Plate"), index=1), fight.ann)
