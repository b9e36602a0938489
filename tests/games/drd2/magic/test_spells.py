import pytest

from stolik.games.drd2.characters.sheet_lines import Effect
from stolik.games.drd2.magic.spells import PassTime
from tests.games.drd2.rules import lasting
from tests.games.drd2.tables import bearers, learn, rule


@rule("magic")
@pytest.mark.parametrize(("duration", "after_dusk"), [("dusk", 0), ("solstice", 1)])
def test_a_lasting_spell_applies_to_rolls_until_time_moves_on(table, duration, after_dusk):
    learn(table, cost=1, materials=2, duration=duration, grants="nepresne")
    table.clash("hero", "wolf", [6, 6], [1, 1])
    table.answer("go-on")
    table.answer("accept")
    assert (table["hero"].soul_left, table["hero"].materials, table.rolls) == (4, 7, [])
    table.act("wolf", dice=[6, 2, 1])
    assert "(6) [2] [1]" in table.card()
    table.do(PassTime())
    assert len(lasting(table, "wolf")) == after_dusk
    table.do(PassTime(until="solstice"))
    assert lasting(table, "wolf") == []


@rule("magic")
def test_a_spell_has_its_scope_and_its_price_and_a_friend_need_not_answer(table):
    learn(table, materials=9, duration="dusk", grants="presne")
    table.add_hero("ally")
    with table.refusing("magic"):
        table.act("hero", "wolf", "ally")
    table.act("hero", "ally", dice=[6, 6])
    assert lasting(table, "ally") == ["presne"]
    with table.refusing("magic"):
        table.act("hero", "ally")


@rule("counter-action")
@pytest.mark.parametrize(
    ("grants", "target", "answer", "bearers"),
    [
        ("nepresne", "hero", "accept", ["wolf"]),
        ("control", "ally", "accept", ["wolf"]),
        ("presne", "hero", "accept", ["hero"]),
        ("presne", "ally", "accept", ["ally"]),
        ("nepresne", "hero", "exhaust", []),
    ],
)
def test_a_lasting_spell_that_counters_leaves_its_effect(table, grants, target, answer, bearers):
    learn(table, duration="dusk", grants=grants)
    table.add_hero("ally")
    table.act("wolf", target, dice=[1, 1])
    table.answer("counter", who="hero", dice=[6, 6], skill="Hex")
    if target == "ally":
        table.answer("allow", who="ally")
    table.answer("go-on")
    table.answer(answer, who="wolf")
    effects = {who: lasting(table, who) for who in ("hero", "ally", "wolf") if lasting(table, who)}
    assert (effects, table.rolls) == (
        {who: ["remind" if grants == "control" else grants] for who in bearers},
        [],
    )


@rule("magic")
@pytest.mark.parametrize(
    ("answers", "borne"), [(["bear:wolf", "allow"], ["wolf"]), (["bear:hero"], ["hero"]), (["bear"], [])]
)
def test_a_lasting_spell_with_no_target_asks_who_bears_it(table, answers, borne):
    learn(table, duration="dusk", grants="nepresne")
    table.add_creature("lurker", hidden=True)
    table.act("hero", dice=[6, 6], seat=table.ann)
    assert table.options(table.ann) == ["bear:wolf", "bear:hero", "bear"]
    table.force("hero", answers[0], table.ann)
    for option in answers[1:]:
        table.answer(option)
    assert (bearers(table), table.rolls) == (borne, [])


@rule("magic")
def test_only_a_lasting_spell_has_its_caster_as_a_target(table):
    learn(table, duration="dusk", grants="presne")
    with table.refusing("clash"):
        table.act("hero", "hero", how={"skill": "body"})
    table.act("hero", "hero", dice=[6, 6], seat=table.ann)
    assert (bearers(table), table.rolls) == (["hero"], [])


@rule("magic")
def test_a_spell_replaces_its_namesake_on_a_stored_sheet_and_leaves_the_other_lines(table):
    learn(table, duration="dusk", grants="presne")
    table.change("hero", effects=(Effect(name="Hex", grants="presne"), Effect(name="Mist", grants="pomalu")))
    table.act("hero", "hero", dice=[6, 6])
    assert ([each.name for each in table["hero"].effects], lasting(table, "hero")) == (["Mist"], ["presne"])
