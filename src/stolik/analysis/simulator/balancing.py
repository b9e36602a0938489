"""Find the small changes that bring a fight nearest to the chance that is wanted.

The ladders of changes race on the same dice. In each round, a line through a ladder's results picks the rung
to play next, and the ladders that promise least drop out. The winners are then measured on fresh dice.
"""

import math
import unicodedata
from collections.abc import Callable, Sequence
from typing import Final, NamedTuple

from stolik.analysis.simulator.changes import Change, Ladder
from stolik.analysis.simulator.results import Suggestion, wilson_interval
from stolik.core import BadInput, msg

CHANCES: Final = {"easy": 90, "fair": 70, "deadly": 40}
NEAR: Final = 0.05
"""A suggestion within this of the wanted chance has reached it."""

FIRST_FRESH: Final = 10_000_000
"""The number of the first fight whose dice no search has seen."""

# For each round: how many ladders go on, and how many fights each of them plays.
_ROUNDS: Final = ((12, 24), (8, 45), (5, 100))
_SUGGESTIONS: Final = 3
# Two looks make an interval of at most 5 points either way.
_LOOK: Final = 200
_LOOKS_EACH: Final = 2
_MOST_LOOKS: Final = 11
MOST_PLAYED: Final = (
    sum(ladders * fights for ladders, fights in _ROUNDS) + (_LOOKS_EACH + _MOST_LOOKS) * _LOOK
)

# A fight that is this near is left alone, and misses that are this small count as equal.
_NEAR_ENOUGH: Final = 0.03


class Score(NamedTuple):
    """`unended` fights were cut off, or the tactics could not carry them on."""

    won: int = 0
    fights: int = 0
    unended: int = 0

    @property
    def chance(self) -> float:
        return self.won / self.fights

    def plus(self, other: "Score") -> "Score":
        return Score(self.won + other.won, self.fights + other.fights, self.unended + other.unended)


Play = Callable[[Sequence[tuple[Change | None, range]]], list[Score]]
"""Plays the fights of those numbers with each change, or with none."""

Finer = Callable[[Change, bool], Ladder]
"""The small steps that go on from a change, towards a harder fight or not."""


def wanted_percent(wanted: int | str) -> int:
    """A whole percentage, as a number or as people type it, or one of the `CHANCES`."""
    word = unicodedata.normalize("NFKC", str(wanted)).lower().strip().removesuffix("%").strip()
    if word in CHANCES:
        return CHANCES[word]
    if word.isdecimal() and len(word) <= 3 and int(word) <= 100:
        return int(word)
    raise BadInput(msg("error-balance-range", given=str(wanted)[:40]))


def suggest(
    wanted: float,
    base: Score,
    ladders: Callable[[bool], list[Ladder]],
    play: Play,
    effort: float = 1,
    finer: Finer | None = None,
) -> list[Suggestion]:
    """Nearest first. `base` is the fight as it is, and `ladders` gives those that make it harder, or not."""
    look = round(_LOOK * effort)
    if abs(base.chance - wanted) <= _NEAR_ENOUGH:
        [again] = play([(None, range(FIRST_FRESH, FIRST_FRESH + _LOOKS_EACH * look))])
        base = base.plus(again)
        if abs(base.chance - wanted) <= _NEAR_ENOUGH:
            return [_suggestion(None, base)]
    climbs = _race([_Climb(ladder, base, wanted) for ladder in ladders(base.chance > wanted)], play, effort)
    scores: dict[Change | None, Score] = {None: base} if abs(base.chance - wanted) <= NEAR else {}
    scores.update(_measure(climbs, wanted, look, play, finer).items())
    misses = {change: abs(score.chance - wanted) for change, score in scores.items()}
    # A change is advice if it is near, or else if it beats the fight itself and is about as good as any.
    limit = max(NEAR, min(abs(base.chance - wanted), min(misses.values(), default=0) + NEAR))
    nearest = [change for change in sorted(misses, key=misses.__getitem__) if misses[change] <= limit]
    return [_suggestion(change, scores[change]) for change in nearest[:_SUGGESTIONS]] or [
        _suggestion(None, base)
    ]


def _suggestion(change: Change | None, score: Score) -> Suggestion:
    win = wilson_interval(score.won, score.fights)
    words, command = (change.words, change.command) if change else ((), None)
    return Suggestion(changes=words, win=win, fights=score.fights, command=command)


def _race(climbs: list["_Climb"], play: Play, effort: float) -> list["_Climb"]:
    """Those that are left, the most promising first."""
    for going_on, fights in _ROUNDS:
        climbs = climbs[:going_on]
        asked = [climb.next_fights(round(fights * effort)) for climb in climbs]
        for climb, score in zip(climbs, play(asked), strict=True):
            climb.learn(climb.change, score)
        climbs = sorted([climb for climb in climbs if not climb.stalls], key=lambda climb: climb.penalty)
    return climbs


