"""At every door wrong secrets run out, and a right one from the same address still passes."""

import pytest
from litestar.testing import TestClient

from stolik.storage.sqlite import SqliteStore
from stolik.table.service import Tables
from stolik.web.app import create_app
from stolik.web.site import Site
from tests.server import Server

KEY = "the-host-key"
ALLOWANCE = 30


class Doors:
    """A new site, so that the whole allowance is there. Each method tries a secret at one door."""

    def __init__(self, site, http):
        self.tables, self.http = site.tables, http
        self.opened = self.tables.create("drd2", "Doors")
        self.table = self.opened.id
        self.right = {"invite": self.opened.invite, "token": self.opened.gm_token, "key": KEY}
        self.tables.join(self.table, self.opened.invite, "Anna")

    def seats(self, secret, name="Boris"):
        return self.http.post(f"/api/v1/tables/{self.table}/seats", json={"invite": secret, "name": name})

    def knocks(self, secret):
        return self.http.post(f"/api/v1/tables/{self.table}/knocks", json={"invite": secret, "name": "Anna"})

    def join_link(self, secret):
        return self.http.post(f"/join/{self.table}", json={"secret": secret})

    def seat_link(self, secret):
        return self.http.post(f"/t/{self.table}", json={"secret": secret})

    def host_link(self, secret):
        return self.http.post("/host", json={"secret": secret})

    def host_cookie(self, secret):
        return self.http.get("/host", headers={"Cookie": f"stolik={secret}", "Accept": "text/html"})

    def host_api(self, secret):
        return self.http.get("/api/v1/tables", headers={"Authorization": f"Bearer {secret}"})


@pytest.fixture
def doors():
    site = Site(Tables(SqliteStore.in_memory()), KEY, ("127.0.0.1", 1))
    with TestClient(create_app(site)) as http:
        yield Doors(site, http)


def use_up(door):
    """A slow machine may earn a few more guesses on the way."""
    return [door(f"guess{number}") for number in range(ALLOWANCE + 10)]


@pytest.mark.parametrize(
    ("door", "secret", "refusal"),
    [
        ("seats", "invite", 403),
        ("knocks", "invite", 403),
        ("join_link", "invite", 403),
        ("seat_link", "token", 401),
        ("host_link", "key", 401),
        ("host_api", "key", 401),
    ],
)
@pytest.mark.slow
def test_wrong_secrets_run_out_and_the_right_one_passes(doors, door, secret, refusal):
    answers = use_up(getattr(doors, door))
    assert {answer.status_code for answer in answers[:ALLOWANCE]} == {refusal}
    assert int(next(answer for answer in answers if answer.status_code == 429).headers["retry-after"]) > 0
    assert getattr(doors, door)(doors.right[secret]).is_success


@pytest.mark.parametrize("door", ["seats", "join_link", "seat_link"])
def test_a_wrong_table_is_a_guess_too(doors, door):
    doors.table = "nothing"
    assert {answer.status_code for answer in use_up(getattr(doors, door))} == {404, 429}


def test_a_roomful_sits_down_beside_one_who_guesses(doors):
    use_up(doors.seats)
    use_up(doors.seat_link)
    for number in range(60):
        token = doors.seats(doors.opened.invite, f"Player {number}").json()["token"]
        assert doors.seat_link(token).json()["url"]
    assert len(doors.tables.invited(doors.table, doors.opened.invite).seats) == 62


def test_waiting_to_be_let_in_is_no_guess(doors):
    token = doors.knocks(doors.opened.invite).json()["token"]
    for _ in range(ALLOWANCE + 10):
        assert doors.seat_link(token).json() == {"waiting": True}
    assert doors.seat_link("wrong").status_code == 401


def test_an_old_cookie_never_hides_the_hosts_door(doors):
    answers = use_up(doors.host_cookie)
    assert {answer.status_code for answer in answers} == {200, 429}
    assert all('data-login="knocking"' in answer.text for answer in answers)
    assert doors.opened.id in doors.host_cookie(KEY).text


def test_only_a_short_host_key_is_warned_of(server, tmp_path):
    with Server("--data", tmp_path, env={"STOLIK_HOST_KEY": "dragon"}) as careless:
        assert "short enough to guess" in "".join(careless.output)
    assert "short enough" not in "".join(server.output)
