"""Litestar's guards: who may call a route. They run before it, and before any body is read."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, Literal, TypeVar

from litestar.types import Guard

from stolik.core import Forbidden, msg
from stolik.i18n import Language
from stolik.table.snapshot import Seated
from stolik.table.tokens import NotLetIn, Unauthorized, same
from stolik.web.site import Request, address_of, bearer, is_tunnelled, language_of, site_of

T = TypeVar("T")

Who = Literal["anyone", "host", "seat", "gm"]


def serves_host(request: Request) -> bool:
    """Whether the host's page and routes can be reached the way that this request came."""
    return site_of(request).tunnel.serves_host or not is_tunnelled(request)


def _check_host_is_served(request: Request) -> None:
    if not serves_host(request):
        raise Forbidden(msg("error-host-not-shared"))


def is_host(request: Request, key: str) -> bool:
    """A host key may be short, so through a tunnel even the right one waits while guesses are used up."""
    _check_host_is_served(request)
    site, guesser = site_of(request), ("host", address_of(request))
    if key and is_tunnelled(request):
        site.guesses.check(guesser)
    if key and not same(key, site.host_key):
        site.guesses.take(guesser)
        return False
    return bool(key)


@contextmanager
def counting_strangers(request: Request) -> Iterator[None]:
    """Through a tunnel, every wrong token counts as a guess."""
    try:
        yield
    except Unauthorized as error:
        if is_tunnelled(request) and not isinstance(error, NotLetIn):
            site_of(request).guesses.take(("bearer", address_of(request)))
        raise


async def _host(request: Any, _: object) -> None:
    _check_host_is_served(request)
    if not is_host(request, bearer(request)):
        raise Unauthorized(msg("error-wrong-host-key"))


async def _seat(request: Any, _: object) -> None:
    await _let_in(request, site_of(request).tables.seated_if_loaded)


async def _sender(request: Any, _: object) -> None:
    await _let_in(request, site_of(request).tables.seated_as_held)


async def _let_in(request: Any, at_hand: Callable[[str, str], Seated | None]) -> None:
    site, token = site_of(request), bearer(request)
    site.requests.take(token)
    table = request.path_params.get("id") or request.path_params["table"]
    with counting_strangers(request):
        seated = at_hand(table, token) or await site.blocking(
            lambda: site.tables.seated(table, token).ready()
        )
    request.scope["state"].update(seated=seated, language=seated.table.language)


async def _gm(request: Any, _: object) -> None:
    seated_of(request).require_gm()


async def _heavy(request: Any, _: object) -> None:
    site_of(request).heavy_work.take(bearer(request))


_GUARDS: dict[Who, list[Guard]] = {"anyone": [], "host": [_host], "seat": [_seat], "gm": [_seat, _gm]}


def guards_for(who: Who, heavy: bool, only_sends: bool = False) -> list[Guard]:
    """A `heavy` route counts against the lower rate for searches, files and simulations.

    A seat's route that `only_sends` needs no word from the store, since `Tables.send` checks the token again.
    """
    return [*([_sender] if only_sends else _GUARDS[who]), *([_heavy] if heavy else [])]


def seated_of(request: Request) -> Seated:
    """The seat that the route's guard let in, with all that its view needs from the store."""
    seated: Seated = request.scope["state"]["seated"]
    return seated


async def as_seat(request: Request, work: Callable[[Seated, Language], T]) -> T:
    """Run `work` in a thread, for that seat and in its language."""
    return await site_of(request).blocking(work, seated_of(request), language_of(request))