def _measure(
    climbs: list["_Climb"], wanted: float, look: int, play: Play, finer: Finer | None
) -> dict[Change, Score]:
    """On fresh dice, a look at a time. The race's dice may have been lucky, so a ladder can still move on.

    Whichever comes first may owe that to luck too, and so it is looked at twice as long. If it misses
    the mark, the `finer` steps from it join in, once.
    """
    scores: dict[Change, Score] = {}
    owners: dict[Change, _Climb] = {}

    def measured() -> dict[Change, Score]:
        return {change: score for change, score in scores.items() if score.fights >= _LOOKS_EACH * look}

    for left in range(_MOST_LOOKS, 0, -1):
        misses = {change: abs(score.chance - wanted) for change, score in measured().items()}
        first = min(misses, key=misses.__getitem__, default=None)
        if (
            finer
            and first
            and misses[first] > NEAR
            and (steps := finer(first, scores[first].chance > wanted))
        ):
            climbs, finer = [*climbs, _Climb(steps, scores[first], wanted)], None
        waiting = [climb for climb in climbs if climb.change not in misses]
        best = misses[first] if first else 1
        if best <= _NEAR_ENOUGH:
            # One that promises so much less would not be listed.
            waiting = [climb for climb in waiting if climb.miss <= best + NEAR]
        climb = min(waiting, key=lambda climb: climb.penalty, default=None)
        has_enough = len(misses) >= _SUGGESTIONS and climb and best <= max(_NEAR_ENOUGH, climb.miss)
        if climb and not has_enough and (left > _LOOKS_EACH or not first):
            change = climb.change
            owners[change] = climb
        elif first and best <= 2 * NEAR and scores[first].fights < 2 * _LOOKS_EACH * look:
            change = first
        else:
            break
        earlier = scores.get(change, Score())
        start = FIRST_FRESH + earlier.fights
        [score] = play([(change, range(start, start + look))])
        owners[change].learn(change, score)
        scores[change] = earlier.plus(score)
    return measured() or scores


def _log_odds(chance: float) -> float:
    return math.log(chance / (1 - chance))


class _Climb:
    """What is known of one ladder. Rung 0 is where it starts, and `rung` the likeliest to hit the mark."""

    def __init__(self, ladder: Ladder, base: Score, wanted: float) -> None:
        self._ladder, self._wanted = ladder, wanted
        self._scores = {0: base}
        self._rung = (len(ladder) + 1) // 2
        self.miss = 0.0

    @property
    def change(self) -> Change:
        return self._ladder[self._rung - 1]

    @property
    def penalty(self) -> float:
        """Of changes that come near enough, the smaller is the better."""
        return max(self.miss, _NEAR_ENOUGH / 2) + self.change.size * _NEAR_ENOUGH

    @property
    def stalls(self) -> bool:
        """Whether it makes fights endless, which is no way to make them hard."""
        base, score = self._scores[0], self._scores.get(self._rung, Score())
        return score.unended > score.fights * (base.unended / base.fights + 0.2)

    def next_fights(self, count: int) -> tuple[Change, range]:
        played = self._scores.get(self._rung, Score()).fights
        return self.change, range(played, played + count)

    def learn(self, change: Change, score: Score) -> None:
        played = self._ladder.index(change) + 1
        self._scores[played] = self._scores.get(played, Score()).plus(score)
        start, slope = self._line()
        misses = {
            rung: abs((1 + math.tanh((start + slope * rung) / 2)) / 2 - self._wanted)
            for rung in range(1, len(self._ladder) + 1)
        }
        self._rung = min(misses, key=misses.__getitem__)
        self.miss = misses[self._rung]

    def _line(self) -> tuple[float, float]:
        """Log odds against the rung. The line is true only locally, so results near the mark weigh more."""
        mark = _log_odds(min(max(self._wanted, 0.02), 0.98))
        points = []
        for rung, (won, fights, _) in self._scores.items():
            chance = (won + 0.5) / (fights + 1)
            height = _log_odds(chance)
            variance = 1 / (fights * chance * (1 - chance)) + ((height - mark) / 5) ** 2
            points.append((rung, height, 1 / variance))
        total = sum(weight for _, _, weight in points)
        mean_x = sum(x * weight for x, _, weight in points) / total
        mean_y = sum(y * weight for _, y, weight in points) / total
        spread = sum((x - mean_x) ** 2 * weight for x, _, weight in points)
        slope = sum((x - mean_x) * (y - mean_y) * weight for x, y, weight in points) / spread
        return mean_y - slope * mean_x, slope
