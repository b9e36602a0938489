"""One server for a data folder, however often its launcher is double-clicked."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from stolik.core import Refusal, msg

_LONGEST_START_SECONDS = 120


class Launch:
    """`running` is the link of the server that got there first. With none, this process is the one."""

    def __init__(self, link_file: Path, running: str | None = None) -> None:
        self._link_file = link_file
        self.running = running

    def announce(self, link: str) -> None:
        # The link holds the host key.
        self._link_file.touch(0o600)
        self._link_file.write_text(f"{link}\n", encoding="utf-8")

    def withdraw(self) -> None:
        """With no link to find, another launch waits for the lock."""
        self._link_file.unlink(missing_ok=True)


@contextmanager
def launch_in(folder: Path) -> Iterator[Launch]:
    """The system frees the lock of a server that dies, so a link that it left behind is never believed."""
    folder.mkdir(0o700, parents=True, exist_ok=True)
    lock, link_file = FileLock(folder / "running.lock"), folder / "running.txt"
    if running := _lock_or_find(lock, link_file):
        yield Launch(link_file, running)
        return
    launch = Launch(link_file)
    try:
        launch.withdraw()
        yield launch
    finally:
        launch.withdraw()
        lock.release()


def _lock_or_find(lock: FileLock, link_file: Path) -> str | None:
    """The other may still be starting, and may yet fail."""
    deadline = time.monotonic() + _LONGEST_START_SECONDS
    while time.monotonic() < deadline:
        with suppress(Timeout):
            lock.acquire(timeout=0.2)
            return None
        with suppress(FileNotFoundError):
            if (link := link_file.read_text(encoding="utf-8")).endswith("\n"):
                return link.strip()
    raise Refusal(msg("serve-other-stuck"))
