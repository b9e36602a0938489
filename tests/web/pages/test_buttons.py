"""Templates write commands of their own, which the conformance suite never sees."""

import json
import random
from html.parser import HTMLParser

import pytest

from stolik.core import StolikError
from stolik.core.actions.dice import Chance
from stolik.core.game import game_ids
from stolik.i18n import localise
from stolik.storage.sqlite import SqliteStore
from stolik.table.service import Tables
from stolik.web.pages.render.context import PageContext
from stolik.web.pages.render.pages import whole_page
from stolik.web.pages.render.screens import PageQuery, Screen
from tests.server import random_command


class Buttons(HTMLParser):
    """The commands of the buttons that can be tapped. One that fetches its odds shows its own refusal."""

    def __init__(self, page):
        super().__init__()
        self.commands, self._open = [], None
        self.feed(page)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if tag == "button" and "data-command" in given and not given.keys() & {"disabled", "data-api"}:
            self._open = json.loads(given["data-command"])
        elif "data-odds" in given:
            self._open = None

    def handle_endtag(self, tag):
        if tag == "button" and self._open:
            self.commands.append(self._open)
            self._open = None


def buttons_of(seated, me):
    screen = Screen(seated, "", "en", PageQuery(me=me), ["http://127.0.0.1"])
    return Buttons(whole_page(PageContext(screen, seated), "")).commands


@pytest.mark.parametrize("game", game_ids())
def test_no_button_is_refused_in_random_play(game):
    tables, rng = Tables(SqliteStore.in_memory(), chance=Chance(1)), random.Random(1)
    table = tables.create(game, "A table", "sample")
    tokens = [table.gm_token, *(tables.join(table.id, table.invite, name).token for name in ("Ann", "Bob"))]
    refused, tried = {}, set()
    for step in range(200):
        gm = tables.seated(table.id, table.gm_token)
        if step % 3 == 0:
            seated = tables.seated(table.id, rng.choice(tokens))
            mine = [piece.id for piece in seated.view.game.scene.pieces if piece.mine]
            for command in buttons_of(seated, rng.choice(mine or [""])):
                tried.add(command["type"])
                try:
                    seated.preview(seated.request(command))
                except StolikError as refusal:
                    refused.setdefault((command["type"], str(refusal)), (seated.seat.id, command))
        tables.send(table.id, table.gm_token, random_command(localise(gm.view, "en"), rng))
    assert refused == {}
    assert len(tried) > 10
