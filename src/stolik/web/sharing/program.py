"""One run of a provider's program, as the lines that it prints."""

import asyncio
import os
import re
import subprocess
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any

from stolik.i18n.invisible import harmless

_ESCAPES = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)")
"""A terminal's colours, titles and links."""

_LONGEST_LINE = 1000
_ENDING_SECONDS = 6


class Output:
    def __init__(self, stream: asyncio.StreamReader) -> None:
        self._stream = stream

    async def line(self) -> str | None:
        """The next line as plain text, or `None` once the program has ended."""
        while True:
            await asyncio.sleep(0)  # Reading what has come already would let nothing else run.
            with suppress(ValueError):  # A line too long for the reader is dropped, and tells nothing.
                raw = await self._stream.readline()
                text = _ESCAPES.sub("", raw.decode(errors="replace"))
                return harmless(text).strip()[:_LONGEST_LINE] if raw else None


@asynccontextmanager
async def running(command: list[str]) -> AsyncIterator[Output]:
    """It has no terminal, so it cannot ask for a password there, and Ctrl+C reaches only the server."""
    apart: dict[str, Any] = {"start_new_session": True}
    if sys.platform == "win32":
        apart = {"creationflags": subprocess.CREATE_NO_WINDOW}
    watchdog = await asyncio.create_subprocess_exec(
        *(sys.executable, "-I", str(Path(__file__).with_name("watchdog.py")), *command),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        env={
            name: value for name, value in os.environ.items() if name not in ("STOLIK_HOST_KEY", "PGPASSWORD")
        },
        **apart,
    )
    assert watchdog.stdin
    assert watchdog.stdout
    try:
        yield Output(watchdog.stdout)
    finally:
        watchdog.stdin.close()
        ending = asyncio.create_task(_let_end(watchdog))
        try:
            await asyncio.shield(ending)
        finally:
            await ending  # Even if it is stopped now: the next run would find this one in its way.


async def _let_end(watchdog: asyncio.subprocess.Process) -> None:
    assert watchdog.stdout
    with suppress(TimeoutError):
        async with asyncio.timeout(_ENDING_SECONDS):
            while await watchdog.stdout.read(65536):
                pass
            await watchdog.wait()
