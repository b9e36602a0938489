"""What becomes of a column whose heading no download has."""

import io

import openpyxl

from stolik.content import read_file, write_creatures
from stolik.core.game import load_game
from stolik.games.torg.characters.traits import ATTRIBUTES
from stolik.games.torg.records import Zone
from stolik.i18n import say
from stolik.testing import Sandbox
from tests.content.files import HEADER, ROWS, each_game, faults, read, said, workbook

TORG = "Name,CHA,DEX,MIND,SPI,STR"


def test_common_japanese_headings():
    reading = read("名前,魅力,敏捷力,知力,精神,筋力,回避,耐久性\n港の用心棒,6,11,7,10,9,13,12\n")
    (threat,) = reading.pack.records
    assert [getattr(threat, key) for key in ATTRIBUTES] == [6, 11, 7, 10, 9]
    assert (threat.skills, threat.toughness(Zone()), threat.notes, said(reading)) == (
        {"dodge": 2},
        12,
        "",
        [],
    )


def test_short_headings():
    reading = read(f"{TORG},Dodge,Melee,Unarmed,Intimidate\nGuard,6,9,7,7,10,11,12,11,9\n")
    (threat,) = reading.pack.records
    assert threat.skills == {"dodge": 2, "melee-weapons": 3, "unarmed-combat": 2, "intimidation": 2}
    assert (threat.notes, said(reading)) == ("", [])


def test_each_column_that_goes_to_the_notes_is_named_with_the_nearest_known_one():
    reading = read(f"{TORG},Dogde,耐久値,XYZ,Unused,\nGuard,6,9,7,7,10,11,12,13,,14\n")
    unknown = "This column is not known, and goes to the notes."
    assert said(reading) == [
        f"Row 1, cell G1 (Dogde): {unknown} The nearest known one is “Dodge”.",
        f"Row 1, cell H1 (耐久値): {unknown} The nearest known one is “耐久力”.",
        f"Row 1, cell I1 (XYZ): {unknown}",
        f"Row 1, cell K1 (—): {unknown}",
    ]
    assert reading.pack.records[0].notes == "Dogde: 11\n耐久値: 12\nXYZ: 13\n14"


@each_game
def test_an_unknown_column_is_named_in_every_game(game):
    heading, cell = {"drd2": (HEADER, "A,1,2,3,4,5"), "torg": (TORG, "A,8,8,8,8,8")}.get(
        game.id, ("name,tokens", "A,1")
    )
    (warning,) = said(read(f"{heading},Lair\n{cell},Cave\n", game=game))
    assert "(Lair): This column is not known" in warning


def test_a_common_heading_gives_way_to_the_columns_own():
    reading = read(f"{TORG},Melee,Melee Weapons\nGuard,6,9,7,7,10,15,12\n")
    assert (reading.pack.records[0].skills, reading.pack.records[0].notes) == (
        {"melee-weapons": 3},
        "Melee: 15",
    )
    assert len(said(reading)) == 1


def test_a_common_heading_over_something_else_goes_to_the_notes():
    reading = read(f"{TORG},Profession\nGuard,6,9,7,7,10,Watchman\n")
    assert reading.pack.records[0].notes == "Profession: Watchman"
    assert said(reading) == [
        "Row 1, cell G1 (Profession): This column goes to the notes, since none of its cells can be read. "
        "“Watchman” is not a whole number."
    ]


def test_one_slip_under_a_common_heading_is_a_fault():
    assert faults(f"{TORG},Melee\nA,6,9,7,7,10,12\nB,6,9,7,7,10,1z\n") == [
        "Row 3, cell G3 (Melee): “1z” is not a whole number."
    ]


def test_a_heading_that_two_games_share_does_not_hide_whose_table_it_is():
    text = "名前,特性,運命,肉体,精神,影響力,技能\n狼,2,3,4,2,1,追跡\n"
    assert faults(text, game=load_game("torg")) == ["The file is for the game “drd2”, not for “torg”."]


def test_one_warning_names_all_its_rows():
    assert said(read("name,tokens,doubt\nA,2,1\n" + "B,,1\n" * 30)) == [
        "Rows 3, 4, 5, 6, 7, 8, 9, 10, 11, …, 32: No lines, rank or tokens are given, so it is a minion."
    ]


def test_a_comma_in_brackets_parts_no_lines():
    (goblin,) = read('name,lines\nGoblin,"goblin (small, green) / archer"\n').pack.records
    assert [line.words for line in goblin.lines] == [("goblin", "(small,", "green)"), ("archer",)]


def test_a_hidden_sheet_is_named():
    book = openpyxl.load_workbook(io.BytesIO(workbook(ROWS[:2], ROWS)))
    book["List2"].sheet_state = "hidden"
    book.save(data := io.BytesIO())
    reading = read(data.getvalue())
    assert (len(reading.items()), said(reading)) == (1, ["The sheet “List2” is hidden, and was left out."])


@each_game
def test_the_gms_notes_have_a_column_only_when_there_are_any(game):
    table = Sandbox(game, None)
    table.put(game.files.creatures.kind(name="Rat", notes="Seen"))
    assert "GM" not in write_creatures(game, table.state, "csv").data.decode()
    table.put(game.files.creatures.kind(name="Spy", gm_notes="Unseen"))
    again = read_file(write_creatures(game, table.state, "csv", "cs").data).pack.records
    assert {say(each.name): (each.notes, each.gm_notes) for each in again} == {
        "Rat": ("Seen", ""),
        "Spy": ("", "Unseen"),
    }


def test_warnings_stop_at_a_thousand_and_count_the_rest():
    warnings = said(read(f"{HEADER},gear" + "".join(f"\nRat,1,1,1,1,1,key ({n})" for n in range(1005))))
    assert (len(warnings), warnings[-1]) == (1001, "More warnings, not shown: 5.")
