"""Tables of creatures as people save them. The columns are those of Dračí doupě II."""

import datetime
import io
import unicodedata
import zipfile

import pytest
from openpyxl.xml.constants import SHARED_STRINGS, SHEET_MAIN_NS

from stolik.content import SIZE_LIMIT
from stolik.core.game import load_game
from stolik.i18n import say
from tests.content.files import (
    CREATURES,
    HEADER,
    ROWS,
    creatures,
    delimited,
    faults,
    read,
    repacked,
    workbook,
)

CLEAN = delimited()
SHEET = "xl/worksheets/sheet1.xml"

SAME = {
    "clean": CLEAN,
    "semicolons": delimited(separator=";"),
    "tabs": delimited(separator="\t"),
    "spaces": delimited(separator=" , "),
    "sep line": "sep=;\r\n" + delimited(separator=";"),
    "sep line of another sign": "sep=:\n" + delimited(separator=":"),
    "quotes": delimited([[f'"{cell}"' for cell in row] for row in ROWS], ", "),
    "mark": CLEAN.encode("utf-8-sig"),
    "utf-16": delimited(separator="\t").encode("utf-16"),
    "windows-1250": CLEAN.encode("cp1250"),
    "loose accents": unicodedata.normalize("NFD", CLEAN),
    "no-break space": CLEAN.replace(" ", "\xa0"),
    "control characters": CLEAN.replace("Řeřicha", "\x1b[31mŘeřicha\x1b[0m\0"),
    "english": delimited([HEADER.split(","), *ROWS[1:]]),
    "shouted, no accents": delimited(
        [["JMENO", "Charakteristika", "SUDBA", "Telo", "DUSE", "vliv:"], *ROWS[1:]]
    ),
    "asides": CLEAN.replace("tělo", "Tělo (hranice)"),
    "reversed": delimited([row[::-1] for row in ROWS]),
    "title": "Bestiář, díl 1; les\nName,my list\n\n" + CLEAN,
    "empty rows": CLEAN.replace("\n", "\n\n,,,\n  \n"),
    "trailing separators": CLEAN.replace("\n", ",\n"),
    "header again": CLEAN.replace("Řeřicha", delimited(ROWS[:1]) + "Řeřicha"),
    "totals": CLEAN + "Celkem,4,8,7,5,3\n",
    "decimal comma": delimited(separator=";").replace(";3", ";3,0"),
    "decimal point": CLEAN.replace(",6", ",6.00"),
    "exponent": CLEAN.replace(",6", ",6.00E+00"),
    "plus": CLEAN.replace(",3", ",+3"),
    "dash for none": CLEAN.replace(",0", ",–"),
    "full-width": CLEAN.replace("3", "３"),
    "code fence": f"```csv\n{CLEAN}```\n",
    "xlsx": workbook(ROWS),
    "xlsx, numbers as text": workbook([[f" {cell}" for cell in row] for row in ROWS]),
    "xlsx, offset": workbook([["Bestiář"], [], *([None, *row] for row in ROWS)]),
    "xlsx, notes first": workbook([["Notes"], ["Read me"]], ROWS),
    "xlsx, a sheet each": workbook(ROWS[:2], ROWS[::2]),
    "xlsx, wrong size": repacked(workbook(ROWS), SHEET, lambda xml: xml.replace(b"A1:F3", b"A1:B2")),
    "xlsx, formula": repacked(workbook(ROWS), SHEET, lambda xml: xml.replace(b"<v>6<", b"<f>2*3</f><v>6<")),
}


@pytest.mark.parametrize("saved", SAME)
def test_a_file_as_people_save_it_reads_as_a_clean_one(saved):
    assert creatures(SAME[saved]) == CREATURES


@pytest.mark.parametrize(("codec", "name"), [("cp1251", "Серый волк"), ("cp932", "ゴブリンの山賊")])
def test_a_guessed_code_page_is_named(codec, name):
    reading = read(f"{HEADER}\n{name},1,2,3,4,5\n".encode(codec))
    assert reading.items()[0]["name"] == name
    assert {"cp1251": "Windows-1251", "cp932": "Shift JIS"}[codec] in say(reading.warnings[0])


def test_the_content_tells_the_kind_and_not_the_name():
    assert read(workbook(ROWS), "foes.csv").items() == read(CLEAN, "foes.xlsx").items()


