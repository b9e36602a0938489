"""Conditional and timed effects from Foundry, as they play. The hero has 8 in all, and so has the foe."""

import pytest

from stolik.core import GM_SEAT, CoreEffect, replace
from stolik.core.abilities.commands import CoreSetSwitch, CoreUseAbility
from stolik.games.torg.abilities.numbers import by_itself
from stolik.games.torg.characters.editing import Stow
from stolik.games.torg.combat.actions_without_roll import EndTurn
from tests.games.torg.fight import PISTOL, bonus_to
from tests.games.torg.files.test_foundry_effects import ALWAYS_SET, HERE, effect, imported, item, worn


def when(*changes, **fields):
    return effect(*changes, system=ALWAYS_SET | fields)


def last_attack(fight):
    reports = [*fight.reports(), *(roll.report(fight.state, GM_SEAT) for roll in fight.rolls)]
    return [report.workings[1] for report in reports if report.workings[1:]][-1]


def gun(*effects, **fields):
    return item("firearm", *effects, name="Gun", damage=10, equipped={"carryType": "held"}, **fields)


def brought(fight, *items, **more):
    """Aya with the lines of that file, and no Possibility to hold a roll open."""
    hero, said = imported(*items, **more)
    fight.put(replace(hero, id="aya", seat=fight.ann.id, dealt=True, possibilities=0))
    return said


@pytest.mark.parametrize(("die", "shock", "stymied"), [(11, 2, 0), (16 + 1, 2, 0), (18, 2 + 3, 1)])
def test_an_outcome_matches_exactly(fight, die, shock, stymied):
    """Only an 18, at +5, is Good. Its Bonus Die of 1 leaves the damage 3 over."""
    more = when(("test.shock", 3), applyOnOutcome="good") | {"transfer": False}
    daze = when(transferOnOutcome=4) | {"statuses": ["stymied"], "transfer": False}
    assert brought(fight, gun(more, daze)) == []
    fight.shoot(die, *[1] * stymied)
    assert (fight.foe.shock, fight.foe.stymied) == (shock, stymied)


def test_a_timed_effect_goes_to_the_target_of_a_hit_for_its_rounds(fight):
    slow = when(("system.defenses.physical.mod", -2), transferOnAttack=True) | {"duration": {"rounds": 2}}
    assert brought(fight, gun(slow)) == []
    fight.shoot(11)
    (laid,) = fight.state.all(CoreEffect)
    assert (laid.bearer, laid.name, laid.until, laid.left) == ("foe", "Boon", "turn", 2)
    fight.shoot(11, actor="bruno")
    assert last_attack(fight).against.value == 8 - 2


def test_a_timed_effect_of_ones_own_starts_when_it_is_used(fight):
    said = brought(fight, more={"effects": [effect(("system.skills.find.mod", 2), duration={"seconds": 10})]})
    assert said == ["Kit: its timed effect is not running, and starts whenever it is used."]
    fight.next_round()
    (use,) = [each.command for each in fight.offers(fight.ann) if isinstance(each.command, CoreUseAbility)]
    fight.do(use, fight.ann)
    fight.test(11, free=True)
    assert fight.results == [(10, "standard")]
    fight.do(EndTurn(actor="aya"), fight.ann)
    assert fight.state.all(CoreEffect) == []


@pytest.mark.parametrize(("traits", "dodge", "shock"), [(("fire",), 8 + 1, 1), (("ice",), 8, 2)])
def test_a_ward_counts_only_against_its_traits(fight, traits, dodge, shock):
    changes = (("system.defenses.Dodge.mod", 1), ("system.defenses.toughness", 4))
    assert brought(fight, item("perk", when(*changes, defendAgainstTrait=["fireDamage"]))) == []
    fight.edit(fight.foe, weapons=(replace(PISTOL, damage=10, traits=traits),))
    fight.shoot(11, actor="foe", targets=("aya",))
    assert (last_attack(fight).against.value, fight.aya.shock) == (dodge, shock)


@pytest.mark.parametrize(
    ("combine", "totals"), [("or", [8, 10, 10]), ("and", [8, 8, 10]), ("not", [10, 8, 8])]
)
def test_traits_are_combined(fight, combine, totals):
    traits = {"applyIfDefendTrait": ["stymied", "wounded"], "applyIfDefendTraitCombine": combine}
    brought(fight, gun(), item("perk", when(("system.skills.fireCombat.mod", 2), **traits)))
    for (stymied, wounds), total in zip(((0, 0), (1, 0), (1, 1)), totals, strict=True):
        fight.edit(fight.foe, stymied=stymied, wounds=wounds, shock=0)
        fight.shoot(11)
        assert last_attack(fight).total == total


