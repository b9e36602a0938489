"""The numbers behind odds bars and charts, which templates draw as SVG."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from stolik.analysis.simulator.results import Histogram
from stolik.core.actions.forecast import Hint, Likelihood


class Segment(NamedTuple):
    """One outcome's part of an odds bar, in hundredths of the bar's length."""

    start: float
    width: float
    tone: str


def percent(chance: float, language: str) -> str:
    """Whole per cent, which never calls a possibility impossible or certain."""
    # What exploding dice leave unexplored is far below this.
    certain = 1e-7
    rounded = round(chance * 100)
    figure = str(rounded)
    if rounded == 0 and chance > 0:
        figure = "<1"
    elif rounded == 100 and chance < 1 - certain:
        figure = ">99"
    return f"{figure}\N{NO-BREAK SPACE}%" if language == "cs" else f"{figure}%"


def segments(hint: Hint) -> list[Segment]:
    """The best outcome comes first, so that a fuller bar is better news."""
    found, start = [], 0.0
    for likelihood in reversed(hint.likelihoods):
        width = likelihood.chance * 100
        if width >= 0.05:
            found.append(Segment(round(start, 1), round(width, 1), likelihood.outcome.tone))
        start += width
    return found


def worth_naming(hint: Hint) -> list[Likelihood]:
    """The possible outcomes, best first. The bad ones are what is left, unless nothing else can happen."""
    possible = [likelihood for likelihood in reversed(hint.likelihoods) if likelihood.chance > 0]
    return [likelihood for likelihood in possible if likelihood.outcome.tone != "bad"] or possible


def middle(hint: Hint) -> tuple[Likelihood, Likelihood]:
    """The totals between which at least four rolls in five fall."""
    below, inside = 0.0, []
    for likelihood in hint.likelihoods:
        if below + likelihood.chance > 0.1 and below < 0.9:
            inside.append(likelihood)
        below += likelihood.chance
    return inside[0], inside[-1]


def decimal(number: float, language: str) -> str:
    text = f"{number:z.2f}".replace("-", "−")
    return text.replace(".", ",") if language in ("ru", "cs") else text


class ChartColumn(NamedTuple):
    """A column, in hundredths of its chart's size. `label` is empty where there is no room for it."""

    first: int
    x: float
    width: float
    heights: tuple[float, ...]
    label: str
    name: str
    chances: tuple[float, ...]


def columns(series: Sequence[Mapping[int, float]], most: int = 60, labels: int = 9) -> list[ChartColumn]:
    """Chances on one axis, without the ends too rare to see, and in bins if they are many."""
    seen = [value for chances in series for value in _visible(chances)]
    low, high = min(seen), max(seen)
    step = -((low - high - 1) // most)
    bins = [[0.0] * len(series) for _ in range((high - low) // step + 1)]
    for index, chances in enumerate(series):
        for value, chance in chances.items():
            if low <= value <= high:
                bins[(value - low) // step][index] += chance
    tallest = max(map(max, bins))
    every = -(-len(bins) * max(2, len(str(low)), len(str(high))) // (labels * 3))
    found = []
    for at, chances_here in enumerate(bins):
        first = low + at * step
        found.append(
            ChartColumn(
                first=first,
                x=round(100 * at / len(bins), 2),
                width=round(100 / len(bins), 2),
                heights=tuple(round(100 * chance / tallest, 1) for chance in chances_here),
                label="" if at % every or len(str(first)) > 9 else str(first).replace("-", "−"),
                name=(str(first) if step == 1 else f"{first}…{first + step - 1}").replace("-", "−"),
                chances=tuple(chances_here),
            )
        )
    return found


def shares(histogram: Histogram) -> dict[int, float]:
    fights = sum(bar.fights for bar in histogram.bars)
    return {bar.value: bar.fights / fights for bar in histogram.bars}


def _visible(chances: Mapping[int, float]) -> list[int]:
    least = max(chances.values()) / 500
    return [value for value, chance in chances.items() if chance >= least]
