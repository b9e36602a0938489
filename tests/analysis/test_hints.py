import subprocess
import sys

import pytest

from stolik.analysis import hint
from stolik.analysis.hints import MOST_TOTALS
from stolik.core import Forecast, Outcome

MISS, HIT = Outcome("miss", "Miss"), Outcome("hit", "Hit")


def exploding(dice):
    face = dice(6)
    return face + dice.roll(exploding) if face == 6 else face


def reaches(dice, target):
    return "hit" if dice.roll(exploding) >= target else "miss"


def die(dice, sides):
    return dice(sides)


def throw(dice, count, sides, bonus):
    return dice.total(*[(die, sides)] * count) + bonus


def shown(*forecast):
    return {part.outcome.label: part.chance for part in hint(Forecast(*forecast)).likelihoods}


def test_named_outcomes_keep_their_order():
    found = hint(Forecast(reaches, (5,), (MISS, HIT)))
    assert not found.spread
    assert [part.outcome for part in found.likelihoods] == [MISS, HIT]
    assert [part.chance for part in found.likelihoods] == pytest.approx([2 / 3, 1 / 3])


def test_a_certain_result_is_exactly_one_though_the_dice_explode():
    assert shown(reaches, (1,), (MISS, HIT)) == {"Miss": 0.0, "Hit": 1.0}


def test_a_result_that_is_all_but_certain_is_not_one():
    chances = shown(lambda dice: "hit" if dice.roll(throw, 30, 6, 0) > 30 else "miss", (), (MISS, HIT))
    assert chances["Miss"] > 0
    assert chances["Hit"] < 1


def test_a_short_spread_lists_every_total():
    assert hint(Forecast(throw, (2, 2, -3))).spread
    assert shown(throw, (2, 2, -3)) == {"−1": 0.25, "0": 0.5, "1": 0.25}
    assert shown(throw, (0, 6, 4)) == {"4": 1.0}


def test_a_rare_tail_is_counted_with_the_last_total_shown():
    chances = shown(exploding, ())
    assert list(chances)[-2:] == ["17", "≥19"]
    assert chances["≥19"] == pytest.approx(1 / 216)


def test_trimming_never_makes_a_total_look_certain():
    assert shown(lambda dice: dice(1000) // 1000, ()) == {"0": 0.999, "1": 0.001}


@pytest.mark.parametrize(("count", "sides"), [(1, 100), (10, 6), (4, 20)])
def test_a_wide_spread_is_trimmed_and_loses_nothing(count, sides):
    chances = shown(throw, (count, sides, 0))
    assert len(chances) == MOST_TOTALS
    assert sum(chances.values()) == pytest.approx(1)
    assert [label[0] for label in chances if not label.isdecimal()] == ["≤", "≥"]


def test_a_step_that_gives_an_outcome_with_no_name_is_a_fault():
    with pytest.raises(ValueError, match="miss"):
        hint(Forecast(reaches, (5,), (HIT,)))


def test_odds_that_are_too_costly_give_an_empty_hint():
    assert shown(die, (10**9,)) == {}


def test_importing_the_odds_loads_nothing_heavy():
    code = "import sys, stolik.analysis; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, encoding="utf-8", check=True)
    assert "stolik.analysis.exact" in loaded.stdout.split()
    assert not {"multiprocessing", "fluent", "stolik.games"} & set(loaded.stdout.split())
