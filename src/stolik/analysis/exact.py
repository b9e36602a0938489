"""The exact odds of a dice step, found by running the step itself on every way that its dice can fall."""

from collections.abc import Callable, Hashable
from fractions import Fraction
from functools import reduce
from typing import Any, NamedTuple, TypeVar, TypeVarTuple

from stolik.analysis.cache import TallyCache
from stolik.analysis.odds import Odds
from stolik.analysis.tallies import Tally, added, merged
from stolik.core import BadInput, Dice, QuickRoll, msg

T = TypeVar("T", bound=Hashable)
Args = TypeVarTuple("Args")
Call = tuple[Any, ...]
"""A step, and then its arguments."""

LEFT_OUT_ONE_IN = 10**9
MOST_RUNS = 1_000_000
_DEPTHS = (10, 12, 14, 17, 20, 25, 32, 40, 50, 64, 80, 100)

known_steps = TallyCache(capacity=200_000)


class TooCostly(BadInput):
    def __init__(self) -> None:
        super().__init__(msg("error-step-too-costly"))


def distribution(step: Callable[[Dice, *Args], T], *args: *Args) -> Odds[T]:
    """The odds of each result of `step(dice, *args)`. If dice explode, at most 1e-9 is left out in all."""
    search = _Search()
    for search.depth in _DEPTHS:
        tally = search.tally((step, *args), search.depth)
        if tally.lacks_at_most(LEFT_OUT_ONE_IN):
            return Odds(*tally)
    raise TooCostly


def quick_odds(roll: QuickRoll[Any]) -> Odds[Any]:
    """The odds of a roll's `measure`: each of its `outcomes`, possible or not, or else numbers in order."""
    roll.check()
    odds = distribution(_measured, roll)
    counts = dict.fromkeys(roll.outcomes or sorted(odds), 0)
    return Odds(counts | dict(odds.counts), odds.denominator)


def _measured(dice: Dice, roll: QuickRoll[Any]) -> Any:
    return roll.measure(roll.resolve(dice))


class _Unanswered(BaseException):
    """The step has asked for more than its script holds. No `except Exception` in a step can catch this."""


class _ScriptedDice:
    """Gives a step the `answers`, last first, and stops it at the first question that they do not reach."""

    __slots__ = ("answers",)
    answers: list[Any]

    def __call__(self, sides: int, role: str = "") -> Any:
        if self.answers:
            return self.answers.pop()
        raise _Unanswered(sides)

    def roll(self, *call: Any) -> Any:
        if self.answers:
            return self.answers.pop()
        raise _Unanswered([call])

    def total(self, *calls: Call) -> Any:
        if self.answers:
            return self.answers.pop()
        raise _Unanswered(list(calls))


class _Path(NamedTuple):
    """The answers that a step has had, last first, and the chance of its getting them."""

    answers: list[Any]
    weight: int
    denominator: int


_Fork = tuple[_Path, Tally]
"""A path, and all the answers to the question at its end."""


class _Search:
    """One question's work.

    `depth` makes endless steps end. It is the most questions on one path, the most steps inside each other,
    and the decimal places to which a step that calls itself is followed.
    """

    def __init__(self) -> None:
        self.depth = 0
        self._runs = 0
        self._cuts = 0

    def tally(self, call: Call, levels: int) -> Tally:
        """`levels` is how many steps may still be nested. A tally that never needed them serves any level."""
        if (tally := known_steps.get((call, self.depth))) is not None:
            return tally
        cuts = self._cuts
        tally = known_steps.get((call, self.depth, levels)) if levels else Tally({}, 1)
        if tally is not None:
            self._cuts += 1
            return tally
        tally = self._work_out(call, levels - 1)
        known_steps.put((call, self.depth) if cuts == self._cuts else (call, self.depth, levels), tally)
        return tally

    def _work_out(self, call: Call, levels: int) -> Tally:
        """A step that calls itself is worked out in waves: each is the last, with one more explosion."""
        if call[0] is Dice.total:
            return reduce(added, [self.tally(part, levels) for part in call[1:]] or [Tally({0: 1}, 1)])
        loops: list[_Path] = []
        waves = [self._walk(call, levels, [], loops)]
        if loops:
            unfinished = again = sum([Fraction(path.weight, path.denominator) for path in loops], Fraction())
            while waves[-1].counts and unfinished * 10**self.depth > 1:
                waves.append(self._walk(call, levels, [(path, waves[-1]) for path in loops], None))
                unfinished *= again
        return merged(waves)

    def _walk(self, call: Call, levels: int, forks: list[_Fork], loops: list[_Path] | None) -> Tally:
        """Run the step down every path from the forks, or from its start if there are `loops` to fill."""
        step, *args = call
        dice = _ScriptedDice()
        found: dict[int, dict[Any, int]] = {}

        def branch(path: _Path, question: int | list[Call]) -> None:
            if loops is not None and question == [call]:
                loops.append(path)
            elif len(path.answers) < self.depth:
                forks.append((path, self._answers(question, levels)))

        if loops is not None:
            dice.answers = []
            try:
                return Tally({step(dice, *args): 1}, 1)
            except _Unanswered as asked:
                question = asked.args[0]
            branch(_Path([], 1, 1), question)
        while forks:
            (earlier, weight, denominator), (answers, out_of) = forks.pop()
            self._spend(len(answers))
            denominator *= out_of
            counts = found.setdefault(denominator, {})
            for answer, count in answers.items():
                dice.answers = [answer, *earlier]
                try:
                    result = step(dice, *args)
                except _Unanswered as asked:
                    question = asked.args[0]
                else:
                    counts[result] = counts.get(result, 0) + weight * count
                    continue
                branch(_Path([answer, *earlier], weight * count, denominator), question)
        return merged([Tally(counts, denominator) for denominator, counts in found.items()])

    def _answers(self, question: int | list[Call], levels: int) -> Tally:
        if isinstance(question, int):
            return Tally(dict.fromkeys(range(1, question + 1), 1), question)
        if len(question) == 1:
            return self.tally(question[0], levels)
        return self.tally((Dice.total, *question), levels)

    def _spend(self, runs: int) -> None:
        self._runs += runs
        if self._runs > MOST_RUNS:
            raise TooCostly
