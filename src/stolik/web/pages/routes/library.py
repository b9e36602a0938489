"""The library on the pages: its list and its requests at a table, and the host's page of it."""

from typing import Any

from litestar import Response
from litestar.response import Redirect

from stolik.content.limits import ANY_FILE_LIMITS
from stolik.core import LIBRARY, msg
from stolik.core.game import installed_games
from stolik.storage.library import HOST
from stolik.table.library.catalogue import Catalogue
from stolik.table.library.requests import SeatLibrary
from stolik.table.snapshot import Seated
from stolik.table.tokens import Unauthorized
from stolik.web.api.library import ask_library, game_asked, read_upload, save_upload
from stolik.web.api.pictures import picture_to_keep
from stolik.web.api.routing import JSON, PREFIX
from stolik.web.guards import as_seat, is_host, seated_of
from stolik.web.pages.render.library import listing
from stolik.web.pages.routes.host import is_hosts_browser
from stolik.web.pages.routes.previews import Ways, preview
from stolik.web.pages.routes.routing import SEAT_PAGE, as_reader, cookie_token, page_route, render
from stolik.web.site import Request, site_of
from stolik.web.uploads import file_to_read


def library_at(request: Request, seated: Seated) -> SeatLibrary:
    return SeatLibrary(site_of(request).tables, seated, as_host=is_hosts_browser(request))


@page_route(SEAT_PAGE + "/library")
async def library_items(request: Request) -> Response[Any]:
    """It reads the store, so the desk asks for it apart from its stream."""

    def draw(seated: Seated) -> Response[bytes]:
        seated.require_gm()
        library = library_at(request, seated)
        return render(
            request,
            "library/desk.html",
            seated.game,
            it=listing(library.catalogue, request.query_params, seated),
            whole=request.query_params.get("scene", LIBRARY) == LIBRARY,
            sees_all=library.sees_all,
        )

    return await as_reader(request, draw)


async def _portrait(request: Request, catalogue: Catalogue, queue: str) -> Response[bytes]:
    """An item is known by what it holds, so its portrait never changes."""
    site = site_of(request)
    async with site.sending_pictures.turn_of(queue):
        data = await site.blocking(catalogue.portrait, request.path_params["item"])
    return picture_to_keep(data, "cookie")


@page_route(SEAT_PAGE + "/library/{item:str}/portrait")
async def library_portrait(request: Request) -> Response[Any]:
    def catalogue(seated: Seated) -> Catalogue:
        seated.require_gm()
        return library_at(request, seated).catalogue

    return await _portrait(request, await as_reader(request, catalogue), request.path_params["table"])


@page_route(SEAT_PAGE + "/library", "POST", "seat")
async def library_request(request: Request) -> Response[Any]:
    """As in the API, but under the path that the host's browser shows itself to."""
    return Response(await ask_library(request, as_host=is_hosts_browser(request)), media_type=JSON)


@page_route(SEAT_PAGE + "/library/files", "POST", "gm", heavy=True)
async def library_file(request: Request) -> Response[Any]:
    library = await as_seat(request, lambda seated, _: library_at(request, seated))
    return Response(await save_upload(request, library.catalogue, seated_of(request).game), media_type=JSON)


@page_route("/host/library")
async def hosts_library(request: Request) -> Response[Any]:
    site = site_of(request)

    def draw() -> Response[bytes]:
        games, counts = installed_games(), Catalogue.of_host(site.tables).counts("game")
        game = game_asked(request) or max(games, key=lambda each: counts.get(each.id, 0))
        tables = [listed.info for listed in site.tables.listed() if listed.info.game == game.id]
        asked = {name: request.query_params.get(name, "") for name in ("find", "library_kind", "library_tag")}
        page = {"library_page": request.query_params.get("library_page", "")}
        return render(
            request,
            "library/host.html",
            token=site.host_key,
            games=games,
            counts=counts,
            shown=game,
            query={"game": game.id, **asked},
            it=listing(Catalogue.of_host(site.tables, game.id), asked | page),
            names={table.id: table.name for table in tables},
            tables=[
                (each, site.tables.store.library.access(each.id)) for each in tables if not each.archived
            ],
        )

    return await site.blocking(draw) if is_host(request, cookie_token(request)) else Redirect("/host")


@page_route("/host/library/{item:str}/portrait")
async def hosts_portrait(request: Request) -> Response[Any]:
    if not is_host(request, cookie_token(request)):
        raise Unauthorized(msg("error-wrong-host-key"))
    return await _portrait(request, Catalogue.of_host(site_of(request).tables), HOST)


@page_route("/host/library", "POST", "host")
async def preview_for_library(request: Request) -> Response[Any]:
    site = site_of(request)

    def draw() -> Response[bytes]:
        game = game_asked(request)
        query = f"?name={{name}}&game={game.id if game else ''}"
        ways = Ways(again=f"/host/library{query}", to_library=f"{PREFIX}/library{query}")
        return preview(request, game, lambda: read_upload(request, file, game)[0], ways)

    async with file_to_read(request, ANY_FILE_LIMITS) as file:
        return await site.blocking(draw)


routes = [
    library_items,
    library_portrait,
    library_request,
    library_file,
    hosts_library,
    hosts_portrait,
    preview_for_library,
]
