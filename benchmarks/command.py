"""A command, from request to stored and sent to five seats, against a bare server doing the same.

For each game, random play of the sample is rehearsed in memory with a seed. A server with the same seed is
then sent those commands one by one, each with an idempotency key, while the GM and four players follow the
API's stream; the bare server is sent the same bodies. The figure is the server's CPU time for a command.
"""

import random
import sys
import tempfile
import time

from benchmarks.harness import PLAYERS, bare_server, cpu_seconds, listening, rehearse
from stolik.core.actions.dice import Chance
from stolik.core.game import game_ids
from stolik.storage.sqlite import SqliteStore
from stolik.table.service import Tables
from tests.server import Client, Server

TABLES = 10
COMMANDS = 100
SEED = 1

SEEDED_SERVE = f"""
import functools, stolik.cli, stolik.table.service as service
service.Chance = functools.partial(service.Chance, {SEED})
stolik.cli.main()
"""


def spend(seats, commands):
    """The server's CPU seconds for these commands, and the events that they caused."""
    gm = seats[0]
    with listening(seats) as counts:
        before = cpu_seconds(gm.server)
        for number, command in enumerate(commands):
            gm.do(command, key=str(number))
            # Wait for the broadcast, so that no two commands share one.
            deadline = time.monotonic() + 5
            while counts[0] <= number and time.monotonic() < deadline:
                time.sleep(0.0005)
        return cpu_seconds(gm.server) - before, sum(counts)


def measure(game):
    ours = bare = events = 0
    rehearsal, rng = Tables(SqliteStore.in_memory(), chance=Chance(SEED)), random.Random(SEED)
    with (
        tempfile.TemporaryDirectory() as folder,
        Server("--data", folder, command=("-c", SEEDED_SERVE, "serve")) as server,
        bare_server() as baseline,
    ):
        for _ in range(TABLES):
            _, commands = rehearse(rehearsal, game, rng, COMMANDS)
            gm = server.new_table(game)
            seconds, sent = spend([gm, *map(gm.join, PLAYERS)], commands)
            ours, events = ours + seconds, events + sent
            bare += spend([Client(baseline, gm.table, "none")] * 5, commands)[0]
    count = TABLES * COMMANDS
    print(
        f"{game:8} {ours / count * 1000:5.2f} ms against {bare / count * 1000:4.2f} ms: "
        f"{ours / bare:4.1f} times ({events / count:.1f} events a command)"
    )


if __name__ == "__main__":
    for game_id in sys.argv[1:] or game_ids():
        measure(game_id)
