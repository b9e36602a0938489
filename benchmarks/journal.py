"""What a long journal costs: `python -m benchmarks.journal [GAME] [STORE]`.

A seeded round of 1,000 entries of the sample is played once. A longer campaign is that round again and
again, with one entry between rounds that puts the table back, so all sizes end in the same state. Each size
has a database to itself. Figures are median wall-clock times, with the sizes taking turns.

- command: one of the GM's offers, stored with an idempotency key; undo: taking it back.
- view: the GM's, on a table that is not in memory.
- open: opening the store, and that view. serve: from starting `stolik serve` to that view over HTTP, with
  the day's backup made already.
- export and import: once each, to and from a file, as time for an entry.
"""

import random
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import ExitStack, contextmanager
from pathlib import Path

from msgspec.structs import replace

from stolik.core import GM_SEAT, Turn
from stolik.core.game import game_ids, load_game
from stolik.core.history.journal import entry_of
from stolik.core.history.undo import reverse
from stolik.i18n import localise
from stolik.storage import back_up_if_due
from stolik.storage.export import write_export
from stolik.storage.store import SeatInfo
from stolik.table.campaigns import import_table
from stolik.table.service import Tables
from stolik.testing import Sandbox
from tests.server import Client, random_command
from tests.storage.campaigns import play_on
from tests.storage.cluster import Cluster
from tests.storage.places import Place

ROUND = 1000
SIZES = (1000, 10_000, 100_000)


def play_round(game):
    table, rng = Sandbox(load_game(game), seed=1), random.Random(1)
    for _ in range(4):
        table.join()
    while len(table.journal) < ROUND - 1:
        play_on(table, 1, rng)
    return table


def rounds(table, size):
    turn = Turn(table.game, table.state, GM_SEAT, table.chance)
    reverse(turn, table.journal)
    journal = [entry_of(turn, "action", None), *table.journal]
    for number in range(size // ROUND):
        for entry in journal if number else journal[1:]:
            takes, restores = (
                tuple(f"{number}-{old}" for old in ids) for ids in (entry.takes, entry.restores)
            )
            yield replace(entry, id=f"{number}-{entry.id}", takes=takes, restores=restores)


class Campaign:
    def __init__(self, place, table, size):
        self.place, self.size, self.rng = place, size, random.Random(2)
        self.times = defaultdict(list)
        self.tables = Tables(place.open())
        players = [SeatInfo(id=seat.id, name=seat.id) for seat in table.players]
        opened = self.tables.create_from(
            table.game, "A long campaign", table.state, players, rounds(table, size)
        )
        self.gm = (opened.id, opened.gm_token)

    @contextmanager
    def timed(self, work, per=1):
        start = time.perf_counter()
        yield
        self.times[work].append((time.perf_counter() - start) / per)

    def play(self):
        with self.timed("view"):
            view = Tables(self.tables.store).seated(*self.gm).view
        command = random_command(localise(view, "en") | {"prompts": []}, self.rng)
        with self.timed("command"):
            self.tables.send(*self.gm, command, key=str(self.rng.random()))
        with self.timed("undo"):
            self.tables.send(*self.gm, {"type": "undo"})

    def open(self):
        with self.timed("open"):
            store = self.place.open()
            assert Tables(store).seated(*self.gm).view
        store.close()

    def serve(self):
        back_up_if_due(self.tables.store)
        with ExitStack() as running, self.timed("serve"):
            Client(running.enter_context(self.place.server()), *self.gm).view()

    def move(self):
        with tempfile.TemporaryFile() as file:
            with self.timed("export", per=self.size):
                file.writelines(write_export(self.tables.store, self.gm[0]))
            self.megabytes = file.tell() / 2**20
            with self.timed("import", per=self.size):
                import_table(self.tables, file)

    def median(self, work):
        return statistics.median(self.times[work]) * 1000


def measure(table, store):
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        cluster = stack.enter_context(Cluster(durable=True)) if store == "postgres" else None
        places = [Place(folder / str(size), cluster and cluster.new_database()) for size in SIZES]
        for place in places:
            stack.callback(place.close)
        short, middle, long = (
            Campaign(place, table, size) for place, size in zip(places, SIZES, strict=True)
        )
        for work, repeats in ((Campaign.play, 100), (Campaign.open, 20), (Campaign.serve, 5)):
            for _ in range(repeats):
                work(short), work(long)
        middle.move(), long.move()

    print(f"{table.game.id} on {store}; the export of {long.size:,} entries is {long.megabytes:.0f} MB")
    for work in ("command", "view", "undo", "open", "serve", "export", "import"):
        base, unit = (middle, "ms an entry") if work in ("export", "import") else (short, "ms")
        print(
            f"  {work:8}{base.median(work):9.3f} {unit} at {base.size:,}, {long.median(work):.3f} at "
            f"{long.size:,}: {long.median(work) / base.median(work):.2f} times",
            flush=True,
        )


if __name__ == "__main__":
    for game_id in sys.argv[1:2] or game_ids():
        played = play_round(game_id)
        for name in sys.argv[2:] or ("sqlite", "postgres"):
            measure(played, name)
