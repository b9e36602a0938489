"""What a seat's page fetches to look back: the hits of a search, an evening's summary, and the recap."""

import time
from typing import Any

from litestar import Response

from stolik.core import Button, NotFound, Piece, msg
from stolik.core.notebook.chronicle import CoreWriteSummary
from stolik.storage.search import Query
from stolik.table.chronicle.summaries import draft, recall, summary
from stolik.table.search import search
from stolik.table.search.hits import PAGE_SIZE
from stolik.table.snapshot import Seated
from stolik.web.pages.parts.notebook.search import found
from stolik.web.pages.render.recap import recap
from stolik.web.pages.routes.routing import SEAT_PAGE, as_reader, cookie_token, page_route, render
from stolik.web.site import Request, language_of, number_in, site_of

_MOST_HITS = 10 * PAGE_SIZE
_DAY_SECONDS = 24 * 3600


@page_route(SEAT_PAGE + "/search")
async def hits(request: Request) -> Response[Any]:
    query = Query(request.query_params.get("q", ""))
    limit = min(number_in(request, "hits") or PAGE_SIZE, _MOST_HITS)

    def draw(seated: Seated) -> Response[bytes]:
        page = search(seated, query, language_of(request), limit=limit)
        return render(
            request,
            "popups/hits.html",
            seated.game,
            rows=[found(seated, hit, query) for hit in page.hits],
            more=limit + PAGE_SIZE if page.next and limit < _MOST_HITS else None,
            narrow=page.next and limit == _MOST_HITS,
        )

    return await as_reader(request, draw)


@page_route(SEAT_PAGE + "/found/{thing:str}")
async def found_thing(request: Request) -> Response[Any]:
    """The open scene, or a piece in it, for a player whose page has no other place for it."""
    thing = request.path_params["thing"]

    def draw(seated: Seated) -> Response[bytes]:
        state, describe = seated.state, seated.game.chronicle.description
        if thing == state.scene.id:
            title, text, picture = state.scene.label, state.scene.text, state.scene.core_backdrop
        elif (piece := state.maybe(Piece, thing)) and state.knows(seated.seat, piece):
            title, text, picture = piece.name, describe(piece) if describe else "", piece.core_portrait
        else:
            raise NotFound(msg("error-no-such-thing", id=thing[:80]))
        return render(request, "popups/found.html", seated.game, title=title, text=text, picture=picture)

    return await as_reader(request, draw)


@page_route(SEAT_PAGE + "/last-time")
async def last_time(request: Request) -> Response[Any]:
    """An evening's summary; or, with `edit`, the GM's form for it."""
    site_of(request).heavy_work.take(cookie_token(request))
    asked = number_in(request, "back")

    def draw(seated: Seated) -> Response[bytes]:
        given: dict[str, Any] = {"title": msg("last-time"), "told": None, "draft": None}
        recalled = recall(seated, asked)
        if recalled is None:
            return render(
                request, "popups/last_time.html", seated.game, back=asked or 0, earlier=False, **given
            )
        told = summary(seated, recalled)
        write = CoreWriteSummary(evening=told.evening, text="") if seated.seat.is_gm else None
        given |= {
            "title": msg(
                "last-time.earlier-title"
                if not recalled.latest
                else "last-time"
                if told.over
                else "last-time.so-far"
            ),
            "told": told,
            "days": round((time.time() - told.ended) / _DAY_SECONDS),
            "back": recalled.back,
            "earlier": recalled.has_earlier,
            "write": write,
            "reset": Button(label=msg("last-time.reset"), command=write) if write and told.text else None,
            "notebook": "log" if write else "notebook",
        }
        if write and request.query_params.get("edit"):
            given["draft"] = told.text or draft(seated, recalled, language_of(request))
        return render(request, "popups/last_time.html", seated.game, **given)

    return await as_reader(request, draw)


@page_route(SEAT_PAGE + "/recap")
async def save_recap(request: Request) -> Response[Any]:
    site = site_of(request)
    site.heavy_work.take(cookie_token(request))

    def write(seated: Seated) -> str:
        # A recap is for passing round, so the GM's holds only what the shared screen may know.
        if seated.screen_token:
            seated = site.tables.seated(seated.table.id, seated.screen_token)
        return recap(seated, language_of(request))

    headers = {"content-disposition": 'attachment; filename="recap.md"'}
    return Response(await as_reader(request, write), media_type="text/markdown", headers=headers)


routes = [hits, found_thing, last_time, save_recap]
