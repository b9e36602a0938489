"""A table that uses all of a campaign's rules: its pack, and every button of its pages."""

import pytest

from stolik.content import read_file, write_preparation
from stolik.core.actions.dice import Chance
from stolik.core.play import new_state
from stolik.games.torg import game
from stolik.games.torg.cards.cosm_cards import CosmCard
from stolik.games.torg.characters.character import Hero
from stolik.games.torg.reality.axioms import Axioms
from stolik.storage.sqlite import SqliteStore
from stolik.table.service import Tables
from tests.content.files import read
from tests.web.pages.reading import commands_of, parsed, with_every_panel_open
from tests.web.pages.test_buttons import refusals_of

PACK = """
[pack]
format = 1
game = "torg"

[[hero]]
name = "Wren"
cosm = "aysle"
race = { name = "Pixie", strength = 8, size = "tiny" }
xp = 17
xp_earned = 60
money = 1200
items = [{ name = "Flare", count = 3 }]
own_skills = [{ name = "Lasso", attribute = "dexterity" }]
weapons = [{ name = "Rope", skill = { own = "Lasso" }, melee = true }]
perks = [{ name = "Elf sight", cosm = "aysle" }]

[[cosm-card]]
title = "Flat tyre"
cosm = "core-earth"
copies = 2
"""


@pytest.fixture
def table():
    """The GM's seat and Ann's, after her hero has played one cosm card and been dealt another."""
    tables = Tables(SqliteStore.in_memory())
    opened = tables.create_from(game, "A table", new_state(game, Chance(1), read(PACK).pack))
    ann = tables.join(opened.id, opened.invite, "Ann").token
    hero = tables.seated(opened.id, ann).state.one(Hero).id
    tables.send(opened.id, ann, {"type": "play-cosm-card", "hero": hero})
    tables.send(opened.id, opened.gm_token, {"type": "deal-cosm-cards"})
    return [tables.seated(opened.id, token) for token in (opened.gm_token, ann)]


def test_a_pack_gives_a_cosms_axioms_and_a_races_size_and_is_written_again_without_the_deal(table):
    records = read_file(write_preparation(game, table[0].state).data).pack.records
    [wren], [card] = ([each for each in records if isinstance(each, kind)] for kind in (Hero, CosmCard))
    assert (wren.axioms, wren.size) == (Axioms(magic=24, social=16, spirit=18, tech=14), "tiny")
    assert (wren.xp, wren.money, wren.race.strength, wren.items[0].count) == (17, 1200, 8, 3)
    assert (card.copies, card.held_by, card.waiting) == (2, (), ())


@pytest.mark.parametrize(
    ("seat", "reached"),
    [
        (0, "settle-cosm-card write-cosm-card erase-cosm-card deal-cosm-cards award-experience set-campaign"),
        (1, "play-cosm-card buy-trait buy-perk set-experience set-race count-money count-item set-axioms"),
    ],
)
def test_each_command_has_a_button_that_works(table, seat, reached):
    queries = ({}, {"edit": table[seat].state.one(Hero).id})
    pages = [parsed(with_every_panel_open(table[seat], query)) for query in queries[: seat + 1]]
    buttons = [each for page in pages for each in commands_of(page)]
    assert dict(refusals_of(table[seat], buttons)) == {}
    assert set(reached.split()) - {command["type"] for _, command in buttons} == set()


@pytest.mark.parametrize(
    ("zone", "said"),
    [
        ('cosm = "core-earth"', None),
        ('cosm = "aysle"', "has no deck: Aysle"),
        ("axioms = { magic = 1 }", "has no cosm"),
    ],
)
def test_the_gm_is_told_why_no_cosm_card_is_dealt(zone, said):
    pack = PACK.replace('game = "torg"', f'game = "torg"\nopening = "here"\n[[scene]]\nid = "here"\n{zone}')
    tables = Tables(SqliteStore.in_memory())
    opened = tables.create_from(game, "A table", new_state(game, Chance(1), read(pack).pack))
    desk = with_every_panel_open(tables.seated(opened.id, opened.gm_token))
    assert said in desk if said else "No card is dealt" not in desk
