"""What every route shares: the service, the streams, and how a request says who it is."""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any, TypeVar, TypeVarTuple
from urllib.parse import urlsplit
from weakref import WeakValueDictionary

import litestar

from stolik.analysis.simulator.comparing import DeskSimulations
from stolik.core import BadInput, msg
from stolik.core.formats.decoding import convert, parse_json
from stolik.i18n import Language, pick_language
from stolik.table.service import Tables
from stolik.table.snapshot import Seated
from stolik.table.subscriptions import Subscription, Subscriptions
from stolik.table.tokens import Unauthorized
from stolik.web.addresses import is_authority, is_local, network_addresses, origin_of
from stolik.web.limits import (
    BODY_LIMIT,
    STREAM_LIMIT,
    STREAMS_PER_SEAT,
    Throttle,
    TooLarge,
    TooOften,
    Workers,
)
from stolik.web.polls import Polls
from stolik.web.sharing.tunnel import Tunnel

_FURTHEST = 1_000_000

T = TypeVar("T")
Args = TypeVarTuple("Args")

Request = litestar.Request[Any, Any, Any]

LARGE_TABLE = 300
"""In records. A sample adventure has about a hundred at most."""


class Site:
    """One server's service, streams and rate limits. `listening` is the host and port that it is bound to."""

    def __init__(
        self, tables: Tables, host_key: str, listening: tuple[str, int], public_url: str | None = None
    ) -> None:
        self.tables = tables
        self.host_key = host_key
        self.listening = listening
        self.public_url = public_url
        self.data_folder: Path | None = None
        self.told_to_stop = False
        self.subscriptions = Subscriptions(tables)
        self.polls = Polls()
        self.tunnel = Tunnel()
        self.tunnel.listeners.append(self.subscriptions.wake_all)
        self._rendering: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._rendering_threads = asyncio.Semaphore(8)
        self._pages_waiting = asyncio.Lock()
        # Held while an upload is unpacked and checked, which bounds the memory that uploads take.
        self.reading_files = Workers(in_all=2, for_a_table=1)
        self.reading_pictures = Workers(in_all=2, for_a_table=1)
        self.sending_pictures = Workers(in_all=6, for_a_table=2)
        self.exploring_odds = Workers(in_all=2, for_a_table=1)
        self.simulations = DeskSimulations()
        self.requests = Throttle(burst=3000, per_second=200)
        self.heavy_work = Throttle(burst=120, per_second=2)
        # Only wrong guesses are counted, so a right one always passes, whoever shares its address.
        self.guesses = Throttle(burst=30, per_second=0.2)
        self.arrivals = Throttle(burst=300, per_second=5)

    def blocking(self, function: Callable[[*Args], T], *args: *Args) -> asyncio.Future[T]:
        """Run it in another thread. All that may wait for the store, or take long, belongs there."""
        return asyncio.get_running_loop().run_in_executor(None, function, *args)

    async def render(
        self, seated: Seated, function: Callable[[*Args], T], *args: *Args, whole_table: bool = True
    ) -> T:
        """Work out a view or a page, which must not wait for the store.

        Threads only take turns at the interpreter, at a cost, so a table of ordinary size needs none. A large
        one gets one at a time, and leaves the event loop and the other threads to other tables. Without
        `whole_table`, only the open scene is read, and so only its size counts.
        """
        if seated.size <= LARGE_TABLE or (not whole_table and seated.scene_size <= LARGE_TABLE):
            return function(*args)
        async with self._rendering.setdefault(seated.table.id, asyncio.Lock()), self._rendering_threads:
            return await self.blocking(function, *args)

    async def wait_in_line(self) -> None:
        """One change wakes all of a table's pages. Requests and answers get a turn between any two."""
        async with self._pages_waiting:
            await asyncio.sleep(0)

    def subscribe(self, token: str, seated: Seated) -> AbstractContextManager[Subscription]:
        streams = self.subscriptions
        if streams.held_by(seated) >= STREAMS_PER_SEAT or streams.total >= STREAM_LIMIT or streams.closed:
            raise TooOften(5, msg("error-too-many-streams", limit=STREAMS_PER_SEAT))
        return streams.subscribe(token, seated)

    def origin(self, request: Request) -> str:
        """Where the asker reaches this server."""
        if public := self.tunnel.status.address if is_tunnelled(request) else self.public_url:
            return public
        host = request.headers.get("host", "")
        return f"{request.scope['scheme']}://{host}" if is_authority(host) else self.local_origin

    @property
    def local_origin(self) -> str:
        host, port = self.listening
        return origin_of("127.0.0.1" if host in ("0.0.0.0", "::") else host, port)

    def network_origins(self) -> list[str]:
        host, port = self.listening
        hosts: Sequence[str] = network_addresses() if host in ("0.0.0.0", "::") else [host]
        return [origin_of(each, port) for each in hosts if not is_local(each)]

    def phone_origins(self, request: Request) -> list[str]:
        """Where phones might reach this server, the likeliest first, leaving a tunnel aside. Never empty."""
        own = self.origin(request)
        if self.public_url or is_tunnelled(request):
            return [own]
        reachable = [] if is_local(urlsplit(own).hostname or "") else [own]
        return list(dict.fromkeys([*reachable, *self.network_origins()])) or [own]


