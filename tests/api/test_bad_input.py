import socket
import subprocess
import sys
from contextlib import ExitStack

import pytest

from stolik.web import limits
from tests.server import Client


def problem(answer, status):
    assert (answer.status_code, answer.headers["content-type"]) == (status, "application/problem+json"), (
        answer.text
    )
    assert answer.json()["status"] == status
    return answer.json()["detail"]


@pytest.mark.parametrize(
    ("body", "words"),
    [
        (b"", "not valid JSON"),
        (b'{"type": "say", "text": "\xff"}', "not valid JSON"),
        (rb'{"type": "say", "text": "\ud800"}', "not valid JSON"),
        (b"[]", "expected: object"),
        (b"{}", "“type” is missing"),
        (b'{"type": "fly"}', "'fly' is not one of"),
        (b'{"type": "say"}', "“text” is missing"),
        (b'{"type": "say", "text": 7}', "text: The wrong kind"),
        (b'{"type": "say", "text": " \\n"}', "text: This cannot be blank"),
        (b'{"type": "say", "text": "%s"}' % (b"x" * 4001), "limit is 4000"),
        (b'{"type": "say", "text": "x", "loud": true}', "“loud” is not known"),
        (b'{"type": "roll", "expression": "2d6+"}', "2d6+"),
        (b'{"type": "roll", "expression": "d6", "dice": [%s]}' % (b"9" * 100), "cannot show"),
        (b'{"type": "roll", "expression": "d6", "dice": [%s]}' % (b"9" * 5000), "range"),
        (b"[" * 40 + b"]" * 40, "nested too deeply"),
        (b"[" * 100_000, "nested too deeply"),
    ],
    ids=lambda value: repr(value)[:40],
)
def test_a_bad_command_is_named_and_changes_nothing(gm, body, words):
    before = gm.view()
    assert words in problem(gm.post("/commands", content=body), 422)
    assert gm.view() == before


@pytest.mark.parametrize(
    ("command", "fault"),
    [
        ({"type": "say", "text": " "}, "This cannot be blank."),
        ({"type": "say"}, "This must be filled in or chosen."),
    ],
)
def test_a_problem_gives_the_field_apart_from_its_fault(gm, command, fault):
    answer = gm.send(command).json()
    assert (answer["code"], answer["field"], answer["fault"]) == ("bad-input", "text", fault)


def test_real_dice_ask_for_the_next_die(gm):
    answer = gm.send({"type": "roll", "expression": "d6+d20", "dice": [3]}).json()
    assert (answer["code"], answer["sides"]) == ("needs-dice", 20)


@pytest.mark.parametrize(
    ("name", "status"), [("", 422), ("\u3000 ", 422), ("x" * 101, 422), (" ＡＮＮＡ ", 409)]
)
def test_a_bad_name_takes_no_seat(gm, name, status):
    gm.join("Anna")
    problem(gm.post("/seats", json={"invite": gm.links["invite"], "name": name}), status)
    assert len(gm.view()["table"]["seats"]) == 2


def test_a_name_is_kept_as_typed(gm):
    name = " <i>Ａ</i>'; --".ljust(100, "й")
    assert gm.join(name).view()["table"]["seats"][1]["name"] == name


def test_an_unknown_game_is_answered_with_the_known_ones(server):
    assert "torg" in problem(server.host.post("/tables", json={"game": "chess", "name": "x"}), 422)


@pytest.mark.parametrize("table", ["nothing", "%00", "ф", "..%2F..", "x" * 3000], ids=lambda table: table[:9])
def test_an_unknown_table_is_not_found(server, gm, table):
    problem(Client(server, table, gm.token).get("/view"), 404)


def test_an_unknown_route_or_method_is_a_problem_too(server, gm):
    problem(server.host.get("/nothing"), 404)
    problem(gm.request("DELETE", "/view"), 405)


@pytest.mark.parametrize("chunked", [False, True])
def test_a_body_past_the_limit_is_413(gm, chunked):
    body = b" " * (limits.BODY_LIMIT + 1)
    problem(gm.post("/commands", content=iter([body]) if chunked else body), 413)


