"""Campaigns played in memory, and their exports as another program would read and write them."""

import hashlib
import io
import json
import random
from contextlib import suppress

from stolik.core import GM_SEAT, StolikError
from stolik.core.formats.codec import encode_state
from stolik.core.game import load_game
from stolik.storage.export import read_export, write_export
from stolik.storage.sqlite import SqliteStore
from stolik.storage.store import SeatInfo, TableInfo
from stolik.testing import Sandbox
from stolik.testing.players import garbled, meddling, sensible_move


def play_on(table, steps, rng):
    """With undos, amendments and careless commands among the sensible ones."""
    for _ in range(steps):
        seat, request = sensible_move(table, rng)
        luck = rng.random()
        with suppress(StolikError):
            if luck < 0.15:
                seat, request = GM_SEAT, meddling(table, rng)
            elif luck < 0.25:
                request = garbled(table, request, rng)
            table.do(request, seat)


def played(game_id, steps, seed=0):
    """A sandbox with a roll open."""
    table, rng = Sandbox(load_game(game_id), seed=seed), random.Random(seed)
    for _ in range(2):
        table.join()
    play_on(table, steps, rng)
    while not table.rolls:
        play_on(table, 1, rng)
    return table


def keep(table, store, table_id="t"):
    players = (SeatInfo(id=seat.id, name=f"Žofie {seat.id}", keys=("SECRET",)) for seat in table.players)
    seats = (SeatInfo(id="gm", name="", keys=("SECRET",)), *players)
    info = TableInfo(
        id=table_id,
        game=table.game.id,
        name="Стол 卓",
        created=1,
        seats=seats,
        invite="SECRET",
        screen="SECRET",
    )
    store.create(info, encode_state(table.state), table.journal)
    return store


def exported(table):
    return b"".join(write_export(keep(table, SqliteStore.in_memory()), "t"))


def imported(file):
    return read_export(io.BytesIO(file), load_game)


def signed(document):
    """The document as a file with its checksums made anew, by the recipe in docs/storage.md."""

    def checksum(values):
        lines = (
            json.dumps(v, sort_keys=True, ensure_ascii=False, separators=(",", ":")) + "\n" for v in values
        )
        return hashlib.sha256("".join(lines).encode()).hexdigest()

    parts = {"table": [document["table"]], "state": document["state"], "journal": document["journal"]}
    further = ("texts", "pictures", "library", "library_texts", "library_pictures")
    parts |= {name: document[name] for name in further if name in document}
    return json.dumps(document | {"sha256": {name: checksum(part) for name, part in parts.items()}}).encode()
