from fractions import Fraction

import pytest

from stolik.analysis import quick_odds
from stolik.core import BadInput, TypedFaces
from stolik.games.drd2.quick_rolls import QuickClash, QuickTest
from tests.games.drd2.tables import rule


@rule("roll")
@pytest.mark.parametrize(
    ("options", "faces", "total", "outcome", "kept"),
    [
        ({}, [3, 4], 9, "success", [True, True]),
        ({"nepresne": True}, [6, 1, 5], 8, "failure", [False, True, True]),
        ({"presne": True}, [3, 3, 3], 8, "failure", [True, True, False]),
        ({"presne": True}, [1, 2, 6], 10, "success", [False, True, True]),
    ],
)
def test_two_dice_are_kept(options, faces, total, outcome, kept):
    result = QuickTest(bonus=2, **options).roll(TypedFaces(faces))
    assert (result.total, result.outcome, [die.kept for die in result.dice]) == (total, outcome, kept)


@pytest.mark.parametrize(
    ("options", "chance"), [({}, "7/12"), ({"presne": True}, "29/36"), ({"nepresne": True}, "23/72")]
)
def test_the_odds_of_a_test(options, chance):
    assert quick_odds(QuickTest(bonus=2, **options))["success"] == Fraction(chance)


def test_presne_and_nepresne_do_not_go_together():
    with pytest.raises(BadInput, match="forbids"):
        QuickTest(presne=True, nepresne=True).roll(TypedFaces([1, 1]))


@rule("tie-break")
@pytest.mark.parametrize(
    ("bonus", "against", "initiative", "faces", "outcome", "decider"),
    [
        (3, 2, "mine", [3, 3, 6, 1], "win", "initiative"),
        (3, 2, "equal", [3, 3, 6, 1], "lose", "die"),
        (2, 1, "equal", [5, 2, 5, 3], "lose", "sum"),
        (2, 2, "equal", [5, 2, 2, 5, 1], "win", "lot"),
        (2, 2, "equal", [5, 2, 2, 5, 2], "lose", "lot"),
    ],
)
def test_equal_totals(bonus, against, initiative, faces, outcome, decider):
    result = QuickClash(bonus=bonus, against=against, initiative=initiative).roll(TypedFaces(faces))
    assert (result.total, result.outcome) == (9, outcome)
    assert [line.id for line in result.report.lines] == [f"drd2-tie-{decider}"]


@rule("tie-break")
@pytest.mark.parametrize(("order", "winner"), [(("hero", "wolf"), "hero"), (("wolf", "hero"), "wolf")])
def test_at_the_table_the_rolled_initiative_breaks_a_tie(table, order, winner):
    table.fight(*order)
    table.clash("hero", "wolf", [4, 3], [6, 1])
    assert "the better initiative decides" in table.card()
    assert "mocne" in table.options_of(winner)
