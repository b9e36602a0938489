"""The desk's parts: its lines, its guide, and what it leaves unread."""

import pytest

from stolik.core import views
from stolik.core.game import game_ids
from stolik.i18n import say
from stolik.web.pages.parts.desk.frame import desk
from stolik.web.pages.render.context import PageContext
from stolik.web.pages.render.pages import whole_page
from stolik.web.pages.render.screens import PageQuery, Screen
from tests.web.pages.test_paging import Desk


def page_of(table, **query):
    return PageContext(Screen(table.seated, "", "en", PageQuery(**query), ["http://127.0.0.1"]), table.seated)


def join(table, name):
    return table.tables.join(table.table.id, table.table.invite, name)


def ids_of(table, stem):
    return [piece.id for piece in table.seated.game_view.scene.pieces if say(piece.name).startswith(stem)]


def test_a_groups_line_has_a_pip_for_each_member_who_takes_part():
    table = Desk("torg")
    table.do("add-threat", name="Rat", count=4)
    first, second, third, fourth = ids_of(table, "Rat")
    table.do("conceal", piece=second, hidden=True)
    table.do("adjust", record=third, counter="shock", to=99)
    table.do("sit-out", actor=fourth)
    parts = desk(page_of(table, group=second))
    line = parts.roster.others[-1]
    assert (line.id, say(line.name), line.left, line.picked) == (first, "Rat", 2, True)
    assert [(pip.mark, pip.hidden) for pip in line.pips] == [
        ("ready", False),
        ("ready", True),
        ("out", False),
    ]
    assert parts.focus.workbench.ids == (first, second, third)


def test_a_groups_line_shows_the_numbers_of_all_or_of_the_one_who_differs():
    table = Desk("torg")
    table.do("add-threat", name="Rat", count=4)
    _, second, third, _ = ids_of(table, "Rat")

    def shown():
        alike = desk(page_of(table)).roster.others[-1].figures
        return alike.members, alike.figures.has.shock

    table.do("adjust", record=third, counter="shock", to=99)
    assert shown() == ((), 0)
    table.do("adjust", record=second, counter="shock", to=3)
    assert shown() == ((2,), 3)


@pytest.mark.parametrize("field", ["me", "group", "scene", "sim", "roll"])
def test_a_query_for_what_is_not_there_picks_nothing(field):
    table = Desk("torg")
    table.do("remove", piece=(removed := ids_of(table, "Wrecker")[0]))
    for wrong in ("nobody", "settings", removed):
        assert desk(page_of(table, **{field: wrong})).focus.workbench is None


def test_the_code_stays_through_any_preparation_until_the_games_first_dice():
    table = Desk("torg")
    for number in range(65):
        table.do("prepare-scene", title=f"Room {number}")
    assert desk(page_of(table)).guide.tasks.next == "invite"
    join(table, "Ann")
    table.do("roll", expression="2d6")
    table.do("next-scene")
    guide = desk(page_of(table)).guide
    assert (guide.tasks.next, guide.begun, guide.invitation is not None) == ("foe", False, True)

    table.do("test", actor=ids_of(table, "Aya")[0], using="charisma", dn=10)
    join(table, "Bob")
    guide = desk(page_of(table)).guide
    assert (guide.begun, guide.invitation) == (True, None)


def test_the_guide_gives_way_to_a_round_but_never_before_a_player_has_come():
    table = Desk("torg")
    table.do("sit-out", actor=ids_of(table, "Bruno")[0], away=False)
    table.do("next-round")
    assert not desk(page_of(table)).guide.begun
    join(table, "Ann")
    assert desk(page_of(table)).guide.begun


@pytest.mark.parametrize("game", game_ids())
def test_no_page_grows_with_the_preparation_or_builds_it(game, monkeypatch):
    table = Desk(game)
    pieces = table.seated.game_view.preparation.scenes
    foe = next(
        p.id for s in (table.seated.game_view.scene, *pieces) for p in s.pieces if p.actor and not p.playable
    )
    queries = [
        {"me": foe, "open": "piece-menu|sheet|away|new-piece"},
        {"tab": "prep", "scene": "library"},
        {"tab": "seats", "scene": table.fight, "open": "library"},
    ]

    def sizes_with_more():
        for _ in range(3):
            table.do("copy", piece=foe, scene="library", count=20)
        table.add(f"[pack]\nformat = 1\ngame = '{game}'\n" + "[[scene]]\ntitle = 'Room'\n" * 60, "rooms.toml")
        with monkeypatch.context() as patch:
            patch.delattr(views, "game_view")
            return [
                len(whole_page(page_of(table, **query), "").partition('id="log"')[0]) for query in queries
            ]

    assert sizes_with_more() == pytest.approx(sizes_with_more(), abs=200)
