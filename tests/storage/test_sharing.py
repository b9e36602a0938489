"""What servers on one PostgreSQL learn of each other."""

from tests.storage.places import add, entry, eventually, info


def test_a_server_hears_of_others_commits_once_they_can_be_read_and_not_of_its_own(postgres):
    mine, theirs, heard = postgres.open(), postgres.open(), []
    for table in ("own", "t"):
        mine.create(info(table), b"[]")
    mine.watch(lambda table: heard.append(table and (table, mine.sequence(table))))
    eventually(lambda: heard)
    add(mine, entry("a"), table="own")
    add(theirs, entry("a"))
    assert eventually(lambda: list(filter(None, heard))) == [("t", 1)]


def test_listening_outlives_a_failing_callback(postgres):
    mine, theirs, heard = postgres.open(), postgres.open(), []
    mine.create(info(), b"[]")
    mine.watch(lambda table: heard.append(table) or 1 / 0)
    eventually(lambda: heard)
    add(theirs, entry("a"))
    eventually(lambda: heard == [None, "t"])


def test_presence_is_replaced_and_expires(postgres):
    store = postgres.open()
    store.mark_present("one", [("t", "gm"), ("t", "anna"), ("u", "boris")], 60)
    store.mark_present("two", [("t", "cyril")], 60)
    assert store.present_elsewhere("three") == {"t": {"gm", "anna", "cyril"}, "u": {"boris"}}
    assert store.present_elsewhere("one") == {"t": {"cyril"}}
    store.mark_present("one", [("t", "gm")], 60)
    assert store.present_elsewhere("two") == {"t": {"gm"}}
    store.mark_present("one", [("t", "gm")], 0)
    assert store.present_elsewhere("two") == {}
