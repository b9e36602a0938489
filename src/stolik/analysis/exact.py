"""The exact odds of a dice step, found by running the step itself on every way that its dice can fall."""

from collections import Counter
from collections.abc import Callable, Hashable
from fractions import Fraction
from functools import reduce
from typing import Any, NamedTuple, TypeVar, TypeVarTuple

from stolik.analysis.cache import TallyCache
from stolik.analysis.odds import Odds
from stolik.analysis.replay import Call, Question, ScriptedDice, Unanswered, offset_added
from stolik.analysis.tallies import Tally, added, merged, seconds_to_add, shortened
from stolik.core import BadInput, Dice, QuickRoll, msg

T = TypeVar("T", bound=Hashable)
Args = TypeVarTuple("Args")

LEFT_OUT_ONE_IN = 10**9
TIME_LIMIT = 4.0
"""In seconds, by estimate and not by the clock, so that a busy machine refuses nothing more."""

_SECONDS_A_RUN = 4e-6
# With fewer answers than this, running them all is quicker than asking whether they are only added to.
_WORTH_SHIFTING = 8
_DEPTHS = (10, 12, 14, 17, 20, 25, 32, 40, 50, 64, 80, 100)

known_steps = TallyCache(capacity=200_000)


class TooCostly(BadInput):
    def __init__(self) -> None:
        super().__init__(msg("error-step-too-costly"))


def distribution(step: Callable[[Dice, *Args], T], *args: *Args, seconds: float = TIME_LIMIT) -> Odds[T]:
    """The odds of each result of `step(dice, *args)`. If dice explode, at most 1e-9 is left out in all.

    Each piece of work is priced before it is begun, and `TooCostly` raised if that would pass `seconds`.
    """
    search = _Search(seconds)
    for search.depth in _DEPTHS:
        tally = search.tally((step, *args), search.depth)
        if tally.lacks_at_most(LEFT_OUT_ONE_IN):
            return Odds(*tally)
    raise TooCostly


def quick_odds(roll: QuickRoll[Any], seconds: float = TIME_LIMIT) -> Odds[Any]:
    """The odds of a roll's `measure`: each of its `outcomes`, possible or not, or else numbers in order."""
    roll.check()
    odds = distribution(_measured, roll, seconds=seconds)
    counts = dict.fromkeys(roll.outcomes or sorted(odds), 0)
    return Odds(counts | dict(odds.counts), odds.denominator)


def _measured(dice: Dice, roll: QuickRoll[Any]) -> Any:
    return roll.measure(roll.resolve(dice))


class _Branch(NamedTuple):
    """One way through a step: the answers that it has had, last first, and the chance of getting them."""

    answers: list[Any]
    weight: int
    denominator: int


class _Search:
    """The search for one step's odds, with the time that it has left.

    `depth` makes endless steps end. It is the most questions on one path, the most steps inside each other,
    and the decimal places to which a step that calls itself is followed.
    """

    def __init__(self, seconds: float) -> None:
        self.depth = 0
        self._seconds_left = seconds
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
        tally = shortened(self._work_out(call, levels - 1))
        known_steps.put((call, self.depth) if cuts == self._cuts else (call, self.depth, levels), tally)
        return tally

    def answers(self, question: Question, levels: int) -> Tally:
        if isinstance(question, int):
            if question * _SECONDS_A_RUN > self._seconds_left:
                raise TooCostly
            return Tally(dict.fromkeys(range(1, question + 1), 1), question)
        return self.tally(question[0] if len(question) == 1 else (Dice.total, *question), levels)

    def spend(self, seconds: float) -> None:
        self._seconds_left -= seconds
        if self._seconds_left < 0:
            raise TooCostly

    def add(self, left: Tally, right: Tally) -> Tally:
        self.spend(seconds_to_add(left, right))
        return shortened(added(left, right))

    def _repeated(self, tally: Tally, times: int) -> Tally:
        if times == 1:
            return tally
        half = self._repeated(tally, times // 2)
        double = self.add(half, half)
        return self.add(double, tally) if times % 2 else double

    def _work_out(self, call: Call, levels: int) -> Tally:
        """A step that calls itself is worked out in waves: each is the last, with one more explosion."""
        if call[0] is Dice.total:
            parts = [self._repeated(self.tally(part, levels), n) for part, n in Counter(call[1:]).items()]
            return reduce(self.add, parts) if parts else Tally({0: 1}, 1)
        first = _Walk(self, call, levels)
        waves = [first.from_start()]
        if loops := first.loops:
            unfinished = again = sum([Fraction(path.weight, path.denominator) for path in loops], Fraction())
            while waves[-1].counts and unfinished * 10**self.depth > 1:
                waves.append(_Walk(self, call, levels).from_forks([(path, waves[-1]) for path in loops]))
                unfinished *= again
        return merged(waves)


class _Walk:
    """A run of one step down all its paths. A fork is a path, with every answer to its last question."""

    def __init__(self, search: _Search, call: Call, levels: int) -> None:
        self.loops: list[_Branch] | None = None
        self._search = search
        self._call = call
        self._levels = levels
        self._forks: list[tuple[_Branch, Tally]] = []
        self._by_denominator: dict[int, dict[Any, int]] = {}
        self._offsets: dict[int, tuple[Tally, list[Tally]]] = {}

    def from_start(self) -> Tally:
        """The paths on which the step calls itself are not followed, but listed in `loops`."""
        self.loops = []
        step, *args = self._call
        try:
            return Tally({step(ScriptedDice([]), *args): 1}, 1)
        except Unanswered as asked:
            question = asked.args[0]
        self._ask(_Branch([], 1, 1), question)
        return self.from_forks([])

    def from_forks(self, forks: list[tuple[_Branch, Tally]]) -> Tally:
        self._forks += forks
        while self._forks:
            path, answers = self._forks.pop()
            if not self._shift(path, answers):
                self._run(path, answers)
        ran = [Tally(counts, denominator) for denominator, counts in self._by_denominator.items()]
        shifted = [self._search.add(merged(offsets), answers) for answers, offsets in self._offsets.values()]
        return merged(ran + shifted)

    def _ask(self, path: _Branch, question: Question) -> None:
        if self.loops is not None and question == [self._call]:
            self.loops.append(path)
        elif len(path.answers) < self._search.depth:
            self._forks.append((path, self._search.answers(question, self._levels)))

    def _shift(self, path: _Branch, answers: Tally) -> bool:
        """Paths that end by adding some number to the same total are one sum, with no need to run them."""
        if len(answers.counts) < _WORTH_SHIFTING:
            return False
        self._search.spend(3 * _SECONDS_A_RUN)
        offset = offset_added(self._call, path.answers, answers.counts)
        if offset is not None:
            _, offsets = self._offsets.setdefault(id(answers), (answers, []))
            offsets.append(Tally({offset: path.weight}, path.denominator))
        return offset is not None

    def _run(self, path: _Branch, answers: Tally) -> None:
        self._search.spend(len(answers.counts) * _SECONDS_A_RUN)
        step, *args = self._call
        earlier, weight, denominator = path
        denominator *= answers.denominator
        counts = self._by_denominator.setdefault(denominator, {})
        dice = ScriptedDice([])
        for answer, count in answers.counts.items():
            dice.answers = [answer, *earlier]
            try:
                result = step(dice, *args)
            except Unanswered as asked:
                question = asked.args[0]
            else:
                counts[result] = counts.get(result, 0) + weight * count
                continue
            self._ask(_Branch([answer, *earlier], weight * count, denominator), question)
