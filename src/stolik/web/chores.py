"""What a server does by itself while it runs."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress

from stolik.core import StolikError
from stolik.storage import back_up_if_due
from stolik.web.collector import TICK_SECONDS, Collector
from stolik.web.live import PRESENCE_SECONDS
from stolik.web.site import Site

IDLE_SECONDS = 300

logger = logging.getLogger("stolik")


@asynccontextmanager
async def chores(site: Site) -> AsyncIterator[None]:
    live, collector = site.live, Collector()

    async def forget_idle() -> None:
        site.tables.keeper.forget_idle(IDLE_SECONDS, live.rooms)

    async def collect_garbage() -> None:
        collector.tick()

    async def share_presence() -> None:
        live.comings_and_goings.clear()
        await live.share_presence()
        with suppress(TimeoutError):
            await asyncio.wait_for(live.comings_and_goings.wait(), PRESENCE_SECONDS / 6)

    live.start()
    tasks = [
        asyncio.create_task(_every(3, live.catch_up)),
        asyncio.create_task(_every(1, share_presence)),
        asyncio.create_task(_every(TICK_SECONDS, collect_garbage)),
        asyncio.create_task(_every(30, forget_idle)),
        asyncio.create_task(_every(600, lambda: site.blocking(back_up_if_due, site.tables.store))),
    ]
    try:
        with collector:
            yield
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        site.simulations.close()
        await site.commands.close()
        site.threads.shutdown()


async def _every(seconds: float, chore: Callable[[], Awaitable[object]]) -> None:
    """A failure is said once, until the chore works again."""
    trouble = ""
    while True:
        try:
            await chore()
            trouble = ""
        except Exception as error:
            if trouble != str(error):
                logger.warning("%s", error, exc_info=not isinstance(error, StolikError))
            trouble = str(error)
        await asyncio.sleep(seconds)
