"""Help, languages and bad input."""

import re
import sys
from importlib.metadata import version
from types import SimpleNamespace

import pytest

from stolik.cli.program import COMMANDS


@pytest.mark.parametrize("json", ["", "--json"])
@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("rol 2d6", "Did you mean roll?"),
        ("--nonsense", "no option --nonsense"),
        ("roll", "EXPR is missing"),
        ("roll 2d6 --sed 1", "Did you mean --seed?"),
        ("roll 2d6 3", "space"),
        ("roll 2d6 --dice 1", "Too few faces"),
        ("roll 2d6 --dice 1,2,3", "Too many faces"),
        ("roll 2d6 --dice 1,7", "Impossible face"),
        ("roll 2d6 --dice 1,x", "“x” is not a face"),
        ("roll 2d6 --dice 1,,2", "“” is not a face"),
        (f"roll d6 --dice {'9' * 5000}", "is not a face"),
        ("roll d6 --dice 1 --seed 1", "not both"),
        ("roll d6 --seed 1.5", "whole number"),
        ("roll d6 --seed", "--seed takes a whole number"),
        ("roll d6 --json=1", "takes no value"),
        ("roll d6 --lang de", "en|ru|cs|ja"),
        ("odds 1000d10000", "too long"),
        ("torg shoot", "test, attack"),
        ("torg test", "--skill N is missing"),
        ("torg test --skill 9 --stymied 3", "from 0 to 2"),
        ("torg test --skill 9 extra", "“extra” is left over"),
        ("torg test --skill 9 --odds --dice 5", "not both"),
        ("drd2 test --presne --nepresne", "Error"),
        ("drd2 clash --bonus 1 --against 1 --initiative ours", "“ours”"),
        ("rules chess", "no game “chess”"),
        ("rules torg mishaps", "Did you mean mishap?"),
        ("simulate chess", "neither a game nor a file"),
        ("simulate torg --fights 0", "from 1 to"),
        ("simulate torg --tactics sly", "plain|clever"),
        ("simulate torg --balance 0.7", "from 0 to 100"),
        ("check absent.csv", "no file “absent.csv”"),
        ("check .", "is a folder"),
        (f"check {'x' * 5000}", "could not read"),
        ("import absent.json --data d", "no file"),
        ("backup --data absent", "no folder"),
        ("tables --data d --database postgresql://127.0.0.1/x", "not both"),
    ],
    ids=lambda value: value[:40],
)
def test_bad_input_names_its_cause_and_leaves_nothing(cli, tmp_path, line, cause, json):
    assert cause in cli.refusal(f"{line} {json}")
    assert not list(tmp_path.iterdir())


def test_a_game_needs_a_verb(cli):
    assert "test, attack" in cli.refusal("torg")


def test_the_mark_stands_under_the_fault_among_wide_characters(cli):
    assert cli.refusal("roll ２ｄ６＋？").splitlines()[1:] == ["  ２ｄ６＋？", "  " + " " * 8 + "^^"]
    _, shown, mark = cli.refusal(f"roll {'1+' * 100}?{'+1' * 100}").splitlines()
    assert len(shown) < 80
    assert shown.index("?") == mark.index("^")


@pytest.mark.parametrize("command", ["", *COMMANDS, "torg", "torg attack", "drd2 clash", "vazhno move"])
def test_help_is_in_the_readers_language(cli, command):
    assert f"stolik {command}" in cli(f"{command} -h")
    for language, script in [("ru", "[а-я]"), ("ja", "[ぁ-ん一-龥]")]:
        described = re.findall(r"^  --\S.*", cli(f"{command} --help --lang {language}"), re.MULTILINE)
        assert len(described) > 1
        assert all(re.search(script, line) for line in described)


@pytest.mark.parametrize(
    "line", ["--lang cs drd2 test -x", "drd2 --lang=cs test -x", "drd2 test -x --lang CS"]
)
def test_the_language_may_stand_anywhere(cli, line):
    assert cli.refusal(line).startswith("Chyba: Volba -x")


def test_the_locale_gives_the_language_unless_a_flag_does(cli, monkeypatch):
    monkeypatch.setenv("LANG", "ru_RU.UTF-8")
    assert cli.refusal("roll").startswith("Error")
    monkeypatch.delenv("LC_ALL")
    monkeypatch.delenv("LC_MESSAGES", raising=False)
    assert cli.refusal("roll").startswith("Ошибка")
    assert cli.refusal("roll --lang ja").startswith("エラー")


def test_version(cli):
    assert cli("--version") == f"stolik {version('stolik')}\n"


def test_serve_passes_its_flags_on(cli, monkeypatch):
    calls = []
    server = SimpleNamespace(serve=lambda *arguments: calls.append(arguments))
    monkeypatch.setitem(sys.modules, "stolik.web.server", server)
    cli("serve")
    cli("serve --host 127.0.0.1 --port 0 --database db --public-url url --no-browser --or-open --lang cs")
    cli("serve --share tailscale --share-host")
    assert calls == [
        (None, 8420, None, None, None, True, "en", False, None, False),
        ("127.0.0.1", 0, None, "db", "url", False, "cs", True, None, False),
        (None, 8420, None, None, None, True, "en", False, "tailscale", True),
    ]
    assert "0 to 65535" in cli.refusal("serve --port 65536")


@pytest.mark.parametrize(
    ("words", "offered"),
    [
        ("to", "torg"),
        ("torg a", "attack"),
        ("torg attack --to", "--toughness"),
        ("drd2 clash --initiative t", "theirs"),
        ("rules v", "vazhno"),
        ("roll --lang j", "ja"),
    ],
)
def test_completion(cli, capsys, monkeypatch, words, offered):
    monkeypatch.setenv("_STOLIK_COMPLETE", "complete_bash")
    monkeypatch.setenv("COMP_WORDS", f"stolik {words}")
    monkeypatch.setenv("COMP_CWORD", str(len(words.split())))
    with pytest.raises(SystemExit):
        cli("")
    assert capsys.readouterr().out.split() == [offered]
