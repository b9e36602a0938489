"""A name shows something, and no player passes for the GM."""

import pytest

from stolik.content import read_file
from stolik.core import BadInput
from stolik.core.game import load_game
from stolik.storage.store import SeatInfo
from stolik.table.roster import NameTaken
from stolik_lantern import game

UNSEEN = ["\u3164", "\x00", "\ufe0f", "\u2800 \u200b", "\u0301", "\U000e0041", "\u115f\u1160"]


@pytest.mark.parametrize("name", UNSEEN, ids=ascii)
def test_a_name_that_shows_nothing_is_refused_wherever_it_is_given(tables, table, name):
    anna = tables.join(table.id, table.invite, "Anna")
    piece = tables.seated(table.id, table.gm_token).game_view.scene.pieces[0].id
    for give in (
        lambda: tables.create("lantern", name),
        lambda: tables.update(table.id, name),
        lambda: tables.join(table.id, table.invite, name),
        lambda: tables.send(table.id, anna.token, {"type": "rename-seat", "seat": anna.seat, "name": name}),
        lambda: tables.send(table.id, table.gm_token, {"type": "rename", "piece": piece, "name": name}),
    ):
        with pytest.raises(BadInput, match="show as nothing"):
            give()


@pytest.mark.parametrize(
    "name", ["GM", "gm", "ＧＭ", "G.M.", "G\u200bM", "GМ", "the GM", "Ведущий", "Průvodce", "pruvodce"]
)
def test_no_player_is_called_what_the_gm_is(tables, table, name):
    with pytest.raises(BadInput, match="pass for the GM"):
        tables.join(table.id, table.invite, name)
    anna = tables.join(table.id, table.invite, "Anna")
    with pytest.raises(BadInput, match="pass for the GM"):
        tables.send(table.id, anna.token, {"type": "rename-seat", "seat": anna.seat, "name": name})


@pytest.mark.parametrize("name", ["❤️", "👩‍🚀", "?", "Gemma", "GM's cat", "ー", "한"])
def test_an_unusual_name_is_kept_as_it_is(tables, table, name):
    token = tables.join(table.id, table.invite, name).token
    assert tables.seated(table.id, token).table.seats[-1].name == name


@pytest.mark.parametrize("name", ["Anna\u3164", "An\ufe0fna", "Anna\x00"], ids=ascii)
def test_what_shows_nothing_makes_no_name_different(tables, table, name):
    tables.join(table.id, table.invite, "Anna")
    with pytest.raises(NameTaken):
        tables.join(table.id, table.invite, name)


def test_a_stored_table_keeps_such_names_and_their_owners_can_knock(tables, table):
    state = tables.seated(table.id, table.gm_token).whole_state()
    seats = [SeatInfo(id=f"seat{n}", name=name) for n, name in enumerate(("GM", "\u3164", "\ufe0f"))]
    old = tables.create_from(game, "\u3164", state, seats)
    assert [tables.knock(old.id, old.invite, seat.name).seat for seat in seats] == [seat.id for seat in seats]


@pytest.mark.parametrize("name", ["\u3164", "\ufe0f"], ids=ascii)
def test_a_spreadsheet_gives_no_such_name(name):
    with pytest.raises(BadInput, match="show as nothing"):
        read_file(f"Name\n{name}\n".encode(), "foes.csv", load_game("vazhno"))
