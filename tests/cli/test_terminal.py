"""Real processes on real pipes and terminals."""

import json
import os
import re
import signal

import pytest

HOSTILE = "[bold red]x[/] :smile: \x1b[2J\x9b31m\x07\r\u202e"


def test_a_users_text_is_never_markup_or_an_escape(cli):
    outputs = [cli("roll 1", f"#{HOSTILE}!"), cli("odds 1", f"#{HOSTILE}!"), cli.refusal("rules", HOSTILE)]
    for output in [*outputs, cli.refusal("roll", HOSTILE), cli("roll 1 --json", f"#{HOSTILE}!")]:
        assert "[bold red]x[/] :smile:" in output
        assert not re.search("[\x1b\x9b\x07\r\u202e]", output)
    assert cli.json("roll 1", f"#{HOSTILE}!")["label"] == f"{HOSTILE}!"


def test_bytes_that_are_not_text_do_no_harm(cli):
    assert cli("roll 1 #\udcff").startswith("�")
    assert "�" in cli.refusal("roll \udcff")


@pytest.mark.parametrize("encoding", ["ascii", "cp1251", "shift_jis"])
@pytest.mark.slow
def test_a_terminal_that_is_not_utf8(start, encoding):
    env = {"PYTHONIOENCODING": encoding}
    chart, document = start("odds d2 --lang cs", env=env), start("roll 1 #žлс日 --json", env=env)
    out, err = chart.communicate()
    assert (chart.returncode, err) == (0, b"")
    assert b"Soucet" in out
    assert b"#" * 32 in out
    assert json.loads(document.communicate()[0].decode("ascii"))["label"] == "žлс日"


@pytest.mark.parametrize("line", ["roll 2d6", "odds 100d6 --json", "rules torg"])
@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.slow
def test_a_closed_pipe_is_not_complained_of(start, line, unbuffered):
    reader, writer = os.pipe()
    os.close(reader)
    process = start(line, stdout=writer, env={"PYTHONUNBUFFERED": unbuffered})
    os.close(writer)
    assert process.communicate()[1] == b""
    assert process.returncode == 1


def test_no_standard_output_at_all(start):
    process = start("odds 2d6", preexec_fn=lambda: os.close(1))
    assert (process.communicate()[1], process.returncode) == (b"", 0)


@pytest.mark.parametrize("line", ["roll 2d6", "odds d2"])
@pytest.mark.parametrize("no_colour", ["", "1"])
@pytest.mark.slow
def test_colour_on_a_terminal_unless_it_is_declined(start, line, no_colour):
    screen, terminal = os.openpty()
    start(line, stdout=terminal, env={"TERM": "xterm", "NO_COLOR": no_colour}).wait(60)
    with os.fdopen(screen, "rb", buffering=0) as output, os.fdopen(terminal, "wb"):
        assert (b"\x1b[36m" in output.read(4096)) == (not no_colour)


def test_a_game_command_imports_only_what_it_needs(start):
    process = start("torg test --skill 10", python=["-v"])
    imported = set(re.findall(r"^import '([\w.]+)'", process.communicate()[1].decode(), re.MULTILINE))
    assert "stolik.games.torg" in imported
    heavy = {"litestar", "uvicorn", "jinja2", "rich", "pydantic", "sqlite3", "stolik.games.drd2"}
    assert not imported & heavy


def as_a_foreground_job():
    """Tests that run as a background job ignore Ctrl+C, and their children would inherit that."""
    os.setsid()
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def test_ctrl_c_ends_a_simulation_that_shows_its_progress(start):
    screen, terminal = os.openpty()
    line = "simulate torg --fights 1000000 --jobs 1"
    process = start(line, stderr=terminal, env={"TERM": "xterm"}, preexec_fn=as_a_foreground_job)
    os.close(terminal)
    shown = b""
    with os.fdopen(screen, "rb", buffering=0) as output:
        while not re.search(rb"[1-9]\d*/1000000", shown):
            shown += output.read(4096)
        os.killpg(process.pid, signal.SIGINT)
        assert process.wait(30) == 130
        shown += output.read(65536)
    assert b"Traceback" not in shown
