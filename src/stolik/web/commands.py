"""Commands from requests. Most are worked out on the event loop, and a thread only waits for the disk.

In a thread, each of a command's many calls to SQLite would hand the interpreter to the loop and wait to get
it back, so that a busy server finished its commands last. Whatever is out of the ordinary, such as an undo, a
conflict or a locked database, goes to `Tables.send` in a thread.
"""

import asyncio
from concurrent.futures import Executor, ThreadPoolExecutor
from typing import Any

from stolik.storage.store import Commit
from stolik.table.keeper import Draft
from stolik.table.service import Done, MayCancel, Tables, seated_at
from stolik.web.computing import Computing


class Commands:
    def __init__(self, tables: Tables, computing: Computing, threads: Executor) -> None:
        self._tables = tables
        self._computing = computing
        self._threads = threads
        # Its own, because every other thread may be waiting for the transaction that it is to end.
        self._disk = ThreadPoolExecutor(1, thread_name_prefix="stolik-disk")
        self._waiting: list[tuple[Commit, asyncio.Future[bool]]] = []
        self._writer: asyncio.Task[None] | None = None
        self._under_way: set[str] = set()

    async def send(
        self, table: str, token: str, value: Any, key: str | None, may_cancel: MayCancel = None
    ) -> Done:
        """As `Tables.send`."""
        if drafted := self._draft(table, token, value, key, may_cancel):
            draft, done = drafted
            if draft is None or await self._store(draft):
                return done
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(
            self._threads, self._tables.send, table, token, value, key, may_cancel
        )

    async def close(self) -> None:
        if self._writer:
            await self._writer
        self._disk.shutdown()

    def _draft(
        self, table: str, token: str, value: Any, key: str | None, may_cancel: MayCancel = None
    ) -> tuple[Draft | None, Done] | None:
        snapshot = None if table in self._under_way else self._tables.keeper.at_hand(table)
        if snapshot is None:
            return None
        seated = seated_at(snapshot, token)
        return self._computing.if_quick(
            seated, "command", self._tables.draft, snapshot, token, value, key, may_cancel
        )

    async def _store(self, draft: Draft) -> bool:
        """False if nothing was written."""
        loop, table = asyncio.get_running_loop(), draft.commit.table
        stored: asyncio.Future[bool] = loop.create_future()
        self._waiting.append((draft.commit, stored))
        self._writer = self._writer or asyncio.create_task(self._write())
        self._under_way.add(table)
        try:
            if not await asyncio.shield(stored):
                return False
        finally:
            self._under_way.discard(table)
        if not self._tables.keeper.take_in(draft):
            self._threads.submit(self._tables.keeper.current, table)
        return True

    async def _write(self) -> None:
        """All the commits that gather during one wait for the disk share the next."""
        while self._waiting:
            group, self._waiting = self._waiting, []
            try:
                if finish := self._tables.store.begin([commit for commit, _ in group]):
                    await asyncio.get_running_loop().run_in_executor(self._disk, finish)
            except Exception as failure:
                for _, stored in group:
                    stored.set_exception(failure)
            else:
                for _, stored in group:
                    stored.set_result(finish is not None)
        self._writer = None
