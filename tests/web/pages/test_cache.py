"""A page that is kept up to date must be the page that would be drawn afresh."""

import random

import pytest
from markupsafe import Markup

from stolik.core import Data
from stolik.core.actions.dice import Chance
from stolik.core.game import game_ids
from stolik.i18n import localise
from stolik.storage.sqlite import SqliteStore
from stolik.table.service import Tables
from stolik.web.pages.render import cache as reuse
from stolik.web.pages.render.context import PageContext
from stolik.web.pages.render.regions import whole_page
from stolik.web.pages.render.screens import PageQuery, Screen
from stolik.web.pages.render.templating import environment
from tests.server import random_command


class Foe(Data):
    id: str
    wounds: int = 0


class Own(Data):
    round: int = 1
    foes: tuple[Foe, ...] = (Foe(id="a"), Foe(id="b"))


@pytest.mark.parametrize("game", game_ids())
def test_kept_pages_match_fresh_ones_through_random_play(game):
    tables, rng = Tables(SqliteStore.in_memory(), chance=Chance(2)), random.Random(2)
    table = tables.create(game, "A table", "sample")
    tokens = [table.gm_token, tables.join(table.id, table.invite, "Anna").token]

    def screen(token):
        return Screen(tables.seated(table.id, token), token, "cs", PageQuery(), ["http://127.0.0.1"])

    def page(screen):
        return whole_page(PageContext(screen, tables.seated(table.id, screen.token)), "")

    kept = [screen(token) for token in tokens]
    for _ in range(40):
        view = localise(tables.seated(table.id, table.gm_token).view, "en")
        tables.send(table.id, table.gm_token, random_command(view, rng))
        for each in kept:
            assert page(each) == page(screen(each.token))


@pytest.mark.parametrize(
    ("template", "before", "after", "drawings"),
    [
        ("{{ own.round }}", "1", "1", 1),
        ("{{ (own.foes | by_id('a')).wounds }}", "0", "0", 1),
        ("{{ (own.foes | by_id('b')).wounds }}", "0", "3", 2),
        ("{{ own.foes[1].wounds }}", "0", "3", 2),
        ("{{ own.foes | sum(attribute='wounds') }}", "0", "3", 2),
        ("{{ (own.foes + own.foes) | sum(attribute='wounds') }}", "0", "6", 2),
        ("{{ '3' in own | json }}", "False", "True", 2),
    ],
)
@pytest.mark.slow
def test_a_part_is_drawn_again_only_if_what_it_read_has_changed(template, before, after, drawings):
    parts, drawn = reuse.PartCache(), []

    def render(context):
        drawn.append(environment(None, "en").from_string(template).render(context))
        return drawn[-1]

    assert parts.draw("part", {}, {"own": Own()}, render) == before
    parts.begin_again()
    assert parts.draw("part", {}, {"own": Own(foes=(Foe(id="a"), Foe(id="b", wounds=3)))}, render) == after
    assert len(drawn) == drawings


def test_a_part_notices_a_list_that_becomes_none():
    parts, render = reuse.PartCache(), environment(None, "en").from_string("{{ own.foes is none }}").render
    assert [parts.draw("part", {}, {"own": own}, render) for own in (Own(), Own(foes=None))] == [
        "False",
        "True",
    ]


def test_a_reused_macro_never_takes_text_for_markup_nor_a_number_for_a_flag():
    tag = environment(None, "en").globals["k"].tag
    assert "<i>" in tag(Markup("<i>"))
    assert "&lt;i&gt;" in tag("<i>")
    assert ">1<" in tag(1)
    assert ">True<" in tag(True)
    assert f">{10**30}<" in tag(10**30)
