import json
import os
import subprocess
import sys

import pytest

from stolik.cli.program import run


class CommandLine:
    """Runs `stolik` in this process. The line is split at spaces, and further arguments go as they are."""

    def __init__(self, capsys):
        self._capsys = capsys

    def __call__(self, line, *more):
        status, out, err = self._run(line, more)
        assert status == 0, err
        return out

    def json(self, line, *more):
        return json.loads(self(line, *more, "--json"))

    def refusal(self, line, *more):
        status, out, err = self._run(line, more)
        assert (status, out) == (2, "")
        return err

    def _run(self, line, more):
        return run([*line.split(), *map(str, more)]), *self._capsys.readouterr()


@pytest.fixture(autouse=True)
def plain_english(monkeypatch, tmp_path):
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.setenv("COLUMNS", "100")
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def cli(capsys):
    return CommandLine(capsys)


@pytest.fixture
def start():
    """Start `stolik` as a process of its own. It is killed if it outlives the test."""
    started = []

    def start(line, *, python=(), env=(), **streams):
        streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **streams}
        command = [sys.executable, *python, "-m", "stolik", *line.split()]
        started.append(subprocess.Popen(command, env={**os.environ, **dict(env)}, **streams))
        return started[-1]

    yield start
    for process in started:
        with process:
            process.kill()
