"""Responses that go on until the client leaves."""

import asyncio
import logging
from collections.abc import AsyncGenerator
from contextlib import aclosing
from typing import Any

from litestar import Response
from litestar.types import Receive, Scope, Send

from stolik.core import StolikError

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


class _Stream(Response[None]):
    """A stream that, unlike Litestar's own, gives up on a dead client and always closes its generator."""

    def __init__(self, first: bytes, chunks: AsyncGenerator[bytes, None], fields: dict[str, str]) -> None:
        super().__init__(None)
        self._first = first
        self._chunks = chunks
        self._fields = [(name.lower().encode(), value.encode()) for name, value in fields.items()]

    def to_asgi_response(self, *args: Any, **options: Any) -> Any:
        return self._respond

    async def _respond(self, scope: Scope, receive: Receive, send: Send) -> None:
        async with aclosing(self._chunks):
            tasks = [asyncio.create_task(self._write(send)), asyncio.create_task(_until_gone(receive))]
            try:
                await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            finally:
                for task in tasks:
                    task.cancel()
                failure, _ = await asyncio.gather(*tasks, return_exceptions=True)
        # Returning with the body unfinished drops the connection, so a cut-off download never looks whole.
        if isinstance(failure, Exception) and not isinstance(failure, _ORDINARY_ENDS):
            logger.error("A stream failed", exc_info=failure)

    async def _write(self, send: Send) -> None:
        await send({"type": "http.response.start", "status": 200, "headers": self._fields})
        await send({"type": "http.response.body", "body": self._first, "more_body": True})
        async for chunk in self._chunks:
            async with asyncio.timeout(_SEND_SECONDS):
                await send({"type": "http.response.body", "body": chunk, "more_body": True})
        await send({"type": "http.response.body", "body": b"", "more_body": False})


async def _until_gone(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