def test_unknown_columns_are_kept_as_notes():
    text = f'Lair,{HEADER},Poznámky,\nCave,Bear,1,2,3,4,5,"Sleeps, mostly\nSnores",old\n'
    assert read(text).items()[0]["notes"] == "Sleeps, mostly\nSnores\nLair: Cave\nold"


def test_a_date_in_a_workbook_is_kept_as_one():
    rows = [[*ROWS[0], "met"], [*ROWS[1], datetime.date(2024, 3, 1)]]
    assert read(workbook(rows)).items()[0]["notes"] == "met: 2024-03-01"


def test_a_formula_that_was_never_worked_out_stays_text():
    assert creatures(workbook([ROWS[0], ["=1+1", 1, 2, 3, 4, 5]])) == [("=1+1", 1, 2, 3, 4, 5)]


def test_what_is_skipped_is_said():
    reading = read(workbook([["Read me"]], [*ROWS, ["Total", 4, 8, 7, 5, 3]]))
    assert [say(warning) for warning in reading.warnings] == [
        "The sheet “List1” has no table of creatures, and was left out.",
        "Sheet “List2”. Row 4: Left out, as a row of totals.",
    ]


def test_rows_of_data_above_the_header_are_not_passed_over_in_silence():
    (warning,) = read("Rat,1,1,1,1,1\n" + CLEAN).warnings
    assert say(warning) == "Row 2: Taken as the header. The rows above it were left out."
    assert read("Bestiary\nAuthor,me\n" + CLEAN).warnings == ()


def test_every_fault_is_reported_at_once_with_its_cell():
    text = f"sep=,\nFoes\n{HEADER}\nWolf,3,many,4,5,2\n\n,1,2.5,3,-1,1\nRat,1,1.000,1,,{'1' * 9}\n"
    assert faults(text) == [
        "Row 4, cell C4 (sudba): “many” is not a whole number.",
        "Row 6, cell A6 (name): This cannot be blank.",
        "Row 6, cell C6 (sudba): “2.5” is not a whole number.",
        "Row 6, cell E6 (soul): -1 is too low: the least allowed is 0.",
        "Row 7, cell C7 (sudba): “1.000” is ambiguous: the mark may part thousands or decimals. "
        "Write digits only.",
        "Row 7, cell E7 (soul): This cannot be blank.",
        "Row 7, cell F7 (influence): 111111111 is too high: the most allowed is 40.",
    ]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "The file is empty"),
        (HEADER, "no creatures"),
        ("Wolf,1,2,3,4,5\n", "No header was found"),
        ("name\nWolf\n", "fit several games"),
        (CLEAN.replace("duše", "mood"), "Row 1: The column “soul / duše” is missing"),
        (f"{HEADER},jméno\nWolf,1,2,3,4,5,Vlk\n", "cell G1 (jméno): A second column means “Name”"),
        (f"{HEADER}\nWolf,3,0,2,3,4,5\n", "Row 2: The row has more cells than the header"),
        (f"{HEADER},notes\nWolf,3,0,2,3,4,5,\n", "Row 2: The row has more cells than the header"),
        (f'{HEADER}\n"Wolf,1,2,3,4,5\n"Rat",1,2,3,4,5\n', "Line 2: A quote opens here"),
        (f'{HEADER},notes\nWolf,1,2,3,4,5,"Howls\nRat,1,2,3,4,5,', "Line 2: A quote opens here"),
        (f"{HEADER}\n{'W' * 101},1,2,3,4,5\n", "cell A2 (name): Too long: the limit is 100"),
        (f"{HEADER},lore\nWolf,1,2,3,4,5,{'x' * 4000}\n", "Row 2: The notes, with the unknown columns"),
        (f"{HEADER}\nWolf,1,NaN,3,4,5\n", "“NaN” is not a whole number"),
        (workbook([ROWS[0], ["Wolf", 1, True, 3, 4, 5]]), "“True” is not a whole number"),
        (workbook([ROWS[0], ["Wolf", 1, "#DIV/0!", 3, 4, 5]]), "cell C2 (sudba): “#DIV/0!” is not"),
        (workbook(ROWS)[:-200], "The workbook is damaged"),
        (b"\xd0\xcf\x11\xe0" + bytes(600), "Save it as xlsx"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "not a file that Stolik reads"),
    ],
    ids=lambda value: value[:40] if isinstance(value, str) else "bytes",
)
def test_a_refusal_names_its_cause(content, cause):
    assert cause in faults(content)[0]


