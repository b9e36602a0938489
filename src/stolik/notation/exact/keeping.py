"""Count the ways to reach each total of a pool that keeps only some of its dice.

Both methods split the rolls by the threshold, which is the worst kept die, and by how many dice beat it. The
dice that beat it are then independent of each other, and the rest of those kept equal it.
"""

import math
from itertools import accumulate
from typing import NamedTuple

from stolik.notation.exact import costs
from stolik.notation.exact.sums import Shape, Totals, most_explosions, totals_from
from stolik.notation.tree import Pool


def _ways_at_threshold(pool: Pool, equal: int, worse: int) -> list[int]:
    """For each number of dice that beat the threshold: the ways to pick them, and for the others to fall.

    One die has `equal` ways to show the threshold, and `worse` ways to do worse. No more may do worse than
    are dropped, so each further die takes away the rolls in which it is one too many.
    """
    dropped = pool.dice - pool.keep
    others, too_many = (equal + worse) ** dropped, worse ** (dropped + 1)
    picks = math.comb(pool.dice, pool.keep - 1)
    ways = []
    for better in reversed(range(pool.keep)):
        others = others * (equal + worse) - too_many
        ways.append(picks * others)
        too_many = too_many * equal * (pool.dice - better) // (pool.keep - better)
        picks = picks * better // (pool.dice - better + 1)
    return ways[::-1]


def _threshold_cost(pool: Pool, bits: float) -> float:
    powers = costs.multiplication(bits, bits) / 2
    return 3e-6 + powers + pool.keep * (5 * costs.multiplication(bits, min(pool.dice, 10 * pool.keep) + 30))


def keep_plain(pool: Pool) -> Totals:
    """Takes about keep² × sides steps, however many dice are dropped.

    With m faces above the threshold, `a` better dice add (x · (1 − xᵐ) / (1 − x))ᵃ. The numerator has few
    terms. Dividing by 1 − x is a running sum, which Horner's rule does for all thresholds at once.
    """
    keep, sides = pool.keep, pool.sides
    ways = [_ways_at_threshold(pool, 1, worse) for worse in range(sides)]
    counts = [0] * (keep * sides + 1)
    binomials = _signed_binomials(keep - 1)
    for better in range(keep - 1, 0, -1):
        for worse in range(sides - 1):
            place, above, weight = keep * worse + better, sides - 1 - worse, ways[worse][better]
            for binomial in binomials:
                counts[place] += weight * binomial
                place += above
        counts, binomials = list(accumulate(counts)), list(accumulate(binomials[:-1]))
    for worse in range(sides):
        counts[keep * worse] += ways[worse][0]
    del counts[keep * (sides - 1) + 1 :]
    return totals_from(keep, counts if pool.highest else counts[::-1], sides**pool.dice)


def _signed_binomials(power: int) -> list[int]:
    """The coefficients of (1 − x) to that power."""
    binomials = [1]
    for j in range(power):
        binomials.append(binomials[j] * (j - power) // (j + 1))
    return binomials


def keep_plain_cost(pool: Pool, result: Shape) -> float:
    term = costs.multiplication(result.bits, pool.keep / 3) / 2 + 1.5 * costs.addition(result.bits)
    return pool.sides * (_threshold_cost(pool, result.bits) + pool.keep * 2e-6 + pool.keep**2 * term)


class Horizon(NamedTuple):
    """How far an exploding pool is followed: each die to so many faces, and the total to `highest`."""

    faces: int
    highest: int


def horizon(pool: Pool, log_risk: float) -> Horizon:
    """One that leaves out a chance of at most exp(`log_risk`): half for the dice, and half for the total."""
    dice, sides, keep = pool.dice, pool.sides, pool.keep
    log_risk -= math.log(2)
    # Of the lowest dice, a kept one is past the horizon only if all the dropped ones are too.
    past = 1 if pool.highest else dice - keep + 1
    faces = math.ceil((math.log(math.comb(dice, past)) - log_risk) / (past * math.log(sides)))
    if pool.highest:
        any_kept = most_explosions(keep, sides, log_risk - math.log(math.comb(dice, keep)))
        most = min(any_kept, most_explosions(dice, sides, log_risk))
    else:
        most = most_explosions(keep, sides, log_risk)
    return Horizon(faces, min(most * sides + keep * (sides - 1), keep * (faces * sides - 1)))


class _Band(NamedTuple):
    """Neighbouring totals of one die that each have the same number of ways."""

    start: int
    length: int
    ways: int


def keep_exploding(pool: Pool, reach: Horizon) -> Totals:
    sides, keep = pool.sides, pool.keep
    runs = [_Band(n * sides + 1, sides - 1, sides ** (reach.faces - 1 - n)) for n in range(reach.faces)]
    die_ways, below = sides**reach.faces, 0
    counts = [0] * (reach.highest + 1)
    for index, run in enumerate(runs):
        for offset in range(run.length):
            threshold = run.start + offset
            if pool.highest:
                better = [_Band(threshold + 1, run.length - offset - 1, run.ways), *runs[index + 1 :]]
                least, worse = threshold, below
            else:
                better = [*runs[:index], _Band(run.start, offset, run.ways)]
                least, worse = 1, die_ways - below - run.ways
            below += run.ways
            # Totals are counted from the least that the kept dice can show.
            room = len(counts) - keep * least
            if room <= 0:
                break
            better = [_Band(start - least, length, ways) for start, length, ways in better if length]
            kept: list[int] = []
            for equal, ways in enumerate(reversed(_ways_at_threshold(pool, run.ways, worse)), 1):
                kept = _add_die(kept, better, room)
                if (place := equal * (threshold - least)) < room:
                    kept += [0] * (place + 1 - len(kept))
                    kept[place] += ways
            for total, count in enumerate(kept, keep * least):
                counts[total] += count
    return totals_from(0, counts, die_ways**pool.dice)


def _add_die(counts: list[int], die: list[_Band], room: int) -> list[int]:
    if not counts or not die:
        return []
    added = [0] * min(room, len(counts) + die[-1].start + die[-1].length - 1)
    windows = {length: _window_sums(counts, length) for length in {run.length for run in die}}
    for start, length, ways in die:
        reached = slice(start, start + len(windows[length]))
        added[reached] = [
            so_far + ways * n for so_far, n in zip(added[reached], windows[length], strict=False)
        ]
    return added


def _window_sums(counts: list[int], length: int) -> list[int]:
    sums = list(accumulate([0] * length + counts + [0] * (length - 1)))
    return [end - start for start, end in zip(sums, sums[length:], strict=False)]


def keep_exploding_cost(pool: Pool, reach: Horizon, result: Shape) -> float:
    die_top = reach.faces * pool.sides
    thresholds = min(die_top, reach.highest // pool.keep) if pool.highest else die_top
    if pool.highest:
        length = min(reach.highest, (pool.keep - 1) * die_top / 2) / 2
    else:
        length = min(reach.highest, pool.keep * die_top / 2) / 1.5
    step = costs.multiplication(result.bits, 10) + costs.addition(result.bits)
    adding = (pool.keep - 1) * (length * (reach.faces / 2 + 2) * step + reach.faces * 1e-6)
    return thresholds * (_threshold_cost(pool, result.bits) + adding + 2 * length * step)
