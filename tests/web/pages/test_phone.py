"""What a player's screen is made of, and whose move it is."""

import pytest
from litestar.testing import TestClient

from stolik.i18n import msg, say
from stolik.storage import StorageError
from stolik.storage.sqlite import SqliteStore
from stolik.table.campaigns import AddFile, read_for
from stolik.table.service import Tables
from stolik.web.app import create_app
from stolik.web.pages.parts import rolls
from stolik.web.pages.parts.phone import phone
from stolik.web.pages.render.context import PageContext
from stolik.web.pages.render.pages import whole_page
from stolik.web.pages.render.screens import PageQuery, Screen
from stolik.web.site import Site


class Table:
    def __init__(self, game, pack="sample"):
        self.tables = Tables(SqliteStore.in_memory())
        self.made = self.tables.create(game, "A table", pack)
        self.gm = self.made.gm_token
        self.ann, self.bob = self.join("Ann"), self.join("Bob")

    def join(self, name):
        return self.tables.join(self.made.id, self.made.invite, name).token

    def seated(self, token):
        return self.tables.seated(self.made.id, token)

    def do(self, token, kind, **fields):
        self.tables.send(self.made.id, token, {"type": kind} | fields)

    def accept(self, token, *dice):
        options = [each.command for each in self.seated(token).prompts[-1].options]
        answer = next(each for each in options if each.option == "accept")
        self.do(
            token, "answer", roll=answer.roll, step=answer.step, who=answer.who, option="accept", dice=dice
        )

    def page(self, token, **query):
        seated = self.seated(token)
        return PageContext(Screen(seated, "", "en", PageQuery(**query), ["http://127.0.0.1"]), seated)

    def get(self, path, token, accept="*/*"):
        http = TestClient(create_app(Site(self.tables, "key", ("127.0.0.1", 1))))
        return http.get(f"/t/{self.made.id}/{path}", headers={"cookie": f"stolik={token}", "accept": accept})

    def whose_move(self):
        return [name for name in ("gm", "ann", "bob") if rolls.is_your_move(self.seated(getattr(self, name)))]


@pytest.fixture
def shot():
    """Aya has rolled a 19 at the villain, who has Possibilities to soak with."""
    table = Table("torg")
    table.do(table.gm, "next-scene", scene="lamp")
    table.do(table.gm, "core-fit-foes", as_written=True)
    table.do(table.ann, "attack", actor="aya", using="weapon-0", targets=["warden"], dice=[19])
    return table


def faces(part):
    return [die.face for working in part.report.workings for die in working.dice]


def test_ones_own_dice_stay_above_the_follow_up_however_much_is_said(shot):
    [thread] = phone(shot.page(shot.ann)).now.front
    assert (thread.result, faces(thread.card.report)) == (None, [19])

    shot.accept(shot.ann, 5)
    for _ in range(5):
        shot.do(shot.bob, "say", text="Well?")
    [thread] = phone(shot.page(shot.ann)).now.front
    assert say(thread.card.awaited.names[0][0]) == "GM"
    assert faces(thread.result)[0] == 19

    his = phone(shot.page(shot.bob)).now
    assert (his.front, [thread.result for thread in his.others]) == ((), [None])


def test_the_gms_answers_for_a_player_are_made_only_when_opened(shot):
    [card] = rolls.cards(shot.page(shot.gm))
    assert "Adds a d20" not in whole_page(shot.page(shot.gm), "")
    assert "Adds a d20" in whole_page(shot.page(shot.gm, open=f"answer {card.id}"), "")


def test_it_is_the_move_of_whom_a_roll_waits_for(shot):
    assert shot.whose_move() == ["ann"]
    shot.accept(shot.ann, 5)
    assert shot.whose_move() == ["gm"]


def test_it_is_the_move_of_whose_character_is_due():
    table = Table("torg")
    assert table.whose_move() == []
    table.do(table.gm, "next-round", card={"first": "heroes"})
    assert table.whose_move() == ["ann", "bob"]
    table.do(table.gm, "next-round", card={"first": "villains"})
    assert table.whose_move() == ["gm"]


def test_only_its_own_seat_is_told_whose_move_it_is(shot):
    ann, bob = (shot.seated(token).seat.id for token in (shot.ann, shot.bob))
    assert shot.get(f"{ann}/your-move", shot.ann).json() is True
    assert shot.get(f"{bob}/your-move", shot.bob).json() is False
    assert shot.get("gm/your-move", shot.bob).status_code == 401


def test_a_table_that_storage_refuses_does_not_blame_the_link(monkeypatch):
    def refuse(*_):
        raise StorageError(msg("storage-locked"))

    table = Table("torg")
    monkeypatch.setattr(table.tables, "seated", refuse)
    page = table.get("gm", table.gm, "text/html")
    assert page.status_code == 503
    assert "<h1>The table cannot be opened just now</h1>" in page.text
    assert "The database is locked" in page.text
    assert "QR code" not in page.text


def test_the_lessons_make_way_for_play_and_greet_a_late_player():
    table = Table("vazhno")
    lessons = phone(table.page(table.ann)).now.lessons
    assert (len(lessons.cards), lessons.fresh, lessons.only_if_asked) == (3, True, False)
    table.do(table.gm, "say", text="A bell tolls.")
    late = table.join("Cy")
    assert [phone(table.page(each)).now.lessons.fresh for each in (table.ann, late)] == [False, True]


@pytest.mark.parametrize("game", ["drd2", "torg"])
def test_the_lessons_greet_a_player_who_has_just_made_a_hero(game):
    table = Table(game, None)
    table.do(table.ann, "add-hero", name="Wick")
    now = phone(table.page(table.ann)).now
    assert (now.lessons.fresh, now.lessons.only_if_asked, now.scene) == (True, False, None)


def test_the_lessons_wait_for_a_character():
    table = Table("vazhno", None)
    assert phone(table.page(table.ann)).now.lessons.only_if_asked


def test_a_phone_shows_the_hero_that_its_player_has_brought():
    table = Table("drd2")
    his = phone(table.page(table.bob))
    file = table.seated(table.bob).character_file(his.act.me, "en")
    pack = read_for(table.seated(table.ann), file.data, file.name).pack
    table.tables.send_request(
        table.made.id, table.ann, lambda _: AddFile(pack=pack, title="A hero"), None, b""
    )
    assert say(phone(table.page(table.ann)).top.name).startswith(say(his.top.name))
