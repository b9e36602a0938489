"""Long polling, for clients that no stream reaches.

What a poll has open is held for a moment after its answer, so that its seat stays present and the next poll
can go on from there. Nothing depends on that: a poll says all that is needed to answer it, on any server.
"""

import asyncio
import time
from collections.abc import Hashable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager

from litestar.types import Receive

from stolik.table.subscriptions import Subscription

POLL_SECONDS = 15
_REST_SECONDS = 5


class Listener:
    """A subscription, and whatever else is `held` open for its client."""

    def __init__(self, subscribing: AbstractContextManager[Subscription]) -> None:
        self.held = ExitStack()
        self.subscription = self.held.enter_context(subscribing)
        self._until = 0.0

    @contextmanager
    def polled(self, receive: Receive) -> Iterator[None]:
        """A poll's time is set as it comes, so when it ends tells nothing of what went on meanwhile."""

        async def watch() -> None:
            while (await receive())["type"] != "http.disconnect":
                pass
            self._end_poll()

        self._until = time.monotonic() + POLL_SECONDS
        watcher = asyncio.create_task(watch())
        try:
            yield
        finally:
            watcher.cancel()

    @property
    def seconds_left(self) -> float:
        """Of the poll. None are left once its client has left, its seat is gone or the server stops."""
        return max(0, self._until - time.monotonic()) if self.subscription.seated else 0

    def _end_poll(self) -> None:
        self._until = 0
        self.subscription.wake()

    def close(self) -> None:
        self._end_poll()
        self.held.close()


class Polls:
    """A server's listeners, one for each client that polls. For the event loop's thread."""

    def __init__(self) -> None:
        self._listeners: dict[Hashable, Listener] = {}
        self._resting: dict[Hashable, asyncio.TimerHandle] = {}

    def resting(self, client: Hashable) -> Listener | None:
        return self._listeners[client] if client in self._resting else None

    def hold(self, client: Hashable, listener: Listener) -> None:
        """It takes the place of the client's last one, whose poll ends."""
        if timer := self._resting.pop(client, None):
            timer.cancel()
        former, self._listeners[client] = self._listeners.get(client), listener
        if former and former is not listener:
            former.close()

    def rest(self, client: Hashable, listener: Listener) -> None:
        """Its poll is answered. It is closed unless another comes soon."""
        if self._listeners.get(client) is listener:
            self._resting[client] = asyncio.get_running_loop().call_later(_REST_SECONDS, self._drop, client)

    def _drop(self, client: Hashable) -> None:
        if timer := self._resting.pop(client, None):
            timer.cancel()
        self._listeners.pop(client).close()

    def close(self) -> None:
        for client in list(self._listeners):
            self._drop(client)
