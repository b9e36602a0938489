"""Turns that are worked out beforehand, so that a benchmark sends a command as a page does, with no view.

Dice and ids are seeded by the table and the length of its journal, here and in the server (tests/seeded.py).
"""

import random
from collections import deque

import msgspec

from stolik.core import GM
from stolik.i18n import localise
from stolik.storage.sqlite import SqliteStore
from stolik.table.service import Tables
from tests.server import random_command


def scripts_for(store, club, turns):
    """So many random commands for each of the club's tables. Call `seed_every_turn` first."""
    rng, scripts = random.Random(1), {}
    for table, tokens in club.items():
        stored, tables = store.load(table), Tables(SqliteStore.in_memory())
        tables.store.create(stored.info, stored.state, store.entries(table, 0, stored.length))
        scripts[table] = deque()
        for _ in range(turns):
            view = tables.seated(table, tokens[GM]).view
            command = random_command(localise({"offers": view.offers, "prompts": view.prompts}, "en"), rng)
            tables.send(table, tokens[GM], command)
            scripts[table].append(msgspec.json.encode(command))
        tables.store.close()
    return scripts
