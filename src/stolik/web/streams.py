"""Responses that go on until the client leaves."""

import asyncio
import logging
import math
import time
from collections.abc import AsyncGenerator, Iterator
from contextlib import aclosing, suppress
from typing import Any

from litestar import Response
from litestar.types import Receive, Scope, Send

from stolik.core import StolikError
from stolik.web.site import Site

logger = logging.getLogger("stolik")

HEARTBEAT = b": \n\n"
HEARTBEAT_SECONDS = 15

# A client that takes longer than this to accept one message is dead.
_SEND_SECONDS = 60
_ORDINARY_ENDS = (TimeoutError, ConnectionResetError, StolikError)


def event(data: bytes, event_id: str = "") -> bytes:
    """One server-sent event. `data` is JSON, and so holds no line break."""
    return (f"id: {event_id}\n".encode() if event_id else b"") + b"data: " + data + b"\n\n"


async def stream_of(
    chunks: AsyncGenerator[bytes, None],
    media_type: str = "text/event-stream",
    headers: dict[str, str] | None = None,
) -> Response[None]:
    """Return this from a route. An error before the first chunk is answered as any other is."""
    fields = {"content-type": media_type, "x-accel-buffering": "no"} | (headers or {})
    return _Stream(await anext(chunks, b""), chunks, fields)


async def blocking_stream(
    site: Site, parts: Iterator[bytes], media_type: str, headers: dict[str, str]
) -> Response[None]:
    """The same for a file whose parts are made in a thread, as they are sent."""

    async def chunks() -> AsyncGenerator[bytes, None]:
        while chunk := await site.blocking(next, parts, b""):
            yield chunk

    return await stream_of(chunks(), media_type, headers)


class _Stream(Response[None]):
    """A stream that, unlike Litestar's own, gives up on a dead client and always closes its generator."""

    def __init__(self, first: bytes, chunks: AsyncGenerator[bytes, None], fields: dict[str, str]) -> None:
        super().__init__(None)
        self._first = first
        self._sending_since = math.inf
        self._chunks = chunks
        self._fields = [(name.lower().encode(), value.encode()) for name, value in fields.items()]

    def to_asgi_response(self, *args: Any, **options: Any) -> Any:
        return self._respond

    async def _respond(self, scope: Scope, receive: Receive, send: Send) -> None:
        # Returning with the body unfinished drops the connection, so a cut-off download never looks whole.
        try:
            async with aclosing(self._chunks), asyncio.timeout(None) as deadline:
                watcher = asyncio.create_task(self._watch(receive, deadline))
                try:
                    await send({"type": "http.response.start", "status": 200, "headers": self._fields})
                    await self._write(send, self._first)
                    self._first = b""  # It may be a whole page, and the stream lasts all evening.
                    async for chunk in self._chunks:
                        await self._write(send, chunk)
                    await self._write(send, b"", more=False)
                finally:
                    watcher.cancel()
        except _ORDINARY_ENDS:
            pass
        except Exception:
            logger.exception("A stream failed")

    async def _write(self, send: Send, chunk: bytes, *, more: bool = True) -> None:
        self._sending_since = time.monotonic()
        await send({"type": "http.response.body", "body": chunk, "more_body": more})
        self._sending_since = math.inf

    async def _watch(self, receive: Receive, deadline: asyncio.Timeout) -> None:
        """End the stream when its client has left or is dead. A timer for each message would cost more."""
        while (patience := _SEND_SECONDS - max(0, time.monotonic() - self._sending_since)) > 0:
            with suppress(TimeoutError):
                async with asyncio.timeout(patience):
                    if (await receive())["type"] == "http.disconnect":
                        break
        deadline.reschedule(0)
