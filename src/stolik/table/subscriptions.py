"""Subscriptions to a seat's view, for any front end that runs on asyncio."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from stolik.core import Seat, StolikError
from stolik.table.service import Tables, seated_at
from stolik.table.snapshot import Seated, Snapshot
from stolik.table.tokens import Unauthorized, new_token

_PRESENCE_SECONDS = 30

logger = logging.getLogger("stolik")


class Subscription:
    """One listener. It holds only the latest view, so a slow reader skips ahead and nothing piles up."""

    def __init__(self, token: str, seated: Seated) -> None:
        self.token = token
        self.seat: Seat = seated.seat
        self.seated: Seated | None = seated
        """`None` once the seat is gone or the server is stopping."""

        self.present: frozenset[str] = frozenset()
        """The seats that are connected. It is no part of the view, or of its version."""

        self._news = False
        self._waiter: asyncio.Future[None] | None = None

    async def changed(self, seconds: float) -> bool:
        """Wait for news of the view or of presence. False if none comes in that time. One waits at a time."""
        if not self._news:
            loop = asyncio.get_running_loop()
            self._waiter, timer = loop.create_future(), loop.call_later(seconds, self._wake)
            try:
                await self._waiter
            finally:
                timer.cancel()
        news, self._news = self._news, False
        return news

    def update(self, seated: Seated | None, present: frozenset[str]) -> None:
        # A listener is not even woken by what its seat may not know.
        news = seated is None or self.seated is None or seated.version != self.seated.version
        if news or present != self.present:
            self.wake()
        self.seated, self.present = seated, present

    def wake(self) -> None:
        self._news = True
        self._wake()

    def _wake(self) -> None:
        if self._waiter and not self._waiter.done():
            self._waiter.set_result(None)


class _Channel:
    """One table's subscriptions. While it is `unsure`, the store may have a later snapshot than `latest`."""

    def __init__(self) -> None:
        self.subscriptions: set[Subscription] = set()
        self.elsewhere: frozenset[str] = frozenset()
        self.latest: Snapshot | None = None
        self.due = self.unsure = False
        self.publisher: asyncio.Task[None] | None = None

    @property
    def present(self) -> frozenset[str]:
        return self.elsewhere.union(each.seat.id for each in self.subscriptions)


class Subscriptions:
    """All of a server's subscriptions. It lives on the event loop, and hears of changes from any thread."""

    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._server = new_token()
        self._presence_changed = asyncio.Event()
        self.channels: dict[str, _Channel] = {}
        self.total = 0
        self.closed = False

    def start(self) -> None:
        loop = asyncio.get_running_loop()

        def changed(table: str | None, snapshot: Snapshot | None = None) -> None:
            for each in list(self.channels) if table is None else [table] * (table in self.channels):
                with suppress(RuntimeError):  # The loop has stopped.
                    loop.call_soon_threadsafe(self._changed, each, snapshot)

        self._tables.cache.listeners.append(lambda snapshot: changed(snapshot.info.id, snapshot))
        self._tables.store.watch(changed)

    def close(self) -> None:
        self.closed = True
        for channel in self.channels.values():
            for subscription in channel.subscriptions:
                subscription.update(None, subscription.present)

    def wake_all(self) -> None:
        """For a change that pages show, though it is no table's."""
        for channel in self.channels.values():
            for subscription in channel.subscriptions:
                subscription.wake()

    def held_by(self, seated: Seated) -> int:
        channel = self.channels.get(seated.table.id)
        return sum(each.seat == seated.seat for each in channel.subscriptions) if channel else 0

    def present(self, table: str) -> frozenset[str]:
        return self.channels[table].present if table in self.channels else frozenset()

    @contextmanager
    def subscribe(self, token: str, seated: Seated) -> Iterator[Subscription]:
        """Listen from that view on. It must be `ready`."""
        table = seated.table.id
        channel = self.channels.setdefault(table, _Channel())
        channel.subscriptions.add(subscription := Subscription(token, seated))
        subscription.present = channel.present
        self.total += 1
        self._presence_changed.set()
        self._changed(table, None)  # It may have changed since that view was read.
        try:
            yield subscription
        finally:
            self.total -= 1
            channel.subscriptions.discard(subscription)
            self._presence_changed.set()
            if channel.subscriptions:
                self._changed(table, channel.latest)
            else:
                del self.channels[table]

    async def poll(self) -> None:
        """A store's notices are only hints, so call this from time to time."""
        if self.channels:
            for table in await asyncio.to_thread(self._tables.cache.outdated, list(self.channels)):
                self._changed(table, None)

    async def share_presence(self) -> None:
        """Tell other servers who is here, learn who is there, and wait until that is due again."""
        self._presence_changed.clear()
        store, channels = self._tables.store, self.channels
        here = {(table, each.seat.id) for table in channels for each in channels[table].subscriptions}
        await asyncio.to_thread(store.mark_present, self._server, list(here), _PRESENCE_SECONDS)
        elsewhere = await asyncio.to_thread(store.present_elsewhere, self._server)
        for table, channel in channels.items():
            if channel.elsewhere != (seats := frozenset(elsewhere.get(table, ()))):
                channel.elsewhere = seats
                self._changed(table, channel.latest)
        # Python 3.11's `wait_for` loses a cancellation that comes with the event, as when the server stops.
        with suppress(TimeoutError):
            async with asyncio.timeout(_PRESENCE_SECONDS / 6):
                await self._presence_changed.wait()

    def _changed(self, table: str, snapshot: Snapshot | None) -> None:
        if channel := self.channels.get(table):
            if snapshot and (channel.latest is None or snapshot.sequence >= channel.latest.sequence):
                channel.latest = snapshot
            else:  # An older one has been overtaken, or else the database was restored.
                channel.unsure = True
            channel.due = True
            channel.publisher = channel.publisher or asyncio.create_task(self._publish(table, channel))

    async def _publish(self, table: str, channel: _Channel) -> None:
        """Work out all of a table's views in one go, however many changes have come meanwhile."""
        try:
            while channel.due and channel.subscriptions:
                known, subscriptions = None if channel.unsure else channel.latest, list(channel.subscriptions)
                channel.due = channel.unsure = False
                before = channel.latest
                try:
                    if known and all(known.has_log_of(each.seat) for each in subscriptions):
                        snapshot, views = self._views(table, known, subscriptions)
                    else:
                        snapshot, views = await asyncio.to_thread(self._views, table, known, subscriptions)
                except StolikError:
                    channel.due = channel.unsure = True
                    await asyncio.sleep(1)
                    continue
                if channel.latest is before:
                    channel.latest = snapshot
                present = channel.present
                for each in subscriptions:
                    each.update(None if self.closed else views[each.token], present)
        except Exception:
            logger.exception("A table's views could not be worked out")
        finally:
            channel.publisher = None

    def _views(
        self, table: str, snapshot: Snapshot | None, subscriptions: list[Subscription]
    ) -> tuple[Snapshot, dict[str, Seated | None]]:
        snapshot = snapshot or self._tables.cache.current(table)
        views: dict[str, Seated | None] = {}
        for token in {each.token for each in subscriptions}:
            try:
                views[token] = seated_at(snapshot, token).ready()
            except Unauthorized:
                views[token] = None
        return snapshot, views
