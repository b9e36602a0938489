"""The way back to a seat. It is in cookies that the server sets, as Safari soon deletes a script's data."""

from typing import Any
from urllib.parse import unquote

from litestar import Response
from litestar.datastructures import Cookie

from stolik.core import StolikError
from stolik.table.snapshot import Seated
from stolik.table.tokens import Unauthorized
from stolik.web.guards import counting_strangers
from stolik.web.pages.routes.routing import cookie_for, cookie_token, page_cookie, page_route, render
from stolik.web.site import Request, site_of

_SEATS = "/seats"
_SEAT = "stolik-seat"
_MOST_LISTED = 12


def lasting_cookies(request: Request, seated: Seated) -> list[Cookie]:
    """For a seat's page, so each visit renews them. Each is kept to the one path that needs it."""
    table, seat, token = seated.table.id, seated.seat, cookie_token(request)
    cookies = [
        page_cookie(request, token, f"/t/{table}/{seat.id}"),
        cookie_for(request, f"{_SEAT}.{table}.{seat.id}", token, _SEATS),
    ]
    return [*cookies, cookie_for(request, _SEAT, seat.id, f"/join/{table}")] if seat.is_player else cookies


def former_seat(request: Request) -> str:
    """For a request to an invitation: the id of the seat that this browser last had at its table."""
    return unquote(request.cookies.get(_SEAT, ""))


@page_route(_SEATS)
async def my_seats(request: Request) -> Response[Any]:
    """This browser's seats, the newest first, for any page that has nothing else to open."""
    site, seats, gone = site_of(request), [], []
    names = [name for name in reversed(request.cookies) if name.startswith(f"{_SEAT}.")]
    for name in names[:_MOST_LISTED]:
        token = unquote(request.cookies[name])
        try:
            site.requests.take(token)
            with counting_strangers(request):
                seats.append((await site.blocking(site.tables.seated, name.split(".")[1], token)).table)
        except Unauthorized:
            gone.append(name)
        except StolikError:
            continue  # It may be another server's on this computer, since cookies know nothing of ports.
    page = render(request, "my-seats.html", tables=[table for table in seats if not table.archived])
    for name in gone:
        page.delete_cookie(name, _SEATS)
    return page


routes = [my_seats]
