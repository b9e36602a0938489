"""A seat's page, and what its script asks for as the reader plays."""

from typing import Annotated, Any

import msgspec
from litestar import Response

from stolik.table.chat_box import ChatLine, request_for
from stolik.table.snapshot import Seated
from stolik.web.guards import as_seat
from stolik.web.pages.parts.rolls import is_your_move
from stolik.web.pages.render.button_terms import button_terms
from stolik.web.pages.render.context import PageContext
from stolik.web.pages.render.pages import whole_page
from stolik.web.pages.render.screens import PageQuery, Screen
from stolik.web.pages.routes.assets import asset_url
from stolik.web.pages.routes.returning import lasting_cookies
from stolik.web.pages.routes.routing import (
    SEAT_PAGE,
    as_reader,
    cookie_token,
    html,
    page_route,
)
from stolik.web.site import Request, bearer, language_of, read_json, site_of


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


def count_a_search(request: Request) -> None:
    if request.query_params.get("search"):
        site_of(request).heavy_work.take(cookie_token(request))


def drawn_with(seated: Seated) -> str:
    """A page that was drawn with anything else must be loaded again."""
    return f"{asset_url('stolik.js')} {seated.table.language}"


@page_route(SEAT_PAGE)
async def seat_page(request: Request) -> Response[Any]:
    site = site_of(request)
    count_a_search(request)
    present = site.subscriptions.present(request.path_params["table"])

    def draw(seated: Seated) -> Response[bytes]:
        screen = screen_for(request, seated)
        page = html(request, whole_page(PageContext(screen, seated, present), drawn_with(seated)))
        page.cookies += lasting_cookies(request, seated)
        return page

    return await as_reader(request, draw)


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


routes = [seat_page, your_move, button_odds, chat]
