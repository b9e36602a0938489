"""What the TV shows, and when."""

import pytest

from stolik.web.pages.parts.tv import tv
from stolik.web.pages.render.context import PageContext
from stolik.web.pages.render.screens import PageQuery, Screen
from stolik.web.pages.render.tree import grow, whole
from tests.web.pages.one_hero import TITLE, Table, text_of


@pytest.fixture
def table():
    table = Table()
    yield table
    table.tables.store.close()


def stage(table):
    seated = table.seated(table.seated(table.gm).screen_token)
    page = PageContext(Screen(seated, "", "en", PageQuery(), ["http://127.0.0.1"]), seated)
    part = tv(page)
    return part, lambda inner=part: text_of(whole(grow(page, inner, None)))


def foe_of(table):
    pieces = table.seated(table.ann).game_view.scene.pieces
    return next(piece for piece in pieces if piece.kind == "opponent")


def test_the_code_is_large_until_play_begins(table):
    table.adjust(11)
    table.send(table.ann, "roll", expression="2d6")
    shown, text = stage(table)
    assert "Ann" in text(shown.welcome)
    assert shown.corner is None
    table.attempt()
    shown, _ = stage(table)
    assert shown.welcome is None
    assert not shown.corner.large


def test_a_result_stays_until_the_next_dice_or_the_next_scene(table):
    table.attempt()
    assert stage(table)[0].party.members[0].standing == "due"
    table.accept()
    for number in range(20):
        table.send(table.ann, "say", text=f"Line {number}")
    shown, text = stage(table)
    assert text(shown.spotlight).startswith(TITLE)
    assert "= 7 real dice Partial success" in text(shown.spotlight)
    assert text(shown.lines) == "Ann: Line 18 Ann: Line 19"

    table.attempt()
    shown, _ = stage(table)
    assert (len(shown.spotlight.cards), shown.spotlight.result) == (1, None)
    table.accept()
    table.send(table.gm, "next-scene")
    shown, _ = stage(table)
    assert (shown.spotlight, shown.welcome) == (None, None)


def test_an_undone_or_secret_result_is_not_shown(table):
    table.attempt()
    table.accept()
    table.send(table.gm, "undo")
    table.send(table.gm, "roll", expression="1d20", to="gm")
    shown, text = stage(table)
    assert shown.spotlight is None
    assert text(shown.lines).endswith(f"Undone: {TITLE}")


def test_a_group_counts_only_the_foes_that_all_may_know(table):
    foe = foe_of(table)
    table.send(table.gm, "copy", piece=foe.id, count=3)
    assert len(stage(table)[0].foes.groups[0].standings) == 4
    table.send(table.gm, "conceal", piece=foe.id, hidden=True)
    shown, text = stage(table)
    assert "×3" in text(shown.foes)
    assert "×4" not in text(shown.foes)


def test_a_lone_foes_numbers_go_when_they_are_hidden(table):
    foe = foe_of(table)
    table.send(table.gm, "adjust", record=foe.id, counter="tokens", to=17)
    shown, text = stage(table)
    assert "17" in text(shown.foes)
    table.send(table.gm, "conceal", piece=foe.id, masked=True)
    shown, text = stage(table)
    assert "17" not in text(shown.foes)


def test_a_groups_members_share_a_row_unless_their_numbers_differ_and_may_be_known(table):
    foe = foe_of(table)
    table.send(table.gm, "copy", piece=foe.id, count=2)
    table.send(table.gm, "adjust", record=foe.id, counter="tokens", to=17)
    shown, text = stage(table)
    assert [text(row) for row in shown.foes.groups[0].numbers] == [
        "#2, 3 Minion Tokens 1",
        "#1 Minion Tokens 17",
    ]
    table.send(table.gm, "conceal", piece=foe.id, masked=True)
    shown, text = stage(table)
    assert "17" not in text(shown.foes)


def test_rolls_that_there_is_no_room_for_are_counted(table):
    table.send(table.gm, "copy", piece=table.hero, count=7)
    heroes = [piece.id for piece in table.seated(table.gm).game_view.scene.pieces if piece.playable]
    for hero in heroes[-7:]:
        table.send(table.gm, "act", actor=hero, dice=[3, 4])
    shown, text = stage(table)
    assert len(shown.spotlight.cards) == 6
    assert text(shown.spotlight).endswith("More open rolls: 1")
