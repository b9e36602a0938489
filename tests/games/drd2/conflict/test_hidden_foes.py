import pytest

from stolik.core import effects_on
from stolik.games.drd2.characters.sheet_lines import Activity, Spell
from tests.games.drd2.tables import rule


@rule("challenge")
@pytest.mark.parametrize(
    ("dice", "then", "threat", "left"),
    [([4, 3], (), 2, 5), ([3, 3], ("exhaust",), 2, 3), ([3, 3], ("accept", "raise"), 3, 5)],
)
def test_a_hidden_foes_action_is_a_challenge_against_nine(table, dice, then, threat, left):
    table.change("wolf", hidden=True, characteristic=5)
    table.act("wolf", "hero", dice=[])
    table.answer("roll", table.ann, dice)
    for option in then:
        table.answer(option)
    assert (table["hero"].threat, table["hero"].body_left, table.rolls) == (threat, left, [])
    assert "Wolf" not in table.log(table.ann)


@rule("challenge")
def test_a_hidden_foes_intent_lands_on_each_target_who_declines(table):
    curse = Activity(name="Curse", attribute="soul", spell=Spell(many=True, duration="dusk", grants="pomalu"))
    table.change("wolf", hidden=True, activities=(curse,))
    table.add_hero("ally")
    table.act("wolf", "hero", "ally", how={"finish": True})
    table.answer("decline", table.ann)
    table.answer("roll", who="ally", dice=[6, 6])
    assert [(table[who].out, len(effects_on(table.state, who))) for who in ("hero", "ally")] == [
        (True, 1),
        (False, 0),
    ]
