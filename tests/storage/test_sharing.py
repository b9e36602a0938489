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


def test_a_server_that_hears_nothing_looks_for_itself_and_outlives_a_failing_callback(postgres, monkeypatch):
    monkeypatch.setattr("stolik.storage.listener.QUIET_SECONDS", 0.01)
    heard = []
    postgres.open().watch(lambda table: heard.append(table) or 1 / 0)
    eventually(lambda: heard[:3] == [None] * 3)


def test_presence_is_replaced_announced_and_expires(postgres):
    one, two, heard = postgres.open(), postgres.open(), []
    two.watch(heard.append)
    eventually(lambda: heard)
    one.mark_present("one", [("t", "gm"), ("t", "anna"), ("t", "anna"), ("u", "boris")], 60)
    assert (two.present("t", "two"), one.present("t", "one")) == ({"gm", "anna"}, set())
    eventually(lambda: {"t", "u"} <= set(heard))
    heard.clear()
    one.mark_present("one", [("t", "gm"), ("u", "boris")], 60)
    assert two.present("t", "two") == {"gm"}
    assert eventually(lambda: list(filter(None, heard))) == ["t"]
    one.mark_present("one", [("t", "gm")], 0)
    assert two.present("t", "two") == set()
    one.mark_present("one", [], 60)
    assert two.present("t", "two") == set()
