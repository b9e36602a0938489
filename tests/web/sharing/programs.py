"""A folder of stand-ins, which is the whole PATH of whatever runs them, so that no real program is found."""

import json
import os
import shlex
import sys
import time
from pathlib import Path

STAND_IN = Path(__file__).with_name("stand_in.py")


def eventually(look, seconds=30):
    deadline = time.monotonic() + seconds
    while not (found := look()):
        assert time.monotonic() < deadline
        time.sleep(0.03)
    return found


def is_running(pid):
    try:
        os.kill(pid, 0)
    except ProcessLookupError:
        return False
    return True


class Programs:
    def __init__(self, folder):
        self.folder = folder
        self.env = {"PATH": str(folder)}
        folder.mkdir()

    def install(self, program, plan="succeed"):
        (self.folder / "plan").write_text(plan)
        (self.folder / "runs").unlink(missing_ok=True)
        command = shlex.join([sys.executable, "-IS", str(STAND_IN), str(self.folder), program])
        draft = self.folder / "draft"
        draft.write_text(f'#!/bin/sh\nexec {command} "$@"\n')
        draft.chmod(0o755)
        draft.rename(self.folder / program)

    @property
    def runs(self):
        """Each run's process id and arguments."""
        log = self.folder / "runs"
        return [json.loads(line) for line in log.read_text().splitlines()] if log.exists() else []

    @property
    def entrance(self):
        """Where the latest cloudflared would send what comes through the tunnel."""
        return self.runs[-1][1][-1]
