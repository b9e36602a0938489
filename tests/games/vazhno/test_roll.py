from fractions import Fraction

import pytest

from stolik.analysis import quick_odds
from stolik.core import TypedFaces
from stolik.core.play import Amend
from stolik.games.vazhno.calls import CallDoubt
from stolik.games.vazhno.moves import Act, Attack
from stolik.games.vazhno.verbs import QuickMove


def rolled(faces, **options):
    """The outcome, the total, and the places of the dice that were kept."""
    result = QuickMove(**options).roll(TypedFaces(faces))
    assert [die.face for die in result.dice] == faces
    return result.outcome, result.total, [place for place, die in enumerate(result.dice) if die.kept]


@pytest.mark.rule("vazhno", "outcome")
@pytest.mark.parametrize(
    ("faces", "outcome"),
    [([1, 1], "failure"), ([3, 3], "failure"), ([3, 4], "partial"), ([4, 5], "partial"), ([4, 6], "success")],
)
def test_two_dice_decide(faces, outcome):
    assert rolled(faces) == (outcome, sum(faces), [0, 1])


@pytest.mark.parametrize(
    ("options", "faces", "expected"),
    [
        ({"words": 3, "doubt": 3}, [6, 5, 2], ("partial", 7, [1, 2])),
        ({"words": 3, "weakened": 1}, [2, 5, 3, 5, 4, 1], ("partial", 9, [1, 4])),
        ({"words": 3, "weakened": 2}, [2, 5, 3, 5, 6], ("success", 11, [1, 4])),
        ({"doubt": 3}, [6, 6, 5, 6, 6], ("partial", 11, [0, 2])),
        ({"words": 1}, [1, 2, 4, 6], ("success", 10, [2, 3])),
        ({"strengthened": 1, "weakened": 1}, [3, 3], ("failure", 6, [0, 1])),
    ],
)
def test_worked_cases(options, faces, expected):
    assert rolled(faces, **options) == expected


@pytest.mark.parametrize(
    ("words", "expected"), [(0, ("5/12", "5/12", "1/6")), (2, ("7/36", "97/216", "77/216"))]
)
def test_worked_odds(words, expected):
    odds = quick_odds(QuickMove(words=words))
    assert [odds[outcome] for outcome in ("failure", "partial", "success")] == [*map(Fraction, expected)]


@pytest.mark.rule("vazhno", "skill-dice")
@pytest.mark.parametrize(("words", "extra"), [(2, 1), (3, 2), (4, 3), (9, 3)])
def test_each_word_after_the_first_is_a_die_up_to_three(words, extra):
    assert rolled([1, 1] + [1] * (extra - 1) + [6], words=words)[1] == 7


@pytest.mark.rule("vazhno", "keep-two")
def test_the_best_two_are_kept_above_zero_and_the_worst_below():
    assert rolled([3, 4, 1, 6], words=3) == ("success", 10, [1, 3])
    assert rolled([3, 4, 1, 6], doubt=2) == ("failure", 4, [0, 2])
    dice = QuickMove(words=2).roll(TypedFaces([4, 4, 4])).dice
    assert [(die.role, die.kept) for die in dice] == [("base", True), ("base", True), ("extra", False)]


@pytest.mark.rule("vazhno", "net-level")
def test_the_level_is_clamped_once_after_everything_is_added():
    assert QuickMove(words=4, strengthened=3, doubt=3).reckoning.footing.level == 2
    assert QuickMove(words=4, strengthened=3).reckoning.footing.level == 3
    assert QuickMove(weakened=4, doubt=3).reckoning.footing.level == -3


@pytest.mark.rule("vazhno", "madness-cap")
def test_the_cap_follows_the_net_level():
    assert rolled([6, 6, 6, 6], words=2, doubt=3)[0] == "success"
    assert rolled([6] * 7, doubt=2, weakened=2)[:2] == ("partial", 12)


@pytest.mark.rule("vazhno", "strengthened")
def test_strengthened_keeps_the_higher_sum_and_the_first_of_equals():
    assert rolled([6, 1, 4, 4], strengthened=1) == ("partial", 8, [2, 3])
    assert rolled([3, 4, 6, 1, 6], strengthened=1, words=2) == ("success", 10, [1, 4])


@pytest.mark.rule("vazhno", "weakened")
def test_weakened_keeps_the_lower_sum_and_the_first_of_equals():
    assert rolled([4, 4, 6, 1], weakened=1) == ("partial", 7, [2, 3])
    assert rolled([3, 4, 6, 1], weakened=1) == ("partial", 7, [0, 1])


@pytest.mark.rule("vazhno", "stacking")
@pytest.mark.parametrize(
    ("up", "down", "footing"), [(2, 0, (1, 1)), (3, 1, (1, 1)), (1, 4, (-2, -1)), (2, 2, (0, 0))]
)
def test_they_cancel_and_then_stack(up, down, footing):
    assert QuickMove(strengthened=up, weakened=down).reckoning.footing[:2] == footing


def footing(table, **terms):
    fork = table.fork()
    fork.do(Act(actor="aya", **terms), table.ann)
    return fork.attempt_open.reckoning.footing[:2]


@pytest.mark.rule("vazhno", "new-line")
def test_one_word_strengthens_and_two_give_a_die_instead(table):
    assert footing(table, lines=(0,)) == (0, 1)
    assert footing(table, lines=(1,)) == (1, 0)


@pytest.mark.rule("vazhno", "two-lines")
def test_lines_together_give_the_better_dice_and_one_strengthening(table):
    assert footing(table, lines=(1, 2)) == (2, 1)
    assert footing(table, lines=(0, 1)) == (1, 1)
    assert footing(table, lines=(0, 1, 2)) == (2, 1)
    assert footing(table, lines=(0, 1), strengthened=1) == (2, 1)
    assert footing(table, lines=(1, 1)) == (1, 0)


@pytest.mark.rule("vazhno", "doubt-dice")
def test_called_doubt_binds_the_next_roll_only(table):
    table.do(CallDoubt(doubt=2))
    table.refuses(Act(actor="aya", doubt=1), "doubt-dice")
    table.do(Act(actor="aya"), table.ann, [6, 6, 1, 2])
    assert table.attempt_open.kept == (1, 2)
    assert footing(table) == (0, 0)


def test_an_opponent_brings_its_own_doubt(table):
    dragon = table.foe(6, doubt=1)
    table.do(Attack(actor="aya", targets=(dragon.id,)), table.ann, [6, 6, 1])
    assert table.attempt_open.kept == (1, 6)


def test_the_gm_amends_doubt_on_the_same_dice(table):
    table.do(CallDoubt(doubt=1))
    table.do(Act(actor="aya"), table.ann, [6, 5, 1])
    table.do(Amend(terms={"doubt": 0}))
    assert table.attempt_open.kept == (5, 6)
