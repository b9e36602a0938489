"""Exact odds, held to hand-worked figures, to brute force and to icepool."""

import itertools
import math
import operator
from collections import Counter
from fractions import Fraction

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import stolik
from stolik.notation import expression_odds
from stolik.notation.exact import keeping, sums

LEFT_OUT = Fraction(1, 10**9)
ARITHMETIC = {"+": operator.add, "-": operator.sub, "*": operator.mul}
COMPARISONS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
COMPARISONS |= {"==": operator.eq, "<>": operator.ne}


def chances(die):
    return {int(total): Fraction(count, die.denominator()) for total, count in die.items() if count}


def selected(die, dice, selector, number):
    keep = min(number, dice) if selector[0] == "k" else max(dice - number, 0)
    if not keep:
        return icepool.Die([0])
    return die.highest(dice, keep) if selector in ("kh", "dl") else die.lowest(dice, keep)


@st.composite
def pools(draw):
    """A text, and the same thing as an icepool die."""
    dice, sides = draw(st.integers(0, 5)), draw(st.integers(1, 8))
    selector, number = draw(st.sampled_from(["", "kh", "kl", "dh", "dl"])), draw(st.integers(0, 5))
    if not selector:
        return f"{dice}d{sides}", selected(icepool.d(sides), dice, "kh", dice)
    return f"{dice}d{sides}{selector}{number}", selected(icepool.d(sides), dice, selector, number)


@st.composite
def operations(draw, operands):
    (text, die), (other_text, other) = draw(operands), draw(operands)
    symbol = draw(st.sampled_from("++--*/"))
    if symbol == "/" and 0 in other:
        return f"-({text})", -die
    return f"({text}){symbol}({other_text})", ARITHMETIC.get(symbol, operator.floordiv)(die, other)


numbers = st.integers(-9, 9).map(lambda number: (str(number), icepool.Die([number])))
expressions = st.recursive(pools() | numbers, operations, max_leaves=4)


def test_two_dice_by_hand():
    odds = stolik.odds("2d6")
    assert list(odds.items()) == [(total, Fraction(6 - abs(total - 7), 36)) for total in range(2, 13)]
    assert (odds.unexplored, odds.mean, odds.at_least(10)) == (0, 7, Fraction(1, 6))
    with pytest.raises(TypeError):
        odds[2] = 0


@settings(max_examples=200)
@given(expressions)
def test_random_expressions_agree_with_icepool(expression):
    text, die = expression
    assert list(stolik.odds(text).items()) == sorted(chances(die).items())


@given(expressions, st.sampled_from(list(COMPARISONS)), expressions)
def test_random_comparisons_agree_with_icepool(left, symbol, right):
    expected = icepool.map(COMPARISONS[symbol], left[1], right[1])
    assert stolik.odds(f"{left[0]} {symbol} {right[0]}") == chances(expected)


@pytest.mark.parametrize(
    ("text", "sides"),
    [
        ("4d4kh3", [4] * 4),
        ("5d3kl2-d4", [3] * 5 + [4]),
        ("d2+2d3-2d4+d1", [2, 3, 3, 4, 4, 1]),
        ("(2d4-5)*3/(d2*2-3)", [4, 4, 2]),
        ("3d5dh>=2d4", [5, 5, 5, 4, 4]),
    ],
)
def test_odds_are_what_rolling_every_face_gives(text, sides):
    every = itertools.product(*(range(1, top + 1) for top in sides))
    totals = Counter(stolik.roll(text, dice=faces).total for faces in every)
    assert stolik.odds(text) == {total: Fraction(n, math.prod(sides)) for total, n in totals.items()}


@pytest.mark.parametrize(
    ("text", "die"),
    [
        ("100d6kh10", lambda d: d(6).highest(100, 10)),
        ("12d20dh3", lambda d: d(20).lowest(12, 9)),
        ("40d6-7d20+3d100", lambda d: 40 @ d(6) - 7 @ d(20) + 3 @ d(100)),
        ("4d100kh3-4d100kl3", lambda d: d(100).highest(4, 3) - d(100).lowest(4, 3)),
    ],
)
def test_large_pools_agree_with_icepool(text, die):
    assert stolik.odds(text) == chances(die(icepool.d))


tallies = st.dictionaries(st.integers(-30, 30), st.integers(1, 10**40), min_size=1, max_size=12).map(
    lambda counts: sums.Totals(dict(sorted(counts.items())), sum(counts.values()))
)


