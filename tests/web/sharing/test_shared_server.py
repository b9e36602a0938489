"""A real server behind a tunnel: its links, who reaches what, the limits, and the tunnel's end."""

import signal
from types import SimpleNamespace

import httpx
import pytest

from stolik.web.api.routing import ROUTES
from tests.server import HOST_KEY, Client, Server
from tests.web.sharing.programs import Programs, eventually, is_running

pytestmark = pytest.mark.slow

ADDRESS = "https://run-0.trycloudflare.com"
AS_HOST = {"Authorization": f"Bearer {HOST_KEY}"}


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    folder = tmp_path_factory.mktemp("shared")
    programs = Programs(folder / "programs")
    with Server("--data", folder / "data", env=programs.env) as server:
        server.programs = programs
        yield server
    assert "Traceback" not in "".join(server.output)


def ask(host, method, **wanted):
    return host.http.request(method, f"{host.url}/host/sharing", headers=AS_HOST, json=wanted or None)


@pytest.fixture
def share(host):
    """Gives the server as those far away reach it. They claim to be local, as a bare SSH tunnel lets them."""
    disguise = {"Host": f"127.0.0.1:{host.port}", "X-Forwarded-For": "127.0.0.1"}
    with httpx.Client(trust_env=False, timeout=60, headers=disguise) as http:

        def start(**wanted):
            host.programs.install("cloudflared")
            assert ask(host, "POST", provider="cloudflare", **wanted).status_code == 200
            eventually(lambda: ADDRESS in ask(host, "GET").text)
            http.base_url = f"{host.programs.entrance}/api/v1"
            return SimpleNamespace(http=http, url=host.programs.entrance)

        yield start
    ask(host, "DELETE")


def test_invitations_have_the_public_address_for_as_long_as_it_is_shared(host, share):
    assert host.new_table("vazhno").links["join_url"].startswith(host.url)
    assert host.programs.runs == []
    far = share()
    gm = host.new_table("vazhno")
    assert gm.links["join_url"] == f"{ADDRESS}/join/{gm.table}#{gm.links['invite']}"
    assert gm.links["gm_url"].startswith(host.url)
    ann, bob = gm.on(far).join("Ann"), gm.join("Bob")
    assert (ann.links["url"].startswith(ADDRESS), bob.links["url"].startswith(host.url)) == (True, True)

    with ann.events() as events:
        assert ask(host, "DELETE").status_code == 200
        with pytest.raises(httpx.TransportError):
            next(events)
    with pytest.raises(httpx.ConnectError):
        ann.view()
    assert not is_running(host.programs.runs[0][0])
    assert host.new_table("vazhno").links["join_url"].startswith(host.url)


def test_nothing_of_the_hosts_is_served_through_the_tunnel(host, share):
    far, table = share(), host.new_table("vazhno").table
    routes = [
        (each.method, "/api/v1" + each.path.format(id=table, item="x"))
        for each in ROUTES
        if each.who == "host"
    ]
    assert len(routes) > 10
    pages = ("GET /host", "POST /host", "POST /host/stop", "GET /host/library", "POST /host/library")
    routes += [
        each.split() for each in (*pages, "GET /host/sharing", "POST /host/sharing", "DELETE /host/sharing")
    ]
    keys = AS_HOST | {"Cookie": f"stolik={HOST_KEY}"}
    for method, path in routes:
        answer = far.http.request(method, far.url + path, headers=keys, json={"secret": HOST_KEY})
        assert (answer.status_code, "not shared" in answer.text) == (403, True), path
    assert host.host.get("/tables", headers={"Host": ADDRESS.removeprefix("https://")}).status_code == 403
    assert host.host.get("/tables").status_code == 200
    front = far.http.get(far.url + "/", headers=keys, follow_redirects=True)
    assert (front.status_code, table in front.text, HOST_KEY in front.text) == (200, False, False)
    assert ("ask the GM for the table’s link" in front.text, "host’s link" in front.text) == (True, False)


