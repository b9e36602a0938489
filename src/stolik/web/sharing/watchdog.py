"""Run a provider's program until standard input closes, which it does however the server ends.

It is run as a script, and imports nothing of Stolik's. Its argument is a JSON list of two commands: the
program, and one that cleans up if it had to be killed, or is empty.
"""

import json
import os
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress

_GRACE_SECONDS = 2


def _start(command: list[str], output: int | None = None) -> "subprocess.Popen[bytes]":
    """Its input stays open, as an SSH service ends the session with it."""
    return subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=output, stderr=subprocess.STDOUT, start_new_session=True
    )


def _kill(child: "subprocess.Popen[bytes]") -> None:
    """With whatever it started, since a package's command may be a script around the program."""
    if sys.platform == "win32":
        child.kill()
    else:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(child.pid, signal.SIGKILL)


def _let_end(child: "subprocess.Popen[bytes]") -> int:
    with suppress(subprocess.TimeoutExpired):
        child.wait(_GRACE_SECONDS)
    _kill(child)
    return child.wait()


def main(command: list[str], clean_up: list[str]) -> None:
    try:
        child = _start(command)
    except OSError as error:
        sys.exit(str(error))
    over = threading.Event()

    def end_after(wait: Callable[[], object]) -> None:
        wait()
        over.set()

    for wait in (child.wait, lambda: os.read(0, 1)):
        threading.Thread(target=end_after, args=(wait,), daemon=True).start()
    # A service manager signals every process of the server's at once.
    signal.signal(signal.SIGTERM, lambda *_: over.set())
    over.wait()
    if sys.platform == "win32":
        killed = child.poll() is None
        child.kill()
    else:
        child.send_signal(signal.SIGINT)
        killed = _let_end(child) < 0
    # One that gave up by itself may have found the user's own set-up in its way, and that must stay.
    if killed and clean_up:
        _let_end(_start(clean_up, subprocess.DEVNULL))


if __name__ == "__main__":
    # A server that was started in the background ignores the signal, and its children would too.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    main(*json.loads(sys.argv[1]))
