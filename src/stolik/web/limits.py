"""Limits on how much, and how often, one client may ask."""

import asyncio
import math
import time
from collections import OrderedDict
from collections.abc import AsyncIterator, Hashable
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

from stolik.core import StolikError, Words, msg

BODY_LIMIT = 256 * 1024
STREAMS_PER_SEAT = 32
STREAM_LIMIT = 20_000

_REMEMBERED_CLIENTS = 50_000


class TooLarge(StolikError):
    """A body is past its limit."""


class TooOften(StolikError):
    def __init__(self, seconds: int, message: Words | None = None) -> None:
        super().__init__(message or msg("error-too-often", seconds=seconds))
        self.seconds = seconds


class Workers:
    """A bound on how many do some work at once, and on how many of those can be one table's or address's."""

    def __init__(self, in_all: int, for_a_table: int) -> None:
        self._all = asyncio.Semaphore(in_all)
        self._for_a_table = for_a_table
        self._tables: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()

    @asynccontextmanager
    async def turn_of(self, table: str) -> AsyncIterator[None]:
        async with self._tables.setdefault(table, asyncio.Semaphore(self._for_a_table)), self._all:
            yield


class Throttle:
    """A rate limit: each client has `burst` turns, refilled at `per_second`. For the event loop's thread.

    A token is a client as it is. Any other is a tuple, so that nobody can pass a token off as that one.
    """

    def __init__(self, burst: int, per_second: float) -> None:
        self._burst = burst
        self._per_second = per_second
        self._buckets: OrderedDict[int, tuple[float, float]] = OrderedDict()

    def check(self, client: Hashable) -> None:
        """Refuse a client that has no turn left, without taking one."""
        self.take(client, turns=0)

    def take(self, client: Hashable, turns: int = 1) -> None:
        now, key = time.monotonic(), hash(client)  # A stranger's token may be of any length.
        held, then = self._buckets.pop(key, (self._burst, now))
        held = min(self._burst, held + (now - then) * self._per_second)
        self._buckets[key] = (held - turns if held >= 1 else held, now)
        if len(self._buckets) > _REMEMBERED_CLIENTS:
            self._buckets.popitem(last=False)
        if held < 1:
            raise TooOften(math.ceil((1 - held) / self._per_second))
