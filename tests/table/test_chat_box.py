"""What becomes of a line typed into the chat box."""

import pytest

from stolik.core import BadInput
from stolik.core.formats.plain_text import report_lines
from stolik.core.game import load_game
from stolik.table.chat_box import ChatLine, request_for


def request(text, game="torg", **more):
    return request_for(load_game(game), ChatLine(text=text, **more))


@pytest.mark.parametrize(
    ("text", "expression"),
    [
        *(
            (f"{start}2d6", "2d6")
            for start in ("/r ", "/r", "/R", "/roll", " /Roll  ", "/ r ", "/", "!r ", "\\r ")
        ),
        *((f"{start}2к6", "2к6") for start in ("/к ", "/К", "/р ", "/кщдд ", "/ролл ", ".к ")),
        *((f"{start}２Ｄ６", "２Ｄ６") for start in ("／ｒ\u3000", "／Ｒ", "/ｒ", "・ｒ ", "／ｒｏｌｌ ")),
        ("/rd20", "d20"),
        ("/к20+1", "к20+1"),
        ("/к 20", "20"),
        ("/r(1+2)*3", "(1+2)*3"),
        ("/r nonsense", "nonsense"),
        ("/rt4", "rt4"),
        ("/r up", "up"),
    ],
)
def test_the_ways_to_ask_for_a_roll(text, expression):
    assert request(text, "drd2") == {"type": "roll", "expression": expression, "to": "all"}


@pytest.mark.parametrize(
    "text",
    [
        *(
            "TE",
            "te",
            "tg12+5 # go",
            "TG14 射撃",
            "tg14 shot",
            "te 回避",
            "UP",
            "up10",
            "TG(12+2)",
            "damage 10",
        ),
        *("STG12", "S2D6", "STG12+", "S2D6 罠", "STG12 " + "x" * 600, "x3 2d6", "3#2d6", "x2 te", "2D6=>7"),
    ],
    ids=lambda text: text[:12],
)
def test_a_line_that_cannot_be_talk_needs_no_slash(text):
    assert request(text)["expression"] == text


@pytest.mark.parametrize(
    "text",
    [
        *(
            "up",
            "Up",
            "up we go",
            "up 2 floors",
            "sup",
            "te amo",
            "te te",
            "test",
            "damage 10 to the orc",
            "0bd",
        ),
        *(
            "2d6",
            "2d6 or so",
            "s 2k6",
            "x3 damage",
            "3#1",
            "1 < 2",
            "...",
            ".r",
            "!roll call",
            "/",
            "// aside",
        ),
        "te#" + "x" * 600,
    ],
    ids=lambda text: text[:12],
)
def test_talk_stays_talk(text):
    assert request(text) == {"type": "say", "text": text, "to": "all"}


def test_only_the_tables_own_dice_bot_listens_to_talk():
    assert request("TG14", "drd2")["type"] == "say"


@pytest.mark.parametrize(
    ("text", "cause"),
    [("/w Anna it is a trap", "“/w”"), ("/rol 2d6", "“/rol”"), ("/gmroll d6", "“/gmroll”"), ("/r", "empty")],
)
def test_a_mistyped_command_is_not_said(text, cause):
    with pytest.raises(BadInput, match=cause):
        request(text)


def test_a_second_slash_says_the_line():
    assert request("//me waves")["text"] == "/me waves"


@pytest.fixture
def anna(tables, table):
    return tables.join(table.id, table.invite, "Anna").token


def roll(tables, table, token, expression, **more):
    tables.send(table.id, token, {"type": "roll", "expression": expression, **more})
    return tables.seated(table.id, token).log[-1]


@pytest.mark.parametrize("start", ["3#", "x3 ", "X3 ", "rep3 ", "repeat3 ", "ｘ３\u3000", "х3 "])
def test_a_repeat_rolls_that_many_times(tables, table, anna, start):
    item = roll(tables, table, anna, f"{start}2d6 # hit", dice=[1, 2, 3, 4, 5, 6])
    assert [report.workings[0].total for report in item.reports] == [3, 7, 11]
    assert report_lines(item.reports[1], "en")[0] == "#2 · hit · 2d6"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("x21 d6", "1 to 20 times"),
        ("0#d6", "1 to 20 times"),
        ("x2 501d6", "1,000 in all"),
        ("x2 1000BD", "1,000 in all"),
        ("x2 x2 d6", "only one repeat"),
        ("2#2#d6", "only one repeat"),
    ],
)
def test_a_repeat_has_limits(tables, table, anna, text, cause):
    with pytest.raises(BadInput, match=cause):
        roll(tables, table, anna, text)


@pytest.mark.parametrize("text", ["STG12 罠", "s2d6", "Sx2 2d6", "x2 S2d6", "2#ＳＴＥ"])
def test_an_s_keeps_a_roll_to_its_roller_and_the_gm(tables, table, anna, text):
    boris = tables.join(table.id, table.invite, "Boris").token
    before = tables.seated(table.id, boris).version
    item = roll(tables, table, anna, text)
    assert item.to == "gm"
    assert tables.seated(table.id, table.gm_token).log[-1].id == item.id
    assert tables.seated(table.id, boris).version == before
