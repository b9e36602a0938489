"""Odds as a button shows them."""

import math
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from stolik.analysis.exact import TooCostly, distribution
from stolik.core import Forecast, Outcome
from stolik.core.actions.forecast import Hint, Likelihood

MOST_TOTALS = 20
_MOST_SECONDS = 0.5
# An end of a spread that is rarer than one in this many would be drawn as nothing.
_RARE = 250
_ALMOST_CERTAIN = math.nextafter(1, 0)


@lru_cache(maxsize=4096)
def hint(forecast: Forecast) -> Hint:
    """The chances sum to 1, and only a result that cannot fail to come has exactly 1.0.

    Odds that are too costly to work out give a hint with no likelihoods: they must not stop play.
    """
    try:
        counts = distribution(forecast.step, *forecast.args, seconds=_MOST_SECONDS).counts
    except TooCostly:
        return Hint(())
    counted = _named(counts, forecast.outcomes) if forecast.outcomes else _spread(counts)
    explored = sum(counts.values())
    return Hint(
        tuple(
            Likelihood(outcome, 1.0 if count == explored else min(count / explored, _ALMOST_CERTAIN))
            for outcome, count in counted
        ),
        spread=not forecast.outcomes,
    )


def _named(counts: Mapping[Any, int], outcomes: tuple[Outcome, ...]) -> list[tuple[Outcome, int]]:
    if strays := counts.keys() - {outcome.key for outcome in outcomes}:
        raise ValueError(f"a forecast's step gives {strays}, which its outcomes do not name")
    return [(outcome, counts.get(outcome.key, 0)) for outcome in outcomes]


def _spread(counts: Mapping[Any, int]) -> list[tuple[Outcome, int]]:
    """Rare totals at either end are counted with the last one shown, as in `≥21`."""
    totals = sorted(counts)
    shown = [counts[total] for total in totals]
    rare = sum(shown) // _RARE
    low, high = 0, len(totals) - 1
    while high - low > 1 and (high - low >= MOST_TOTALS or min(shown[low], shown[high]) < rare):
        if shown[low] < shown[high]:
            low += 1
            shown[low] += shown[low - 1]
        else:
            high -= 1
            shown[high] += shown[high + 1]
    marks = {low: "≤" if low else "", high: "≥" if high < len(totals) - 1 else ""}
    return [
        (Outcome(str(totals[at]), marks.get(at, "") + str(totals[at]).replace("-", "−")), shown[at])
        for at in range(low, high + 1)
    ]
