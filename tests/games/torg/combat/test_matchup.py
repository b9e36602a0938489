"""A plan that is kept must be the one that the whole table would give."""

import pytest

from stolik.core import State, replace
from stolik.games.torg.arms.circumstances import Circumstances
from stolik.games.torg.arms.house_numbers import AttackNumbers, HouseNumbers
from stolik.games.torg.characters.character import Character, Hero
from stolik.games.torg.characters.gear import Armour, Power, Weapon
from stolik.games.torg.combat.action_plan import Action, plan_of
from stolik.games.torg.combat.actions import Attack, Interact, MakeTest, MultiAction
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
