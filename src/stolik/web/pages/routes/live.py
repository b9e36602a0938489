"""Keeping a seat's page current: by a stream or, where none gets through, by long polling."""

import asyncio
from collections.abc import AsyncGenerator, Container
from contextlib import closing
from typing import Annotated, Any

import msgspec
from litestar import Response

from stolik.core import Data, NotFound
from stolik.table.snapshot import Seated
from stolik.table.tokens import Unauthorized
from stolik.web.pages.render.context import PageContext
from stolik.web.pages.render.pages import changed_parts
from stolik.web.pages.render.screens import Screen
from stolik.web.pages.render.simulation import Simulating
from stolik.web.pages.render.tree import fingerprint
from stolik.web.pages.routes.routing import SEAT_PAGE, as_reader, cookie_token, page_route, under_the_seat
from stolik.web.pages.routes.seats import count_a_search, drawn_with, screen_for
from stolik.web.polls import Listener
from stolik.web.site import Request, Site, read_json, site_of
from stolik.web.streams import HEARTBEAT, HEARTBEAT_SECONDS, event, stream_of

_PROGRESS_SECONDS = 0.25
# Longer than a page waits for it, or a proxy that holds an answer until it ends would pass the trial.
_TRIAL_TICKS, _TICK_SECONDS = 40, 0.25
_ONE_PACKET = 500
"""In characters of HTML."""

_RELOAD = b'"reload"'
_NOTHING = b"{}"


class _LivePage(Listener):
    """One open page, for as long as its reader picks and opens nothing else."""

    def __init__(self, request: Request, seated: Seated, screen: Screen) -> None:
        self._site = site_of(request)
        super().__init__(self._site.subscribe(screen.token, seated))
        self.screen = screen
        self.address = _address(request)
        self.version = ""
        self._drawn_with = request.query_params.get("drawn")
        self._simulating = self.held.enter_context(closing(Simulating(self._site, screen.query)))
        self._in_progress = False
        # A game's plain templates read the whole view, and the desk's tabs and panels list the preparation.
        self._whole_table = not seated.game.screens or bool(
            seated.seat.is_gm and (screen.query.tab or screen.query.open)
        )

    @property
    def must_reload(self) -> bool:
        """A server that is stopping ends the subscription too, and then the page must stay as it is."""
        seated = self.subscription.seated
        return seated is not None and drawn_with(seated) != self._drawn_with

    async def changes(self, request: Request, seated: Seated, have: Container[str]) -> dict[str, str]:
        """The parts that differ from the last drawing or, if there is none, from what the page has."""
        site, screen = self._site, self.screen
        simulation = await self._simulating.now(seated)
        context = PageContext(screen, seated, self.subscription.present, simulation)
        if not screen.texts.are_read(seated):
            await site.blocking(screen.texts.read, seated)
        await site.wait_in_line()
        parts = await site.render(seated, changed_parts, context, have, whole_table=self._whole_table)
        self.version, self._in_progress = seated.version, bool(simulation and not simulation.finished)
        return {path: under_the_seat(request, part) for path, part in parts.items()}

    async def may_have_changed(self, seconds: float) -> bool:
        if self._in_progress:
            await asyncio.sleep(_PROGRESS_SECONDS)
            return True
        return await self.subscription.changed(seconds)

    @property
    def mark(self) -> str:
        """It stands for the last drawing, and is made of nothing but what the page is sent."""
        return f"{self.version} {fingerprint(self.screen.tree)}" if self.screen.tree else ""


def _address(request: Request) -> tuple[str, bytes]:
    return request.scope["path"], request.scope["query_string"]


async def _screen(request: Request) -> tuple[Seated, Screen]:
    count_a_search(request)
    return await as_reader(request, lambda seated: (seated, screen_for(request, seated)))


async def _trial(site: Site) -> AsyncGenerator[bytes, None]:
    """One event, too small to fill any buffer. A page that does not get it at once polls instead."""
    yield event(_NOTHING)
    for _ in range(_TRIAL_TICKS):
        if not site.subscriptions.closed:
            await asyncio.sleep(_TICK_SECONDS)


@page_route(SEAT_PAGE + "/stream")
async def seat_stream(request: Request) -> Response[Any]:
    """Each event maps the paths of changed parts to their HTML. An empty one is a heartbeat."""
    if "trial" in request.query_params:
        await as_reader(request, lambda _: None)  # A tunnel carries only so many requests at once.
        return await stream_of(_trial(site_of(request)))

    async def events() -> AsyncGenerator[bytes, None]:
        try:
            opened = await _screen(request)
        except (Unauthorized, NotFound):
            yield event(_RELOAD)
            return
        have = set(request.query_params.get("have", "").split("."))
        with closing(_LivePage(request, *opened)) as page:
            while (seated := page.subscription.seated) and not page.must_reload:
                version = page.version
                if (parts := await page.changes(request, seated, have)) or version != page.version:
                    yield event(msgspec.json.encode(parts), page.version)
                    if sum(map(len, parts.values())) > _ONE_PACKET:
                        yield HEARTBEAT  # A buffering nginx holds the end of a large event until more comes.
                have.clear()
                while not await page.may_have_changed(HEARTBEAT_SECONDS):
                    yield event(_NOTHING)
            if page.must_reload:
                yield event(_RELOAD)

    return await stream_of(events())


class Poll(Data):
    """`tab` tells one open page from another, `after` is the last mark, `have` the parts' digests."""

    tab: Annotated[str, msgspec.Meta(max_length=64)]
    after: str = ""
    have: str = ""


@page_route(SEAT_PAGE + "/poll", "POST")
async def seat_poll(request: Request) -> Response[Any]:
    """The stream's next event as `parts`, with its `version` and `mark`. The query is the stream's."""
    polls, poll = site_of(request).polls, await read_json(request, Poll)
    client = cookie_token(request), poll.tab
    page = polls.resting(client) if poll.after else None
    if isinstance(page, _LivePage) and page.address == _address(request) and page.subscription.seated:
        site_of(request).requests.take(page.screen.token)
    else:
        try:
            page = _LivePage(request, *await _screen(request))
        except (Unauthorized, NotFound):
            return Response({"parts": "reload"})
    polls.hold(client, page)
    try:
        with page.polled(request.receive):
            return Response(await _next_event(request, page, poll))
    finally:
        polls.rest(client, page)


async def _next_event(request: Request, page: _LivePage, poll: Poll) -> dict[str, object]:
    # An answer may have been lost, or another server may have given it.
    if page.mark != poll.after:
        page.screen.tree = None
    have = set(poll.have.split("."))
    while page.seconds_left:
        if page.screen.tree and not await page.may_have_changed(page.seconds_left):
            continue
        if page.must_reload:
            return {"parts": "reload"}
        if seated := page.subscription.seated:
            parts = await page.changes(request, seated, () if page.screen.tree else have)
            if (mark := page.mark) != poll.after:
                return {"parts": parts, "version": page.version, "mark": mark}
    return {"parts": {}, "version": page.version, "mark": poll.after}


routes = [seat_stream, seat_poll]
