"""Long polling, by the API and by a page. The server is in this process, so that its clocks can be short."""

import asyncio
import re
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager

import httpx
import pytest

from stolik.core.formats.packs import SAMPLE, built_in_pack
from stolik.core.game import load_game
from stolik.storage.sqlite import SqliteStore
from stolik.table.service import Tables
from stolik.web import polls
from stolik.web.app import create_app
from stolik.web.limits import STREAMS_PER_SEAT
from stolik.web.site import Site
from tests.server import Server as RealServer


class Table:
    def __init__(self):
        self.tables = Tables(SqliteStore.in_memory())
        self.opened = self.tables.create("vazhno", "A table", "sample")
        self.ann = self.tables.join(self.opened.id, self.opened.invite, "Ann")

    def do(self, command):
        self.tables.send(self.opened.id, self.opened.gm_token, command)

    def say(self, text, to="all"):
        self.do({"type": "say", "text": text, "to": to})

    @asynccontextmanager
    async def served(self):
        site = Site(self.tables, "key", ("127.0.0.1", 1))
        site.subscriptions.start()
        transport = httpx.ASGITransport(create_app(site))
        async with httpx.AsyncClient(transport=transport, base_url="http://127.0.0.1") as http:
            yield Server(self, site, http)
        site.polls.close()
        site.simulations.close()


class Server:
    def __init__(self, table, site, http):
        self.table, self.site, self.http = table, site, http

    @property
    def present(self):
        return self.site.subscriptions.present(self.table.opened.id)

    async def view(self, **query):
        headers = {"Authorization": f"Bearer {self.table.ann.token}"}
        return await self.http.get(
            f"/api/v1/tables/{self.table.opened.id}/view", params=query, headers=headers
        )

    async def version(self, **query):
        return (await self.view(**query)).json()["version"]

    async def page(self, token=None):
        token = token or self.table.ann.token
        path = (await self.http.post(f"/t/{self.table.opened.id}", json={"secret": token})).json()["url"]
        return Page(self, path, token, (await self.http.get(path)).text)

    async def waiting(self, poll):
        """Start it, and let it come to its wait."""
        task = asyncio.create_task(poll)
        while not any(
            each._waiter and not each._waiter.done()
            for channel in self.site.subscriptions.channels.values()
            for each in channel.subscriptions
        ):
            assert not task.done(), task.result()
            await asyncio.sleep(0.002)
        return task


class Page:
    """It never forgets a digest, which is enough where nothing changes back."""

    def __init__(self, server, path, token, html):
        self.server, self.path, self.token, self.html, self.mark = server, path, token, html, ""
        self.drawn = re.search('data-drawn="([^"]*)"', html)[1]

    async def ask(self, through=None, **query):
        have = ".".join(re.findall(r'data-digest="(\w+)"', self.html))
        answer = await (through or self.server).http.post(
            f"{self.path}/poll",
            params={"drawn": self.drawn, **query},
            json={"tab": "one", "after": self.mark, "have": have},
            headers={"cookie": f"stolik={self.token}"},
        )
        assert answer.status_code == 200, answer.text
        return answer.json()

    async def poll(self, through=None, **query):
        answer = await self.ask(through, **query)
        self.mark, sent = answer["mark"], "".join(answer["parts"].values())
        self.html += sent
        return sent

    async def pick(self, **query):
        self.mark = ""
        return await self.poll(**query)


def served(test):
    async def run(**fixtures):
        table = Table()
        async with table.served() as server, asyncio.timeout(60):
            await test(table, server, **fixtures)

    def apart(monkeypatch):
        with ThreadPoolExecutor(1) as thread:  # Playwright may hold this thread's loop.
            thread.submit(asyncio.run, run(monkeypatch=monkeypatch)).result()

    return apart


@pytest.fixture(autouse=True)
def _endless(monkeypatch):
    """Unless a test says otherwise, whatever ends has not been ended by a clock."""
    monkeypatch.setattr(polls, "POLL_SECONDS", 3600)
    monkeypatch.setattr(polls, "_REST_SECONDS", 3600)


@served
async def test_a_poll_waits_for_the_next_version_and_misses_none(table, server, **_):
    first = await server.version()
    waiting = [await server.waiting(server.view(after=first)) for _ in range(2)]
    table.say("one")
    views = [answer.json() for answer in await asyncio.gather(*waiting)]
    assert [view["log"][-1]["text"] for view in views] == ["one", "one"]
    table.say("between two polls")
    assert (await server.view(after=views[0]["version"])).json()["log"][-1]["text"] == "between two polls"


