"""Streams: who is connected, and waking each of them when their table changes."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from stolik.core import Seat, StolikError, msg
from stolik.table.service import Tables, seated_at
from stolik.table.snapshot import Seated, Snapshot
from stolik.table.tokens import Unauthorized, new_token
from stolik.web.limits import STREAM_LIMIT, STREAMS_PER_SEAT, TooOften

HEARTBEAT_SECONDS = 15
PRESENCE_SECONDS = 30

logger = logging.getLogger("stolik")

Blocking = Callable[..., Awaitable[Any]]


class Follower:
    """One stream. It holds only the latest moment, so a slow reader skips ahead and nothing piles up."""

    def __init__(self, token: str, seated: Seated) -> None:
        self.token = token
        self.seat: Seat = seated.seat
        self.seated: Seated | None = seated
        """`None` once the seat is gone or the server is stopping."""

        self.present: frozenset[str] = frozenset()
        """The seats that are connected. It is no part of the view, or of its version."""

        self._woken = asyncio.Event()

    async def changed(self) -> bool:
        """Wait for news of the view or of presence. False if a heartbeat is due instead."""
        try:
            async with asyncio.timeout(HEARTBEAT_SECONDS):
                await self._woken.wait()
        except TimeoutError:
            return False
        self._woken.clear()
        return True

    def show(self, seated: Seated | None, present: frozenset[str]) -> None:
        # A stream is not even woken by what its seat may not know.
        news = seated is None or self.seated is None or seated.version != self.seated.version
        if news or present != self.present:
            self._woken.set()
        self.seated, self.present = seated, present


class _Room:
    def __init__(self) -> None:
        self.followers: set[Follower] = set()
        self.elsewhere: frozenset[str] = frozenset()
        self.latest: Snapshot | None = None
        self.stale = False
        self.unsure = False
        self.pump: asyncio.Task[None] | None = None


class Live:
    """Lives on the event loop. `blocking` runs a function in another thread."""

    def __init__(self, tables: Tables, blocking: Blocking) -> None:
        self._tables = tables
        self._blocking = blocking
        self._server = new_token()
        self._streams = 0
        self._closed = False
        self.rooms: dict[str, _Room] = {}
        self.comings_and_goings = asyncio.Event()

    def start(self) -> None:
        loop = asyncio.get_running_loop()

        def changed_here(snapshot: Snapshot) -> None:
            if snapshot.info.id in self.rooms:
                loop.call_soon_threadsafe(self._wake, snapshot.info.id, snapshot)

        def changed_elsewhere(table: str | None) -> None:
            if table is None or table in self.rooms:
                with suppress(RuntimeError):  # The loop has stopped.
                    loop.call_soon_threadsafe(self._recheck, table)

        self._tables.keeper.on_change = changed_here
        self._tables.store.watch(changed_elsewhere)

    def close(self) -> None:
        self._closed = True
        for room in self.rooms.values():
            for follower in room.followers:
                follower.show(None, follower.present)

    def check_room_for(self, seated: Seated) -> None:
        room = self.rooms.get(seated.table.id)
        held = sum(follower.seat == seated.seat for follower in room.followers) if room else 0
        if held >= STREAMS_PER_SEAT or self._streams >= STREAM_LIMIT or self._closed:
            raise TooOften(5, msg("error-too-many-streams", limit=STREAMS_PER_SEAT))

    @contextmanager
    def follow(self, token: str, seated: Seated) -> Iterator[Follower]:
        """Follow a seat from that moment on. Its `version` must have been read, off the loop."""
        self.check_room_for(seated)
        table = seated.table.id
        room = self.rooms.setdefault(table, _Room())
        follower = Follower(token, seated)
        room.followers.add(follower)
        follower.present = self._present(room)
        self._streams += 1
        self.comings_and_goings.set()
        self._wake(table, None)
        try:
            yield follower
        finally:
            self._streams -= 1
            room.followers.discard(follower)
            self.comings_and_goings.set()
            if room.followers:
                self._wake(table, room.latest)
            else:
                del self.rooms[table]

    def present(self, table: str) -> frozenset[str]:
        return self._present(self.rooms[table]) if table in self.rooms else frozenset()

    async def catch_up(self) -> None:
        """A store's notices are only hints, so the sequence numbers are read from time to time."""
        if self.rooms:
            for table in await self._blocking(self._tables.keeper.behind, list(self.rooms)):
                self._wake(table, None)

    async def share_presence(self) -> None:
        """Tell other servers who is here, and learn who is there."""
        store = self._tables.store
        here = {(table, each.seat.id) for table, room in self.rooms.items() for each in room.followers}
        await self._blocking(store.mark_present, self._server, list(here), PRESENCE_SECONDS)
        elsewhere = await self._blocking(store.present_elsewhere, self._server)
        for table, room in self.rooms.items():
            if room.elsewhere != (seats := frozenset(elsewhere.get(table, ()))):
                room.elsewhere = seats
                self._wake(table, room.latest)

    def _present(self, room: _Room) -> frozenset[str]:
        return room.elsewhere.union(follower.seat.id for follower in room.followers)

    def _recheck(self, table: str | None) -> None:
        for each in list(self.rooms) if table is None else [table]:
            self._wake(each, None)

    def _wake(self, table: str, snapshot: Snapshot | None) -> None:
        """With no snapshot, the store is asked for the current one."""
        if room := self.rooms.get(table):
            room.latest = snapshot or room.latest
            room.unsure = room.unsure or snapshot is None
            room.stale = True
            if room.pump is None:
                room.pump = asyncio.create_task(self._pump(table, room))

    async def _pump(self, table: str, room: _Room) -> None:
        """Work out all of a table's views in one go, however many changes have come meanwhile."""
        try:
            while room.stale and room.followers:
                known = None if room.unsure else room.latest
                room.stale = room.unsure = False
                followers = list(room.followers)
                try:
                    if known and all(known.has_log_of(follower.seat) for follower in followers):
                        snapshot, views = self._views(table, known, followers)
                    else:
                        snapshot, views = await self._blocking(self._views, table, known, followers)
                except StolikError:
                    room.stale = room.unsure = True
                    await asyncio.sleep(1)
                    continue
                room.latest = room.latest if room.stale else snapshot
                present = self._present(room)
                for follower in followers:
                    follower.show(None if self._closed else views[follower.token], present)
        except Exception:
            logger.exception("A table's views could not be worked out")
        finally:
            room.pump = None

    def _views(
        self, table: str, snapshot: Snapshot | None, followers: list[Follower]
    ) -> tuple[Snapshot, dict[str, Seated | None]]:
        snapshot = snapshot or self._tables.keeper.current(table)
        views: dict[str, Seated | None] = {}
        for token in {follower.token for follower in followers}:
            try:
                views[token] = seated_at(snapshot, token).ready()
            except Unauthorized:
                views[token] = None
        return snapshot, views
