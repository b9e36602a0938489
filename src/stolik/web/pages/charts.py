"""The numbers behind odds bars and charts, which templates draw as SVG."""

from typing import NamedTuple

from stolik.core.forecast import Hint, Likelihood


class Segment(NamedTuple):
    """In hundredths of the bar's length."""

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