def test_a_table_for_another_game_is_refused():
    assert faults(CLEAN, game=load_game("vazhno")) == ["The file is for the game “drd2”, not for “vazhno”."]


def archive(parts):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as packed:
        for name, content in parts.items():
            packed.writestr(name, content)
    return out.getvalue()


def one_text_in_many_cells():
    """A small workbook whose shared text is shown over a thousand times."""
    with zipfile.ZipFile(io.BytesIO(workbook([["long"] * 100] * 12))) as source:
        parts = {name: source.read(name) for name in source.namelist()}
    shared = b'<Override PartName="/xl/texts.xml" ContentType="%s"/></Types>' % SHARED_STRINGS.encode()
    parts["[Content_Types].xml"] = parts["[Content_Types].xml"].replace(b"sharedStrings", b"unused")
    parts["[Content_Types].xml"] = parts["[Content_Types].xml"].replace(b"</Types>", shared)
    parts["xl/texts.xml"] = f'<sst xmlns="{SHEET_MAIN_NS}"><si><t>{"x" * 30_000}</t></si></sst>'
    parts[SHEET] = parts[SHEET].replace(b'"inlineStr"><is><t>long</t></is>', b'"s"><v>0</v>')
    return archive(parts)


PAST_A_LIMIT = {
    "the limit is 8 MB": lambda: bytes(SIZE_LIMIT + 1),
    "Too many rows: the limit is 20,000": lambda: HEADER + "\nRat,1,1,1,1,1" * 20_001,
    "Too many columns: the limit is 256": lambda: CLEAN + "," * 256 + "x",
    "Too many cells": lambda: CLEAN + ("," * 999 + "\n") * 2001,
    "Too many sheets: the limit is 50": lambda: workbook(*[[]] * 51),
    "the limit is 32 MB": lambda: archive({"xl/workbook.xml": bytes(32 * 2**20 + 1)}),
    "too large once unpacked": one_text_in_many_cells,
    "styles or other elements": lambda: archive({"xl/styles.xml": b"<a>" + b"<xf/>" * 250_000}),
    "the limit is 250,000": lambda: archive({"xl/a": ("<a><b><row>" + "<c/>" * 250_000).encode("utf-16")}),
    "nested too deeply": lambda: archive({"xl/sheet.xml": b"<a>" * 33}),
    "too long: the limit is 131,072": lambda: archive({"xl/sheet.xml": b"<a " + b'b="" ' * 2**19}),
    "A cell is too long": lambda: CLEAN + "x" * 200_000,
    "1,000 parts": lambda: archive({f"xl/{number}": b"" for number in range(1001)}),
}


@pytest.mark.parametrize("limit", PAST_A_LIMIT)
def test_a_file_past_a_limit_is_refused_by_name(limit):
    (fault,) = faults(PAST_A_LIMIT[limit]())
    assert limit in fault


def test_a_workbooks_rows_count_as_cells_and_its_pictures_as_nothing(monkeypatch):
    monkeypatch.setattr("stolik.content.spreadsheets.xlsx_census.STRUCTURE_LIMIT", 1000)
    data = io.BytesIO(workbook(ROWS + ROWS[1:] * 100))
    with zipfile.ZipFile(data, "a") as book:
        book.writestr("xl/media/image1.png", b"\x89PNG" + b"<a>" * 100)
    assert len(creatures(data.getvalue())) == 202
    monkeypatch.setattr("stolik.content.spreadsheets.xlsx_census.CELL_LIMIT", 202 * 6)
    assert "Too many cells, counting" in faults(data.getvalue())[0]


@pytest.mark.slow
def test_a_row_far_down_a_sheet_is_not_walked_to():
    far = repacked(workbook(ROWS), SHEET, lambda xml: xml.replace(b'<row r="3"', b'<row r="999999999999"'))
    assert "Too many cells" in faults(far)[0]


def test_xml_entities_are_never_expanded():
    entity = b'<!DOCTYPE worksheet [<!ENTITY six "6">]><worksheet'
    data = repacked(
        workbook(ROWS), SHEET, lambda xml: xml.replace(b"<worksheet", entity).replace(b">6<", b">&six;<")
    )
    assert "The workbook is damaged" in faults(data)[0]


def test_a_report_stops_at_a_thousand_faults():
    report = faults(HEADER + "\nRat,x,1,1,1,1" * 1200)
    assert len(report) == 1001
    assert "There are more faults" in report[-1]
