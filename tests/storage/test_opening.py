"""What a store will and will not start on."""

import os
import shutil
import sqlite3
import sys
import traceback
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from stolik.core import BadInput, StolikError
from stolik.storage import back_up, open_store, restore
from tests.storage.places import Place, add, entry, info, refused


def test_the_default_is_the_users_data_folder(monkeypatch, tmp_path):
    monkeypatch.setattr(
        "platformdirs.user_data_path", lambda name, appauthor: tmp_path / "Мои #1 50%?" / name
    )
    open_store(None, None).close()
    (file,) = (tmp_path / "Мои #1 50%?" / "stolik").iterdir()
    assert file.name == "stolik.db"
    assert os.name != "posix" or file.stat().st_mode & 0o077 == 0


def test_sqlite_waits_for_the_disk(sqlite):
    with sqlite.open()._writing() as db:
        assert db.execute("PRAGMA journal_mode").fetchone() == ("wal",)
        assert db.execute("PRAGMA synchronous").fetchone() == (2,)


def test_postgres_waits_for_the_disk_even_where_that_is_turned_off(postgres):
    postgres.sql(f"ALTER DATABASE {postgres.url.rpartition('/')[2]} SET synchronous_commit = off")
    with postgres.open()._writing() as db:
        assert db.execute("SHOW synchronous_commit").fetchone() == ("on",)


def test_servers_that_start_together_on_nothing_share_one_store(place):
    with ThreadPoolExecutor(6) as pool:
        keys = set(pool.map(lambda _: place.open().host_key(), range(6)))
    assert len(keys) == 1


def test_a_folder_that_cannot_be_made(tmp_path):
    (tmp_path / "file").touch()
    for folder in (tmp_path / "file", tmp_path / "file" / "data"):
        with refused("storage-unwritable") as caught:
            open_store(folder, None)
        assert str(folder) in str(caught.value)


def _foreign(file):
    file.unlink()
    with closing(sqlite3.connect(file)) as db:
        db.execute("CREATE TABLE recipes (name TEXT)")


def _gutted(file):
    with closing(sqlite3.connect(file, isolation_level=None)) as db:
        db.execute("DELETE FROM stolik_meta")


@pytest.mark.parametrize(
    ("harm", "message"),
    [
        (lambda file: file.write_bytes(b""), "storage-damaged"),
        (lambda file: file.write_bytes(b"x"), "storage-foreign"),
        (lambda file: file.write_bytes(b"not a database " * 500), "storage-damaged"),
        (lambda file: file.write_bytes(bytes(file.stat().st_size)), "storage-damaged"),
        (lambda file: file.write_bytes(file.read_bytes()[:9000]), "storage-damaged"),
        (
            lambda file: file.write_bytes(file.read_bytes()[:4096].ljust(file.stat().st_size)),
            "storage-damaged",
        ),
        (lambda file: file.unlink(), "storage-missing"),
        (_gutted, "storage-damaged"),
        (_foreign, "storage-foreign"),
    ],
    ids=["emptied", "one byte", "text", "zeroed", "cut short", "pages lost", "deleted", "gutted", "foreign"],
)
def test_sqlite_never_starts_afresh(sqlite, harm, message):
    store = sqlite.open()
    store.create(info(), b"[]", [entry("a")])
    back_up(store)
    sqlite.close()
    harm(sqlite.file)
    before = sqlite.files()
    with refused(message):
        sqlite.open()
    assert sqlite.files() == before


@pytest.mark.parametrize(
    "harm", ["DROP TABLE stolik_meta", "DROP TABLE stolik_journal", "DELETE FROM stolik_meta"]
)
def test_no_store_starts_afresh_with_a_part_missing(place, harm):
    place.open().create(info(), b"[]", [entry("a")])
    place.close()
    place.sql(harm)
    with refused("storage-damaged"):
        place.open()
    assert place.sql("SELECT id FROM stolik_tables") == [("t",)]


