"""One question to the simulator, from its first fights to its report."""

import random
import threading
from collections.abc import Callable, Iterator, Sequence
from typing import Literal

from stolik.analysis.simulator import balancing
from stolik.analysis.simulator.balancing import Score, suggest, wanted_percent
from stolik.analysis.simulator.changes import Change, finer, ladders
from stolik.analysis.simulator.fights import CUT_OFF, Counts, has_clever_tactics
from stolik.analysis.simulator.results import Simulation, summarise
from stolik.analysis.simulator.setup import Fight, lean
from stolik.analysis.simulator.workers import MOST_JOBS, Batch, Workers, jobs_for, processors
from stolik.core import BadInput, Data, Refusal, msg, replace

DEFAULT_FIGHTS = 1000
MOST_FIGHTS = 1_000_000

TacticsName = Literal["plain", "clever"]

# Both tactics get this far before either goes on, so that both figures come soon.
_STAGES = (48, 192)
_LEAST_TO_BALANCE = 400
# A batch has about this many fighters in all, so that it takes a fraction of a second.
_FIGHTERS_IN_A_BATCH = 120


class Plan(Data):
    """`balance` is the wanted chance in percent. `beside` counts the fights with the other tactics."""

    fights: int
    seed: int
    clever: bool = False
    balance: int | None = None
    beside: int = 0

    @property
    def effort(self) -> float:
        return max(1, self.fights / DEFAULT_FIGHTS)

    @property
    def total(self) -> int:
        """The fights that it takes at most."""
        searching = 0 if self.balance is None else round(balancing.MOST_PLAYED * self.effort)
        return self.fights + self.beside + searching


def plan_for(
    fight: Fight, fights: int, seed: int | None, tactics: TacticsName, balance: int | str | None
) -> Plan:
    if not 1 <= fights <= MOST_FIGHTS:
        raise BadInput(msg("error-fights-range", limit=MOST_FIGHTS))
    if tactics not in ("plain", "clever"):
        raise BadInput(msg("error-no-such-tactics", given=str(tactics)[:40]))
    if tactics == "clever" and not has_clever_tactics(fight.tactics):
        raise BadInput(msg("error-only-plain-tactics", game=fight.game.title))
    return Plan(
        fights=fights if balance is None else max(fights, _LEAST_TO_BALANCE),
        seed=random.SystemRandom().randrange(1_000_000) if seed is None else seed,
        clever=tactics == "clever",
        balance=None if balance is None else wanted_percent(balance),
    )


def simulate(
    fight: Fight,
    fights: int = DEFAULT_FIGHTS,
    *,
    seed: int | None = None,
    jobs: int | None = None,
    progress: Callable[[int], object] | None = None,
    cancel: threading.Event | None = None,
    tactics: TacticsName = "plain",
    balance: int | str | None = None,
) -> Simulation:
    """Play the fights in `jobs` other processes, and wait. One seed gives one result, whatever `jobs` is.

    `balance` is the chance to suggest changes for: a percentage, or `easy`, `fair` or `deadly`.
    `progress` is told how many fights are done, several times a second. Setting `cancel` raises `Cancelled`.
    However this ends, it leaves no process behind.
    """
    plan = plan_for(fight, fights, seed, tactics, balance)
    if jobs is not None and not 1 <= jobs <= MOST_JOBS:
        raise BadInput(msg("error-jobs-range", limit=MOST_JOBS))
    jobs = min(jobs, plan.total) if jobs else jobs_for(plan.total, processors())
    with Workers(lean(fight), jobs, cancel or threading.Event()) as workers:
        return Study(fight, plan, workers.play, lambda study: progress and progress(study.done)).run()


class Study:
    """It carries a plan out, and has `told` look at it whenever more is known."""

    def __init__(
        self,
        fight: Fight,
        plan: Plan,
        play: Callable[[Iterator[Batch]], Iterator[tuple[Batch, Counts]]],
        told: Callable[["Study"], object],
    ) -> None:
        self._fight, self._plan, self._play, self._told = fight, plan, play, told
        self._counts = {False: Counts(), True: Counts()}
        self._asked = {False: 0, True: 0}
        self._advice: dict[str, object] = {}
        self.done = 0

    def run(self) -> Simulation:
        plan = self._plan
        for stage in _STAGES if plan.beside else ():
            self._play_up_to(min(stage, plan.fights), plan.clever)
            self._play_up_to(min(stage, plan.beside), not plan.clever)
        if plan.balance is not None:
            self._play_up_to(_STAGES[0], plan.clever)
            self._check_that_it_ends()
        self._play_up_to(plan.fights, plan.clever)
        if plan.balance is not None:
            self._balance(plan.balance / 100)
        self._play_up_to(plan.beside, not plan.clever)
        return self._report(plan.clever)

    def so_far(self, *, clever: bool) -> Simulation | None:
        return self._report(clever) if self._counts[clever] else None

    def _report(self, clever: bool) -> Simulation:
        report = summarise(self._fight, self._plan.seed, self._counts[clever], clever=clever)
        return replace(report, **self._advice) if clever == self._plan.clever else report

    def _batches(self, numbers: range, clever: bool, change: Change | None = None) -> Iterator[Batch]:
        size = max(1, _FIGHTERS_IN_A_BATCH // (len(self._fight.party) + len(self._fight.foes)))
        for start in range(0, len(numbers), size):
            yield Batch(self._plan.seed, numbers[start : start + size], clever, change and change.command)

    def _play_up_to(self, fights: int, clever: bool) -> None:
        numbers = range(self._asked[clever], fights)
        self._asked[clever] += len(numbers)
        for batch, counts in self._play(self._batches(numbers, clever)):
            self._counts[clever].update(counts)
            self._count(batch)

    def _count(self, batch: Batch) -> None:
        self.done += len(batch.numbers)
        self._told(self)

    def _check_that_it_ends(self) -> None:
        score = _score(self._counts[self._plan.clever])
        if 2 * score.unended > score.fights:
            raise Refusal(msg("error-balance-endless", rounds=CUT_OFF))

    def _balance(self, wanted: float) -> None:
        plan, fight = self._plan, self._fight
        harm = {each.name: each.share for each in self._report(plan.clever).harm}
        groups = sorted(fight.opponents, key=lambda group: -harm.get(group.name, 0))
        found = suggest(
            wanted,
            _score(self._counts[plan.clever]),
            lambda harder: ladders(fight, groups, harder=harder) if groups else [],
            self._scores,
            plan.effort,
            lambda change, harder: finer(fight, groups, change, harder=harder),
        )
        reached = abs(found[0].win.estimate - wanted) <= balancing.NEAR + 1e-9
        self._advice = {"wanted": wanted, "reached": reached, "suggestions": tuple(found)}
        self.done = plan.total - plan.beside + self._asked[not plan.clever]
        self._told(self)

    def _scores(self, asked: Sequence[tuple[Change | None, range]]) -> list[Score]:
        clever = self._plan.clever
        wanted = [list(self._batches(numbers, clever, change)) for change, numbers in asked]
        scores = {}
        for batch, counts in self._play(iter(dict.fromkeys(batch for each in wanted for batch in each))):
            scores[batch] = _score(counts)
            self._count(batch)
        return [Score(*map(sum, zip(*(scores[batch] for batch in each), strict=True))) for each in wanted]


def _score(counts: Counts) -> Score:
    won, lost, cut_off = (counts["winner", side, 0] for side in ("party", "foes", ""))
    return Score(won, won + lost + cut_off, cut_off)
