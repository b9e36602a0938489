"""What the pages' routes share: the reader's language, the cookie that opens a page, and HTML answers."""

import gzip
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar
from urllib.parse import quote, unquote

from litestar import Response, route
from litestar.datastructures import Cookie
from litestar.handlers import HTTPRouteHandler

from stolik.core import ONLOOKER, Game, StolikError, msg
from stolik.i18n import LANGUAGES
from stolik.storage import StorageError
from stolik.table.snapshot import Seated
from stolik.table.tokens import Unauthorized
from stolik.web.errors import problem_response
from stolik.web.guards import Who, counting_strangers, guards_for
from stolik.web.pages.render.templating import environment
from stolik.web.pages.routes.assets import accepts_gzip
from stolik.web.site import Request, language_of, site_of

T = TypeVar("T")
Endpoint = Callable[[Request], Awaitable[Response[Any]]]

SEAT_PAGE = "/t/{table:str}/{seat:str}"

_COOKIE = "stolik"
_LANGUAGE = "stolik-language"
_LONGEST_COOKIE_SECONDS = 400 * 24 * 3600


def page_route(
    path: str | list[str], method: Any = "GET", who: Who = "anyone", *, heavy: bool = False
) -> Callable[[Endpoint], HTTPRouteHandler]:
    """An error is a page for a browser that came to look, and a problem document for the script.

    `who` is for a route that takes a token. One that takes the page's cookie uses `as_reader`.
    """

    def register(endpoint: Endpoint) -> HTTPRouteHandler:
        async def call(request: Request) -> Response[Any]:
            accepted = request.headers.get("accept", "")
            # The script's own requests name the language of their page, and that stands.
            chosen = request.cookies.get(_LANGUAGE) if accepted.startswith("text/") else None
            request.state.language = (
                request.state.get("language") or request.query_params.get("lang") or chosen
            )
            try:
                return await endpoint(request)
            except StolikError as error:
                if "text/html" not in accepted:
                    raise
                return await _error_page(request, error)

        guards = guards_for(who, heavy)
        return route(path, http_method=method, status_code=200, name=endpoint.__name__, guards=guards)(call)

    return register


async def _error_page(request: Request, error: StolikError) -> Response[bytes]:
    heading, problem, advice = "ui-trouble", error.message, "ui-door-seat"
    if isinstance(error, StorageError):
        heading, advice = "ui-table-trouble", "ui-table-trouble.text"
    elif isinstance(error, Unauthorized) and request.path_params.get("seat") == ONLOOKER.id:
        problem, advice = msg("ui-tv-closed"), "ui-tv-closed.text"
    elif isinstance(error, Unauthorized) and await _seat_was_removed(request):
        problem, advice = msg("ui-seat-removed"), "ui-seat-removed.text"
    status = problem_response(request, error).status_code or 400
    return render(request, "error.html", status=status, heading=heading, problem=problem, advice=advice)


async def _seat_was_removed(request: Request) -> bool:
    site, named = site_of(request), request.path_params
    if "seat" not in named:
        return False
    snapshot = await site.blocking(site.tables.cache.current, named["table"])
    return any(seat.id == named["seat"] and seat.removed for seat in snapshot.info.seats)


def under_the_seat(request: Request, text: str) -> str:
    """One drawing serves every seat, but the cookie that an image is fetched with opens only its own page."""
    named = request.path_params
    if "seat" not in named:
        return text
    return text.replace(' src="~/', f' src="/t/{quote(named["table"], "")}/{quote(named["seat"], "")}/')


def html(request: Request, text: str, status: int = 200) -> Response[bytes]:
    body, headers = under_the_seat(request, text).encode(errors="replace"), {"vary": "accept-encoding"}
    if accepts_gzip(request):
        body, headers["content-encoding"] = gzip.compress(body, 5), "gzip"
    page = Response(body, status_code=status, media_type="text/html", headers=headers)
    language = request.cookies.get(_LANGUAGE)
    # Only with a whole page: a late answer to the script would undo a choice that was made meanwhile.
    if language in LANGUAGES and "text/html" in request.headers.get("accept", ""):
        # A script has set it, and Safari keeps such a cookie for only a week.
        page.set_cookie(_LANGUAGE, language, max_age=_LONGEST_COOKIE_SECONDS)
    return page


def render(
    request: Request, template: str, game: Game | None = None, status: int = 200, **context: Any
) -> Response[bytes]:
    return html(
        request, environment(game, language_of(request)).get_template(template).render(context), status
    )


def with_cookie(request: Request, secret: str, path: str) -> Response[dict[str, str]]:
    """Send the browser to a page, with a cookie that opens that page alone. No write accepts the cookie."""
    return Response({"url": path}, cookies=[page_cookie(request, secret, path)])


def page_cookie(request: Request, secret: str, path: str) -> Cookie:
    return cookie_for(request, _COOKIE, secret, path)


def cookie_for(request: Request, name: str, secret: str, path: str) -> Cookie:
    return Cookie(
        key=name,
        value=quote(secret, safe=""),
        path=path,
        max_age=_LONGEST_COOKIE_SECONDS,
        httponly=True,
        samesite="lax",
        secure=request.scope["scheme"] == "https",
    )


def cookie_token(request: Request) -> str:
    return unquote(request.cookies.get(_COOKIE, ""))


async def as_reader(request: Request, work: Callable[[Seated], T]) -> T:
    """Run `work` off the loop, for the seat whose page the request is under."""
    site, token = site_of(request), cookie_token(request)
    site.requests.take(token)

    def run() -> T:
        seated = site.tables.seated(request.path_params["table"], token)
        if seated.seat.id != request.path_params["seat"]:
            raise Unauthorized(msg("error-wrong-token"))
        request.state.language = seated.table.language or request.state.language
        return work(seated)

    with counting_strangers(request):
        return await site.blocking(run)
