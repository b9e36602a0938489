"""The Windows download, unpacked and run under Wine."""

import os
import pty
import re
import subprocess
import threading
import time
import zipfile
from contextlib import suppress
from pathlib import Path

import httpx

from tests.server import Client, Server

ROOT = Path(__file__).parents[2]
ZIP = ROOT / "dist" / "stolik-windows.zip"
FLAGS = ("--host", "127.0.0.1", "--no-browser")

_CONTROL = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]|\x1b\].*?\x07|\r")


class Windows:
    """A Wine prefix of its own."""

    def __init__(self, folder):
        self.folder = folder
        self.env = {key: value for key, value in os.environ.items() if not key.startswith("STOLIK")} | {
            "WINEPREFIX": str(folder / "prefix"),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",
            "LC_ALL": "C.UTF-8",
            # Another Python's settings must not reach the download's.
            "PYTHONHOME": r"C:\nowhere",
        }
        self.run("wineboot", "-i")
        self.run("winecfg", "-v", "win10")

    def __enter__(self):
        return self

    def __exit__(self, *error):
        subprocess.run(["wineserver", "--kill"], env=self.env, check=False)

    @property
    def drive(self):
        return self.folder / "prefix" / "drive_c"

    @property
    def data(self):
        (folder,) = self.drive.glob("users/*/AppData/Local/stolik")
        return folder

    def name_of(self, path):
        return "C:\\" + "\\".join(path.relative_to(self.drive).parts)

    def unpack(self, name):
        with zipfile.ZipFile(ZIP) as download:
            download.extractall(self.drive / name)
        return self.drive / name / "Stolik"

    def run(self, *command):
        """Its output goes to a file, since Wine's own services would hold a pipe open."""
        with (self.folder / "said").open("w+b") as said:
            options = {"stdin": subprocess.DEVNULL, "stdout": said, "stderr": said, "timeout": 170}
            status = subprocess.run(["wine", *command], env=self.env, check=False, **options).returncode
            said.seek(0)
            return status, said.read().decode(errors="replace")

    def double_click(self, file, *flags):
        return self.run("cmd", "/c", "call", self.name_of(file), *flags)


class Window(Server):
    """A launcher in a console of its own, as after a double-click."""

    def __init__(self, windows, launcher, port=0):
        super().__init__()
        self._command = ["wine", "cmd", "/c", "call", windows.name_of(launcher), *FLAGS, "--port", str(port)]
        self._windows = windows
        self._said = b""

    @property
    def said(self):
        return _CONTROL.sub("", self._said.decode(errors="replace").replace("\x1b[1C", " "))

    def start(self):
        self._console, far_end = pty.openpty()
        subprocess.run(["stty", "cols", "500", "rows", "50"], stdin=far_end, check=True)
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), far_end)
        self.process = subprocess.Popen(
            ["setsid", "--ctty", *self._command], env=self._windows.env, **streams
        )
        os.close(far_end)
        threading.Thread(target=self._listen, daemon=True).start()
        deadline = time.monotonic() + 170
        while not (link := re.search(r"http://127\.0\.0\.1:(\d+)/host#(\S+)\s", self.said)):
            assert self.process.poll() is None, self.said
            assert time.monotonic() < deadline, self.said
            time.sleep(0.2)
        self.port, self.key, self.link = int(link[1]), link[2], link[0].strip()
        self.http = httpx.Client(base_url=f"{self.url}/api/v1", timeout=120, trust_env=False)
        return self

    def _listen(self):
        with suppress(OSError):
            while chunk := os.read(self._console, 4096):
                self._said += chunk

    @property
    def host(self):
        return Client(self, None, self.key)

    def press(self, keys):
        os.write(self._console, keys)

    def stop(self):
        """By the button on the host's page."""
        answer = self.http.post(f"{self.url}/host/stop", headers={"Authorization": f"Bearer {self.key}"})
        assert answer.status_code == 200
        assert self.process.wait(60) == 0, self.said
        assert "Traceback" not in self.said

    def kill(self):
        if self.process.poll() is None:
            self._windows.run("taskkill", "/f", "/im", "python.exe")
            super().kill()