@pytest.mark.parametrize(
    ("fields", "switch"), [({"combatToggle": True}, "Kit: Boon"), ({"activeIfTrait": ["raging"]}, "raging")]
)
def test_a_toggle_or_a_trait_that_we_have_no_word_for_is_a_switch(fight, fields, switch):
    said = brought(fight, item("perk", when(("system.attributes.mind.value", 3), **fields)))
    assert said == [f"Thing: this goes by switches, which the table sets: {switch}."]
    fight.test(11)
    assert fight.results[0][0] == 8
    fight.do(CoreSetSwitch(name=switch), fight.ann)
    fight.test(11)
    assert fight.results[0][0] == 11


def test_what_stowing_has_turned_off_comes_with_the_armour(fight):
    ward = effect(("system.shock.max", 2), disabled=True)
    brought(fight, item("armor", ward, equipped={"carryType": "stowed"}))
    assert by_itself(fight.aya).shock_limit(HERE) == 8
    fight.do(Stow(character="aya", section="armour", index=0, stowed=False))
    assert by_itself(fight.aya).shock_limit(HERE) == 10


def test_a_held_weapons_bonus_to_another_skill_counts_without_a_shot():
    hero, _ = imported(gun(effect(("system.skills.intimidation.mod", 2))))
    assert bonus_to(hero, "intimidation") == 2


def test_a_races_own_perks_do_not_count_twice(fight):
    sight = item("perk", effect(("system.targetModifiers.darkness", 4)), name="Sight", grantedBy="Dwarf")
    hero, said = imported(item("race", name="Dwarf", darkvision=True), sight)
    assert (hero.race, [perk.rules for perk in hero.perks]) == ("dwarf", [()])
    assert said == ["Sight: the race’s own traits count in place of its effects."]


def test_an_effect_that_restates_its_item_adds_nothing():
    tiring = effect(("system.fatigue", 1))
    shield = item("shield", effect(("system.defenses.dodge.mod", 2)), bonus=2, equipped=True)
    hero, said = imported(worn(3, fatigue=1) | {"effects": [tiring]}, shield)
    assert ([piece.rules for piece in hero.armour], said) == ([(), ()], [])


def test_more_rules_than_a_sheet_holds_are_listed():
    many = [effect(("system.skills.find.mod", 1)) for _ in range(45)]
    hero, said = imported(*[item("perk", *many) for _ in range(6)])
    assert sum(len(perk.rules) for perk in hero.perks) + len(said) == 6 * 45


@pytest.mark.parametrize(
    ("mode", "value", "mind"),
    [
        (1, "1.5", 12),
        (1, "0.6", 4),
        (3, 6, 6),
        (4, 11, 11),
        (5, 13, 13),
        (5, 5, 5),
        ("subtract", 2, 6),
        (2, "2.0", 10),
    ],
)
def test_a_number_that_is_multiplied_set_or_bounded_comes_out_as_in_foundry(mode, value, mind):
    hero, _ = imported(item("perk", effect(("system.attributes.mind.value", value), mode=mode)))
    assert (hero.mind, by_itself(hero).mind) == (8, mind)


def test_toughness_is_set_from_the_base_strength_and_the_reader_is_told():
    hero, said = imported(
        item("perk", effect(("system.defenses.toughness", 14), mode=5)), worn(2), strength=9
    )
    assert by_itself(hero).toughness(HERE) == 14 + 2
    assert ["system.defenses.toughness is set or multiplied" in line for line in said] == [True]


KEEN = item("perk", effect(("system.skills.find.mod", 2)), name="Keen")


@pytest.mark.parametrize(
    "boon",
    [
        when(("system.skills.find.mod", 2), concentratingId="a1"),
        when(itemsToBestow=[KEEN]) | {"duration": {"rounds": 3}},
    ],
)
def test_a_held_effect_and_a_bestowed_perk_count_once_they_are_started(fight, boon):
    said = brought(fight, more={"effects": [boon]})
    assert said == ["Kit: its timed effect is not running, and starts whenever it is used."]
    fight.do(CoreUseAbility(actor="aya", rule="perks:Boon:0"), fight.ann)
    fight.test(11)
    assert fight.results == [(10, "standard")]


@pytest.mark.parametrize("bestowed", [[item("meleeweapon")], ["Item.a1"], [KEEN], "?"])
def test_what_else_is_bestowed_is_listed_beside_what_is_carried(bestowed):
    hero, said = imported(item("perk", when(("system.skills.find.mod", 2), itemsToBestow=bestowed)))
    assert (bonus_to(hero, "find"), said) == (2, ["Thing: the active effect Boon · itemsToBestow"])


@pytest.mark.parametrize(
    ("written", "actions"),
    [("1 action", 1), ("Simple action", 0), ("1 minute", 6), ("2 hours", 20), ("?", 1)],
)
def test_a_casting_time_becomes_actions(written, actions):
    hero, _ = imported(item("spell", skill="alteration", castingtime=written))
    assert (hero.powers[0].actions, hero.powers[0].casting_time) == (actions, written)
