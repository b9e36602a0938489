"""Concentration: its penalty, its test, and the end of all that hangs on it."""

import pytest

from stolik.core import NextScene, effects_on, replace
from stolik.core.abilities.commands import CoreEndEffect
from stolik.games.torg.characters.gear import Power
from stolik.games.torg.combat.actions import Interact, MakeTest
from stolik.games.torg.powers.concentration import ConcentrationDue
from tests.games.torg.abilities.writing import deed, gift, ready, rule
from tests.games.torg.arms.armoury import results
from tests.games.torg.powers.caster import borne, cast, caster

pytestmark = pytest.mark.rule("torg", "concentration")

LIGHT = Power(name="Light", skill="faith", duration="concentration")


@pytest.fixture
def holding(fight):
    """Aya, with Willpower 12, holds a spell on Bruno and a miracle of her own."""
    step = replace(ready("Heron’s Step"), duration="concentration")
    caster(fight, 13, step, LIGHT, skills={"willpower": 4})
    cast(fight, 11, on="bruno")
    cast(fight, 11, power=1)
    return fight


def held(fight):
    return len(borne(fight, "aya")), borne(fight, "bruno")


def test_each_power_held_hinders_power_skills_and_nothing_else(holding):
    assert results(holding) == [(11, "standard")]
    assert borne(holding, "aya") == ["Concentration: Heron’s Step", "Concentration: Light"]
    for skill, total in (("telepathy", 9), ("willpower", 12), ("find", 8)):
        holding.test(11, using=skill)
        assert results(holding)[0][0] == total


def test_it_starts_only_on_success(fight):
    caster(fight, 13, LIGHT)
    cast(fight, 2)
    assert borne(fight, "aya") == []


@pytest.mark.parametrize(
    ("die", "result", "left"), [(13, (9, "failure"), (0, [])), (15, (10, "standard"), (2, ["Heron’s Step"]))]
)
def test_worked_case_13(holding, die, result, left):
    holding.hurt("aya", 9)
    assert holding.aya.shock == 2
    holding.answer("roll", dice=[die])
    assert (results(holding), held(holding)) == ([result], left)


def test_a_step_from_an_interaction_calls_for_the_test_and_a_harmless_hit_does_not(holding):
    holding.hurt("aya", 1)
    assert holding.rolls == []
    holding.do(Interact(actor="foe", using="taunt", targets=("aya",)), dice=[11])
    holding.answer("inflict:vulnerable")
    assert [type(roll) for roll in holding.rolls] == [ConcentrationDue]
    holding.answer("let-go")
    assert held(holding) == (0, [])


def test_falling_ends_it_with_no_test(holding):
    holding.edit(holding.aya, shock=8)
    holding.hurt("aya", 9)
    assert (holding.aya.status, holding.rolls, held(holding)) == ("shocked", [], (0, []))


def test_one_power_can_be_let_go_and_the_scene_ends_the_rest(holding):
    holding.do(CoreEndEffect(effect=effects_on(holding.state, "aya")[0].id), holding.ann)
    assert held(holding) == (1, [])
    holding.do(NextScene())
    assert held(holding) == (0, [])


def test_a_power_is_held_once_for_each_use_that_still_does_something(holding):
    cast(holding, 15, on="bruno")
    cast(holding, 15, power=1)
    assert held(holding) == (2, ["Heron’s Step"])
    cast(holding, 15, on="foe")
    assert (held(holding), borne(holding, "foe")) == ((3, ["Heron’s Step"]), ["Heron’s Step"])
    holding.do(CoreEndEffect(effect=effects_on(holding.state, "aya")[-1].id), holding.ann)
    assert (borne(holding, "bruno"), borne(holding, "foe")) == (["Heron’s Step"], [])


def test_what_follows_from_the_targets_own_test_hangs_on_it_too(fight):
    asleep = rule("outcome", deed("effect", text="Asleep"), when="outcome:no-success")
    asks = rule("outcome", deed("ask-test", 12, "willpower", rules=(asleep,)), to="target")
    caster(fight, 13, replace(LIGHT, rules=(asks,)))
    cast(fight, 11, on="foe")
    fight.answer("roll", dice=[5])
    assert borne(fight, "foe") == ["Asleep"]
    fight.do(CoreEndEffect(effect=effects_on(fight.state, "aya")[0].id), fight.ann)
    assert borne(fight, "foe") == []


def test_an_ability_can_ease_the_penalty_and_help_the_test(holding):
    calm = gift(
        rule("test", deed("ignore", 2, "concentration")),
        rule("test", deed("add", 1), when="action:concentration"),
    )
    holding.edit(holding.aya, perks=(calm,))
    holding.hurt("aya", 9)
    holding.answer("roll", dice=[11])
    assert results(holding) == [(12 - 4 + 2 + 1, "standard")]


def test_a_masked_foes_test_is_the_gms_alone(fight):
    fight.edit(fight.foe, skills={"faith": 5}, powers=(LIGHT,), masked=True)
    fight.do(MakeTest(actor="foe", using="power-0"), dice=[11])
    fight.hurt("foe", 9)
    assert [(type(roll), roll.secret) for roll in fight.rolls] == [(ConcentrationDue, True)]
