"""Small files to read, and ways to look at the result."""

import io
import zipfile

import openpyxl
import pytest

from stolik.content import BadFile, read_file
from stolik.core import GM_SEAT, Turn, add_pack
from stolik.core.engine import finish
from stolik.core.game import game_ids, load_game
from stolik.i18n import LANGUAGES, say
from stolik.testing import Sandbox

each_game = pytest.mark.parametrize("game", [load_game(game_id) for game_id in game_ids()], ids=game_ids())

ROWS = [
    ["jméno", "charakteristika", "sudba", "tělo", "duše", "vliv"],
    ["Vlčí šaman", 3, 6, 4, 5, 2],
    ["Řeřicha", 1, 2, 3, 0, 1],
]
CREATURES = [("Vlčí šaman", 3, 6, 4, 5, 2), ("Řeřicha", 1, 2, 3, 0, 1)]
HEADER = "name,characteristic,sudba,body,soul,influence"


def delimited(rows=ROWS, separator=","):
    return "".join(separator.join(map(str, row)) + "\n" for row in rows)


def workbook(*sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for number, rows in enumerate(sheets, 1):
        sheet = book.create_sheet(f"List{number}")
        for row in rows:
            sheet.append(row)
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


def repacked(data, part, change):
    """A workbook with one of its parts changed."""
    out = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(data)) as source,
        zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive,
    ):
        for name in source.namelist():
            content = source.read(name)
            archive.writestr(name, change(content) if name == part else content)
    return out.getvalue()


def read(content, name="", game=None):
    return read_file(content.encode() if isinstance(content, str) else content, name, game)


def creatures(content):
    return [tuple(item[key] for key in HEADER.split(",")) for item in read(content).items()]


def said(reading):
    """The warnings, in English. Every other language must be able to say them too."""
    assert all(say(warning, language) for warning in reading.warnings for language in LANGUAGES)
    return [say(warning) for warning in reading.warnings]


def faults(content, name="", game=None):
    """The lines of the refusal, in English. Every other language must be able to say it too."""
    with pytest.raises(BadFile) as refusal:
        read(content, name, game)
    assert all(say(refusal.value.message, language) for language in LANGUAGES)
    return str(refusal.value).split("\n")


def table_with(reading):
    """An empty table, with what was read added to it."""
    table = Sandbox(reading.game, None)
    turn = Turn(table.game, table.state, GM_SEAT, table.chance)
    add_pack(turn, reading.pack)
    finish(turn)
    table.state = turn.state
    return table
