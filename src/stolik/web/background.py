"""A server's periodic tasks: watching for changes, sharing presence, dropping idle tables, backups."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager

from stolik.core import StolikError
from stolik.storage import back_up_if_due
from stolik.web.site import Site

IDLE_SECONDS = 300

logger = logging.getLogger("stolik")


@asynccontextmanager
async def background_tasks(site: Site) -> AsyncIterator[None]:
    asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(32, thread_name_prefix="stolik"))
    subscriptions = site.subscriptions

    async def forget_idle() -> None:
        site.tables.cache.forget_idle(IDLE_SECONDS, subscriptions.channels)

    subscriptions.start()
    tasks = [
        asyncio.create_task(_every(3, subscriptions.poll)),
        asyncio.create_task(_every(1, subscriptions.share_presence)),
        asyncio.create_task(_every(30, forget_idle)),
        asyncio.create_task(_every(600, lambda: site.blocking(back_up_if_due, site.tables.store))),
        asyncio.create_task(_every(600, lambda: site.blocking(site.tables.store.blobs.remove_unused))),
    ]
    try:
        yield
    finally:
        site.polls.close()
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        site.simulations.close()


async def _every(seconds: float, task: Callable[[], Awaitable[object]]) -> None:
    """A failure is said once, until the task works again."""
    trouble = ""
    while True:
        try:
            await task()
            trouble = ""
        except Exception as error:
            if trouble != str(error):
                logger.warning("%s", error, exc_info=not isinstance(error, StolikError))
            trouble = str(error)
        await asyncio.sleep(seconds)
