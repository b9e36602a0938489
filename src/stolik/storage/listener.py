"""Hear from PostgreSQL which tables other servers have changed."""

import logging
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import psycopg

CHANNEL = "stolik"

QUIET_SECONDS = 10.0
"""After this long without news, make sure of the connection and have every table looked at."""

_PAUSE_SECONDS = 0.25

_log = logging.getLogger(__name__)


class Listener:
    """A thread with a connection of its own. Notices from `origin`, this server, are passed over."""

    def __init__(self, options: dict[str, Any], origin: str, changed: Callable[[str | None], None]) -> None:
        self._options = options
        self._origin = origin
        self._changed = changed
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._run, name="stolik-listener", daemon=True)
        self._thread.start()

    def stop(self) -> None:
        self._stopping.set()
        self._thread.join(_PAUSE_SECONDS * 4)

    def _run(self) -> None:
        while not self._stopping.is_set():
            with suppress(psycopg.Error), psycopg.connect(**self._options, autocommit=True) as connection:
                while not self._stopping.is_set():
                    connection.execute(f"LISTEN {CHANNEL}")
                    self._tell(None)  # Anything may have happened while nobody listened.
                    self._listen_until_quiet(connection)
            self._stopping.wait(_PAUSE_SECONDS)

    def _listen_until_quiet(self, connection: psycopg.Connection[Any]) -> None:
        heard = time.monotonic()
        while not self._stopping.is_set() and time.monotonic() - heard < QUIET_SECONDS:
            for notice in connection.notifies(timeout=_PAUSE_SECONDS):
                heard = time.monotonic()
                origin, _, table = notice.payload.partition(" ")
                if origin != self._origin:
                    self._tell(table)

    def _tell(self, table: str | None) -> None:
        try:
            self._changed(table)
        except Exception:
            _log.exception("A change from another server could not be passed on")