@given(tallies, tallies)
def test_packed_addition_agrees_with_adding_pair_by_pair(left, right):
    assert sums.add_packed(left, right) == sums.pair_off(left, operator.add, right)


def assert_nearly(odds, die):
    """The oracle goes far deeper, so ours may fall short of it only by what it says that it left out."""
    expected = chances(die)
    assert odds.unexplored <= LEFT_OUT
    assert sum(odds.values()) + odds.unexplored == 1
    assert all(chance <= expected[total] + LEFT_OUT / 1000 for total, chance in odds.items())


def exploding(sides):
    return icepool.d(sides).explode(depth=math.ceil(14 / math.log10(sides)))


@settings(max_examples=40)
@given(st.integers(1, 4), st.integers(2, 6), st.sampled_from(["kh", "kl", "dh", "dl"]), st.integers(1, 3))
def test_exploding_pools_agree_with_icepool(dice, sides, selector, number):
    odds = stolik.odds(f"{dice}d{sides}!{selector}{number}")
    assert_nearly(odds, selected(exploding(sides), dice, selector, number))


def test_exploding_pools_share_what_may_be_left_out():
    six, four = exploding(6), exploding(4)
    assert_nearly(stolik.odds("d6!+2d6!-d4!+2d4!kh1-3"), 3 @ six - four + four.highest(2, 1) - 3)
    assert_nearly(stolik.odds("d6!>d4!"), six > four)
    for text in ["+".join(f"d{sides}!" for sides in range(2, 14)), "1000d2!", "60d6!kh4", "60d6!kl4"]:
        assert 0 < stolik.odds(text).unexplored <= LEFT_OUT


def test_one_exploding_die_by_hand():
    odds = stolik.odds("d6!")
    assert (odds[5], odds[7], odds[13], 6 in odds) == (
        Fraction(1, 6),
        Fraction(1, 36),
        Fraction(1, 216),
        False,
    )


@pytest.mark.parametrize("text", ["1/0", "6/(d6-1)", "0*(1/(d2-d2))", "1/(d6!-601)", "1/(d6!<500)"])
def test_there_are_no_odds_if_division_by_zero_can_happen(text):
    with pytest.raises(stolik.BadInput, match="ivision by zero"):
        stolik.odds(text)


def test_a_divisor_that_skips_zero_or_explodes_away_from_it_has_odds():
    assert stolik.odds("6/(d2*2-3)") == {-6: Fraction(1, 2), 6: Fraction(1, 2)}
    assert stolik.odds("2/d6!")[2] == Fraction(1, 6)


@pytest.mark.parametrize(
    "text",
    [
        "1000d10000",
        "1000d100",
        "1000d10000kh500",
        "d10000*d10000",
        "500d1000!kh250",
        "*".join(["d100"] * 100),
        "1000d6!kh1",
        f"d1000*d100*{2**61 - 1}",
    ],
    ids=range(8),
)
def test_costly_odds_are_refused_before_any_counting(text, monkeypatch):
    for module, name in [(sums, "sum_dice"), (keeping, "keep_plain"), (keeping, "keep_exploding")]:
        monkeypatch.setattr(module, name, lambda *_: pytest.fail("it began to count"))
    with pytest.raises(stolik.BadInput, match="too long or too much memory"):
        stolik.odds(text)


def test_a_caller_can_allow_less_time():
    assert expression_odds("1000d6").mean == 3500
    with pytest.raises(stolik.BadInput, match="too long"):
        expression_odds("1000d6", seconds=0.01)
    with pytest.raises(stolik.BadInput, match="too long"):
        expression_odds("1000BD", seconds=0.01)


def test_the_longest_probability_is_text_that_fraction_reads():
    chance = Fraction(str(stolik.odds("1000d10000kh1<10000")[1]))
    assert chance == Fraction(9999, 10000) ** 1000


def test_the_counts_of_a_sum_are_read_as_a_dict_is():
    counts, by_hand = stolik.odds("2d2-3").counts, {-1: 1, 0: 2, 1: 1}
    assert counts == by_hand == counts.copy() == counts | {} == {} | counts
    assert repr(counts) == f"mappingproxy({by_hand})"
    assert (list(reversed(counts)), list(counts.values()), len(counts.items())) == ([1, 0, -1], [1, 2, 1], 3)
    assert [counts.get(total) for total in (-2, -1, 0.0, 0.5, 2, "0")] == [None, 1, 2, None, None, None]
