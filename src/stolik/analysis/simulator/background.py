"""Simulations that a server starts, and asks after later."""

import logging
import threading
from typing import Literal

from stolik.analysis.simulator.results import Simulation
from stolik.analysis.simulator.setup import Fight
from stolik.analysis.simulator.workers import DEFAULT_FIGHTS, check_limits, jobs_for, processors, simulate
from stolik.core import Data, Refusal, StolikError, Words, msg, replace

MOST_UNFINISHED = 8

_log = logging.getLogger(__name__)


class Progress(Data):
    status: Literal["waiting", "running", "done", "cancelled", "failed"]
    done: int
    fights: int
    result: Simulation | None = None
    error: Words | None = None

    @property
    def finished(self) -> bool:
        return self.status not in ("waiting", "running")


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
        self._queue: list[tuple[_Run, Fight, int | None]] = []
        self._thread: threading.Thread | None = None
        self._lock = threading.Lock()

    def start(
        self, key: str, fight: Fight, fights: int = DEFAULT_FIGHTS, *, seed: int | None = None
    ) -> Progress:
        check_limits(fights, None)
        with self._lock:
            if sum(not run.progress.finished for run in self._runs.values()) >= MOST_UNFINISHED:
                raise Refusal(msg("error-simulator-busy"))
            run = self._runs[key] = _Run(Progress(status="waiting", done=0, fights=fights))
            self._queue.append((run, fight, seed))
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

    def _play(self, run: _Run, fight: Fight, seed: int | None) -> None:
        self._report(run, status="running")
        fights = run.progress.fights
        try:
            result = simulate(
                fight,
                fights,
                seed=seed,
                jobs=jobs_for(fights, self._jobs),
                progress=lambda done: self._report(run, done=done),
                cancel=run.cancel,
            )
        except StolikError as error:
            self._report(run, status="failed", error=error.message)
        except Exception:
            # The queue must go on, whatever became of this one.
            _log.exception("A simulation failed")
            self._report(run, status="failed", error=msg("error-simulation-failed"))
        else:
            self._report(run, status="done", result=result)
