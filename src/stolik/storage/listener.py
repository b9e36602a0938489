"""A listener for PostgreSQL's notices of the tables that other servers have changed."""

import logging
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import psycopg

CHANNEL = "stolik"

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
                connection.execute(f"LISTEN {CHANNEL}")
                self._tell(None)  # Anything may have happened while nobody listened.
                self._listen(connection)
            self._stopping.wait(_PAUSE_SECONDS)

    def _listen(self, connection: psycopg.Connection[Any]) -> None:
        while not self._stopping.is_set():
            for notice in connection.notifies(timeout=_PAUSE_SECONDS):
                origin, _, table = notice.payload.partition(" ")
                if origin != self._origin:
                    self._tell(table)

    def _tell(self, table: str | None) -> None:
        try:
            self._changed(table)
        except Exception:
            _log.exception("A change from another server could not be passed on")
