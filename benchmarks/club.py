"""A whole club at once: `python -m benchmarks.club`, or one case of it (see `--help`).

Tables of every game in turn, each 100 commands into its sample, have a GM and four players on the API's
stream. Turns start at random moments at a fixed mean rate, whether or not the server keeps up. A turn is
the GM's view and then a command from it, each on a new connection, and is timed from when it was due to
when the command was acknowledged. A table has one turn at a time.

The baseline is benchmarks/bare.py, with as many streams, sent the same commands at the same rate. CPU and
memory are those of Stolik's processes, without PostgreSQL's. Memory for a table is the growth since the
server started, over the tables. To find the ceiling, the rate rises until the median turn takes 250 ms.
With two servers, a table's streams are spread over both and each request goes to either.
With `--pages`, the seats follow their pages' streams, so the server draws five pages at each turn. A turn is
then the command alone, as a tap on a page is (benchmarks/scripted.py), unless `--views` is given too.
A short run sees no full collection of garbage, so one is asked for at the end, and timed.
"""

import argparse
import asyncio
import gc
import itertools
import random
import resource
import signal
import statistics
import tempfile
import time
from collections import deque
from contextlib import ExitStack
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from benchmarks.harness import (
    api_stream,
    bare_server,
    cpu_seconds,
    listening,
    memory_bytes,
    page_stream,
    rehearse,
    stolen_seconds,
)
from benchmarks.scripted import scripts_for
from stolik.core import GM
from stolik.core.actions.dice import Chance
from stolik.core.game import game_ids
from stolik.storage import back_up_if_due
from stolik.storage.sqlite import SqliteStore
from stolik.table.service import Tables
from stolik.table.tokens import digest, new_token
from tests.seeded import seed_every_turn
from tests.server import Client, random_command
from tests.storage.cluster import Cluster
from tests.storage.places import Place

SATURATED_SECONDS = 0.25
RAMP = (25, 50, 75, 100, 125, 150, 200, 250, 300, 400, 500)
PAGES_RAMP = (20, 50, 75, 100, 125, 150)

TIMED_SERVE = """
import gc, signal, time, stolik.cli
def timed(phase, info, started=[0.0]):
    if phase == "start":
        started[0] = time.perf_counter()
    else:
        print("pause", time.perf_counter() - started[0], flush=True)
gc.callbacks.append(timed)
signal.signal(signal.SIGUSR1, lambda *_: gc.collect())
stolik.cli.main()
"""


class Choices(msgspec.Struct):
    """All of a view that a turn needs. Decoding no more keeps the client's own load down."""

    offers: list[Any]
    prompts: list[Any]


class Result(NamedTuple):
    rate: int
    times: list[float]
    cpu: float
    stolen: float
    commands: list[bytes]

    @property
    def slowest(self):
        return statistics.quantiles(self.times, n=100, method="inclusive")[98]

    def __str__(self):
        return (
            f"{self.rate:4} turns/s: median {statistics.median(self.times) * 1000:.1f} ms, "
            f"99% within {self.slowest * 1000:.1f} ms, {self.cpu * 1000:.2f} ms of CPU a turn, "
            f"{self.stolen:.0%} of a core lost to the host"
        )


def rehearsed():
    """A few tables of each game, well into play."""
    for seed, game in itertools.product(range(4), game_ids()):
        tables, rng = Tables(SqliteStore.in_memory(), chance=Chance(seed)), random.Random(seed)
        table, _ = rehearse(tables, game, rng, 100)
        stored = tables.store.load(table)
        yield stored, list(tables.store.entries(table, 0, stored.length))


def fill(place, count):
    """Each table's tokens, by seat."""
    store, club = place.open(), {}
    for number, (stored, entries) in zip(range(count), itertools.cycle(rehearsed())):
        club[table := f"table{number}"] = tokens = {seat.id: new_token() for seat in stored.info.seats}
        seats = tuple(replace(seat, keys=(digest(tokens[seat.id]),)) for seat in stored.info.seats)
        store.create(replace(stored.info, id=table, seats=seats), stored.state, entries)
    back_up_if_due(store)
    place.close()
    return club


async def request(server, table, token, route, body=b""):
    head = (
        f"{'POST' if body else 'GET'} /api/v1/tables/{table}/{route} HTTP/1.1\r\nHost: 127.0.0.1\r\n"
        f"Authorization: Bearer {token}\r\nConnection: close\r\nContent-Length: {len(body)}\r\n"
    )
    if body:
        head += f"Content-Type: application/json\r\nIdempotency-Key: {new_token()}\r\n"
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    writer.write(head.encode() + b"\r\n" + body)
    answer = await asyncio.wait_for(reader.read(), 120)
    writer.close()
    assert answer.startswith(b"HTTP/1.1 200"), answer[:600]
    return answer.partition(b"\r\n\r\n")[2]


