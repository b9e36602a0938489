"""A version is worked out without building the view, so random play holds the two together."""

import random
from contextlib import suppress

import pytest

from stolik.core import StolikError, views
from stolik.core.actions.dice import Chance
from stolik.core.game import game_ids
from stolik.i18n import localise
from stolik.storage.sqlite import SqliteStore
from stolik.table.service import Tables
from tests.server import random_command


def unannounced(view, rng):
    """Things that the GM does with no word to the players, which they may or may not see."""
    piece, scene = rng.choice(view["game"]["scene"]["pieces"]), view["game"]["scene"]["id"]
    return rng.choice(
        [
            {"type": "conceal", "piece": piece["id"], "hidden": not piece["hidden"]},
            {"type": "conceal", "piece": piece["id"], "masked": not piece["masked"]},
            {"type": "write-notes", "piece": piece["id"], "notes": str(rng.random())},
            {"type": "edit-scene", "scene": scene, rng.choice(["text", "notes"]): str(rng.random())},
            random_command(view, rng) | {"secret": True},
            {"type": "undo"},
        ]
    )


@pytest.mark.parametrize("game", game_ids())
@pytest.mark.slow
def test_a_version_changes_exactly_when_the_rest_of_the_view_does(game):
    tables, rng = Tables(SqliteStore.in_memory(), chance=Chance(1)), random.Random(1)
    table = tables.create(game, "A table", "sample")
    tokens = [table.gm_token, tables.seated(table.id, table.gm_token).screen_token]
    tokens += [tables.join(table.id, table.invite, name).token for name in ("Anna", "Boris")]

    def all_views():
        return [tables.seated(table.id, token).view for token in tokens]

    unchanged = 0
    for _ in range(120):
        before = all_views()
        choose = unannounced if rng.random() < 0.4 else random_command
        with suppress(StolikError):
            tables.send(table.id, table.gm_token, command := choose(localise(before[0], "en"), rng))
            for old, new in zip(before, all_views(), strict=True):
                same = (old.game, old.offers, old.prompts, old.log) == (
                    new.game,
                    new.offers,
                    new.prompts,
                    new.log,
                )
                assert (old.version == new.version) == same, command
                unchanged += same
    assert unchanged
    restarted = Tables(tables.store)
    assert [restarted.seated(table.id, token).view for token in tokens] == all_views()


def test_an_unseen_change_costs_no_offers_and_no_view_of_the_gms(tables, table, monkeypatch):
    anna, gm = tables.join(table.id, table.invite, "Anna").token, (table.id, table.gm_token)
    tables.send(*gm, {"type": "conceal", "piece": "creeper", "masked": True})
    version, viewers, view = tables.seated(table.id, anna).version, [], views.game_view
    monkeypatch.delattr(views, "offers")
    monkeypatch.setattr(views, "game_view", lambda *given: viewers.append(given[-1].id) or view(*given))
    tables.send(*gm, {"type": "adjust", "record": "creeper", "counter": "dread", "by": 1})
    tables.send(*gm, {"type": "copy", "piece": "creeper", "scene": "library"})
    tables.send(*gm, {"type": "prepare-scene", "title": "Later"})
    assert tables.seated(table.id, anna).version == version
    assert viewers
    assert "gm" not in viewers
