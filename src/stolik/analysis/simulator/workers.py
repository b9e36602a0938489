"""Share a simulation's fights among other processes."""

import multiprocessing
import os
import random
import signal
import sys
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress
from multiprocessing.connection import wait
from typing import Any

from stolik.analysis.simulator.fights import Counts, play_fights
from stolik.analysis.simulator.results import Simulation, summarise
from stolik.analysis.simulator.setup import Fight
from stolik.core import BadInput, StolikError, msg

DEFAULT_FIGHTS = 1000
MOST_FIGHTS = 1_000_000
MOST_JOBS = 32

_REPORT_SECONDS = 0.1
# Starting a process takes about as long as this many fights.
_FIGHTS_WORTH_A_JOB = 100


class Cancelled(StolikError):
    def __init__(self) -> None:
        super().__init__(msg("error-simulation-cancelled"))


def simulate(
    fight: Fight,
    fights: int = DEFAULT_FIGHTS,
    *,
    seed: int | None = None,
    jobs: int | None = None,
    progress: Callable[[int], object] | None = None,
    cancel: threading.Event | None = None,
) -> Simulation:
    """Play the fights in `jobs` other processes, and wait. One seed gives one result, whatever `jobs` is.

    `progress` is told how many fights are done, several times a second. Setting `cancel` raises `Cancelled`.
    However this ends, it leaves no process behind.
    """
    check_limits(fights, jobs)
    seed = random.SystemRandom().randrange(1_000_000) if seed is None else seed
    jobs = min(jobs, fights) if jobs else jobs_for(fights, processors())
    counts: Counts = Counter()
    done = 0
    with ExitStack() as stack:
        pipes = [_start_worker(stack) for _ in range(jobs)]
        shares = [(fight, seed, range(job, fights, jobs)) for job in range(jobs)]
        for played, more in _reports(pipes, shares, cancel or threading.Event()):
            done += played
            counts.update(more)
            if progress:
                progress(done)
    return summarise(fight, seed, counts)


def check_limits(fights: int, jobs: int | None) -> None:
    if not 1 <= fights <= MOST_FIGHTS:
        raise BadInput(msg("error-fights-range", limit=MOST_FIGHTS))
    if jobs is not None and not 1 <= jobs <= MOST_JOBS:
        raise BadInput(msg("error-jobs-range", limit=MOST_JOBS))


def processors() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def jobs_for(fights: int, most: int) -> int:
    return max(1, min(most, MOST_JOBS, fights // _FIGHTS_WORTH_A_JOB))


def _start_worker(stack: ExitStack) -> Any:
    """Returns our end of its pipe. A fork would copy a server's threads and connections, so it is spawned."""
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    stack.enter_context(ours)
    with theirs:
        process = context.Process(target=_work, args=(theirs,), daemon=True)
        process.start()
    stack.callback(process.join)
    stack.callback(process.kill)
    return ours


def _reports(
    pipes: list[Any], shares: list[tuple[Fight, int, range]], cancel: threading.Event
) -> Iterator[tuple[int, Counts]]:
    try:
        for pipe, share in zip(pipes, shares, strict=True):
            pipe.send(share)
        while pipes:
            if cancel.is_set():
                raise Cancelled
            ready: list[Any] = wait(pipes, _REPORT_SECONDS)
            for pipe in ready:
                report = pipe.recv()
                if isinstance(report, StolikError):
                    raise report
                if report is None:
                    pipes.remove(pipe)
                else:
                    yield report
    except (EOFError, OSError):
        raise StolikError(msg("error-simulation-failed")) from None


def _work(pipe: Any) -> None:
    """If the parent dies, the next report fails, and so the worker ends too."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _give_way()
    with pipe, suppress(EOFError, ConnectionError):
        fight, seed, numbers = pipe.recv()
        try:
            while numbers:
                counts: Counts = Counter()
                played, due = 0, time.monotonic() + _REPORT_SECONDS
                while played < len(numbers) and time.monotonic() < due:
                    counts.update(play_fights(fight, seed, [numbers[played]]))
                    played += 1
                pipe.send((played, counts))
                numbers = numbers[played:]
            pipe.send(None)
        except StolikError as error:
            pipe.send(error)


def _give_way() -> None:
    """Run at a low priority, so that a table on the same machine is served first."""
    if sys.platform == "win32":
        from ctypes import c_void_p, windll

        this_process, below_normal = c_void_p(-1), 0x4000
        windll.kernel32.SetPriorityClass(this_process, below_normal)
    else:
        with suppress(OSError):
            os.nice(5)
