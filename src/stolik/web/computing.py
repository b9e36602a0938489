"""Where views and pages are worked out: on the event loop if that is quick, and else in a thread.

Threads only take turns at the interpreter, and under load those turns cost half as much again as the work.
"""

import asyncio
import time
from collections.abc import Callable, Hashable
from concurrent.futures import Executor
from typing import TypeVar, TypeVarTuple
from weakref import WeakValueDictionary

from stolik.table.snapshot import Seated

T = TypeVar("T")
Args = TypeVarTuple("Args")

SLOW_SECONDS = 0.03
LARGE_TABLE = 300
"""In records. A sample adventure has about a hundred at most."""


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

        def timed() -> T:
            started = time.thread_time()
            result = function(*args)
            # One quick run proves little, since it may have found all of its work remembered.
            cost = max(time.thread_time() - started, self._slow.pop(whose, 0) * 0.7)
            if cost > SLOW_SECONDS:
                self._slow[whose] = cost
            return result

        if seated.size > LARGE_TABLE or whose in self._slow:
            # One thread for a table, so that a huge one leaves the rest to others.
            own_turn = self._tables.setdefault(seated.table.id, asyncio.Lock())
            async with own_turn, self._in_threads:
                return await asyncio.get_running_loop().run_in_executor(self._threads, timed)
        async with self._on_loop:
            # One for each turn of the loop, so that commands need not queue behind them all.
            await asyncio.sleep(0)
            return timed()
