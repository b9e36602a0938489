"""Count the ways to reach each total of independent things that are added, multiplied or compared.

Every function that can be slow has a twin, `…_cost`, which prices it from sizes alone.
"""

import decimal
import math
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Mapping
from itertools import accumulate
from typing import NamedTuple

from stolik.notation.exact import costs
from stolik.notation.exact.unbroken import Unbroken
from stolik.notation.tree import COMPARISONS


class Totals(NamedTuple):
    """The `counts` of the possible totals, lowest first. What they lack of `ways` is unexplored."""

    counts: Mapping[int, int]
    ways: int


class Shape(NamedTuple):
    """Upper bounds for `Totals`: the lowest and highest total, their number, and the length of `ways`."""

    low: int
    high: int
    size: int
    bits: float


def totals_from(low: int, counts: list[int], ways: int) -> Totals:
    if all(counts):
        return Totals(Unbroken(low, counts), ways)
    return Totals({total: count for total, count in enumerate(counts, low) if count}, ways)


def negated(tally: Totals) -> Totals:
    return Totals({-total: count for total, count in reversed([*tally.counts.items()])}, tally.ways)


def sum_dice(dice: Mapping[int, int], low: int) -> Totals:
    """The sum of plain dice, given as how many there are of each size, shifted to start at `low`.

    The counts are the coefficients of P = ∏ ((1 − xˢ) / (1 − x))ⁿ. As in J. C. P. Miller's recurrence for a
    power, P′ = P · (log P)′ gives each from those before it: k·p[k] is the number of dice times the sum of
    all earlier counts, less, for each size, n·s times the sum of every s-th one. The second half mirrors the
    first.
    """
    width, ways = 1, 1
    for sides, n in dice.items():
        width += n * (sides - 1)
        ways *= sides**n
    length = (width + 1) // 2
    half = _counts_of_like(n, sides, length) if len(dice) == 1 else _counts_of_mixed(dice, length)
    return Totals(Unbroken(low, half + half[: width // 2][::-1]), ways)


def _counts_of_mixed(dice: Mapping[int, int], length: int) -> list[int]:
    number = sum(dice.values())
    strides = [(sides, n * sides, [1] + [0] * (sides - 1)) for sides, n in dice.items()]
    counts, earlier = [1], 1
    for k in range(1, length):
        count = number * earlier
        for sides, weight, sums in strides:
            count -= weight * sums[k % sides]
        count //= k
        for sides, _, sums in strides:
            sums[k % sides] += count
        earlier += count
        counts.append(count)
    return counts


def _counts_of_like(number: int, sides: int, length: int) -> list[int]:
    """The same for dice of one size, as most pools are, in half the time."""
    counts, earlier, sums = [1], 1, [1] + [0] * (sides - 1)
    for k in range(1, length):
        strided = sums[place := k % sides]
        count = (earlier - sides * strided) * number // k
        sums[place] = strided + count
        earlier += count
        counts.append(count)
    return counts


def sum_dice_cost(sizes: int, result: Shape) -> float:
    return result.size * (3 + 2 * sizes) * costs.addition(result.bits)


def explosions(dice: int, sides: int, most: int) -> Totals:
    """What up to `most` explosions add to a pool. Apart from that, each die shows 1 to `sides` − 1."""
    count = (sides - 1) ** dice * sides**most
    counts = {}
    for number in range(most + 1):
        counts[number * sides] = count
        count = count * (dice + number) // ((number + 1) * sides)
    return Totals(counts, sides ** (dice + most))


def most_explosions(dice: int, sides: int, log_risk: float) -> int:
    """A number of explosions that the pool passes with a chance of at most exp(`log_risk`)."""
    most, log_next = 0, dice * math.log1p(-1 / sides) + math.log(dice / sides)
    while True:
        # Each term of the negative binomial's tail falls by at least this ratio, which bounds their sum.
        ratio = (dice + most + 1) / ((most + 2) * sides)
        if ratio < 1 and log_next - math.log1p(-ratio) <= log_risk:
            return most
        most, log_next = most + 1, log_next + math.log(ratio)


def pair_off(left: Totals, operate: Callable[[int, int], int], right: Totals) -> Totals:
    counts: dict[int, int] = {}
    ones = [*left.counts.items()]
    for other, other_count in right.counts.items():
        for one, count in ones:
            total = operate(one, other)
            counts[total] = counts.get(total, 0) + count * other_count
    return Totals({total: counts[total] for total in sorted(counts)}, left.ways * right.ways)


def pair_off_cost(left: Shape, right: Shape, result: Shape) -> float:
    pair = 1e-7 + costs.multiplication(left.bits, right.bits) + costs.addition(result.bits)
    return left.size * right.size * (pair + lookup_cost(result)) + result.size * 8e-7


def lookup_cost(shape: Shape) -> float:
    """Integers past 2⁶¹ can be chosen to share a hash, and then each look-up goes through them all."""
    return min(shape.size, (shape.high - shape.low) >> 61) * 2e-8


def add_packed(left: Totals, right: Totals) -> Totals:
    """Write each side's counts as the digits of one long number, and multiply the two.

    The numbers are decimal because that module multiplies in n·log n time, where `int` takes n¹·⁶.
    """
    ways = left.ways * right.ways
    digits = decimal.Decimal(ways).adjusted() + 1
    exactly = decimal.Context(prec=decimal.MAX_PREC, Emax=decimal.MAX_EMAX)
    packed = str(exactly.multiply(_pack(left, digits), _pack(right, digits)))
    counts = [
        int(decimal.Decimal(packed[max(end - digits, 0) : end])) for end in range(len(packed), 0, -digits)
    ]
    return totals_from(min(left.counts) + min(right.counts), counts, ways)


def _pack(tally: Totals, digits: int) -> decimal.Decimal:
    """Going through `Decimal` also avoids Python's limit on the digits of an `int` as text."""
    counts = dict(tally.counts.items())
    totals = range(max(counts), min(counts) - 1, -1)
    written = (str(decimal.Decimal(counts.get(total, 0))).zfill(digits) for total in totals)
    return decimal.Decimal("".join(written))


def add_packed_cost(result: Shape) -> float:
    width = min(result.high - result.low + 1, 10**12)
    return 2e-5 + width * (2 * costs.conversion(result.bits) + result.bits * 2.5e-8)


def compare(left: Totals, symbol: str, right: Totals) -> Totals:
    holds = COMPARISONS[symbol]
    totals = list(right.counts)
    below = [0, *accumulate(right.counts.values())]
    counts = [0, 0]
    for total, count in left.counts.items():
        less, not_more = below[bisect_left(totals, total)], below[bisect_right(totals, total)]
        counts[holds(1, 0)] += count * less
        counts[holds(0, 0)] += count * (not_more - less)
        counts[holds(0, 1)] += count * (below[-1] - not_more)
    return totals_from(0, counts, left.ways * right.ways)


def compare_cost(left: Shape, right: Shape) -> float:
    each = 6e-7 + 3 * (costs.multiplication(left.bits, right.bits) + costs.addition(left.bits + right.bits))
    return left.size * each + right.size * costs.addition(right.bits)
