"""What anyone may ask for must cost the players nothing."""

import asyncio
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import httpx

from stolik.storage.sqlite import SqliteStore
from stolik.table.service import Tables
from stolik.web.app import create_app
from stolik.web.limits import Throttle
from stolik.web.pages.routes import odds
from stolik.web.site import Site


def test_a_limit_does_not_keep_what_a_stranger_sent():
    throttle, token = Throttle(burst=1, per_second=1), "x" * 100_000
    before = sys.getrefcount(token)
    throttle.take(token)
    assert sys.getrefcount(token) == before


def test_the_odds_page_leaves_threads_for_the_tables(monkeypatch):
    store, asked, done = SqliteStore.in_memory(), [], threading.Event()
    site = Site(Tables(store), "key", ("127.0.0.1", 0))
    monkeypatch.setattr(odds, "_question", asked.append)
    monkeypatch.setattr(odds, "_charts", lambda _: done.wait(30) and [])

    async def visit():
        asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(3))
        async with httpx.AsyncClient(transport=httpx.ASGITransport(create_app(site))) as http:
            charts = asyncio.gather(*(http.get("http://127.0.0.1/odds/chart") for _ in range(5)))
            while len(asked) < 5:
                await asyncio.sleep(0.01)
            try:
                await asyncio.wait_for(site.blocking(site.tables.listed), 10)
            finally:
                done.set()
            return [answer.status_code for answer in await charts]

    with ThreadPoolExecutor(1) as thread:
        assert thread.submit(asyncio.run, visit()).result() == [200] * 5
    store.close()