def test_a_strangers_guesses_run_out_and_keep_no_player_out(host, share):
    far, gm = share(host_too=True), host.new_table("vazhno")
    assert Client(far, None, HOST_KEY).get("/tables").status_code == 200
    for number in range(45):
        claim = {"X-Forwarded-For": f"203.0.113.{number}", "Cf-Connecting-Ip": f"203.0.113.{number}"}
        guess = f"guess{number}"
        last = [
            Client(far, None, guess).get("/tables", headers=claim),
            Client(far, gm.table, guess).get("/view", headers=claim),
            Client(far, gm.table, None).post("/seats", json={"invite": guess, "name": "X"}, headers=claim),
            far.http.post(f"{far.url}/t/{gm.table}", json={"secret": guess}, headers=claim),
        ]
        if number == 0:
            assert [each.status_code for each in last] == [401, 401, 403, 401]
        elif {each.status_code for each in last} == {429}:
            break
    else:
        pytest.fail("The guesses never ran out.")
    ann = gm.on(far).join("Ann")
    ann.do({"type": "say", "text": "Still here"})
    assert far.http.post(f"{far.url}/t/{gm.table}", json={"secret": ann.token}).json()["url"]
    assert host.host.get("/tables").status_code == 200
    assert Client(host, None, "guess").get("/tables").status_code == 401
    # One turn may come back between two tries, but not between each two of three.
    pairs = [
        [Client(far, None, key).get("/tables").status_code for key in ("guess", HOST_KEY)] for _ in range(3)
    ]
    assert [429, 429] in pairs


@pytest.mark.parametrize(
    ("wanted", "cause"),
    [
        ({"provider": "ssh", "server": "-oProxyCommand=x"}, "ssh:[USER@]HOST[:PORT]"),
        ({"provider": "ssh", "server": "mine", "address": "mine.test/table"}, "A public address looks like"),
    ],
)
def test_a_bad_request_to_share_changes_nothing(host, share, wanted, cause):
    share()
    answer = ask(host, "POST", **wanted)
    assert (answer.status_code, cause in answer.json()["detail"]) == (422, True)
    assert ADDRESS in ask(host, "GET").text


def test_a_programs_words_stay_text_on_the_page(host, share):
    host.programs.install("ssh", "fail")
    ask(host, "POST", provider="ssh", server="nokey@tunnels.test")
    eventually(lambda: ">Permission denied &lt;b&gt;" in ask(host, "GET").text)


def test_a_server_that_is_stopping_is_not_offered_to_the_next_double_click(tmp_path):
    programs, link = Programs(tmp_path / "programs"), tmp_path / "data" / "running.txt"
    programs.install("tailscale", "cling")
    with Server("--data", link.parent, "--or-open", "--share", "tailscale", env=programs.env) as server:
        eventually(lambda: "ts.net" in "".join(server.output))
        assert link.exists()
        server.process.terminate()
        eventually(lambda: (programs.folder / "interrupted").exists())
        assert not link.exists()
        assert server.process.wait(30) == 0
    assert not is_running(programs.runs[0][0])


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGKILL])
def test_the_flag_shares_and_the_tunnel_ends_with_the_server(tmp_path, ending):
    programs = Programs(tmp_path / "programs")
    programs.install("tailscale")
    with Server("--data", tmp_path / "data", "--share", "tailscale", env=programs.env) as server:
        eventually(lambda: "at https://laptop.tail0000.ts.net" in "".join(server.output))
        assert "The host’s page is not shared." in "".join(server.output)
        assert server.new_table("vazhno").links["join_url"].startswith("https://laptop.tail0000.ts.net/join/")
        server.process.send_signal(ending)
        server.process.wait(30)
    eventually(lambda: not is_running(programs.runs[0][0]))


def test_a_stranger_cannot_use_up_anothers_turns_by_taking_their_name(host, share):
    far, gm = share(), host.new_table("vazhno")
    stranger = {"Cookie": "stolik=127.0.0.1"}
    for _ in range(150):
        answer = far.http.get(f"{far.url}/t/{gm.table}/gm?search=x", headers=stranger)
        assert answer.status_code in (401, 429)
    charts = [host.http.get(f"{host.url}/odds/chart", params={"with": "?"}) for _ in range(10)]
    assert {each.status_code for each in charts} == {422}


def test_only_a_seat_can_hold_a_stream_open(host, share):
    far, gm = share(), host.new_table("vazhno")
    trial = f"{far.url}/t/{gm.table}/gm/stream?trial=1"
    with far.http.stream("GET", trial) as answer:
        assert answer.status_code in (401, 429)
    with far.http.stream("GET", trial, headers={"Cookie": f"stolik={gm.token}"}) as answer:
        assert next(answer.iter_lines()) == "data: {}"
