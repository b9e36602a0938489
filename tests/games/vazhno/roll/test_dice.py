from fractions import Fraction

import pytest

from stolik.analysis import quick_odds
from stolik.core import TypedFaces
from stolik.games.vazhno.quick_rolls import QuickMove
from tests.games.vazhno.helpers import rolled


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


@pytest.mark.rule("vazhno", "keep-two")
def test_the_best_two_are_kept_above_zero_and_the_worst_below():
    assert rolled([3, 4, 1, 6], words=3) == ("success", 10, [1, 3])
    assert rolled([3, 4, 1, 6], doubt=2) == ("failure", 4, [0, 2])
    dice = QuickMove(words=2).roll(TypedFaces([4, 4, 4])).dice
    assert [(die.role, die.kept) for die in dice] == [("base", True), ("base", True), ("extra", False)]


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
