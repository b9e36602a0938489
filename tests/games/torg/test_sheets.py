import pytest

from stolik.core import BadInput, Forbidden, Translations
from stolik.core.piece_commands import Conceal
from stolik.games.torg import game
from stolik.games.torg.characters.character import Character, Hero, Threat
from stolik.games.torg.characters.creation import AddHero, AddThreat
from stolik.games.torg.characters.editing import EraseEntry, SetAxioms, SetTrait, Stow, WriteEntry
from stolik.games.torg.characters.gear import Armour, OwnSkill, Perk, Weapon
from stolik.games.torg.combat.actions import Attack, MakeTest
from stolik.games.torg.combat.group_attack import GroupAttack
from stolik.games.torg.reality.axioms import Axioms
from stolik.i18n import say
from stolik.testing import Sandbox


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


def named(fight, group):
    return [foe for foe in fight.state.all(Threat) if foe.group == group]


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
