"""The desk's simulations: both tactics side by side, a first figure at once, and nothing played twice."""

import time
from collections.abc import Hashable

from stolik.analysis.simulator.background import Progress, Run, Simulations
from stolik.analysis.simulator.fights import Counts, has_clever_tactics, play_fights
from stolik.analysis.simulator.results import Simulation, summarise
from stolik.analysis.simulator.setup import Fight
from stolik.analysis.simulator.study import DEFAULT_FIGHTS, Plan, Study
from stolik.analysis.simulator.workers import Batch, Workers

_CLEVER_FIGHTS = 400
_MOST_REMEMBERED = 8
_MOST_BATCHES_REMEMBERED = 5000
_FIRST_LOOK_SECONDS = 0.45
_FEWEST_SHOWN = 10
# One fight of more could keep the server's own process busy for seconds.
_MOST_FIGHTERS_AT_FIRST_LOOK = 40


class Comparing(Progress):
    """With the report of the other tactics `beside` it."""

    beside: Simulation | None = None


class _Memory:
    """What one fight has given: the counts of its batches, and the fullest report for each question."""

    def __init__(self) -> None:
        self.batches: dict[Batch, Counts] = {}
        self._reports: dict[tuple[bool, int | None], Simulation] = {}

    def learn(self, report: Simulation | None, clever: bool, balance: int | None = None) -> None:
        if report:
            key = clever, balance if report.suggestions else None
            if report.fights >= self._reports.get(key, report).fights:
                self._reports[key] = report

    def report(self, clever: bool, balance: int | None = None) -> Simulation | None:
        return self._reports.get((clever, balance)) or self._reports.get((clever, None))

    def recall(self, clever: bool, balance: int | None) -> Comparing:
        so_far, beside = self.report(clever, balance), self.report(not clever)
        return Comparing(status="cancelled", done=0, fights=0, so_far=so_far, beside=beside)


class _Comparison(Run):
    def __init__(self, fight: Fight, plan: Plan, memory: _Memory) -> None:
        super().__init__(fight, plan)
        self._memory = memory
        self.progress = memory.recall(plan.clever, plan.balance)
        self.report(status="waiting", fights=plan.total)

    def study(self, fight: Fight, jobs: int) -> Simulation:
        with Workers(fight, jobs, self.cancelled, self._memory.batches) as workers:
            if not self._memory.batches:
                workers.start()
                self._take_first_look(fight)
            return Study(fight, self.plan, workers.play, self._told).run()

    def _told(self, study: Study) -> None:
        clever = self.plan.clever
        self._memory.learn(study.so_far(clever=not clever), not clever)
        self._tell(study.so_far(clever=clever), study.done)

    def _tell(self, report: Simulation | None, done: int = 0) -> None:
        memory, clever, balance = self._memory, self.plan.clever, self.plan.balance
        memory.learn(report, clever, balance)
        self.report(done=done, so_far=memory.report(clever, balance), beside=memory.report(not clever))

    def _take_first_look(self, fight: Fight) -> None:
        """Play a few fights in this process, while the workers are starting."""
        if len(fight.party) + len(fight.foes) > _MOST_FIGHTERS_AT_FIRST_LOOK:
            return
        plan, counts, due = self.plan, Counts(), time.monotonic() + _FIRST_LOOK_SECONDS
        for number in range(plan.fights):
            counts.update(play_fights(fight, plan.seed, [number], clever=plan.clever))
            is_over = self.cancelled.is_set() or time.monotonic() > due
            if is_over or number + 1 >= _FEWEST_SHOWN:
                self._tell(summarise(fight, plan.seed, counts, clever=plan.clever))
            if is_over:
                return


class DeskSimulations(Simulations):
    """A page starts anew with most taps, so what the latest fights of each `likeness` gave is remembered."""

    def __init__(self, jobs: int | None = None) -> None:
        super().__init__(jobs)
        self._memories: dict[Hashable, _Memory] = {}

    def compare(
        self, key: str, fight: Fight, likeness: Hashable, *, clever: bool, balance: int | None
    ) -> Progress:
        has_both = has_clever_tactics(fight.tactics)
        clever, counts = clever and has_both, (DEFAULT_FIGHTS, _CLEVER_FIGHTS * has_both)
        plan = Plan(fights=counts[clever], seed=1, clever=clever, balance=balance, beside=counts[not clever])
        with self._lock:
            memory = self._memories[likeness] = self._memories.pop(likeness, _Memory())
            if len(memory.batches) >= _MOST_BATCHES_REMEMBERED:
                memory.batches = {}
            if len(self._memories) > _MOST_REMEMBERED:
                del self._memories[next(iter(self._memories))]
        return self._enqueue(key, _Comparison(fight, plan, memory))

    def recall(self, likeness: Hashable, *, clever: bool, balance: int | None) -> Progress:
        """What is known of that fight, with nothing more played."""
        with self._lock:
            return (self._memories.get(likeness) or _Memory()).recall(clever, balance)
