"""A plan that has been kept must not outlive anything that it hangs on."""

import pytest

from stolik.core import GM_SEAT, Clause, CoreEffect, Deed, When, replace
from stolik.games.drd2.actions.declare import GmCalls
from stolik.games.drd2.actions.sides import Approach
from stolik.games.drd2.characters.sheet_lines import Ability, Activity, Scar, Spell
from stolik.games.drd2.characters.sheets import RoundStatus
from stolik.games.drd2.records import Options
from tests.games.drd2.tables import SWORD

CUT = Activity(name="Cut", profession="bojovnik", tool="Sword", laden=True, nature="steel")
ONE_MORE = Clause(on="roll", do=(Deed(deed="add", amount=1),))


def planned(table, skill="Cut", presne=True):
    how = Approach(skill=skill, presne=presne)
    return GmCalls().plan(table.state, table["hero"], how, [table["wolf"]], GM_SEAT, knowing=True)


@pytest.fixture
def armed(table):
    """Přesně is free with the sword."""
    table.change("hero", items=(SWORD,), activities=(CUT,))
    assert (planned(table).bonus, planned(table).outlay) == (2, 0)
    return table


def test_a_plan_is_kept_while_only_numbers_change(armed):
    first = planned(armed)
    armed.change("hero", threat=4, body_left=3, scars=(Scar(),))
    armed.change("wolf", spent=2)
    assert planned(armed) is first


@pytest.mark.parametrize(
    ("change", "bonus", "outlay"),
    [
        ({"professions": {"bojovnik": 3}}, 3, 0),
        ({"abilities": (Ability(name="Keen", rules=(ONE_MORE,)),)}, 3, 0),
        ({"items": (replace(SWORD, damaged=True),)}, 2, 1),
        ({"footing": RoundStatus(weapons=("Sword",))}, 2, 1),
        ({"baggage": "heavy"}, 2, 2),
        ({"baggage": "heavy", "ease": 1}, 2, 1),
        ({"scars": (Scar(level=2, hampers=("Cut",)),)}, 2, 2),
    ],
)
def test_a_plan_follows_the_sheet(armed, change, bonus, outlay):
    armed.change("hero", **change)
    assert (planned(armed).bonus, planned(armed).outlay) == (bonus, outlay)


def test_a_plan_follows_its_target_and_the_options(armed):
    assert not planned(armed, presne=False).exploits
    armed.change("wolf", vulnerable="steel")
    assert planned(armed, presne=False).exploits
    armed.edit(armed.state.one(Options), quick_game="yes")
    assert not planned(armed, presne=False).exploits


def test_a_plan_follows_a_timed_effect(armed):
    armed.put(CoreEffect(bearer="hero", name="Blessing", rules=(ONE_MORE,), until="dusk", left=1))
    assert planned(armed).bonus == 3


@pytest.mark.parametrize(
    ("rule", "change", "bonuses"),
    [
        (replace(ONE_MORE, when=When(all=("self:threatened",))), {"threat": 4}, (2, 3)),
        (replace(ONE_MORE, cost=1, pay="soul"), {"soul_left": 0}, (3, 2)),
    ],
)
def test_a_rule_that_looks_at_the_table_is_asked_each_time(armed, rule, change, bonuses):
    armed.change("hero", abilities=(Ability(name="Fury", rules=(rule,)),))
    before = planned(armed).bonus
    armed.change("hero", **change)
    assert (before, planned(armed).bonus) == bonuses


def test_a_spells_strength_is_held_against_the_limit_as_it_is_scarred(table):
    table.change("wolf", activities=(Activity(name="Howl", attribute="soul", spell=Spell(strength=4)),))

    def is_too_strong():
        how, wolf = Approach(skill="Howl"), table["wolf"]
        return GmCalls().plan(table.state, wolf, how, [table["hero"]], GM_SEAT, knowing=True).suffers("chabe")

    assert is_too_strong()
    table.change("hero", scars=(Scar(attribute="soul"),))
    assert not is_too_strong()
