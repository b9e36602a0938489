"""Run a provider's program until standard input closes, which it does however the server ends.

It is run as a script, and imports nothing of Stolik's. Its arguments are the program's command.
"""

import os
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress

_GRACE_SECONDS = 2


def _end(child: "subprocess.Popen[bytes]") -> None:
    """With whatever it started, since a package's command may be a script around the program."""
    if sys.platform == "win32":
        child.kill()
    else:
        child.send_signal(signal.SIGINT)
        with suppress(subprocess.TimeoutExpired):
            child.wait(_GRACE_SECONDS)
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(child.pid, signal.SIGKILL)
    child.wait()


def main(command: list[str]) -> None:
    over = threading.Event()
    # A service manager signals every process of the server's at once.
    signal.signal(signal.SIGTERM, lambda *_: over.set())
    try:
        # Its input stays open, as an SSH service ends the session with it.
        child = subprocess.Popen(
            command, stdin=subprocess.PIPE, stderr=subprocess.STDOUT, start_new_session=True
        )
    except OSError as error:
        sys.exit(str(error))

    def end_after(wait: Callable[[], object]) -> None:
        wait()
        over.set()

    for wait in (child.wait, lambda: os.read(0, 1)):
        threading.Thread(target=end_after, args=(wait,), daemon=True).start()
    over.wait()
    _end(child)


if __name__ == "__main__":
    # A server that was started in the background ignores the signal, and its children would too.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    main(sys.argv[1:])
