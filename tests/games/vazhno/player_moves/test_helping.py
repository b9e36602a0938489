import pytest

from stolik.analysis import distribution
from stolik.games.vazhno.characters.sheet import Hero
from stolik.games.vazhno.player_moves.moves import Act, Attack


def lend(table, dice, who="bor"):
    table.answer("help:none", dice=dice, who=who)
    table.answer("accept", who=who)


@pytest.mark.rule("vazhno", "move-help")
def test_help_replaces_the_lower_die(table):
    orc = table.foe(6)
    table.do(Attack(actor="aya", targets=(orc.id,)), table.ann, [2, 4])
    lend(table, [6, 4])
    assert (table.attempt_open.outcome.key, table.options(table.bob)) == ("success", [])
    table.answer("accept", table.ann)
    assert (table.fresh(orc).tokens, table.rolls) == (5, [])


@pytest.mark.parametrize(("dice", "outcome"), [([5, 1], "failure"), ([5, 2], "partial")])
def test_failed_help_lends_nothing_and_partial_help_brings_a_threat(table, dice, outcome):
    table.do(Act(actor="aya"), table.ann, [2, 4])
    lend(table, dice)
    assert table.attempt_open.outcome.key == outcome
    assert "threat" in table.options()
    assert "accept" in table.options(table.ann)


def test_only_the_best_helper_counts_and_help_outlasts_a_reroll(table):
    table.put(Hero(id="cid", name="Cid"))
    table.do(Act(actor="aya"), table.ann, [1, 1])
    lend(table, [6, 6])
    lend(table, [5, 5], "cid")
    assert table.view().rolls[0].report.workings[-1].total == 7
    table.answer("reroll", table.ann, [2, 4])
    assert table.view().rolls[0].report.workings[-1].total == 10


def test_help_does_not_lift_the_madness_cap(table):
    table.do(Act(actor="aya", doubt=3), table.ann, [6, 6, 6, 6, 1])
    lend(table, [6, 6])
    assert table.attempt_open.outcome.key == "partial"


def test_the_odds_on_a_help_button_are_the_allys(table):
    """With 2 and 4, a helper's six makes a success (11 ways), and a helper's failure leaves 6 (15 ways)."""
    table.do(Act(actor="aya"), table.ann, [2, 4])
    (helping,) = [
        choice.command for choice in table.choices(table.bob) if choice.command.option == "help:none"
    ]
    forecast = helping.forecast(table.state, table.bob)
    odds = distribution(forecast.step, *forecast.args)
    assert [odds[outcome] * 36 for outcome in ("failure", "partial", "success")] == [15, 10, 11]
