"""Every expected total here is worked by hand from the faces given."""

import pickle

import pytest

import stolik
from stolik.core.actions.dice import RandomFaces
from stolik.core.formats.plain_text import report_lines
from stolik.notation import BadExpression, reading, roll_expression


@pytest.mark.parametrize(
    ("text", "faces", "total"),
    [
        ("2d6+3", [2, 5], 10),
        ("d20", [17], 17),
        ("2d%", [100, 1], 101),
        ("d4-d6", [1, 6], -5),
        ("2+3*d4", [4], 14),
        ("(2+3)*d4", [4], 20),
        ("10-(d4-2)-1", [1], 10),
        ("-7/2", [], -4),
        ("7/-2", [], -4),
        ("0-7/2", [], -3),
        ("-(7/2)", [], -3),
        ("7/2*2", [], 6),
        ("100/7/2", [], 7),
        ("2--3", [], 5),
        ("+-+d6", [3], -3),
        ("007", [], 7),
        ("0d6", [], 0),
        ("0d6!kh2", [], 0),
        ("3d1", [1, 1, 1], 3),
        ("2d6+2>=9", [3, 4], 1),
        ("2d6+2>9", [3, 4], 0),
        ("d6<d6", [3, 4], 1),
        ("d6<=3", [3], 1),
        ("d6=3", [3], 1),
        ("d6==3", [4], 0),
        ("d6<>3", [4], 1),
        ("d6!=6", [6], 0),
        ("d6! = 8", [6, 2], 1),
        ("d6!>=8", [6, 2], 1),
        ("(d20>=10)*2d6", [10, 3, 4], 7),
        ("2d6!", [6, 6, 1, 2], 15),
    ],
)
def test_totals(text, faces, total):
    result = stolik.roll(text, dice=faces)
    assert (result.total, [die.face for die in result.dice]) == (total, faces)
    assert type(result.total) is int


@pytest.mark.parametrize(
    ("text", "faces", "kept"),
    [
        ("4d6kh3", [3, 1, 6, 1], "+++-"),
        ("4d6dl1", [3, 1, 6, 1], "+++-"),
        ("3d6kl2", [5, 2, 5], "++-"),
        ("3d6dh", [5, 2, 5], "++-"),
        ("3d6kh", [2, 5, 5], "-+-"),
        ("2d6kh5", [1, 2], "++"),
        ("2d6kh0", [1, 2], "--"),
        ("2d6dl0", [1, 2], "++"),
        ("2d6dl5", [1, 2], "--"),
        ("2d6!kh1", [5, 6, 1], "-++"),
        ("2d6!kl1", [6, 1, 5], "--+"),
        ("2d6!kh1", [6, 2, 6, 2], "++--"),
    ],
)
def test_keeping_and_dropping(text, faces, kept):
    result = stolik.roll(text, dice=faces)
    assert "".join("+" if die.kept else "-" for die in result.dice) == kept
    assert result.total == sum(face for face, mark in zip(faces, kept, strict=True) if mark == "+")


@pytest.mark.parametrize(
    "text",
    [
        "2d6-1",
        "2k6−1",
        "2к6–1",
        "2Д6ー1",
        "2К6-1",
        "２Ｄ６－１",
        "　2 D 6\t- 1 ",
        "（2ｋ6）-1",
        "2d6-1＃a # b",
    ],
)
def test_spellings(text):
    assert stolik.roll(text, dice=[6, 2]).total == 7


