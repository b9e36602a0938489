"""A seat's page, its stream, and what its script asks for as the reader plays."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import AsyncExitStack
from typing import Annotated, Any

import msgspec
from litestar import Response

from stolik.core import NotFound
from stolik.table.chat_box import ChatLine, request_for
from stolik.table.snapshot import Seated
from stolik.table.tokens import Unauthorized
from stolik.web.guards import as_seat
from stolik.web.pages.parts.rolls import is_your_move
from stolik.web.pages.render.button_terms import button_terms
from stolik.web.pages.render.context import PageContext
from stolik.web.pages.render.pages import changed_parts, whole_page
from stolik.web.pages.render.screens import PageQuery, Screen
from stolik.web.pages.render.simulation import simulating
from stolik.web.pages.routes.assets import asset_url
from stolik.web.pages.routes.routing import (
    SEAT_PAGE,
    as_reader,
    cookie_token,
    html,
    page_route,
    under_the_seat,
)
from stolik.web.site import Request, bearer, language_of, read_json, site_of
from stolik.web.streams import HEARTBEAT_SECONDS, event, stream_of

_PROGRESS_SECONDS = 0.25
_RELOAD = event(b'"reload"')


def screen_for(request: Request, seated: Seated) -> Screen:
    origins = site_of(request).phone_origins(request)
    return Screen(
        seated.ready(),
        cookie_token(request),
        language_of(request),
        PageQuery.read(request.query_params),
        origins,
        site_of(request).tunnel,
    )


def _count_a_search(request: Request) -> None:
    if request.query_params.get("search"):
        site_of(request).heavy_work.take(cookie_token(request))


def _drawn_with(seated: Seated) -> str:
    """A page that was drawn with anything else must be loaded again."""
    return f"{asset_url('stolik.js')} {seated.table.language}"


@page_route(SEAT_PAGE)
async def seat_page(request: Request) -> Response[Any]:
    site = site_of(request)
    _count_a_search(request)
    present = site.subscriptions.present(request.path_params["table"])

    def draw(seated: Seated) -> Response[bytes]:
        screen = screen_for(request, seated)
        return html(request, whole_page(PageContext(screen, seated, present), _drawn_with(seated)))

    return await as_reader(request, draw)


@page_route(SEAT_PAGE + "/stream")
async def seat_stream(request: Request) -> Response[Any]:
    """Each event maps the paths of changed parts to their HTML. An empty one is a heartbeat."""
    site = site_of(request)
    _count_a_search(request)

    async def only_reload() -> AsyncGenerator[bytes, None]:
        yield _RELOAD

    try:
        seated, screen = await as_reader(request, lambda seated: (seated, screen_for(request, seated)))
    except (Unauthorized, NotFound):
        return await stream_of(only_reload())
    have = set(request.query_params.get("have", "").split("."))
    # A game's plain templates read the whole view, and the desk's tabs and panels may list the preparation.
    whole_table = not seated.game.screens or bool(
        seated.seat.is_gm and (screen.query.tab or screen.query.open)
    )

    async def events() -> AsyncGenerator[bytes, None]:
        async with AsyncExitStack() as held:
            subscription = held.enter_context(site.subscribe(screen.token, seated))
            progress = await held.enter_async_context(simulating(site, seated, screen.query))
            version = ""
            while subscription.seated and _drawn_with(subscription.seated) == request.query_params.get(
                "drawn"
            ):
                simulation = progress()
                context = PageContext(screen, subscription.seated, subscription.present, simulation)
                if not screen.texts.are_read(context.seated):
                    await site.blocking(screen.texts.read, context.seated)
                await site.wait_in_line()
                changes = await site.render(
                    context.seated, changed_parts, context, have, whole_table=whole_table
                )
                have.clear()
                if changes or version != context.seated.version:
                    version = context.seated.version
                    changes = {path: under_the_seat(request, part) for path, part in changes.items()}
                    yield event(msgspec.json.encode(changes), version)
                if simulation and not simulation.finished:
                    await asyncio.sleep(_PROGRESS_SECONDS)
                    continue
                while not await subscription.changed(HEARTBEAT_SECONDS):
                    yield event(b"{}")
            # A server that is stopping ends the stream too, and then the page must stay as it is.
            if subscription.seated:
                yield _RELOAD

    return await stream_of(events())


@page_route(SEAT_PAGE + "/your-move")
async def your_move(request: Request) -> Response[Any]:
    """What a hidden tab asks now and then, since it has given up its stream."""
    return Response(await as_reader(request, is_your_move))


@page_route(SEAT_PAGE + "/odds", "POST")
async def button_odds(request: Request) -> Response[Any]:
    """For each command, what to show on its button: its price and its odds, or why it would be refused."""
    kind: Any = Annotated[list[dict[str, Any]], msgspec.Meta(max_length=40)]
    commands = await read_json(request, kind)

    def draw(seated: Seated) -> list[dict[str, str]]:
        language = language_of(request)
        return [button_terms(seated.state, seated.game, seated.seat, language, each) for each in commands]

    return Response(await as_reader(request, draw))


@page_route(SEAT_PAGE + "/chat", "POST", "seat")
async def chat(request: Request) -> Response[Any]:
    """The chat box: a line is rolled or said."""
    site, line = site_of(request), await read_json(request, ChatLine)
    token = bearer(request)

    def send(seated: Seated, _: str) -> Any:
        command = request_for(seated.game, line)
        return site.tables.send(seated.table.id, token, command, request.headers.get("idempotency-key"))

    return Response(await as_seat(request, send))


routes = [seat_page, seat_stream, your_move, button_odds, chat]
