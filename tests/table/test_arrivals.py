"""Who sits at the table, and whom they play, when the GM takes things back."""

import pytest

from stolik.core import Actor, BadInput, NotFound
from stolik.table.roster import NameTaken, WrongInvitation
from stolik.table.tokens import Unauthorized

UNDO = {"type": "undo"}


@pytest.fixture
def gm(tables, table):
    return lambda command: tables.send(table.id, table.gm_token, command)


def seats(tables, table):
    state = tables.seated(table.id, table.gm_token).whole_state()
    return {actor.id: actor.seat for actor in state.all(Actor) if actor.playable}


def test_undo_gives_no_actor_back_to_a_removed_seat(tables, table, gm):
    anna = tables.join(table.id, table.invite, "Anna")
    tables.send(table.id, anna.token, {"type": "claim", "actor": "tom"})
    gm({"type": "remove-seat", "seat": anna.seat})
    gm(UNDO)
    assert seats(tables, table) == {"ida": None, "tom": None}
    boris = tables.join(table.id, table.invite, "Boris")
    assert seats(tables, table)["ida"] == boris.seat


def test_removing_a_player_can_replace_the_invitation_in_the_same_step(tables, table, gm):
    anna, boris = (tables.join(table.id, table.invite, name) for name in ("Anna", "Boris"))
    gm({"type": "remove-seat", "seat": anna.seat, "new_invite": True})
    for way in (tables.join, tables.knock):
        with pytest.raises(WrongInvitation):
            way(table.id, table.invite, "Anna")
    assert tables.seated(table.id, boris.token).seat.id == boris.seat
    tables.join(table.id, tables.seated(table.id, table.gm_token).invite, "Cyril")


def test_no_knock_leads_back_to_a_removed_seat(tables, table, gm):
    anna = tables.join(table.id, table.invite, "Anna")
    waiting = tables.knock(table.id, table.invite, "Anna")
    gm({"type": "remove-seat", "seat": anna.seat})
    assert tables.seated(table.id, table.gm_token).table.knocks == ()
    with pytest.raises(Unauthorized, match="does not open"):
        tables.seated(table.id, waiting.token)
    with pytest.raises(NotFound):
        tables.knock(table.id, table.invite, "Anna")


def test_a_player_has_a_hero_after_an_undo_that_takes_their_arrival_with_it(tables, table, gm):
    gm({"type": "claim", "actor": "ida"})
    gm({"type": "sit-out", "actor": "ida"})
    anna = tables.join(table.id, table.invite, "Anna")
    gm(UNDO)
    assert seats(tables, table) == {"ida": None, "tom": anna.seat}


def test_a_player_who_is_seated_again_keeps_their_hero_if_it_is_free(tables, table, gm):
    first = gm({"type": "claim", "actor": "tom"})
    gm({"type": "sit-out", "actor": "tom"})
    hiding = gm({"type": "conceal", "piece": "ida", "hidden": True})
    anna = tables.join(table.id, table.invite, "Anna")
    for done in (hiding, first):
        gm(UNDO | {"action": done.action})
    assert seats(tables, table) == {"ida": None, "tom": anna.seat}


def test_characters_that_show_as_nothing_make_neither_a_name_nor_another_one(tables, table):
    anna = tables.join(table.id, table.invite, "Anna")
    with pytest.raises(NameTaken):
        tables.join(table.id, table.invite, "An\u200bna")
    with pytest.raises(BadInput, match="blank"):
        tables.join(table.id, table.invite, "\u200b \ufeff")
    with pytest.raises(BadInput, match="blank"):
        tables.send(table.id, anna.token, {"type": "rename-seat", "seat": anna.seat, "name": "\u2060"})
