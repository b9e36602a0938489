"""Japanese on a terminal breaks between characters, but never before a stop or after an opening bracket."""

import io

import pytest
from rich.cells import cell_len

from stolik.cli.terminal import Terminal


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("判定を振る。次へ", ["判定を振", "る。次へ"]),
        ("成功なら「よい」", ["成功なら", "「よい」"]),
        ("出目にはd20を足す", ["出目には", "d20を足す"]),
        ("GM がカードをめくる", ["GM がカー", "ドをめくる"]),
        ("あいうえキャラ\n次", ["あいうえ", "キャラ", "次"]),
        ("Roll two dice", ["Roll two", "dice"]),
    ],
)
def test_where_a_line_of_ten_cells_breaks(monkeypatch, text, lines):
    monkeypatch.setenv("COLUMNS", "10")
    stream = io.StringIO()
    Terminal("ja", stream).paragraph(text)
    assert stream.getvalue().splitlines() == lines


@pytest.mark.parametrize("width", [47, 80])
@pytest.mark.parametrize("line", ["--help", "torg attack --help", "rules torg", "rules drd2", "rules vazhno"])
def test_no_line_begins_with_a_stop_and_no_character_is_lost(cli, monkeypatch, line, width):
    monkeypatch.setenv("COLUMNS", "110")
    wide = cli(f"{line} --lang ja")
    monkeypatch.setenv("COLUMNS", str(width))
    narrow = cli(f"{line} --lang ja")
    assert sorted("".join(narrow.split())) == sorted("".join(wide.split()))
    for shown in narrow.splitlines():
        assert not shown.lstrip().startswith(tuple("。、」）：ー"))
        assert not shown.endswith(tuple("「（〈"))
        assert cell_len(shown) <= width
