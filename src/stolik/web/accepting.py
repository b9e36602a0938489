"""Accepting connections on Windows, where asyncio closes the listener for good on any error.

A phone that drops off while it connects is such an error (CPython's gh-93821). The selector loop would
survive it, but holds only 512 sockets.
"""

import asyncio
import socket
from collections.abc import Callable
from typing import Any, Final

_PEER_LEFT: Final = {59, 64, 121, 1236}
"""Windows' codes for a lost peer that Python does not make a `ConnectionError`."""


async def accept_forever(listener: socket.socket, protocol: Callable[[], asyncio.Protocol]) -> None:
    loop = asyncio.get_running_loop()
    loop.set_exception_handler(_log_unless_peer_left)
    listener.setblocking(False)
    while True:
        try:
            connection, _ = await loop.sock_accept(listener)
        except OSError as error:
            # Any other cause, such as too many sockets, needs time to pass.
            await asyncio.sleep(0 if _peer_left(error) else 0.01)
            continue
        try:
            await loop.connect_accepted_socket(protocol, connection)
        except OSError:
            connection.close()


def _peer_left(error: object) -> bool:
    return isinstance(error, ConnectionError) or getattr(error, "winerror", None) in _PEER_LEFT


def _log_unless_peer_left(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """That loop reports each such phone with a traceback, in the window that the GM has before them."""
    if not _peer_left(context.get("exception")):
        loop.default_exception_handler(context)