@pytest.mark.parametrize(
    ("text", "start", "cause"),
    [
        ("2d", 2, "sides is missing"),
        ("2d+1", 2, "sides is missing"),
        ("2d6+", 4, "number or dice"),
        ("()", 1, "number or dice"),
        ("2**3", 2, "number or dice"),
        ("(1+2", 4, "not closed"),
        ("1+2)", 3, "“)”"),
        ("2(3)", 1, "“(”"),
        ("1 0d6", 2, "space"),
        ("２ｄ１ ０", 4, "space"),
        ("2d6 fire", 4, "“f”"),
        ("d6²", 2, "“²”"),
        ("d٦", 1, "“٦”"),
        ("1.5", 1, "“.”"),
        ("4d6kh3!", 6, "order"),
        ("4d6kh3dl1", 6, "order"),
        ("d6!!", 3, "order"),
        ("1<2<3", 3, "one comparison"),
        ("(d6>1)+(d6>1)", 10, "one comparison"),
        ("d0", 1, "from 1 to 10,000"),
        ("0d0", 2, "from 1 to 10,000"),
        ("d10001", 1, "from 1 to 10,000"),
        ("d1!", 2, "two sides"),
        ("1000d6+d6", 7, "1,000 in all"),
        ("9" * 400 + "d6", 0, "1,000 in all"),
        ("(" * 33 + "1" + ")" * 33, 32, "limit is 32"),
        ("4+1/(d1-1)", 3, "Division by zero"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_fault_is_named_with_its_place(text, start, cause):
    with pytest.raises(BadExpression) as raised:
        stolik.roll(text)
    assert raised.value.start == start
    assert cause in str(raised.value)
    assert f"Character {start + 1}:" in str(raised.value)
    assert str(pickle.loads(pickle.dumps(raised.value))) == str(raised.value)


@pytest.mark.parametrize(
    ("text", "cause"), [("", "empty"), (" # label", "empty"), ("1" * 501, "500 characters")]
)
def test_texts_with_no_place_to_point_at(text, cause):
    with pytest.raises(stolik.BadInput, match=cause):
        stolik.roll(text)


@pytest.mark.parametrize(
    ("text", "total"),
    [
        ("-" * 499 + "1", -1),
        ("+".join("1" * 250), 250),
        ("*".join("2" * 250), 2**250),
        ("9" * 500, 10**500 - 1),
        ("(" * 32 + "1" + ")" * 32, 1),
        ("1+-1*(" * 32 + "1" + ")" * 32, 1),
        ("999d1+d1", 1000),
    ],
    ids=range(7),
)
def test_expressions_at_the_limits(text, total):
    assert stolik.roll(text).total == total
    assert stolik.odds(text) == {total: 1}


def test_division_by_zero_stops_a_roll_only_when_it_happens():
    assert stolik.roll("6/(d6-1)", dice=[3]).total == 3


@pytest.mark.parametrize(
    ("text", "faces", "lines"),
    [
        ("4d6kh3+2 # Strength", [3, 1, 6, 4], ["Strength · 4d6kh3+2", "[3] (1) [6] [4] +2 = 15 (real dice)"]),
        ("2d6-1>=9", [3, 4], ["2d6-1>=9", "[3] [4] −1 = 6 · ≥ 9 → No (real dice)"]),
    ],
)
def test_a_plain_sum_is_reported_in_one_line(text, faces, lines):
    assert report_lines(stolik.roll(text, dice=faces).report, "en") == lines


def test_other_arithmetic_is_reported_pool_by_pool():
    workings = stolik.roll("(2d6-d4)*2", dice=[3, 4, 1]).report.workings
    assert [(line.title, line.total) for line in workings] == [("2d6", 7), ("d4", 1), ("(7-1)*2", 12)]


def test_dice_bot_commands_work_where_expressions_do():
    assert stolik.roll("ＴＧ１４ # shot", dice=[15]).total == 16
    assert stolik.odds("BT21+5") == {13: 1}
    with pytest.raises(stolik.BadInput):
        stolik.roll("TG14+d6")


def test_an_expression_loads_no_game(monkeypatch):
    monkeypatch.setattr(reading, "installed_games", pytest.fail)
    assert roll_expression("d1", RandomFaces()).total == 1


@pytest.mark.parametrize(
    ("text", "total"), [("2D6=>7", 1), ("2D6=>8", 0), ("2d6=<7", 1), ("2d6=<6", 0), ("２Ｄ６≧７", 1)]
)
def test_a_comparison_may_begin_with_its_equals_sign(text, total):
    assert stolik.roll(text, dice=[3, 4]).total == total


@pytest.mark.parametrize(
    ("text", "total", "label"),
    [
        ("TG14 射撃", 16, "射撃"),
        ("ＴＧ１４\u3000射撃 ２回目", 16, "射撃 ２回目"),
        ("tg 12 + 2 shot #2", 16, "shot #2"),
        ("TG14 2nd (aimed)", 16, "2nd (aimed)"),
        ("TG(12+2) # shot", 16, "shot"),
        ("TG12-(2-5) x", 17, "x"),
    ],
)
def test_a_dice_bot_command_takes_brackets_and_a_comment(text, total, label):
    result = stolik.roll(text, dice=[15])
    assert (result.total, report_lines(result.report, "en")[0]) == (total, f"{label} · Test")


@pytest.mark.parametrize("way", [stolik.roll, stolik.odds])
@pytest.mark.parametrize(
    ("text", "cause"),
    [
        *(
            (text, "Repeats such as")
            for text in ("3#2d6", "３＃２Ｄ６", "3 # 1+d6 # a", "x3 2d6", "REP2 TE", "2#TG14")
        ),
        *((text, "secret only in a table") for text in ("STG12", "s2d6")),
        *((text, "label goes after #") for text in ("2d6 fire", "2d6 damage", "2D6>=7 攻撃")),
        ("TG14射撃", "“射” is not expected in this dice-bot command"),
        ("TG12*2", "“*” is not expected in this dice-bot command"),
        ("TG14 + d6", "dice-bot command"),
        ("TG(1d6)", "dice-bot command"),
        ("TG(1/0)", "dice-bot command"),
        ("TE +5", "not a whole dice-bot command"),
    ],
)
def test_what_is_not_one_roll_is_refused_with_its_cause(way, text, cause):
    with pytest.raises(stolik.BadInput) as raised:
        way(text)
    assert cause in str(raised.value)


def test_a_number_may_still_have_a_label():
    assert stolik.roll("3 # days of 2d6 rations").total == 3
