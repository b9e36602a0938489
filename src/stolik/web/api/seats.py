"""Routes for those who hold an invitation."""

from collections.abc import Callable
from typing import TypeVar

from stolik.core import Data, Key, Name, NotFound
from stolik.table.roster import WrongInvitation
from stolik.table.service import Joined
from stolik.web import links
from stolik.web.api.routing import api, table_id
from stolik.web.site import Request, address_of, read_json, site_of

T = TypeVar("T")


class Arrival(Data):
    invite: Key
    name: Name


class SeatLinks(Data):
    id: str
    token: str
    url: str


async def by_invitation(request: Request, work: Callable[[], T]) -> T:
    """Run it off the loop, and count a wrong invitation or table against the asker's address."""
    site = site_of(request)
    try:
        return await site.blocking(work)
    except (WrongInvitation, NotFound):
        site.guesses.take(("invite", address_of(request)))
        raise


async def _arrive(request: Request, way: Callable[[str, str, str], Joined]) -> SeatLinks:
    site, table = site_of(request), table_id(request)
    arrival = await read_json(request, Arrival)
    await by_invitation(request, lambda: site.tables.invited(table, arrival.invite))
    site.arrivals.take(table)
    joined = await site.blocking(way, table, arrival.invite, arrival.name)
    return SeatLinks(
        id=joined.seat, token=joined.token, url=links.seat_url(site.origin(request), table, joined.token)
    )


@api("POST", "/tables/{id}/seats", "anyone", takes=Arrival, gives=SeatLinks, status=201)
async def take_seat(request: Request) -> SeatLinks:
    """Take a new seat, with a free hero if there is one. A name that is taken is 409."""
    return await _arrive(request, site_of(request).tables.join)


@api("POST", "/tables/{id}/knocks", "anyone", takes=Arrival, gives=SeatLinks, status=202)
async def knock(request: Request) -> SeatLinks:
    """Ask to come back to the seat of that name.

    The token is refused with the code `not-let-in` until the GM sends `let-in`.
    """
    return await _arrive(request, site_of(request).tables.knock)