async def load(servers, club, rate, seconds, script=None, taps=None):
    """A `script` is sent in place of the views' own commands. Each table's `taps` are sent with no view."""
    rng, times, commands = random.Random(rate), [], []
    locks = {table: asyncio.Lock() for table in club}

    async def turn(table, due):
        async with locks[table]:
            view = None if taps else await request(rng.choice(servers), table, club[table][GM], "view")
            if taps:
                command = taps[table].popleft()
            elif script:
                command = script.popleft()
            else:
                choices = msgspec.structs.asdict(msgspec.json.decode(view, type=Choices))
                command = msgspec.json.encode(random_command(choices, rng))
            await request(rng.choice(servers), table, club[table][GM], "commands", command)
        times.append(time.monotonic() - due)
        commands.append(command)

    gc.collect()
    cpu, stolen, due = sum(map(cpu_seconds, servers)), stolen_seconds(), time.monotonic()
    async with asyncio.TaskGroup() as turns:
        for table in itertools.islice(itertools.cycle(club), rate * seconds):
            due += rng.expovariate(rate)
            await asyncio.sleep(due - time.monotonic())
            turns.create_task(turn(table, due))
    await asyncio.sleep(0.2)  # The last broadcasts.
    cpu, stolen = sum(map(cpu_seconds, servers)) - cpu, stolen_seconds() - stolen
    return Result(rate, times, cpu / len(times), stolen / seconds, commands)


def seats_of(servers, club):
    spread = itertools.cycle(servers)
    return [Client(next(spread), table, token, seat) for table in club for seat, token in club[table].items()]


def longest_pause(servers):
    lines = [line for server in servers for line in server.output if line.startswith("pause ")]
    return max(float(line.split()[1]) for line in lines) * 1000


def run(tables, count, rates, seconds, pages=False, views=False):
    print(f"{tables} tables of 5 seats on {f'{count} servers with PostgreSQL' if count > 1 else 'SQLite'}")
    if pages:
        print("  each seat on its page")
    with ExitStack() as stack:
        url = stack.enter_context(Cluster(durable=True)).new_database() if count > 1 else None
        place = Place(Path(stack.enter_context(tempfile.TemporaryDirectory())), url)
        club = fill(place, tables)
        # Not timed: a turn at every table, and enough in all to fill the caches of odds.
        warming = min(rates[0], 50)
        runs = [(warming, max(-(-tables // warming), seconds)), *((rate, seconds) for rate in rates)]
        program, taps = TIMED_SERVE, None
        if pages and not views:
            program = "import tests.seeded; tests.seeded.seed_every_turn(by_table=True)" + program
            seed_every_turn(by_table=True)
            taps = scripts_for(place.open(), club, sum(-(-rate * length // tables) for rate, length in runs))
            place.close()
        servers = [stack.enter_context(place.server(command=("-c", program, "serve"))) for _ in range(count)]
        at_rest = sum(map(memory_bytes, servers))
        events = stack.enter_context(listening(seats_of(servers, club), page_stream if pages else api_stream))
        asyncio.run(load(servers, club, *runs[0], taps=taps))
        results = []
        for rate in rates:
            heard = sum(events)
            results.append(last := asyncio.run(load(servers, club, rate, seconds, taps=taps)))
            print(f"  {last}, {(sum(events) - heard) / len(last.times):.1f} events a turn", flush=True)
            if statistics.median(last.times) > SATURATED_SECONDS:
                break
        grown = sum(map(memory_bytes, servers)) - at_rest
        longest = longest_pause(servers)
        for server in servers:
            server.process.send_signal(signal.SIGUSR1)
        time.sleep(3)
    print(f"  collections of garbage: at most {longest:.0f} ms; a full one {longest_pause(servers):.0f} ms")
    print(f"  {at_rest / 2**20:.0f} MB at rest, and {grown / tables / 1024:.0f} kB for each table")

    if pages:
        return
    ours = min(results, key=lambda result: abs(result.rate - 100))
    with bare_server() as server, listening(seats_of([server], club)):
        bare = asyncio.run(load([server], club, ours.rate, seconds, deque(ours.commands)))
    print(f"  bare server:\n  {bare}; Stolik takes {ours.cpu / bare.cpu:.1f} times its CPU", flush=True)


def main():
    parser = argparse.ArgumentParser(description="With no options, every case runs, for about 15 minutes.")
    parser.add_argument("--tables", type=int, help="run one case, with this many tables")
    parser.add_argument("--servers", type=int, default=1, help="more than one share a PostgreSQL")
    parser.add_argument("--rate", type=int, nargs="+", default=RAMP, help="turns a second, in rising order")
    parser.add_argument("--seconds", type=int, default=20, help="at each rate")
    parser.add_argument("--pages", action="store_true", help="follow the pages' streams, not the API's")
    parser.add_argument("--views", action="store_true", help="with --pages, fetch the GM's view too")
    options = parser.parse_args()
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 65_536), most_files))
    gc.disable()  # This client's own pauses, of some 80 ms each, would be timed as the server's.
    if options.tables:
        run(options.tables, options.servers, options.rate, options.seconds, options.pages, options.views)
        return
    run(200, 1, [100], options.seconds * 3)
    for tables, servers in ((1000, 1), (200, 2), (1000, 2)):
        run(tables, servers, options.rate, options.seconds)
    run(200, 1, PAGES_RAMP, options.seconds, pages=True)


if __name__ == "__main__":
    main()
