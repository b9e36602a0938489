"""The front page, and the host's list of tables."""

from typing import Any

from litestar import Response
from litestar.response import Redirect

from stolik.core import Game, Words, msg
from stolik.core.game import installed_games
from stolik.core.packs import SAMPLE, built_in_pack, built_in_packs
from stolik.table.roster import seated
from stolik.table.tokens import Unauthorized, same
from stolik.web.limits import TooOften
from stolik.web.pages.doors import Shown
from stolik.web.pages.serving import keeping, kept_secret, page_route, render
from stolik.web.site import Request, address_of, read_json, site_of


def pack_titles(game: Game, *, adventures: bool = False) -> dict[str, Words]:
    """The sample comes first. Adventures are the packs that open with a scene."""
    names = sorted(built_in_packs(game), key=lambda name: name != SAMPLE)
    headers = {name: built_in_pack(game, name).header for name in names}
    return {
        name: header.title or name for name, header in headers.items() if header.opening or not adventures
    }


def _is_host(request: Request, key: str) -> bool:
    site = site_of(request)
    if key and not same(key, site.host_key):
        site.guesses.take(("host", address_of(request)))
        return False
    return bool(key)


@page_route("/")
async def front(request: Request) -> Response[Any]:
    """The host's cookie is kept to a path of its own, so that no other request carries it."""
    return Redirect("/host")


@page_route("/host")
async def host_page(request: Request) -> Response[Any]:
    site = site_of(request)
    try:
        if not _is_host(request, kept_secret(request)):
            return render(request, "door.html", host=True)
    except TooOften:
        # The cookie may only be old, and the door still has to take the right key from the link.
        return render(request, "door.html", status=429, host=True)

    def draw() -> Response[bytes]:
        games = installed_games()
        return render(
            request,
            "host.html",
            token=site.host_key,
            games=games,
            packs={game.id: pack_titles(game, adventures=True) for game in games},
            tables=site.tables.listed(),
            seated=seated,
        )

    return await site.blocking(draw)


@page_route("/host", "POST")
async def open_host_page(request: Request) -> Response[Any]:
    key = (await read_json(request, Shown)).secret
    if not _is_host(request, key):
        raise Unauthorized(msg("error-wrong-host-key"))
    return keeping(request, key, "/host")


routes = [front, host_page, open_host_page]
