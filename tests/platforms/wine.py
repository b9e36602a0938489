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
        self.end_all()

    def end_all(self):
        """Only this prefix's programs."""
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
        # Wine's own services would hold a pipe open.
        silent = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        subprocess.run(["wine", *command], env=self.env, check=True, timeout=170, **silent)

    def double_click(self, file, *flags):
        """Its status and what it said, for something that ends by itself or after a key."""
        console = Console(self, file, *flags)
        console.wait_until(lambda: console.process.poll() is not None or "Press any key" in console.said)
        return console.close(), console.said


class Console:
    """A launcher in a console of its own, as after a double-click. Under Wine, Python needs one."""

    def __init__(self, windows, launcher, *flags):
        self._said = b""
        self._console, far_end = pty.openpty()
        subprocess.run(["stty", "cols", "500", "rows", "50"], stdin=far_end, check=True)
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), far_end)
        shell = ["cmd", "/c", "call"] if launcher.suffix == ".cmd" else []
        command = ["wine", *shell, windows.name_of(launcher), *flags]
        # Tests that run in the background ignore Ctrl+C, and Wine would inherit that.
        # A stand-in for a provider's program goes beside the download's Python.
        env = windows.env | {"WINEPATH": windows.name_of(launcher.parent / "program")}
        self.process = subprocess.Popen(
            ["env", "--default-signal", "setsid", "--ctty", *command], env=env, cwd=launcher.parent, **streams
        )
        os.close(far_end)
        self._listener = threading.Thread(target=self._listen, daemon=True)
        self._listener.start()

    def _listen(self):
        with suppress(OSError):
            while chunk := os.read(self._console, 4096):
                self._said += chunk

    @property
    def said(self):
        return _CONTROL.sub("", self._said.decode(errors="replace").replace("\x1b[1C", " "))

    def wait_until(self, look):
        deadline = time.monotonic() + 170
        while not (found := look()):
            assert time.monotonic() < deadline, self.said
            time.sleep(0.2)
        return found

    def press(self, keys):
        os.write(self._console, keys)

    def close(self):
        if self.process.poll() is None:
            self.press(b"\r")
        self.wait_until(lambda: self.process.poll() is not None)
        self._listener.join(3)
        return self.process.returncode


class Window(Server):
    """A server that a launcher has started."""

    def __init__(self, windows, launcher, *flags, port=0):
        super().__init__()
        self._windows = windows
        self._launch = (launcher, *flags, *FLAGS, "--port", str(port))

    def start(self):
        self.console = console = Console(self._windows, *self._launch)
        self.process = console.process
        link = console.wait_until(lambda: re.search(r"http://127\.0\.0\.1:(\d+)/host#(\S+)\s", console.said))
        self.port, self.key, self.link = int(link[1]), link[2], link[0].strip()
        self.http = httpx.Client(base_url=f"{self.url}/api/v1", timeout=120, trust_env=False)
        return self

    @property
    def host(self):
        return Client(self, None, self.key)

    def stop(self):
        """By the button on the host's page."""
        answer = self.http.post(f"{self.url}/host/stop", headers={"Authorization": f"Bearer {self.key}"})
        assert answer.status_code == 200
        self.console.wait_until(lambda: self.process.poll() is not None)
        assert self.process.returncode == 0, self.console.said
        assert "Traceback" not in self.console.said, self.console.said

    def kill(self):
        if self.process.poll() is None:
            self._windows.end_all()
            super().kill()
