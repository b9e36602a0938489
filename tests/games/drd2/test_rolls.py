from fractions import Fraction

import pytest

from stolik.analysis import quick_odds
from stolik.core import BadInput, Forbidden, TypedFaces
from stolik.core.play import Amend
from stolik.games.drd2.challenges import AskRoll
from stolik.games.drd2.entries import Activity, Scar
from stolik.games.drd2.verbs import QuickClash, QuickTest
from tests.games.drd2.tables import PLATE, rule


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


@rule("test")
def test_a_test_needs_nine_or_exhaustion(table):
    table.act("hero", dice=[3, 4])
    assert "advantage" in table.options(table.ann)
    table.answer("nothing")
    table.act("hero", dice=[3, 3])
    assert "advantage" not in table.options(table.ann)
    table.answer("exhaust", table.ann)
    assert table["hero"].body_left == 3
    assert "advantage" in table.options(table.ann)


@rule("challenge")
def test_a_challenge_is_passed_paid_off_or_lands(table):
    table.do(AskRoll(attribute="soul"))
    table.answer("roll", table.ann, dice=[4, 5])
    assert table.rolls == []
    table.do(AskRoll(attribute="soul", threat=3))
    table.answer("roll", table.ann, dice=[4, 4])
    table.answer("exhaust", table.ann)
    assert (table["hero"].soul_left, table.rolls) == (2, [])
    table.do(AskRoll())
    table.answer("decline", table.ann)
    assert table.options(table.ann) == []
    table.answer("raise")
    assert table["hero"].threat == 4


@rule("skills")
def test_a_general_skill_is_open_to_all_and_a_reserved_one_is_not(table):
    skills = (
        Activity(name="Track", profession="lovec"),
        Activity(name="Hex", profession="mag", reserved=True),
    )
    table.change("hero", activities=skills)
    table.act("hero", dice=[4, 4], how={"skill": "Track"})
    assert "= 8 " in table.card()
    with table.refusing("skills"):
        table.act("hero", how={"skill": "Hex"})
    table.do(AskRoll(profession="mag", reserved=True, challenge=False))
    assert not any(option.startswith("roll") for option in table.options(table.ann))


@rule("action-kinds")
def test_obvious_demanding_and_impossible_actions(table):
    table.act("hero", dice=[], impossible=True, difficulty=2)
    assert (table.rolls, table["hero"].body_left) == ([], 5)
    table.act("hero", dice=[], obvious=True)
    assert "advantage" in table.options(table.ann)
    table.act("hero", dice=[1, 1], difficulty=2)
    assert table["hero"].body_left == 3
    with table.refusing("action-kinds"):
        table.act("hero", difficulty=4)
    with pytest.raises(Forbidden):
        table.act("hero", obvious=True, seat=table.ann)


@rule("largest-effect")
def test_only_the_largest_difficulty_counts(table):
    table.change("hero", items=(PLATE,), scars=(Scar(name="Limp", attribute="soul", hampers=("bojovnik",)),))
    table.act("hero", dice=[6, 6], how={"laden": True}, difficulty=1)
    assert "(+1 Difficulty) +2 Load: heavy (+1 Limp) = 2" in table.card()
    assert table["hero"].body_left == 3


@rule("immediacy")
def test_a_maneuver_is_paid_as_it_is_used(table):
    table.act("hero", "wolf", dice=[6, 6, 6], how={"presne": True})
    assert table["hero"].body_left == 4
    assert table.rolls[0].stage == "counters"


def test_amending_keeps_the_dice_of_both_sides(table):
    table.clash("hero", "wolf", [3, 3], [4, 4])
    table.do(Amend(terms={"bonus": 5}))
    assert "[3] [3] +5 set by hand = 11 → Win" in table.card()
    assert "[4] [4] +2 Characteristic = 10 → Loss" in table.card()
