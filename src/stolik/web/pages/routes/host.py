"""The front page, and the host's list of tables."""

import hmac
from datetime import UTC, datetime
from typing import Any

from litestar import Response
from litestar.response import Redirect

from stolik.core import msg
from stolik.core.formats.packs import pack_titles
from stolik.core.game import installed_games
from stolik.storage.backups import list_backups
from stolik.table.roster import active_seats
from stolik.table.tokens import Unauthorized, same
from stolik.web.guards import is_host, serves_host
from stolik.web.limits import TooOften
from stolik.web.pages.render.templating import environment
from stolik.web.pages.routes.login import Credentials
from stolik.web.pages.routes.routing import (
    cookie_for,
    cookie_token,
    page_cookie,
    page_route,
    render,
    with_cookie,
)
from stolik.web.site import Request, language_of, read_json, site_of

_MARK = "stolik-host"


def _mark(request: Request) -> str:
    """It lets a desk in the host's browser have the whole library, and does nothing else."""
    return hmac.new(site_of(request).host_key.encode(errors="replace"), b"library", "sha256").hexdigest()


def is_hosts_browser(request: Request) -> bool:
    """For a request under a table's page."""
    if not serves_host(request):
        return False
    return same(request.cookies.get(_MARK, ""), _mark(request))


@page_route("/")
async def front(request: Request) -> Response[Any]:
    """The host's cookie is kept to a path of its own, so that no other request carries it."""
    if not serves_host(request):
        return render(request, "login.html", host=True, far=True)
    return Redirect("/host")


@page_route("/host")
async def host_page(request: Request) -> Response[Any]:
    site = site_of(request)
    try:
        if not is_host(request, cookie_token(request)):
            return render(request, "login.html", host=True)
    except TooOften:
        # The cookie may only be old, and the page still has to take the right key from the link.
        return render(request, "login.html", status=429, host=True)

    def draw() -> Response[bytes]:
        games = installed_games()
        backups = [each for each in list_backups(site.tables.store) if each.made <= datetime.now(UTC)]
        return render(
            request,
            "host.html",
            token=site.host_key,
            games=games,
            packs={game.id: pack_titles(game, adventures=True) for game in games},
            tables=site.tables.listed(),
            active_seats=active_seats,
            data_folder=site.data_folder,
            tunnel=site.tunnel,
            backup_folder=site.tables.store.backups,
            backed_up=int(backups[0].made.timestamp()) if backups else None,
        )

    page = await site.blocking(draw)
    page.cookies += [
        cookie_for(request, _MARK, _mark(request), "/t/"),
        page_cookie(request, site.host_key, "/host"),
    ]
    return page


@page_route("/host", "POST")
async def open_host_page(request: Request) -> Response[Any]:
    key = (await read_json(request, Credentials)).secret
    if not is_host(request, key):
        raise Unauthorized(msg("error-wrong-host-key"))
    return with_cookie(request, key, "/host")


@page_route("/host/stop", "POST", "host")
async def stop_server(request: Request) -> Response[Any]:
    """The answer is the page's new contents, since there will be no server to ask for them."""
    site_of(request).told_to_stop = True
    return Response({"html": environment(None, language_of(request)).get_template("stopped.html").render()})


routes = [front, host_page, open_host_page, stop_server]
