"""A page that is kept up to date by its changed parts must be the page that would be drawn afresh."""

import random
import re

import pytest

from stolik.core.actions.dice import Chance
from stolik.core.game import game_ids
from stolik.i18n import localise
from stolik.storage.sqlite import SqliteStore
from stolik.table.service import Tables
from stolik.web.pages.render.context import PageContext
from stolik.web.pages.render.pages import changed_parts, whole_page
from stolik.web.pages.render.screens import PageQuery, Screen
from tests.server import random_command


def assembled(parts, path="0"):
    return re.sub(r"<!--#(.*?)-->", lambda hole: assembled(parts, f"{path}/{hole[1]}"), parts[path])


@pytest.mark.parametrize("game", game_ids())
def test_kept_pages_match_fresh_ones_through_random_play(game):
    tables, rng = Tables(SqliteStore.in_memory(), chance=Chance(2)), random.Random(2)
    table = tables.create(game, "A table", "sample")
    tokens = [table.gm_token, tables.join(table.id, table.invite, "Anna").token]

    def screen(token):
        return Screen(tables.seated(table.id, token), token, "cs", PageQuery(), ["http://127.0.0.1"])

    def now(screen):
        return PageContext(screen, tables.seated(table.id, screen.token))

    kept = [(screen(token), {}) for token in tokens]
    for _ in range(40):
        view = localise(tables.seated(table.id, table.gm_token).view, "en")
        tables.send(table.id, table.gm_token, random_command(view, rng))
        for each, parts in kept:
            parts |= changed_parts(now(each))
            assert assembled(parts) in whole_page(now(screen(each.token)), "")
