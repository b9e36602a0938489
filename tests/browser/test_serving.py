"""What the pages' routes give and refuse, with no browser."""

import re

import httpx
import pytest

from stolik.core import Report
from stolik.core.game import game_ids, load_game
from stolik.table.log import LogItem
from stolik.web.pages import ROUTES
from stolik.web.pages.render.charts import columns, percent
from stolik.web.pages.render.recap import log_lines
from stolik.web.pages.routes.routing import SEAT_PAGE
from tests.browser.play import open_a_roll, open_the_main_fight
from tests.pictures.files import stored
from tests.server import HOST_KEY, parse_events


@pytest.fixture
def gm(pages_server):
    return pages_server.new_table("lantern")


@pytest.fixture
def visitor(pages_server):
    with httpx.Client(
        base_url=pages_server.url, headers={"accept": "text/html"}, trust_env=False, timeout=30
    ) as client:
        yield client


def enter(visitor, client):
    return visitor.post(f"/t/{client.table}", json={"secret": client.token}).json()["url"]


def test_fetching_a_link_takes_no_seat_and_tells_nothing(visitor, gm):
    before = gm.view()["version"]
    for link in (gm.links["join_url"], gm.links["gm_url"], f"/host#{HOST_KEY}"):
        answer = visitor.get(link)
        assert answer.status_code == 200
        assert "A table" not in answer.text
    assert gm.view()["version"] == before


def test_a_cookie_opens_its_own_page_and_writes_nothing(visitor, gm):
    ann = gm.join("Ann")
    page = enter(visitor, ann)
    assert ann.token not in page
    assert visitor.get(page).status_code == 200
    assert visitor.get(f"/t/{gm.table}/gm", headers={"cookie": f"stolik={ann.token}"}).status_code == 401
    assert visitor.post(page + "/chat", json={"text": "hello"}).status_code == 401
    assert "A table" not in visitor.get("/host", headers={"cookie": f"stolik={ann.token}"}).text


def test_a_players_query_opens_nothing_of_the_gms(visitor, gm):
    page = enter(visitor, gm.join("Ann"))
    secret = gm.do({"type": "rename", "piece": "lurker", "name": "Stalker"})["action"]
    for path in (
        "?me=lurker&edit=on&scene=vault&sim=vault&tab=prep",
        f"/why/{secret}",
        "/print?me=lurker",
        "/recap",
        "/search?q=a",
        "/last-time",
    ):
        answer = visitor.get(page + path)
        assert answer.status_code == 200
        assert not any(word in answer.text for word in ("Stalker", "Keeper", "The vault"))


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("/rules/chess", 404),
        ("/rules/lantern/castling", 404),
        ("/static/0/nothing.js", 404),
        ("/odds/chart?with=[", 422),
        ('/odds/chart?with={"first":{"roll":"expression","expression":"1000d10000kh500"}}', 200),
        ('/odds/chart?with={"first":{"roll":"expression","expression":"d6*' + "9" * 400 + '"}}', 200),
        ('/odds/chart?with={"first":{"roll":"drd2 test","options":{"bonus":"x"}}}', 200),
        ("~?before=nothing", 404),
        ("~?sim=stairs&was=%E2%91%A0&more=x&me=y&address=z", 200),
    ],
)
def test_bad_input_gets_an_answer_in_words(visitor, gm, path, status):
    assert visitor.get(path.replace("~", enter(visitor, gm))).status_code == status


@pytest.mark.parametrize("game", game_ids())
def test_every_page_route_answers_every_kind_of_seat(visitor, pages_server, game):
    gm = pages_server.new_table(game)
    ann, without_a_hero = gm.join("Ann"), gm.join("Bob")
    for piece in gm.view()["game"]["scene"]["pieces"]:
        if piece["seat"] == without_a_hero.links["id"]:
            gm.do({"type": "assign", "actor": piece["id"]})
    open_the_main_fight(gm, game)
    open_a_roll(gm, ann)
    entry = gm.view()["log"][-1]
    picture = gm.post("/pictures", content=stored().data).json()["id"]
    gm.do({"type": "core-set-backdrop", "picture": picture})
    face = gm.view()["game"]["scene"]["pieces"][-1]["id"]
    gm.do({"type": "core-set-portrait", "piece": face, "picture": picture})
    assert gm.post("/library", json={"type": "save-piece", "piece": face}).is_success
    paths = [
        (
            method,
            path.removeprefix(SEAT_PAGE)
            .replace("{action:str}", entry["action"])
            .replace("{thing:str}", gm.view()["game"]["scene"]["id"])
            .replace("{picture:str}", picture)
            .replace("{item:str}", gm.get("/library").json()["items"][0]["id"])
            .replace("{entry:str}", entry["id"]),
        )
        for route in ROUTES
        for path in route.paths
        for method in route.http_methods
        if path.startswith(SEAT_PAGE) and not path.endswith("/stream")
    ]
    assert ("GET", "/menu") in paths
    bodies = {"/odds": [offer["command"] for offer in ann.view()["offers"][:5]], "/chat": {"text": "/r 2d6"}}
    hero = next(piece["id"] for piece in ann.view()["game"]["scene"]["pieces"] if piece["mine"])
    bodies["/poll"] = {"tab": "first"}
    bodies["/page-preview"] = {"text": "*Words*"}
    bodies["/library"] = {"type": "save-preparation"}
    bodies["/ability"] = {"draft": {"piece": hero, "view": "start"}}
    players = visitor.get(enter(visitor, gm), params={"tab": "seats"}).text
    screen = re.search(r'id="tv-url" value="[^#]*#([^"]*)', players)[1]
    for token in (gm.token, ann.token, without_a_hero.token, screen):
        page = visitor.post(f"/t/{gm.table}", json={"secret": token}).json()["url"]
        for method, path in paths:
            headers = {"authorization": f"Bearer {token}"}
            answer = visitor.request(method, page + path, json=bodies.get(path), headers=headers)
            if path == "/ability" and not load_game(game).vocabulary:
                assert answer.status_code in (403, 409), page
            elif path.startswith("/library"):
                for_the_gm = 422 if path == "/library/files" else 200  # It is sent no file.
                assert answer.status_code == (for_the_gm if token == gm.token else 403), (page, path)
            else:
                assert answer.status_code in ((200,) if method == "GET" else (200, 403)), (page, path)


