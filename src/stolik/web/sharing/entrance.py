"""The port that a tunnel leads to. It has no other use, so no header can pass a stranger off as local."""

import asyncio
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Any
from weakref import WeakSet

from stolik.web.accepting import accept_forever

Protocols = Callable[[], asyncio.Protocol]
"""Makes the server's end of one connection."""


@asynccontextmanager
async def entrance(protocols: Protocols) -> AsyncIterator[int]:
    """Gives the port. Leaving cuts its connections too, in case the provider still holds some."""
    connections: WeakSet[Any] = WeakSet()

    def connect() -> asyncio.Protocol:
        connections.add(connection := protocols())
        return connection

    # asyncio turns Nagle's algorithm off only on a socket that names TCP as its protocol.
    with socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP) as listener:
        listener.bind(("127.0.0.1", 0))
        listener.listen(1024)
        accepting = asyncio.create_task(accept_forever(listener, connect))
        try:
            yield listener.getsockname()[1]
        finally:
            accepting.cancel()
            await asyncio.gather(accepting, return_exceptions=True)
            for connection in list(connections):
                if connection.transport:
                    connection.transport.abort()
