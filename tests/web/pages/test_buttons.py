"""Every button of every screen, with all panels open, sends a command that its check accepts."""

import random
import re
from pathlib import Path

import pytest

import stolik
from stolik.core import Command, StolikError
from stolik.core.actions.dice import Chance
from stolik.core.game import installed_games
from stolik.i18n import localise
from stolik.storage.sqlite import SqliteStore
from stolik.table.service import Tables
from tests.server import random_command
from tests.web.pages.reading import commands_of, parsed, queries_of, with_every_panel_open


def refusals_of(seated, buttons):
    for button, command in buttons:
        try:
            request = seated.request(command)
            request.check_sender(seated.seat)
            if isinstance(request, Command):
                request.admit(seated.state, seated.seat)
        except StolikError as refusal:
            yield (command["type"], str(refusal)), (seated.seat.id, command, button.attributes["class"])


PACKS = [(game.id, "sample", 180) for game in installed_games()]
PACKS += [(game.id, "abilities", 45) for game in installed_games() if game.vocabulary]


@pytest.mark.parametrize(("game", "pack", "steps"), PACKS)
@pytest.mark.slow
def test_no_button_is_refused_in_random_play(game, pack, steps):
    tables, rng = Tables(SqliteStore.in_memory(), chance=Chance(1)), random.Random(1)
    table = tables.create(game, "A table", pack)
    tokens = [table.gm_token, *(tables.join(table.id, table.invite, name).token for name in ("Ann", "Bob"))]
    queries, refused, tried = {token: {} for token in tokens}, {}, set()
    for step in range(steps):
        if step % 3 == 0:
            token = rng.choice([table.gm_token, *tokens])
            seated = tables.seated(table.id, token)
            page = parsed(with_every_panel_open(seated, queries[token]))
            buttons = list(commands_of(page))
            tried |= {command["type"] for _, command in buttons}
            refused = dict(refusals_of(seated, buttons)) | refused
            queries[token] = rng.choice([{}, *queries_of(page, queries[token])])
        gm = tables.seated(table.id, table.gm_token)
        tables.send(table.id, table.gm_token, random_command(localise(gm.view, "en"), rng))
    assert refused == {}
    assert len(tried) > 25


def test_no_template_writes_a_command():
    templates = list(Path(stolik.__file__).parent.rglob("*.html"))
    written = re.compile(r"""\{\s*["']type["']\s*:|dict\([^)]*\btype=""")
    assert len(templates) > 50
    writing = [file.name for file in templates if written.search(file.read_text(encoding="utf-8"))]
    assert writing == ["buttons.html"]  # The kit's `adjust`, which plain templates call with an id.
