"""Slow and plain ways to check odds, which share no code with the analysis."""

import math
from collections import Counter
from fractions import Fraction

from stolik.core import Cup, TypedFaces
from stolik.core.errors import NeedsDice


def brute_force(step, *args, floor=0):
    """Play the step on every list of faces whose chance is above `floor`."""
    found = Counter()
    waiting = [((), 1)]
    while waiting:
        faces, one_in = waiting.pop()
        try:
            found[step(Cup(TypedFaces(faces)), *args)] += Fraction(1, one_in)
        except NeedsDice as needed:
            if one_in * needed.sides * floor < 1:
                waiting += [((*faces, face), one_in * needed.sides) for face in range(1, needed.sides + 1)]
    return dict(found)


def disagreements(seen, chances):
    """The results whose count is far from their chance: a fair sample does that under once in 100,000."""
    trials = sum(seen.values())
    return {
        result: f"{seen[result]} of {trials}, against a chance of {float(chances.get(result, 0)):.4g}"
        for result in {*seen, *chances}
        if _surprise(seen[result], trials, float(chances.get(result, 0))) > math.log(2e5)
    }


def _surprise(hits, trials, chance):
    """By Chernoff's bound, a count at least this far out has a probability below exp(-surprise)."""
    sides = ((hits, chance), (trials - hits, 1 - chance))
    return sum(n * math.log(n / trials / p) if p > 0 else math.inf for n, p in sides if n)