def test_a_huge_declared_body_is_refused_before_it_is_sent(server):
    with socket.create_connection(("127.0.0.1", server.port), timeout=10) as connection:
        connection.sendall(
            f"POST /api/v1/tables/import HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {server.host.token}\r\n"
            f"Content-Length: {10**12}\r\n\r\n".encode()
        )
        assert connection.recv(100).startswith(b"HTTP/1.1 413")


def test_streams_are_limited_for_each_seat(gm):
    anna = gm.join("Anna")
    with ExitStack() as streams:
        for _ in range(limits.STREAMS_PER_SEAT):
            streams.enter_context(anna.events())
        refused = anna.get("/events")
        assert "Close some tabs" in problem(refused, 429)
        streams.enter_context(gm.events())


def test_a_client_that_never_reads_holds_up_nobody(server, gm):
    anna = gm.join("Anna")
    with socket.socket() as stalled:
        stalled.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1)
        stalled.connect(("127.0.0.1", server.port))
        for path in ["events"] + ["view"] * 50:
            request = f"GET /api/v1/tables/{gm.table}/{path} HTTP/1.1\r\nHost: x\r\n"
            stalled.sendall(f"{request}Authorization: Bearer {anna.token}\r\n\r\n".encode())
        with gm.events() as events:
            for _ in range(100):
                gm.do({"type": "say", "text": "x" * 4000})
                assert next(events)[0]


def test_a_client_that_leaves_with_two_requests_under_way_leaves_no_traceback(server, gm):
    with socket.create_connection(("127.0.0.1", server.port), timeout=10) as connection:
        for path in ("events", "view"):
            request = f"GET /api/v1/tables/{gm.table}/{path} HTTP/1.1\r\nHost: x\r\n"
            connection.sendall(f"{request}Authorization: Bearer {gm.token}\r\n\r\n".encode())
        assert connection.recv(100).startswith(b"HTTP/1.1 200")
    for _ in range(5):
        gm.do({"type": "say", "text": "Anyone there?"})
    assert "Traceback" not in "".join(server.output)


def test_a_throttle_refills_at_its_rate(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(limits.time, "monotonic", lambda: now[0])
    throttle = limits.Throttle(burst=2, per_second=0.25)
    for client in ("a", "a", "b"):
        throttle.take(client)
    with pytest.raises(limits.TooOften) as refusal:
        throttle.take("a")
    assert refusal.value.seconds == 4
    now[0] = 4
    throttle.take("a")


def failed_start(*flags):
    command = [sys.executable, "-m", "stolik", "serve", "--lang", "en", "--host", "127.0.0.1", "--no-browser"]
    ended = subprocess.run(
        [*command, *map(str, flags)], capture_output=True, encoding="utf-8", timeout=60, check=False
    )
    assert (ended.returncode, "Traceback" in ended.stderr) == (2, False)
    return " ".join(ended.stderr.split())


def test_a_port_in_use_says_what_to_do(server, tmp_path):
    assert f"--port {server.port + 1}" in failed_start("--port", server.port, "--data", tmp_path)


def test_a_data_folder_that_cannot_be_written_says_what_to_do(tmp_path):
    (tmp_path / "file").touch()
    assert "--data" in failed_start("--port", 0, "--data", tmp_path / "file" / "data")


@pytest.mark.slow
def test_a_public_url_must_be_a_bare_origin(tmp_path):
    assert "no path" in failed_start("--port", 0, "--data", tmp_path, "--public-url", "stolik.example.org/x")


@pytest.mark.parametrize("host", ["[::::]", "[1.2.3.4]", "[:]:1", "[::1]:80", "club.test:8420"])
def test_only_a_well_formed_host_header_goes_into_links(server, host):
    answer = server.host.post("/tables", json={"game": "drd2", "name": "x"}, headers={"Host": host})
    origin = f"http://{host}" if host in ("[::1]:80", "club.test:8420") else server.url
    assert answer.json()["gm_url"].startswith(f"{origin}/t/")
