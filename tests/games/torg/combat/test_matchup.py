"""A plan that is kept must be the one that the whole table would give."""

import pytest

from stolik.core import Clause, CoreEffect, Deed, State, When, replace
from stolik.core.abilities.clauses import CoreSwitch, CoreUse
from stolik.games.torg.abilities.around_tests import prepared
from stolik.games.torg.arms.circumstances import Circumstances
from stolik.games.torg.arms.house_numbers import AttackNumbers, HouseNumbers
from stolik.games.torg.characters.character import Character, Hero
from stolik.games.torg.characters.gear import Armour, Perk, Power, Weapon
from stolik.games.torg.characters.strikes import Strike
from stolik.games.torg.combat.action_plan import Action, plan_of
from stolik.games.torg.combat.actions import Attack, Interact, MakeTest, MultiAction
from stolik.games.torg.combat.damage import Hit
from stolik.games.torg.reality.axioms import Axioms
from stolik.games.torg.records import options_of, zone_of

GUN = Weapon(name="Gun", skill="fire-combat", damage=13, capacity=6, level=20)
AXE = Weapon(name="Axe", skill="melee-weapons", damage=3, level=20)
BOLT = Power(name="Bolt", skill="find", damage=12, shock=1)
WARD = Power(name="Ward", skill="find", targets="self", against="spirit")
SHIELD = Armour(name="Shield", bonus=2, form="shield", level=30)

COMMANDS = [
    Attack(actor="aya", using="weapon-0", targets=("bruno",), band=2),
    Attack(actor="aya", using="weapon-1", targets=("bruno", "foe"), all_out=True),
    Attack(actor="aya", using="power-0", targets=("bruno",)),
    MakeTest(actor="aya", using="power-1"),
    Interact(actor="aya", using="trick", targets=("bruno",)),
    MultiAction(
        actor="aya",
        deeds=(
            Action(using="find"),
            Action(using="weapon-0", targets=("bruno",), how=Circumstances(vital=True)),
        ),
    ),
]
OTHER_VALUES = {
    "status": "shocked",
    "size": "large",
    "skills": {"find": 1, "fire-combat": 7},
    "weapons": (replace(GUN, damage=14, load=2), AXE),
    "armour": (),
    "axioms": Axioms(tech=10),
}


def changed(one):
    """The same character with each of its numbers and switches changed in turn, and some lines."""
    for field in Character.__struct_fields__:
        value = getattr(one, field)
        if isinstance(value, int):
            yield replace(one, **{field: not value if isinstance(value, bool) else value + 1})
        elif field in OTHER_VALUES:
            yield replace(one, **{field: OTHER_VALUES[field]})


@pytest.mark.parametrize("command", COMMANDS)
def test_a_kept_plan_follows_every_change_to_the_actor_the_target_and_the_table(fight, command):
    for one in (fight.aya, fight.bruno):
        fight.edit(one, weapons=(GUN, AXE), powers=(BOLT, WARD), armour=(SHIELD,))
    start = fight.state
    changes = [
        *changed(fight.aya),
        *changed(fight.bruno),
        replace(zone_of(start), light="dark"),
        replace(zone_of(start), axioms=Axioms(tech=10)),
        replace(options_of(start), count_ammo=False),
        HouseNumbers(id="house-numbers", attacks=AttackNumbers(medium_range=-3, vital_area=-2)),
    ]
    rolls = set()
    for change in changes:
        command.test(start)
        state = State([*start.records(), change])
        whole = plan_of(state, state.get(Hero, "aya"), command.plan(), [], command.goes_all_out()).roll
        assert replace(command.test(state), turn_of=None) == whole, change
        rolls.add(whole)
    assert len(rolls) > 4


def rule(on, *deeds, **fields):
    when = When(all=fields.pop("all", ()), none=fields.pop("none", ()))
    return Clause(on=on, when=when, do=deeds or (Deed(deed="add", amount=2),), **fields)


