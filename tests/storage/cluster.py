"""A PostgreSQL of our own, on 127.0.0.1, in a temporary folder. Tests and benchmarks share it."""

import itertools
import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from pathlib import Path

import psycopg

# Only the role `guarded` needs a password.
_ACCESS = "host all guarded 127.0.0.1/32 scram-sha-256\nhost all all 127.0.0.1/32 trust\n"


def _programs():
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda path: float(path.parts[-3]))
    initdb = debian[-1] if debian else shutil.which("initdb")
    if initdb is None:
        raise RuntimeError("These tests need PostgreSQL's server: install it, or put `initdb` on the PATH.")
    return Path(initdb).resolve().parent


def _account():
    """PostgreSQL refuses to run as root."""
    if os.name != "posix" or os.geteuid() != 0:
        return {}
    import pwd

    nobody = pwd.getpwnam("nobody")
    return {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}


class Cluster:
    """Unless it is `durable` it never waits for the disk, which matters only if the machine fails."""

    def __init__(self, durable=False):
        self._durable = durable
        self._names = itertools.count(1)
        self.process = None

    def __enter__(self):
        self._programs, self._account = _programs(), _account()
        self._folder = Path(tempfile.mkdtemp(prefix="stolik-postgres-"))
        if self._account:
            os.chown(self._folder, self._account["user"], self._account["group"])
        try:
            options = ["-U", "stolik", "-E", "UTF8", "--no-locale", "--no-sync", "-A", "trust"]
            assert self._run("initdb", *options).wait() == 0, self._log()
            (self._folder / "data" / "pg_hba.conf").write_text(_ACCESS, encoding="utf-8")
            with socket.create_server(("127.0.0.1", 0)) as probe:
                self.port = probe.getsockname()[1]
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *error):
        self.crash()
        shutil.rmtree(self._folder)

    def _run(self, program, *options):
        with (self._folder / "log").open("ab") as log:
            command = [self._programs / program, "-D", self._folder / "data", *options]
            return subprocess.Popen(command, cwd=self._folder, stdout=log, stderr=log, **self._account)

    def _log(self):
        return (self._folder / "log").read_text(encoding="utf-8", errors="replace")[-2000:]

    def start(self):
        options = ["-h", "127.0.0.1", "-p", str(self.port), "-c", "unix_socket_directories="]
        self.process = self._run("postgres", *options, *([] if self._durable else ["-F"]))
        deadline = time.monotonic() + 60
        while True:
            try:
                return psycopg.connect(self.url()).close()
            except psycopg.OperationalError:
                assert self.process.poll() is None, self._log()
                assert time.monotonic() < deadline, self._log()
                time.sleep(0.05)

    def crash(self):
        """Stop at once, with no checkpoint. The next start has to recover."""
        if self.process:
            self.process.send_signal(signal.SIGQUIT)
            self.process.wait()

    def url(self, database="postgres"):
        return f"postgresql://stolik@127.0.0.1:{self.port}/{database}"

    def new_database(self, encoding="UTF8"):
        name = f"club{next(self._names)}"
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} ENCODING {encoding} TEMPLATE template0")
        return self.url(name)