def site_of(request: Request) -> Site:
    site: Site = request.app.state.site
    return site


def bearer(request: Request) -> str:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() != "bearer" or not token.strip():
        raise Unauthorized(msg("error-no-token"))
    # Headers arrive as Latin-1, and a host key may be any text.
    return token.strip().encode("latin-1", errors="replace").decode(errors="replace")


def is_tunnelled(request: Request) -> bool:
    """It came in by the tunnel's own port, or else it names the tunnel's address."""
    address = site_of(request).tunnel.status.address
    named = address and request.headers.get("host", "").lower() == urlsplit(address).netloc.lower()
    return bool(request.scope["state"].get("tunnelled") or named)


def address_of(request: Request) -> str:
    """Whom a limit counts against. A tunnel may pass on any header, so all who come by it count as one."""
    if is_tunnelled(request):
        return "tunnel"
    return request.client.host if request.client else ""


def language_of(request: Request) -> Language:
    """The seat's own choice, once the seat is known; or else the browser's."""
    return pick_language(request.scope["state"].get("language") or request.headers.get("accept-language", ""))


def number_in(request: Request, name: str) -> int | None:
    """A place in a list, or a count, from the query. An empty one is none."""
    if not (written := request.query_params.get(name)):
        return None
    if not (written.isascii() and written.isdecimal() and len(written) < 9 and int(written) <= _FURTHEST):
        raise BadInput(msg("search-bad-number", name=name, limit=_FURTHEST))
    return int(written)


def too_large(limit: int) -> TooLarge:
    return TooLarge(msg("error-too-large", limit=limit // 1024))


def declared_length(request: Request) -> int:
    declared = request.headers.get("content-length", "")
    return int(declared[:19]) if declared.isdecimal() else 0


async def body_chunks(request: Request, limit: int) -> AsyncIterator[bytes]:
    if declared_length(request) > limit:
        raise too_large(limit)
    more, size = True, 0
    while more:
        message: Any = await request.receive()
        if message["type"] == "http.disconnect":
            raise BadInput(msg("error-cut-off"))
        size += len(chunk := message.get("body", b""))
        if size > limit:
            raise too_large(limit)
        yield chunk
        more = message.get("more_body", False)


async def read_body(request: Request, limit: int = BODY_LIMIT) -> bytes:
    return b"".join([chunk async for chunk in body_chunks(request, limit)])


async def read_json(request: Request, kind: type[T]) -> T:
    return convert(parse_json(await read_body(request)), kind)
