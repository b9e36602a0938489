"""Simulations that a server starts, and asks after later."""

import logging
import threading
import time
from collections.abc import Hashable
from typing import Literal, NamedTuple

from stolik.analysis.simulator.fights import Counts, has_clever_tactics, play_fights
from stolik.analysis.simulator.results import Simulation, summarise
from stolik.analysis.simulator.setup import Fight, lean
from stolik.analysis.simulator.study import DEFAULT_FIGHTS, Plan, Study, TacticsName, plan_for
from stolik.analysis.simulator.workers import Batch, Workers, jobs_for, processors
from stolik.core import Data, Refusal, StolikError, Words, msg, replace

MOST_UNFINISHED = 8

_CLEVER_FIGHTS = 400
_MOST_REMEMBERED = 8
_MOST_BATCHES_REMEMBERED = 5000
_FIRST_LOOK_SECONDS = 0.45
_FEWEST_SHOWN = 10
# One fight of more could keep the server's own process busy for seconds.
_MOST_FIGHTERS_AT_FIRST_LOOK = 40

_log = logging.getLogger(__name__)


class Progress(Data):
    """`so_far` is the report as it stands, until there is a `result`."""

    status: Literal["waiting", "running", "done", "cancelled", "failed"]
    done: int
    fights: int
    result: Simulation | None = None
    error: Words | None = None
    so_far: Simulation | None = None

    @property
    def finished(self) -> bool:
        return self.status not in ("waiting", "running")


class Comparing(Progress):
    """With the report of the other tactics `beside` it."""

    beside: Simulation | None = None


class _Job(NamedTuple):
    fight: Fight
    plan: Plan
    known: dict[Batch, Counts] | None = None


class _Run:
    def __init__(self, progress: Progress) -> None:
        self.progress = progress
        self.cancel = threading.Event()

    def report(self, **changes: object) -> None:
        self.progress = replace(self.progress, **changes)


class Simulations:
    """A server's queue of simulations, each kept under its key until it is cancelled. Only `close` waits.

    They take turns, and by default leave one processor to the server. Any thread may call.
    """

    def __init__(self, jobs: int | None = None) -> None:
        self._jobs = jobs or max(1, processors() - 1)
        self._runs: dict[str, _Run] = {}
        self._queue: list[tuple[_Run, _Job]] = []
        self._known: dict[Hashable, dict[Batch, Counts]] = {}
        self._thread: threading.Thread | None = None
        self._lock = threading.Lock()

    def start(
        self,
        key: str,
        fight: Fight,
        fights: int = DEFAULT_FIGHTS,
        *,
        seed: int | None = None,
        tactics: TacticsName = "plain",
        balance: int | str | None = None,
    ) -> Progress:
        return self._enqueue(key, Progress, _Job(fight, plan_for(fight, fights, seed, tactics, balance)))

    def compare(
        self, key: str, fight: Fight, likeness: Hashable, *, clever: bool, balance: int | None
    ) -> Progress:
        """For a page: both tactics, with a first figure at once.

        A page starts anew with most taps, so what the latest fights of each `likeness` gave is remembered.
        """
        has_both = has_clever_tactics(fight.tactics)
        clever, counts = clever and has_both, (DEFAULT_FIGHTS, _CLEVER_FIGHTS * has_both)
        plan = Plan(fights=counts[clever], seed=1, clever=clever, balance=balance, beside=counts[not clever])
        with self._lock:
            known = self._known.pop(likeness, {})
            self._known[likeness] = known = known if len(known) < _MOST_BATCHES_REMEMBERED else {}
            if len(self._known) > _MOST_REMEMBERED:
                del self._known[next(iter(self._known))]
        return self._enqueue(key, Comparing, _Job(fight, plan, known))

    def _enqueue(self, key: str, kind: type[Progress], job: _Job) -> Progress:
        with self._lock:
            if sum(not run.progress.finished for run in self._runs.values()) >= MOST_UNFINISHED:
                raise Refusal(msg("error-simulator-busy"))
            run = self._runs[key] = _Run(kind(status="waiting", done=0, fights=job.plan.total))
            self._queue.append((run, job))
            if self._thread is None:
                self._thread = threading.Thread(target=self._serve, name="simulations", daemon=True)
                self._thread.start()
            return run.progress

    def progress(self, key: str) -> Progress | None:
        with self._lock:
            return self._runs[key].progress if key in self._runs else None

    def cancel(self, key: str) -> None:
        """Stop it if it is unfinished, and forget it."""
        with self._lock:
            if run := self._runs.pop(key, None):
                self._cancel(run)

    def close(self) -> None:
        """Cancel them all, and wait until their processes are gone."""
        with self._lock:
            for run in self._runs.values():
                self._cancel(run)
            thread = self._thread
        if thread:
            thread.join()

    def _cancel(self, run: _Run) -> None:
        if not run.progress.finished:
            run.cancel.set()
            run.report(status="cancelled")
            self._queue = [waiting for waiting in self._queue if waiting[0] is not run]

    def _report(self, run: _Run, **changes: object) -> None:
        with self._lock:
            if not run.cancel.is_set():
                run.report(**changes)

    def _serve(self) -> None:
        while True:
            with self._lock:
                if not self._queue:
                    self._thread = None
                    return
                waiting = self._queue.pop(0)
            self._play(*waiting)

    def _play(self, run: _Run, job: _Job) -> None:
        self._report(run, status="running")
        fight, plan, known = job

        def told(study: Study) -> None:
            so_far, before = study.so_far(clever=plan.clever), run.progress.so_far
            # The first look may still be ahead of the workers.
            is_ahead = before is not None and (so_far is None or before.fights > so_far.fights)
            news = {"so_far": before if is_ahead else so_far}
            if isinstance(run.progress, Comparing):
                news["beside"] = study.so_far(clever=not plan.clever)
            self._report(run, done=study.done, **news)

        try:
            fight = lean(fight)
            with Workers(fight, jobs_for(plan.total, self._jobs), run.cancel, known) as workers:
                if known == {}:
                    workers.start()
                    self._take_first_look(run, fight, plan)
                result = Study(fight, plan, workers.play, told).run()
        except StolikError as error:
            self._report(run, status="failed", error=error.message)
        except Exception:
            # The queue must go on, whatever became of this one.
            _log.exception("A simulation failed")
            self._report(run, status="failed", error=msg("error-simulation-failed"))
        else:
            self._report(run, status="done", done=plan.total, result=result, so_far=None)

    def _take_first_look(self, run: _Run, fight: Fight, plan: Plan) -> None:
        """Play a few fights in this process, while the workers are starting."""
        if len(fight.party) + len(fight.foes) > _MOST_FIGHTERS_AT_FIRST_LOOK:
            return
        counts, due = Counts(), time.monotonic() + _FIRST_LOOK_SECONDS
        for number in range(plan.fights):
            counts.update(play_fights(fight, plan.seed, [number], clever=plan.clever))
            is_over = run.cancel.is_set() or time.monotonic() > due
            if is_over or number + 1 >= _FEWEST_SHOWN:
                self._report(run, so_far=summarise(fight, plan.seed, counts, clever=plan.clever))
            if is_over:
                return
