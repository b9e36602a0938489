"""Accepting connections on Windows, where asyncio closes the listener for good on any error.

A phone that drops off while it connects is such an error (CPython's gh-93821). The selector loop would
survive it, but holds only 512 sockets.
"""

import asyncio
import errno
import socket
from collections.abc import Callable
from typing import Any, Final

_NEEDS_TIME: Final = {errno.EMFILE, errno.ENFILE, errno.ENOBUFS, errno.ENOMEM}
"""Any other error is one connection's, and Windows has many codes for a peer that has left."""


async def accept_forever(listener: socket.socket, protocol: Callable[[], asyncio.Protocol]) -> None:
    loop = asyncio.get_running_loop()
    loop.set_exception_handler(_log_unless_peer_left)
    listener.setblocking(False)
    while True:
        try:
            connection, _ = await loop.sock_accept(listener)
        except OSError as error:
            await asyncio.sleep(0.1 if error.errno in _NEEDS_TIME else 0)
            continue
        try:
            await loop.connect_accepted_socket(protocol, connection)
        except OSError:
            connection.close()


def _log_unless_peer_left(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """That loop reports each such phone with a traceback, in the window that the GM has before them."""
    error = context.get("exception")
    while_accepting = isinstance(error, OSError) and "accept_coro" in repr(context.get("future"))
    if not (while_accepting or isinstance(error, ConnectionError)):
        loop.default_exception_handler(context)
