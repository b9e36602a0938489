"""Simulations that a server starts, and asks after later."""

import logging
import threading
from typing import Literal

from stolik.analysis.simulator.results import Simulation
from stolik.analysis.simulator.setup import Fight, lean
from stolik.analysis.simulator.study import DEFAULT_FIGHTS, Plan, Study, TacticsName, plan_for
from stolik.analysis.simulator.workers import Workers, jobs_for, processors
from stolik.core import Data, Refusal, StolikError, Words, msg, replace

MOST_UNFINISHED = 8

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


class Run:
    """One simulation in the queue. Once it is cancelled, its `progress` stays as it is."""

    def __init__(self, fight: Fight, plan: Plan) -> None:
        self._fight, self.plan = fight, plan
        self.progress = Progress(status="waiting", done=0, fights=plan.total)
        self.cancelled = threading.Event()
        self._lock = threading.Lock()

    def report(self, **changes: object) -> None:
        with self._lock:
            if not self.cancelled.is_set():
                self.progress = replace(self.progress, **changes)

    def cancel(self) -> None:
        with self._lock:
            if not self.progress.finished:
                self.cancelled.set()
                self.progress = replace(self.progress, status="cancelled")

    def play(self, most_jobs: int) -> None:
        self.report(status="running")
        try:
            result = self.study(lean(self._fight), jobs_for(self.plan.total, most_jobs))
        except StolikError as error:
            self.report(status="failed", error=error.message)
        except Exception:
            # The queue must go on, whatever became of this one.
            _log.exception("A simulation failed")
            self.report(status="failed", error=msg("error-simulation-failed"))
        else:
            self.report(status="done", done=self.plan.total, result=result, so_far=None)

    def study(self, fight: Fight, jobs: int) -> Simulation:
        with Workers(fight, jobs, self.cancelled) as workers:
            return Study(fight, self.plan, workers.play, self._told).run()

    def _told(self, study: Study) -> None:
        self.report(done=study.done, so_far=study.so_far(clever=self.plan.clever))


class Simulations:
    """A server's queue of simulations, each kept under its key until it is cancelled. Only `close` waits.

    They take turns, and by default leave one processor to the server. Any thread may call.
    """

    def __init__(self, jobs: int | None = None) -> None:
        self._jobs = jobs or max(1, processors() - 1)
        self._runs: dict[str, Run] = {}
        self._queue: list[Run] = []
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
        return self._enqueue(key, Run(fight, plan_for(fight, fights, seed, tactics, balance)))

    def _enqueue(self, key: str, run: Run) -> Progress:
        with self._lock:
            if sum(not each.progress.finished for each in self._runs.values()) >= MOST_UNFINISHED:
                raise Refusal(msg("error-simulator-busy"))
            self._runs[key] = run
            self._queue.append(run)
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

    def _cancel(self, run: Run) -> None:
        run.cancel()
        self._queue = [waiting for waiting in self._queue if waiting is not run]

    def _serve(self) -> None:
        while True:
            with self._lock:
                if not self._queue:
                    self._thread = None
                    return
                run = self._queue.pop(0)
            run.play(self._jobs)
