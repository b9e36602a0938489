"""The log as a page draws it: long rolls, searches, older entries and the recap."""

import re

import pytest

from stolik.storage.sqlite import SqliteStore
from stolik.table.service import Tables
from stolik.web.pages.parts import log as parts
from stolik.web.pages.parts.rolls import announcements
from stolik.web.pages.render.context import PageContext
from stolik.web.pages.render.recap import recap
from stolik.web.pages.render.screens import PageQuery, Screen
from stolik.web.pages.render.tree import grow, whole


def entries_of(log):
    return [entry for stretch in log.stretches for entry in stretch.entries]


class Player:
    def __init__(self):
        self.tables = Tables(SqliteStore.in_memory())
        self.table = self.tables.create("torg", "A table", "sample")
        self.token = self.tables.join(self.table.id, self.table.invite, "Žofie").token

    @property
    def seated(self):
        return self.tables.seated(self.table.id, self.token)

    def send(self, kind, **fields):
        return self.tables.send(self.table.id, self.token, {"type": kind, **fields})

    def screen(self, **wanted):
        return Screen(self.seated, "", "en", PageQuery(**wanted), ["http://127.0.0.1"])

    def moment(self, screen=None):
        return PageContext(screen or self.screen(), self.seated)

    def entries(self, screen=None):
        """The HTML of each entry, by its id."""
        page = self.moment(screen)
        return {entry.id: whole(grow(page, entry, None)) for entry in entries_of(parts.log(page))}

    def recap(self):
        return recap(self.seated, "en")


@pytest.fixture
def player():
    player = Player()
    yield player
    player.tables.store.close()


def dice_in(html):
    return len(re.findall(r'class="die[ "]', html))


def test_an_entry_shows_thirty_dice_and_counts_the_rest(player):
    line = player.send("roll", expression="100d6", dice=[2] * 100)
    entry = player.entries()[line.id]
    assert dice_in(entry) == 30
    assert "and 70 more" in entry
    assert "<b>200</b>" in entry
    assert "and 70 more = 200" in player.recap()
    assert len(player.seated.log[-1].reports[0].workings[0].dice) == 100


def test_thirty_dice_are_shown_whole(player):
    line = player.send("roll", expression="30d6")
    entry = player.entries()[line.id]
    assert dice_in(entry) == 30
    assert "more" not in entry


@pytest.mark.parametrize(
    "expression",
    ["1000d2!", "x20 50d2!", "1000BD", "+".join(["d2"] * 160), "*".join(["6d2"] * 120), "+".join("1" * 250)],
    ids=lambda expression: expression[:10],
)
def test_no_roll_makes_a_large_entry(player, expression):
    line = player.send("roll", expression=expression)
    assert dice_in(player.entries()[line.id]) <= 60
    assert len(player.entries()[line.id]) < 20_000
    page = player.moment()
    assert len(re.sub("<[^>]*>", "", whole(grow(page, announcements(page, ()), None)))) < 2000


def test_a_search_for_a_name_finds_that_players_talk_and_rolls(player):
    own = [player.send("say", text="Hello").id, player.send("roll", expression="2d6").id]
    other = player.tables.send(player.table.id, player.table.gm_token, {"type": "say", "text": "Hello"}).id
    found = [item.id for item in player.seated.log_page(search="zofie").entries]
    assert found[-2:] == own
    assert other not in found


def test_older_entries_join_the_latest_until_the_log_begins(player):
    lines = [player.send("say", text=f"Line {number}").id for number in range(600)]
    log, seen = parts.log(player.moment()), set()
    while log.before:
        top = entries_of(log)[0].id
        log = parts.log(player.moment(player.screen(before=log.before)))
        shown = [entry.id for entry in entries_of(log)]
        assert top in shown[1:]
        assert len(shown) <= 480
        seen |= set(shown)
    assert seen >= set(lines)


@pytest.mark.parametrize("wanted", [{"search": "butler"}, {"before": "~2"}])
def test_a_page_that_looks_back_loses_a_line_when_it_is_withdrawn(player, wanted):
    line = player.send("say", text="The butler did it")
    for _ in range(70):
        player.send("say", text="And then?")
    screen = player.screen(**wanted)
    assert line.id in player.entries(screen)
    player.send("core-withdraw", entry=line.id)
    assert line.id not in player.entries(screen)
    assert "butler" not in player.recap()


def test_characters_that_act_on_text_reach_neither_the_recap_nor_the_log(player):
    player.send("rename-seat", seat=player.seated.seat.id, name="An\u202ena")
    line = player.send("say", text="red\x1b\x9b\x00 \u202ealert\u2066")
    assert "- **Anna:** red alert\n" in player.recap()
    assert "red alert" in player.entries()[line.id]
