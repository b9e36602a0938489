"""Run the examples on every page of the manual, in order, in an empty folder.

- A `pycon` block is a doctest. A page's blocks share their names.
- A `console` block holds `$ stolik …` lines, each followed by what it prints. `...` stands for any text.
  If nothing follows, the command need only succeed. What cannot run here, such as `serve`, goes in `sh`.
- A block that opens as ```toml title="cave.toml" is saved under that name, for later examples.
"""

import doctest
import re
import shlex
import textwrap
from pathlib import Path

import platformdirs
import pytest

from stolik import core
from stolik.cli.program import run
from stolik.core.game import installed_games

ROOT = Path(__file__).parent.parent
BLOCK = re.compile(r'^( *)```(\w*)(?: title="([^"]+)")?[^\n]*\n(.*?)^\1```', re.MULTILINE | re.DOTALL)
COMMAND = re.compile(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", re.MULTILINE)
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def blocks(page):
    found = BLOCK.findall(page.read_text(encoding="utf-8"))
    return [(kind, title, textwrap.dedent(body)) for _, kind, title, body in found]


PAGES = [
    page
    for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
    if any(kind in ("pycon", "console") for kind, _, _ in blocks(page))
]


def check_python(body, names):
    test = doctest.DocTestParser().get_doctest(body, names, "example", None, 0)
    assert test.examples, body
    report = []
    failed, _ = doctest.DocTestRunner(verbose=False, optionflags=FLAGS).run(
        test, out=report.append, clear_globs=False
    )
    assert not failed, "".join(report)
    names.update(test.globs)


def check_commands(body, capsys):
    assert body.startswith("$ "), body
    for line, expected in COMMAND.findall(body):
        program, *arguments = shlex.split(line, comments=True)
        assert program == "stolik", f"Only stolik is run. Put this in an `sh` block: {line}"
        assert "serve" not in arguments or "--help" in arguments, f"It would never end: {line}"
        status = run(arguments)
        out, err = capsys.readouterr()
        if expected.strip():
            assert doctest.OutputChecker().check_output(expected, err + out, FLAGS), f"$ {line}\n{err}{out}"
        else:
            assert status == 0, f"$ {line}\n{err}"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_examples(page, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(platformdirs, "user_data_path", lambda *_, **__: tmp_path / "data")
    monkeypatch.setenv("LC_ALL", "C")
    monkeypatch.setenv("COLUMNS", "100")
    names = {}
    for kind, title, body in blocks(page):
        if title:
            Path(title).write_text(body, encoding="utf-8")
        elif kind == "pycon":
            check_python(body, names)
        elif kind == "console":
            check_commands(body, capsys)


def test_a_wrong_example_fails(capsys):
    with pytest.raises(AssertionError):
        check_python(">>> 1 + 1\n3\n", {})
    with pytest.raises(AssertionError):
        check_commands("$ stolik roll 1+1\n1+1\n+1 +1 = 3\n", capsys)
    with pytest.raises(AssertionError):
        check_commands("$ stolik roll 1+\n", capsys)


def test_the_code_for_adding_a_game_is_the_example_games():
    sources = [file.read_text(encoding="utf-8") for file in ROOT.glob("examples/lantern/src/*/*.py")]
    page = BLOCK.findall((ROOT / "docs" / "adding-a-game.md").read_text(encoding="utf-8"))
    shown = [body for _, kind, _, body in page if kind == "python"]
    assert [body for body in shown if not any(body in source for source in sources)] == []
    assert "(Command):" in "".join(shown)
    assert "(OpenRoll):" in "".join(shown)


def test_the_page_on_adding_a_game_has_every_name_of_the_core():
    page = BLOCK.sub("", (ROOT / "docs" / "adding-a-game.md").read_text(encoding="utf-8"))
    named = set(re.findall(r"\w+", " ".join(re.findall("`[^`]+`", page))))
    assert set(core.__all__) - named == set()


@pytest.mark.parametrize(
    "game", [game for game in installed_games() if game.vocabulary], ids=lambda game: game.id
)
def test_a_games_page_has_every_word_of_its_abilities(game):
    words, page = game.vocabulary, (ROOT / "docs" / f"{game.id}.md").read_text(encoding="utf-8")
    named = set(re.findall(r"[\w-]+", " ".join(re.findall("`[^`]+`", BLOCK.sub("", page)))))
    kinds = (*words.moments, *words.tags, *words.deeds, *words.currencies)
    assert {*(kind.key for kind in kinds), *words.whom} - named == set()