def test_a_portrait_in_the_library_is_for_those_who_see_its_item(visitor, gm, pages_server):
    picture = gm.post("/pictures", content=stored().data).json()["id"]
    face = gm.view()["game"]["scene"]["pieces"][-1]["id"]
    gm.do({"type": "core-set-portrait", "piece": face, "picture": picture})
    gm.post("/library", json={"type": "save-piece", "piece": face})
    desk = enter(visitor, gm)
    (address,) = re.findall(f'src="{desk}([^"]*)', visitor.get(desk + "/library").text)
    assert visitor.get(desk + address).headers["content-type"] == "image/webp"
    assert visitor.get(enter(visitor, pages_server.new_table("lantern")) + address).status_code == 404
    assert visitor.get("/host" + address).status_code == 401
    visitor.post("/host", json={"secret": HOST_KEY})
    assert visitor.get("/host" + address).content == visitor.get(desk + address).content


def test_the_stream_sends_only_what_changed(visitor, gm):
    gm.do({"type": "say", "text": "first words"})
    page = enter(visitor, gm)
    drawn = visitor.get(page).text.partition('data-drawn="')[2].partition('"')[0]
    with visitor.stream("GET", page + "/stream", params={"drawn": drawn}) as response:
        events = (data for _, data in parse_events(response.iter_lines()))
        assert "first words" in "".join(next(events).values())
        gm.do({"type": "say", "text": "second words"})
        changed = "".join(next(events).values())
    assert "second words" in changed
    assert "first words" not in changed


def test_a_recap_holds_the_log_as_plain_text():
    def said(text, hour, to="all", kind="chat", undone=False):
        fields = {"id": text, "action": text, "seat": "a", "terms": (), "reports": (Report(title=text),)}
        return LogItem(text=text, at=hour * 3600, to=to, kind=kind, undone=undone, **fields)

    log = [
        said("<b>x</b>\n# *loud*", 168),
        said("psst", 169, to="gm"),
        said("a slip", 169, kind="action", undone=True),
        said("1. Ida wins", 170, kind="action"),
    ]
    assert log_lines(log, {"a": "Ann_"}, "en") == [
        r"- **Ann\_:** \<b\>x\</b\> \# \*loud\*",
        r"- 1\. Ida wins",
    ]


def test_a_percentage_never_rounds_to_a_certainty():
    assert [percent(chance, "en") for chance in (0, 0.001, 0.5, 0.999, 1)] == [
        "0%",
        "<1%",
        "50%",
        ">99%",
        "100%",
    ]


def test_a_wide_chart_is_binned_without_losing_anything():
    found = columns([dict.fromkeys(range(1, 101), 0.01)], most=10)
    assert [column.name for column in found[:2]] == ["1…10", "11…20"]
    assert [column.chances[0] for column in found] == pytest.approx([0.1] * 10)


def test_only_the_why_of_a_roll_lists_the_abilities_that_nearly_applied(visitor, pages_server):
    gm = pages_server.new_table("torg")
    ann, bob = gm.join("Ann"), gm.join("Bob")
    hero = next(piece["id"] for piece in ann.view()["game"]["scene"]["pieces"] if piece["mine"])
    rule = {"on": "test", "when": {"all": ["switch:In fog"]}, "do": [{"deed": "add", "amount": 2}]}
    write = {"type": "core-write-rules", "piece": hero, "home": "perks"}
    ann.do(write | {"name": "River Eyes", "rules": [rule]})
    ann.do(write | {"name": "Dark Pact", "rules": [rule | {"hidden": True}]})
    action = ann.do({"type": "test", "actor": hero, "using": "find", "dice": [12]})["action"]
    for seat, knows_the_pact in ((ann, True), (bob, False)):
        page = enter(visitor, seat)
        why = visitor.get(f"{page}/why/{action}").text
        assert "“River Eyes” does not apply: only if “In fog” is on." in why
        assert ("Dark Pact" in why) == knows_the_pact
        assert "does not apply" not in visitor.get(page).text
