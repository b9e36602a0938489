"""A real `sshd` on 127.0.0.1, with keys of its own."""

import getpass
import os
import shlex
import shutil
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path

from tests.web.sharing.programs import eventually


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def sshd(folder):
    """Gives what `--share` takes, and the PATH of an `ssh` that reads none of the user's files."""
    server = shutil.which("sshd", path=f"{os.environ['PATH']}:/usr/sbin")
    assert server, "This test needs OpenSSH's server, which scripts/test-tools installs."
    folder.mkdir()
    for key in ("host", "user"):
        subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", folder / key], check=True)
    (folder / "client").write_text(
        f"IdentityFile {folder}/user\nIdentitiesOnly yes\nUserKnownHostsFile {folder}/known\n"
    )
    (folder / "ssh").write_text(
        f'#!/bin/sh\nexec {shlex.join([shutil.which("ssh"), "-F", f"{folder}/client"])} "$@"\n'
    )
    (folder / "ssh").chmod(0o755)
    port = free_port()
    settings = {
        "ListenAddress": f"127.0.0.1:{port}",
        "AddressFamily": "inet",
        "HostKey": folder / "host",
        "AuthorizedKeysFile": folder / "user.pub",
        "PasswordAuthentication": "no",
        "PidFile": "none",
        "StrictModes": "no",
        "MaxSessions": 0,
    }
    (folder / "server").write_text("".join(f"{name} {value}\n" for name, value in settings.items()))
    if os.geteuid() == 0:
        # Root's sshd needs it, and only the system's service would make it.
        Path("/run/sshd").mkdir(exist_ok=True)
    log = folder / "log"
    log.touch()
    with subprocess.Popen([server, "-D", "-f", folder / "server", "-E", log]) as process:
        try:
            eventually(lambda: "Server listening" in log.read_text() or process.poll() is not None)
            assert process.poll() is None, log.read_text()
            yield f"ssh:{getpass.getuser()}@127.0.0.1:{port}", {"PATH": str(folder)}
        finally:
            process.terminate()
