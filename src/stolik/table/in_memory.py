"""A table for programs: played in memory, with no server."""

import weakref
from collections.abc import Mapping
from typing import Any

from stolik.core import GM, NotFound, msg
from stolik.core.actions.dice import Chance
from stolik.core.formats.decoding import convert
from stolik.core.formats.packs import SAMPLE
from stolik.i18n import localise
from stolik.storage.sqlite import SqliteStore
from stolik.table.service import Tables


class Table:
    """A table in memory, with the commands and views of the HTTP API. A `seed` makes its dice repeatable."""

    def __init__(self, game: str, *, sample: bool = True, seed: int | None = None) -> None:
        store = SqliteStore.in_memory()
        weakref.finalize(self, store.close)
        self._tables = Tables(store, chance=Chance(seed))
        self._opened = self._tables.create(convert(game, str), game, SAMPLE if sample else None)
        self._tokens = {GM: self._opened.gm_token}

    def join(self, name: str) -> str:
        """Seat a player, who is given a free hero if there is one. Returns the seat's id."""
        joined = self._tables.join(self._opened.id, self._opened.invite, name)
        self._tokens[joined.seat] = joined.token
        return joined.seat

    def view(self, seat: str = GM, *, language: str = "en") -> dict[str, Any]:
        seated = self._tables.seated(self._opened.id, self._token(seat))
        view: dict[str, Any] = localise(seated.view, seated.language(language))
        return view

    def send(self, command: Mapping[str, Any], seat: str = GM) -> None:
        """Carry out a command, or raise a `StolikError` and change nothing."""
        self._tables.send(self._opened.id, self._token(seat), command)

    def _token(self, seat: str) -> str:
        if seat not in self._tokens:
            raise NotFound(msg("error-no-such-seat"))
        return self._tokens[seat]
