"""Hundreds of `kill -9` during random play, on both stores: `python -m benchmarks.kills [KILLS] [STORE]`.

A table of each game is played over HTTP, each command retried under its idempotency key until it is
answered. The server is killed at a random moment after 5 to 40 commands, and started again; PostgreSQL
itself crashes at every tenth kill. At the end each journal must be exactly the acknowledged commands, in
order, each state the sum of its journal, and old keys must still get their first answers. Every eighth
turn writes a page, sends a picture or stocks the library, and each of those must be there, byte for byte.
"""

import sys
import tempfile
from contextlib import nullcontext
from pathlib import Path

from tests.storage.cluster import Cluster
from tests.storage.killing import play_through_kills
from tests.storage.places import Place


def run(store, kills):
    with (
        tempfile.TemporaryDirectory() as folder,
        Cluster(durable=True) if store == "postgres" else nullcontext() as cluster,
        Place(Path(folder), cluster and cluster.new_database()).server() as server,
    ):
        tally = play_through_kills(server, kills, seed=store, cluster=cluster)
    print(
        f"{store:8} {kills} kills, {tally['commands']} commands acknowledged, "
        f"{tally['pages']} pages, {tally['pictures']} pictures, {tally['adventures']} adventures, "
        f"{tally['retried']} requests retried: none lost, none twice"
    )


if __name__ == "__main__":
    for name in sys.argv[2:] or ("sqlite", "postgres"):
        run(name, int(sys.argv[1]) if sys.argv[1:] else 300)
