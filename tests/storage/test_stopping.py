"""What is on the disk after a program has been stopped, or killed."""

import os
import shutil
import signal
import subprocess
import sys
from contextlib import ExitStack, contextmanager

import pytest

from stolik.cli.program import run
from stolik.core.game import game_ids
from stolik.storage import back_up
from stolik.table.service import Tables
from tests.server import Server
from tests.storage.places import Place

GAME = game_ids()[0]

# The real command, held up at the moment when its draft is about to be flushed.
HELD_UP = """
import os, sys
from stolik.cli import main
def wait(descriptor, fsync=os.fsync):
    os.fsync = fsync
    print("writing", flush=True)
    sys.stdin.readline()
os.fsync = wait
main()
"""


def names(folder):
    return sorted(path.name for path in folder.iterdir() if path.is_file())


def check_alone_holds_the_table(file, gm, folder):
    shutil.copy(file, folder)
    copy = Place(folder)
    assert Tables(copy.open()).seated(gm.table, gm.token).log[-1].text == "last words"
    copy.close()


@pytest.mark.parametrize("signals", ["SIGTERM", "SIGINT", "SIGHUP", "SIGINT SIGHUP SIGINT SIGTERM"])
@pytest.mark.slow
def test_a_clean_stop_leaves_one_whole_file_even_with_streams_open(sqlite, tmp_path, signals):
    with sqlite.server() as server, ExitStack() as streams:
        gm = server.new_table(GAME)
        for seat in (gm, gm.join("Anna")):
            streams.enter_context(seat.events())
        gm.do({"type": "say", "text": "last words"})
        for name in signals.split():
            server.process.send_signal(signal.Signals[name])
        assert server.process.wait() == 0
    assert names(sqlite.folder) == ["stolik.db"]
    check_alone_holds_the_table(sqlite.file, gm, tmp_path)


def test_the_file_is_whole_after_a_stop_though_another_program_has_it_open(sqlite, tmp_path):
    with sqlite.server() as server, sqlite.connect() as other:
        other.execute("SELECT * FROM stolik_meta").fetchall()
        gm = server.new_table(GAME)
        gm.do({"type": "say", "text": "last words"})
        server.process.terminate()
        server.process.wait()
        check_alone_holds_the_table(sqlite.file, gm, tmp_path)


@pytest.mark.slow
def test_a_server_under_nohup_outlives_its_terminal(sqlite):
    nohup = "import signal, stolik.cli; signal.signal(signal.SIGHUP, signal.SIG_IGN); stolik.cli.main()"
    with Server("--data", sqlite.folder, command=("-c", nohup, "serve")) as server:
        server.process.send_signal(signal.SIGHUP)
        with pytest.raises(subprocess.TimeoutExpired):
            server.process.wait(1.5)
        assert server.new_table(GAME).view()


@contextmanager
def held_up(arguments):
    command = [sys.executable, "-c", HELD_UP, *arguments]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        assert process.stdout.readline() == b"writing\n"
        yield process


@pytest.fixture(params=["restore", "backup", "backup to a file", "export"])
def job(request, sqlite, tmp_path):
    """A command that writes a file, another that looks into the same folder, and that folder."""
    table = Tables(store := sqlite.open()).create(GAME, "A table", None).id
    backup, data = back_up(store), ["--data", str(sqlite.folder)]
    sqlite.close()
    one, other = str(tmp_path / "one"), str(tmp_path / "other")
    return {
        "restore": (["restore", str(backup), *data], ["restore", str(backup), *data], sqlite.folder),
        "backup": (["backup", *data], ["backup", *data], backup.parent),
        "backup to a file": (["backup", one, *data], ["backup", other, *data], tmp_path),
        "export": (["export", table, one, *data], ["export", table, other, *data], tmp_path),
    }[request.param]


def drafts(folder):
    return [name for name in names(folder) if ".draft" in name and name != "chapter.revision.draft"]


@pytest.mark.slow
def test_the_draft_of_a_killed_command_goes_with_the_next_and_the_users_own_files_stay(job):
    first, second, folder = job
    (own := folder / "chapter.revision.draft").touch()
    os.utime(own, (0, 0))
    with held_up(first) as process:
        process.kill()
    assert drafts(folder)
    assert run(second) == 0
    assert not drafts(folder)
    assert own.exists()


def test_a_terminated_command_leaves_no_draft(job):
    first, _, folder = job
    with held_up(first) as process:
        process.terminate()
        assert process.wait() == 143
    assert not drafts(folder)


def test_a_draft_that_is_being_written_is_left_alone(sqlite):
    store = sqlite.open()
    with held_up(["backup", "--data", str(sqlite.folder)]) as process:
        back_up(store)
        process.communicate(b"\n")
    assert (process.returncode, len(names(store.backups)), drafts(store.backups)) == (0, 2, [])


def test_opening_the_store_clears_what_a_killed_restore_left(sqlite):
    sqlite.open().close()
    for name in ("stolik.db.k3_x9abc.draft", "stolik.db.k3_x9abc.draft-journal", "stolik.db.q.stolik.draft"):
        (sqlite.folder / name).write_bytes(b"half")
    sqlite.open().close()
    assert names(sqlite.folder) == ["stolik.db"]