def test_postgres_that_has_been_emptied_waits_for_its_backup(postgres):
    store = postgres.open()
    store.create(info(), b"[]", [entry("a")])
    backup = back_up(store)
    postgres.close()
    postgres.sql("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
    with refused("storage-emptied"):
        postgres.open()
    restore(backup, database=postgres.url)
    assert [table.info.id for table in postgres.open().tables()] == ["t"]


def test_newer_data_is_refused_and_left_untouched(place):
    place.open().create(info(), b"[]", [entry("a")])
    place.close()
    place.sql("UPDATE stolik_meta SET value = '99' WHERE name = 'format'")
    before = place.rows(), place.files()
    with refused("storage-newer"):
        place.open()
    assert place.files() == before[1]
    assert place.rows() == before[0]


def test_newer_data_that_is_only_in_the_log_of_a_crashed_server(sqlite, tmp_path):
    store = sqlite.open()
    store.create(info(), b"[]")
    add(store, entry("a"))
    sqlite.sql("UPDATE stolik_meta SET value = '99' WHERE name = 'format'")
    crashed = Place(shutil.copytree(sqlite.folder, tmp_path / "crashed"))
    before = crashed.files()
    assert before["stolik.db-wal"]
    with refused("storage-newer"):
        crashed.open()
    assert crashed.files() == before


def test_postgres_shares_a_database_with_other_programs(postgres):
    postgres.sql("CREATE TABLE journal (note TEXT); INSERT INTO journal VALUES ('theirs')")
    postgres.open().create(info(), b"[]", [entry("a")])
    assert postgres.sql("SELECT * FROM journal") == [("theirs",)]


@pytest.mark.parametrize("encoding", ["SQL_ASCII", "LATIN1", "WIN1251", "EUC_JP", "EUC_TW"])
def test_postgres_holds_any_text_whatever_its_encoding(cluster, new_place, tmp_path, monkeypatch, encoding):
    monkeypatch.setenv("PGCLIENTENCODING", "SQL_ASCII")
    text, url = "Žoldnéř, Стол, 卓 🎲", cluster.new_database(encoding)
    with closing(open_store(tmp_path, url)) as store:
        store.create(info(), text.encode(), [entry("a", text=text)])
        assert store.sequences(["t", text]) == {"t": 0}
        backup, key = back_up(store), store.host_key()
    restore(backup, (home := new_place("sqlite")).folder)
    restore(backup, None, other := cluster.new_database(encoding))
    for store in (home.open(), open_store(tmp_path, other)):
        with closing(store):
            assert (store.host_key(), store.load("t").state.decode()) == (key, text)
            assert list(store.entries("t", 0, 1)) == [entry("a", text=text)]


def test_an_encoding_that_postgres_cannot_convert_is_named(cluster, tmp_path):
    with refused("storage-encoding"):
        open_store(tmp_path, cluster.new_database("MULE_INTERNAL"))


def test_a_missing_driver_names_the_extra(monkeypatch):
    monkeypatch.delitem(sys.modules, "stolik.storage.postgres", raising=False)
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with refused("storage-no-driver", kind=BadInput):
        open_store(None, "postgresql://127.0.0.1/club")


@pytest.mark.parametrize(
    ("url", "message"),
    [
        ("", "storage-bad-url"),
        ("mysql://guarded:hunter2@{at}/club", "storage-bad-url"),
        ("host=127.0.0.1 password=hunter2", "storage-bad-url"),
        ("postgresql://guarded:hunter2%zz@{at}/club", "storage-bad-url"),
        ("postgresql://guarded:hunter2@127.0.0.1@{at}/club", "storage-bad-url"),
        ("postgresql://127.0.0.1:{port}/hunter2@{at}/club", "storage-bad-url"),
        ("postgresql://127.0.0.1:hunter2/club", "storage-bad-url"),
        ("postgresql://guarded:hunter2@{at}/club?colour=red", "storage-bad-url"),
        ("postgresql://guarded:hunter2@{at}/postgres", "storage-unreachable"),
        ("postgresql://guarded@{at}/postgres?password=hunter2", "storage-unreachable"),
        ("postgresql://stolik:hunter2@{at}/nowhere", "storage-unreachable"),
    ],
)
def test_a_bad_url_says_what_to_do_without_its_password(cluster, tmp_path, caplog, url, message):
    with refused(message, kind=StolikError) as caught:
        open_store(tmp_path, url.format(port=cluster.port, at=f"127.0.0.1:{cluster.port}"))
    assert "hunter2" not in "".join(traceback.format_exception(caught.value)) + caplog.text


def test_a_user_who_may_not_create_anything(postgres):
    postgres.sql("CREATE ROLE guest LOGIN; REVOKE CREATE ON SCHEMA public FROM PUBLIC")
    with refused("storage-denied"):
        open_store(postgres.folder, postgres.url.replace("stolik@", "guest@"))
