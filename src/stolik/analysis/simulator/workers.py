"""Share batches of fights among other processes."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, suppress
from multiprocessing.connection import wait
from typing import Any, NamedTuple

from stolik.analysis.simulator.fights import Counts, play_fights
from stolik.analysis.simulator.setup import Fight
from stolik.core import Command, StolikError, msg

MOST_JOBS = 32

_WAIT_SECONDS = 0.1
# Starting a process takes about as long as this many fights.
_FIGHTS_WORTH_A_JOB = 100
# A worker has its next batch at hand while its last one is being read.
_AHEAD = 2


class Cancelled(StolikError):
    def __init__(self) -> None:
        super().__init__(msg("error-simulation-cancelled"))


class Batch(NamedTuple):
    """The fights of those numbers, each begun with the `change`, if there is one."""

    seed: int
    numbers: range
    clever: bool
    change: Command | None = None

    def play(self, fight: Fight) -> Counts:
        """Fights with a change that the tactics cannot cope with count as cut off."""
        if self.change is None:
            return play_fights(fight, self.seed, self.numbers, clever=self.clever)
        changed = fight._replace(opening=(self.change, *fight.opening), opponents=())
        try:
            counts = play_fights(changed, self.seed, self.numbers, clever=self.clever)
        except StolikError:
            return Counts({("winner", "", 0): len(self.numbers)})
        return Counts({key: count for key, count in counts.items() if key[0] == "winner"})


def processors() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def jobs_for(fights: int, most: int) -> int:
    return max(1, min(most, MOST_JOBS, fights // _FIGHTS_WORTH_A_JOB))


class Workers(ExitStack):
    """Processes that play one fight. They start when they are first needed, and end with the `with` block.

    Batches that are `known` are not played again, and those that are played are added to it.
    """

    def __init__(
        self, fight: Fight, jobs: int, cancel: threading.Event, known: dict[Batch, Counts] | None = None
    ) -> None:
        super().__init__()
        self._fight, self._jobs, self._cancel, self._known = fight, jobs, cancel, known
        self._given: dict[Any, deque[Batch]] = {}
        self._briefed: set[Any] = set()

    def start(self) -> None:
        """It does not wait for them to be ready."""
        self._given = self._given or {self._spawn(): deque() for _ in range(self._jobs)}

    def play(self, batches: Iterable[Batch]) -> Iterator[tuple[Batch, Counts]]:
        """Each batch with its counts, as they come."""
        try:
            for batch in batches:
                if self._known is not None and batch in self._known:
                    yield batch, self._known[batch]
                    continue
                self.start()
                while len(self._given[pipe := self._idlest()]) >= _AHEAD:
                    yield from self._finished()
                self._give(pipe, batch)
            while any(self._given.values()):
                yield from self._finished()
        except (EOFError, OSError):
            raise StolikError(msg("error-simulation-failed")) from None

    def _idlest(self) -> Any:
        return min(self._given, key=lambda pipe: len(self._given[pipe]))

    def _give(self, pipe: Any, batch: Batch) -> None:
        if pipe not in self._briefed:
            self._briefed.add(pipe)
            pipe.send(self._fight)
        pipe.send(batch)
        self._given[pipe].append(batch)

    def _finished(self) -> Iterator[tuple[Batch, Counts]]:
        if self._cancel.is_set():
            raise Cancelled
        ready: list[Any] = wait(list(self._given), _WAIT_SECONDS)
        for pipe in ready:
            counts = pipe.recv()
            if isinstance(counts, StolikError):
                raise counts
            batch = self._given[pipe].popleft()
            if self._known is not None:
                self._known[batch] = counts
            yield batch, counts

    def _spawn(self) -> Any:
        """Returns our end of its pipe. A fork would copy a server's threads and connections."""
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        self.enter_context(ours)
        with theirs:
            process = context.Process(target=_work, args=(theirs,), daemon=True)
            process.start()
        self.callback(process.join)
        self.callback(process.kill)
        return ours


def _work(pipe: Any) -> None:
    """If the parent dies, the pipe fails, and so the worker ends too."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _give_way()
    with pipe, suppress(EOFError, ConnectionError):
        fight = pipe.recv()
        while True:
            try:
                pipe.send(pipe.recv().play(fight))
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