@served
async def test_no_secret_ends_a_poll_or_shows_in_its_answer(table, server, monkeypatch):
    page, before = await server.page(), await server.view()
    await page.poll()
    for poll in (lambda: server.view(after=before.json()["version"]), page.ask):
        waiting = await server.waiting(poll())
        table.say("The butler did it", to="gm")
        table.do({"type": "prepare-scene", "title": "The betrayal"})
        assert not (await asyncio.wait([waiting], timeout=0.1))[0]
        waiting.cancel()
        await asyncio.wait([waiting])
    monkeypatch.setattr(polls, "POLL_SECONDS", 0.05)
    assert (await server.view(after=before.json()["version"])).text == before.text
    assert await page.ask() == {"parts": {}, "version": before.json()["version"], "mark": page.mark}


@served
async def test_a_seat_is_present_between_its_polls_and_not_long_after(table, server, monkeypatch):
    page = await server.page()
    for poll in (lambda number: server.view(after="old"), lambda number: page.pick(note=number)):
        monkeypatch.setattr(polls, "_REST_SECONDS", 3600)
        for number in range(STREAMS_PER_SEAT + 1):
            await poll(number)
            assert (len(server.present), server.site.subscriptions.total) == (1, 1)
        monkeypatch.setattr(polls, "_REST_SECONDS", 0.01)
        await poll(0)
        while server.present:
            await asyncio.sleep(0.01)


@served
async def test_a_page_is_sent_only_what_it_lacks_though_an_answer_is_lost(table, server, **_):
    page = await server.page()
    await page.poll()
    waiting = await server.waiting(page.poll())
    table.say("first words")
    assert "first words" in await waiting
    table.say("second words")
    assert "second words" in str(await page.ask())
    sent = await page.poll()
    assert "second words" in sent
    assert "first words" not in sent


@served
async def test_any_server_can_take_a_pages_next_poll(table, server, **_):
    page = await server.page()
    await page.poll()
    async with table.served() as other:
        waiting = await other.waiting(page.poll(other))
        table.say("first words")
        assert "first words" in await waiting
    table.say("second words")
    sent = await page.poll()
    assert "second words" in sent
    assert "first words" not in sent


@served
async def test_picking_ends_the_last_poll_and_is_answered_at_once(table, server, **_):
    page = await server.page()
    await page.poll()
    waiting = await server.waiting(page.ask())
    assert 'id="finder"' in await page.pick(tab="notebook")
    assert (await waiting)["parts"] == {}


@served
async def test_a_simulation_goes_on_between_polls_and_ends_with_its_page(table, server, monkeypatch):
    started, cancelled = [], []
    monkeypatch.setattr(server.site.simulations, "compare", lambda run, *_, **__: started.append(run))
    monkeypatch.setattr(server.site.simulations, "cancel", cancelled.append)
    desk = await server.page(table.opened.gm_token)
    fight = built_in_pack(load_game("vazhno"), SAMPLE).header.main_fight
    for number in range(3):
        table.say(str(number))
        await desk.poll(sim=fight)
    assert (len(started), cancelled) == (1, [])
    await desk.pick()
    assert cancelled == started


@served
async def test_a_removed_seats_polls_end(table, server, **_):
    page = await server.page()
    await page.poll()
    of_page = await server.waiting(page.ask())
    of_api = await server.waiting(server.view(after=await server.version()))
    table.do({"type": "remove-seat", "seat": next(iter(server.present))})
    assert (await of_api).status_code == 401
    assert (await of_page)["parts"] == {}
    assert await page.ask() == {"parts": "reload"}


@served
async def test_a_server_that_stops_answers_its_polls(table, server, **_):
    page, version = await server.page(), await server.version()
    await page.poll()
    of_page = await server.waiting(page.ask())
    of_api = asyncio.create_task(server.version(after=version))
    while server.site.subscriptions.total < 2:
        await asyncio.sleep(0.002)
    server.site.subscriptions.close()
    assert (await of_api, (await of_page)["parts"]) == (version, {})


@pytest.mark.slow
def test_a_real_server_stops_cleanly_between_two_polls(tmp_path):
    with RealServer("--data", tmp_path) as server:
        gm = server.new_table("vazhno", sample=False)
        assert gm.get("/view", params={"after": "old"}).is_success
        time.sleep(1.5)  # Until the task that shares presence waits for news, which the stop then brings.
        said = len(server.output)
        server.process.terminate()
        assert server.process.wait(20) == 0
    assert "Traceback" not in "".join(server.output[said:])
