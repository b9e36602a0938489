"""A page that is kept up to date by its changed parts must be the page that would be drawn afresh."""

import random
import re
from types import SimpleNamespace

import pytest
from jinja2 import DictLoader, Environment
from markupsafe import Markup

from stolik.core import Part, panel
from stolik.core.actions.dice import Chance
from stolik.core.game import game_ids
from stolik.i18n import localise
from stolik.storage.sqlite import SqliteStore
from stolik.table.service import Tables
from stolik.web.pages.render.context import PageContext
from stolik.web.pages.render.pages import changed_parts, whole_page
from stolik.web.pages.render.screens import PageQuery, Screen
from stolik.web.pages.render.tree import changes, grow, whole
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


class Row(Part):
    id: str
    wounds: object = 0


class Rows(Part):
    rows: tuple[Part, ...]


_TEMPLATES = {
    "game/test_tree.html": """
        {% macro row(p) %}<li>{{ p.id }} {{ p.wounds }}</li>{{ drawn.append(p.id) or "" }}{% endmacro %}
        {% macro rows(p) %}<ul>{% for row in p.rows %}{{ row }}{% endfor %}</ul>{% endmacro %}
    """,
    "parts/closed.html": "{% macro panel(p) %}<div>{{ p.body or '' }}</div>{% endmacro %}",
}


@pytest.fixture
def page():
    jinja = Environment(loader=DictLoader(_TEMPLATES), autoescape=True)
    jinja.globals["drawn"] = drawn = []
    screen = SimpleNamespace(jinja=jinja, opened=())
    return SimpleNamespace(screen=screen, drawn=drawn, make=lambda make, *args: make(None, None, *args))


def sent(page, before, after):
    old = grow(page, before, None)
    page.drawn.clear()
    return [re.sub(r" data-[^>]*|#\w+", "", html) for html in changes(grow(page, after, old), old).values()]


def test_only_the_part_that_differs_is_drawn_and_sent(page):
    before, after = (Rows(rows=(Row(id="a"), Row(id="b", wounds=wounds))) for wounds in (0, 3))
    assert sent(page, before, after) == ["<li>b 3</li>"]
    assert page.drawn == ["b"]


def test_a_list_that_grows_is_sent_without_the_parts_that_the_page_has(page):
    after = Rows(rows=(Row(id="b"), Row(id="a")))
    assert sent(page, Rows(rows=(Row(id="a"),)), after) == ["<ul><!----><!----></ul>", "<li>b 0</li>"]


def test_a_page_that_connects_again_is_sent_what_it_lacks(page):
    html = whole(grow(page, Rows(rows=(Row(id="a"), Row(id="b"))), None))
    have = set(re.findall(r'data-digest="(\w+)"', html))
    now = grow(page, Rows(rows=(Row(id="a", wounds=1), Row(id="b"))), None)
    assert [html.partition(">")[2] for html in changes(now, None, have).values()] == ["a 1</li>"]


def test_two_pages_share_a_drawing(page):
    grow(page, Row(id="a"), None)
    grow(page, Row(id="a"), None)
    assert page.drawn == ["a"]


def test_a_shared_drawing_never_takes_text_for_markup_nor_a_number_for_a_flag(page):
    values = [Markup("<i>"), "<i>", 1, True, 10**30]
    shown = [whole(grow(page, Row(id="a", wounds=value), None)).partition(">a ")[2] for value in values]
    assert shown == [f"{text}</li>" for text in ("<i>", "&lt;i&gt;", 1, True, 10**30)]


def test_text_that_spells_a_hole_stays_text(page):
    assert "&lt;!--#0--&gt;" in whole(grow(page, Rows(rows=(Row(id="a", wounds="<!--#0-->"),)), None))


def test_a_panel_is_made_only_while_it_is_open_and_then_follows_the_table(page):
    wounds = iter([1, 2])
    rows = Rows(rows=(panel("more", "More", lambda state, seat: Row(id="a", wounds=next(wounds))),))
    assert "<li" not in whole(grow(page, rows, None))
    page.screen.opened = {"more"}
    assert sent(page, rows, rows) == ["<li>a 2</li>"]
