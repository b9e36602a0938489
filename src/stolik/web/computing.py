"""Where views and pages are worked out: on the event loop if that is quick, and else in a thread.

Threads only take turns at the interpreter, and under load those turns cost half as much again as the work.
"""

import asyncio
import time
from collections.abc import Callable, Hashable
from concurrent.futures import Executor
from functools import partial
from typing import TypeVar, TypeVarTuple
from weakref import WeakValueDictionary

from stolik.table.snapshot import Seated

T = TypeVar("T")
Args = TypeVarTuple("Args")

SLOW_SECONDS = 0.03
LARGE_TABLE = 300
"""In records. A sample adventure has about a hundred at most."""

_RIGHT_OF_WAY = 6
"""Turns of the loop before each view. A command takes several, and would wait for a view in every one."""


class Computing:
    def __init__(self, threads: Executor) -> None:
        self._threads = threads
        self._slow: dict[Hashable, float] = {}
        self._on_loop = asyncio.Lock()
        self._in_threads = asyncio.Semaphore(8)
        self._tables: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def run(self, seated: Seated, job: Hashable, function: Callable[[*Args], T], *args: *Args) -> T:
        """`function` must not wait for the store. A seat's `job` goes to a thread if it was slow."""
        whose = (seated.table.id, seated.seat.id, job)
        if seated.size > LARGE_TABLE or whose in self._slow:
            # One thread for a table, so that a huge one leaves the rest to others.
            own_turn = self._tables.setdefault(seated.table.id, asyncio.Lock())
            async with own_turn, self._in_threads:
                timed = partial(self._timed, whose, function, *args)
                return await asyncio.get_running_loop().run_in_executor(self._threads, timed)
        async with self._on_loop:
            for _ in range(_RIGHT_OF_WAY):
                await asyncio.sleep(0)
            return self._timed(whose, function, *args)

    def if_quick(
        self, seated: Seated, job: Hashable, function: Callable[[*Args], T], *args: *Args
    ) -> T | None:
        """Run it at once; or not at all, if `run` would choose a thread."""
        whose = (seated.table.id, seated.seat.id, job)
        if seated.size > LARGE_TABLE or whose in self._slow:
            self._note(whose, 0)
            return None
        return self._timed(whose, function, *args)

    def _timed(self, whose: Hashable, function: Callable[[*Args], T], *args: *Args) -> T:
        started = time.thread_time()
        try:
            return function(*args)
        finally:
            self._note(whose, time.thread_time() - started)

    def _note(self, whose: Hashable, seconds: float) -> None:
        # One quick run proves little, since it may have found all of its work remembered.
        cost = max(seconds, self._slow.pop(whose, 0) * 0.7)
        if cost > SLOW_SECONDS:
            self._slow[whose] = cost
