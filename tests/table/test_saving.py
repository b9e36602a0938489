"""A state is saved as its changes, and now and then whole."""

import json
import random
from contextlib import suppress

import pytest

from stolik.core import LIBRARY, StolikError
from stolik.core.actions.dice import Chance
from stolik.core.formats.changes import with_changes
from stolik.core.formats.codec import encode_state
from stolik.core.game import game_ids
from stolik.i18n import localise
from stolik.storage.sqlite import SqliteStore
from stolik.table.service import Tables
from tests.server import random_command


def commits_to(store, monkeypatch):
    commits, commit = [], store.commit
    monkeypatch.setattr(store, "commit", lambda each: (commit(each), commits.append(each)))
    return commits


def test_changes_replace_remove_and_insert_records():
    changes = {
        "replaced": {"c": {"id": "c", "n": 1}},
        "removed": ["a", "b", "new", "came-and-went"],
        "inserted": [[0, {"id": "new"}], [2, {"id": "a"}]],
    }
    whole = json.dumps([{"id": key} for key in "abcd"]).encode()
    records = json.loads(with_changes(whole, json.dumps(changes).encode()))
    assert records == [{"id": "new"}, {"id": "c", "n": 1}, {"id": "a"}, {"id": "d"}]


@pytest.mark.parametrize("game", game_ids())
def test_the_store_has_the_very_state_after_each_command_undo_and_redo_on_two_servers(game, monkeypatch):
    store, rng = SqliteStore.in_memory(), random.Random(2)
    servers = [Tables(store, chance=Chance(seed)) for seed in (1, 2)]
    table, commits = servers[0].create(game, "A table", "sample"), commits_to(store, monkeypatch)
    gm = table.id, table.gm_token
    for step in range(60):
        tables = servers[step // 25 % 2]
        view = tables.seated(*gm).view
        earlier = [{"type": "undo", "action": item.action} for item in view.log[-4:]]
        choices = localise({"offers": view.offers[::3], "prompts": view.prompts[:2]}, "en")
        command = rng.choice([*earlier, {"type": "redo"}, *[random_command(choices, rng)] * 9])
        with suppress(StolikError):
            tables.send(*gm, command)
        assert store.load(table.id).state == encode_state(tables.seated(*gm).whole_state()), command
    assert sum(each.changes is not None for each in commits) > 25


def test_what_a_changed_number_writes_does_not_grow_with_the_library(tables, table, monkeypatch):
    gm, commits = (table.id, table.gm_token), commits_to(tables.store, monkeypatch)
    for _ in range(100):
        tables.send(*gm, {"type": "copy", "piece": "creeper", "scene": LIBRARY})
    whole = len(tables.store.load(table.id).state)
    commits.clear()
    for number in range(300):
        tables.send(*gm, {"type": "adjust", "record": "ida", "counter": "oil", "to": number % 2})
    written = [len(each.state or each.changes) for each in commits]
    assert written[-1] < 400 < whole // 40
    # The copies may be written a few times more, and then twice Ida's record on average.
    assert sum(written) < 2 * whole + 300 * 2 * 400