STEADY = (
    rule("test", all=("action:attack",)),
    rule("test", all=("action:soak", "damage:fire")),
    rule("defense", all=("defense:dodge",)),
    rule("numbers", Deed(deed="raise", what="dexterity", amount=1)),
)
UNSTEADY = [
    rule("test", all=("self:has-shock",)),
    rule("test", none=("target:defending",)),
    rule("test", all=("switch:fog",)),
    rule("test", all=("zone:rounds",)),
    rule("test", cost=1, pay="possibility"),
    rule("test", uses=1, per="scene"),
    rule("defense", all=("self:wounded",)),
    rule("numbers", Deed(deed="raise", what="dexterity", amount=1), all=("self:has-shock",)),
]


def as_rolled(test, ruled):
    """All that rolling a test reads of its rules."""
    return test, [(each.why, [(one.applied, one.why()) for one in (each.own, each.theirs)]) for each in ruled]


def changes_to(fight):
    blessed = {"name": "Blessed", "rules": (rule("test"), rule("defense")), "until": "scene"}
    yield from changed(fight.aya)
    yield from changed(fight.bruno)
    yield replace(fight.aya, moved=20)
    yield replace(fight.aya, possibilities=0)
    yield replace(fight.clock, round=1)
    yield CoreEffect(id="effect", bearer="aya", **blessed)
    yield CoreEffect(id="effect", bearer="bruno", **blessed)
    yield CoreSwitch(id="switch", name="fog")
    yield CoreUse(id="use", owner="aya", rule="perks:knack:4", per="scene")


@pytest.mark.parametrize("more", [(), *[(each,) for each in UNSTEADY]])
def test_kept_rules_are_those_that_the_whole_table_gives(fight, more):
    for one in (fight.aya, fight.bruno):
        fight.edit(one, perks=(Perk(name="Knack", rules=(*STEADY, *more), level=30),))
    commands = [
        Attack(actor="aya", using="weapon-0", targets=("bruno",)),
        MakeTest(actor="aya", using="persuasion"),
    ]
    start, kept = fight.state, 0
    for change in changes_to(fight):
        state = State([*start.records(), change])
        for command in commands:
            command.ready(start)
            test, ruled = command.ready(state)
            kept += bool(ruled)
            got = (test, ruled) if ruled else prepared(state, test)
            assert as_rolled(*got) == as_rolled(*prepared(state, command.test(state))), change
    assert bool(kept) == (not more)


def test_a_race_whose_rule_has_a_switch_is_asked_anew(fight):
    fight.edit(fight.aya, race="edeinos")
    fight.test(11, using="persuasion")
    assert fight.results == [(4, "failure")]
    fight.accept()
    fight.put(CoreSwitch(id="switch", name="Among edeinos"))
    fight.test(11, using="persuasion")
    assert fight.results == [(8, "failure")]


def test_a_kept_soak_follows_the_hit_and_its_victim(fight):
    fight.edit(fight.aya, perks=(Perk(name="Knack", rules=STEADY),))
    values = []
    for traits, wounds in (((), 0), (("fire",), 0), (("fire",), 1), ((), 1)):
        fight.edit(fight.aya, wounds=wounds, possibilities=3)
        fight.put(Hit(id="hit", target="aya", base=20, damage=20, toughness=8, strike=Strike(traits=traits)))
        fight.answer("soak", dice=(11,))
        values.append(fight.rolls[-1].parts[0].value)
        fight.accept()
    assert values == [10, 12, 11, 9]


@pytest.mark.parametrize(
    ("on_the_card", "approved"),
    [
        ((), [False, False]),
        (("attack",), [False, True]),
        (("multi",), [True, True]),
        (("any",), [True, True]),
    ],
)
def test_a_kept_plan_follows_the_drama_card(fight, on_the_card, approved):
    fight.next_round(approved=on_the_card)
    command = MultiAction(
        actor="aya", deeds=(Action(using="find"), Action(using="weapon-0", targets=("foe",)))
    )
    assert [part.approved for part in command.test(fight.state).parts] == approved
