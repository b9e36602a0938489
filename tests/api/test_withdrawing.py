"""A line of chat is taken back from everything that a seat can read."""

import pytest

from tests.server import Client

SECRET = "The butler did it"


def withdraw(line):
    return {"type": "core-withdraw", "entry": line["id"]}


def log(seat, **query):
    return seat.get("/log", params=query).json()["entries"]


def test_withdrawn_talk_leaves_the_view_the_log_and_the_search(gm):
    anna, boris = gm.join("Anna"), gm.join("Boris")
    before = boris.view()["log"]
    line = anna.do({"type": "say", "text": SECRET})
    assert len(log(boris, search="butler")) == 1
    with boris.events() as events:
        anna.do(withdraw(line))
        assert next(events)[0] == boris.view()["version"]
    assert boris.view()["log"] == log(boris) == before
    for seat in (anna, boris, gm):
        assert SECRET not in seat.get("/view").text + seat.get("/log").text
        assert log(seat, search="butler") == []


def test_a_line_older_than_the_view_can_be_withdrawn(gm):
    line = gm.do({"type": "say", "text": SECRET})
    for _ in range(61):
        gm.do({"type": "say", "text": "And then?"})
    gm.do(withdraw(line))
    assert log(gm, search="butler") == []
    assert log(gm, before=line["id"]) == []


def test_those_who_never_heard_a_whisper_learn_nothing_of_its_withdrawal(gm):
    anna, boris = gm.join("Anna"), gm.join("Boris")
    version = boris.view()["version"]
    line = gm.do({"type": "say", "text": SECRET, "to": anna.seat})
    assert boris.send(withdraw(line)).status_code == 404
    gm.do(withdraw(line))
    assert boris.view()["version"] == version
    assert SECRET not in anna.get("/view").text


def test_the_gm_withdraws_a_roll_and_a_mark_stays(gm):
    anna = gm.join("Anna")
    line = anna.do({"type": "roll", "expression": "x2 d20 # poison", "dice": [17, 3]})
    assert anna.send(withdraw(line)).status_code == 403
    gm.do(withdraw(line))
    mark = anna.view()["log"][-1]
    assert (mark["id"], mark["text"], mark["undone"]) == (line["id"], "The GM withdrew this roll", True)
    assert [report["workings"] for report in mark["reports"]] == [[]]
    assert log(anna)[-1] == mark
    assert log(gm, search="poison") == []


def test_only_its_author_or_the_gm_withdraws_talk_and_only_once(gm):
    anna, boris = gm.join("Anna"), gm.join("Boris")
    line = anna.do({"type": "say", "text": SECRET})
    assert boris.send(withdraw(line)).status_code == 403
    done = gm.do(withdraw(line), key="once")
    assert gm.do(withdraw(line), key="once") == done
    assert anna.send(withdraw(line)).json()["code"] == "stale"
    assert gm.send(withdraw(done)).status_code == 409


def test_an_action_is_not_withdrawn_and_undo_passes_over_a_withdrawal(gm):
    action = gm.do({"type": "next-scene"})
    assert gm.send(withdraw(action)).status_code == 409
    gm.do(withdraw(gm.do({"type": "say", "text": SECRET})))
    gm.do({"type": "undo"})
    assert next(item for item in log(gm) if item["id"] == action["id"])["undone"]
    gm.do({"type": "redo"})
    assert SECRET not in gm.get("/log").text


@pytest.mark.parametrize(
    "command", [{"type": "say", "text": SECRET}, {"type": "roll", "expression": f"d6 # {SECRET}"}]
)
def test_an_export_does_not_hold_what_was_withdrawn(server, gm, command):
    gm.do(withdraw(gm.do(command)))
    export = gm.get("/export")
    assert SECRET not in export.text
    opened = server.host.post("/tables/import", content=export.content).json()
    assert log(Client(server, opened["id"], opened["gm_token"])) == log(gm)
