"""Logging in by a link. A GET shows a page and takes nothing; its script then posts the link's secret."""

from typing import Any

from litestar import Response

from stolik.core import Data, NotFound, Prose
from stolik.table import roster
from stolik.table.tokens import NotLetIn, Unauthorized
from stolik.web.api.seats import by_invitation
from stolik.web.pages.render.templating import environment
from stolik.web.pages.routes.returning import former_seat
from stolik.web.pages.routes.routing import page_route, render, with_cookie
from stolik.web.site import Request, address_of, language_of, read_json, site_of


class Credentials(Data):
    """A link's secret. `former` is this browser's seat, as the first release kept it in `localStorage`."""

    secret: Prose
    former: Prose = ""


@page_route(["/t/{table:str}", "/join/{table:str}"])
async def login_page(request: Request) -> Response[Any]:
    return render(request, "login.html", host=False)


@page_route("/t/{table:str}", "POST")
async def open_seat(request: Request) -> Response[Any]:
    site, table = site_of(request), request.path_params["table"]
    token = (await read_json(request, Credentials)).secret
    site.requests.take(token)
    try:
        seated = await site.blocking(site.tables.seated, table, token)
    except NotLetIn:
        return Response({"waiting": True})
    except (Unauthorized, NotFound):
        site.guesses.take(("token", address_of(request)))
        raise
    return with_cookie(request, token, f"/t/{seated.table.id}/{seated.seat.id}")


@page_route("/join/{table:str}", "POST")
async def open_invitation(request: Request) -> Response[Any]:
    tables = site_of(request).tables
    shown = await read_json(request, Credentials)
    invite = shown.secret
    table = await by_invitation(request, lambda: tables.invited(request.path_params["table"], invite))
    form = environment(tables.load_game(table.game), language_of(request)).get_template("join.html")
    last = former_seat(request) or shown.former
    former = next((seat.id for seat in roster.active_seats(table) if seat.id == last), None)
    present = site_of(request).subscriptions.present(table.id)
    away = [] if former else [seat.name for seat in roster.active_seats(table)[1:] if seat.id not in present]
    html = form.render(table_id=table.id, name=table.name, invite=invite, former=former, away=away)
    return Response({"html": html})


routes = [login_page, open_seat, open_invitation]
