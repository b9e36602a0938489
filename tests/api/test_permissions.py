"""Every route and every command, from every role and from another table."""

import random
import re

import pytest

from stolik.core.game import load_game
from stolik.table.snapshot import all_request_kinds
from stolik.web.api.routing import ROUTES
from tests.server import Client, random_command

# Written out by hand, so that a new route fails here until somebody decides who may call it.
HOST, GM, PLAYER, ANYONE = {"host"}, {"gm"}, {"gm", "player"}, None
MAY_CALL = {
    "GET /games": ANYONE,
    "GET /openapi.json": ANYONE,
    "POST /tables/{id}/seats": ANYONE,
    "POST /tables/{id}/knocks": ANYONE,
    "GET /tables": HOST,
    "POST /tables": HOST,
    "POST /tables/import": HOST,
    "POST /backups": HOST,
    "PATCH /tables/{id}": HOST,
    "POST /tables/{id}/desk": HOST,
    "GET /library": HOST,
    "POST /library": HOST,
    "DELETE /library": HOST,
    "PATCH /library/{item}": HOST,
    "DELETE /library/{item}": HOST,
    "PUT /tables/{id}/library/access": HOST,
    "GET /tables/{id}/library": PLAYER,
    "POST /tables/{id}/library": PLAYER,
    "GET /tables/{id}/export": GM,
    "GET /tables/{id}/preparation": GM,
    "GET /tables/{id}/creatures": GM,
    "POST /tables/{id}/simulations": GM,
    "GET /tables/{id}/view": PLAYER,
    "GET /tables/{id}/log": PLAYER,
    "GET /tables/{id}/search": PLAYER,
    "GET /tables/{id}/last-time": PLAYER,
    "GET /tables/{id}/notebook": PLAYER,
    "GET /tables/{id}/notebook/archive": PLAYER,
    "GET /tables/{id}/events": PLAYER,
    "POST /tables/{id}/commands": PLAYER,
    "POST /tables/{id}/preview": PLAYER,
    "POST /tables/{id}/files": PLAYER,
    "POST /tables/{id}/files/preview": PLAYER,
    "POST /tables/{id}/pictures": PLAYER,
    "GET /tables/{id}/pictures/{picture}": PLAYER,
    "GET /tables/{id}/characters/{character}": PLAYER,
    "GET /tables/{id}/creatures/template": GM,
}


def test_these_are_all_the_routes():
    assert {f"{route.method} {route.path}" for route in ROUTES} == MAY_CALL.keys()


@pytest.mark.parametrize("route", [route for route, who in MAY_CALL.items() if who])
def test_a_route_admits_its_roles_alone(server, gm, route):
    other, removed = server.new_table(gm.view()["game"]["id"]), gm.join("Gone")
    gm.do({"type": "remove-seat", "seat": removed.seat})
    player = gm.join("Anna")
    tokens = {
        "host": server.host.token,
        "gm": gm.token,
        "player": player.token,
        "nobody": None,
        "invitation": gm.links["invite"],
        "removed": removed.token,
        "knocking": gm.post("/knocks", json={"invite": gm.links["invite"], "name": "Anna"}).json()["token"],
        "other gm": other.token,
        "other player": other.join("Anna").token,
    }
    hero = next(
        piece["id"] for piece in player.view()["game"]["scene"]["pieces"] if piece["seat"] == player.seat
    )
    method, path = route.format(id=gm.table, character=hero, picture="none", item="none").split()
    admitted = set()
    for role, token in tokens.items():
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        with server.http.stream(method, path, headers=headers, json={"no": "such body"}) as answer:
            assert answer.status_code < 500
            if answer.status_code not in (401, 403, 429):
                admitted.add(role)
    assert admitted == MAY_CALL[route]


def test_no_player_can_send_what_is_the_gms_or_anothers(server, game):
    """All that the GM or Anna is offered is tried by a player with no character, and by a stranger."""
    gm, rng = server.new_table(game), random.Random(4)
    anna, idle = gm.join("Anna"), gm.join("Idle")
    for piece in gm.view()["game"]["scene"]["pieces"]:
        if piece["seat"] == idle.seat:
            gm.do({"type": "assign", "actor": piece["id"], "seat": None})
    stranger = Client(server, gm.table, server.new_table(game).token)
    tried = set()
    for _ in range(80):
        before, own = gm.view(), idle.view()
        allowed = [option["command"] for prompt in own["prompts"] for option in prompt["options"]]
        free_for_all = {offer["command"]["type"] for offer in own["offers"]}
        commands = [
            o["command"]
            for o in before["offers"] + anna.view()["offers"]
            if o["command"]["type"] not in tried
        ]
        commands += [option["command"] for prompt in before["prompts"] for option in prompt["options"]]
        for command in commands:
            if command not in allowed and command["type"] not in free_for_all:
                assert idle.send(command).status_code in (403, 404, 409), command
                # A stranger is turned away before the body is read, so one of each type says it all.
                assert command["type"] in tried or stranger.send(command).status_code == 401
                tried.add(command["type"])
        assert gm.view() == before
        gm.do(random_command(before, rng))
    assert len(tried) >= 12


COMMON = [
    {"type": "undo"},
    {"type": "redo"},
    {"type": "amend", "terms": {"x": 1}},
    {"type": "adjust", "record": "HERO", "counter": "x", "by": 1},
    {"type": "assign", "actor": "HERO", "seat": "SEAT"},
    {"type": "claim", "actor": "HERO"},
    {"type": "conceal", "piece": "HERO", "hidden": True},
    {"type": "configure", "option": "odds", "value": False},
    {"type": "copy", "piece": "HERO"},
    {"type": "remove", "piece": "HERO"},
    {"type": "rename", "piece": "HERO", "name": "x"},
    {"type": "sit-out", "actor": "HERO"},
    {"type": "write-notes", "piece": "HERO", "notes": "x"},
    {"type": "core-write-gm-notes", "piece": "HERO", "gm_notes": "x"},
    {"type": "core-empty-library"},
    {"type": "core-change-foes", "add": ["HERO"]},
    {"type": "core-fit-foes"},
    {"type": "core-write-summary", "evening": "LINE", "text": "x"},
    {"type": "core-write-act", "title": "x"},
    {"type": "core-remove-act", "act": "x"},
    {"type": "core-move-act", "act": "x"},
    {"type": "core-move-scene", "scene": "x"},
    {"type": "core-set-portrait", "piece": "HERO", "picture": None},
    {"type": "core-set-backdrop", "picture": None},
    {"type": "core-show-picture", "picture": ""},
    {"type": "core-take-back"},
    {"type": "core-write-page", "page": "PAGE", "text": "x"},
    {"type": "core-show-page", "page": "PAGE", "to": "all"},
    {"type": "core-delete-page", "page": "PAGE"},
    {"type": "core-set-clock", "name": "x"},
    {"type": "core-tick-clock", "clock": "x"},
    {"type": "core-remove-clock", "clock": "x"},
    {"type": "core-move-money", "amount": 1, "hero": "HERO"},
    {"type": "core-put-thing", "hero": "HERO", "field": "items", "place": 0},
    {"type": "core-take-thing", "thing": "THING", "hero": "HERO"},
    {"type": "core-add-zone", "name": "x"},
    {"type": "core-edit-zone", "zone": "x"},
    {"type": "core-remove-zone", "zone": "x"},
    {"type": "core-move", "pieces": "HEROES", "zone": None},
    {"type": "core-write-rules", "piece": "HERO", "home": "x", "name": "x"},
    {"type": "core-copy-ability", "piece": "HERO", "home": "x", "name": "x"},
    {"type": "core-use-ability", "actor": "HERO", "rule": "x"},
    {"type": "core-add-effect", "piece": "HERO", "name": "x"},
    {"type": "core-end-effect", "effect": "EFFECT"},
    {"type": "core-set-switch", "name": "Fog"},
    {"type": "core-together", "pieces": ["x"], "command": {"type": "remove", "piece": "x"}},
    {"type": "core-withdraw", "entry": "LINE"},
    {"type": "add-pack", "pack": "sample"},
    {"type": "discard-scene", "scene": "x"},
    {"type": "edit-scene", "scene": "x"},
    {"type": "next-scene"},
    {"type": "prepare-scene", "title": "x"},
    {"type": "rename-seat", "seat": "SEAT", "name": "x"},
    {"type": "remove-seat", "seat": "SEAT"},
    {"type": "new-invite"},
    {"type": "let-in", "knock": "x"},
    {"type": "answer", "roll": "x", "who": "HERO", "option": "x", "step": 0},
]


def test_no_player_can_turn_a_common_command_on_another(gm):
    anna, boris = gm.join("Anna"), gm.join("Boris")
    hero = next(p["id"] for p in gm.view()["game"]["scene"]["pieces"] if p["seat"] == anna.seat)
    in_fog = {"on": "test", "when": {"all": ["switch:Fog"]}, "do": [{"deed": "add", "amount": 1}]}
    gm.do({"type": "core-add-effect", "piece": hero, "name": "Blessed", "rules": [in_fog]})
    page = anna.do({"type": "core-write-page", "title": "Mine", "to": "gm"})["action"]
    gm.do({"type": "core-show-page", "page": page, "to": boris.seat})
    anna.do({"type": "core-add-thing", "name": "Rope"})
    anna.do({"type": "say", "text": "Mine to withdraw"})
    before = gm.view()
    game = load_game(before["game"]["id"])
    common = {kind.__struct_config__.tag for kind in all_request_kinds(game) if kind not in game.commands}
    assert common - {command["type"] for command in COMMON} == {
        "say",
        "roll",
        "set-language",
        "core-add-thing",
    }
    names = {
        "SEAT": anna.seat,
        "LINE": before["log"][-1]["id"],
        "HERO": hero,
        "PAGE": page,
        "THING": before["game"]["purse"]["things"][0]["id"],
        "HEROES": [hero],
        "EFFECT": next(p for p in before["game"]["scene"]["pieces"] if p["id"] == hero)["effects"][0]["id"],
    }
    for command in COMMON:
        answer = boris.send(
            {
                key: names.get(value, value) if isinstance(value, str) else value
                for key, value in command.items()
            }
        )
        assert answer.status_code == (409 if command["type"] in ("claim", "answer") else 403), command
    assert gm.view() == before


def test_tokens_are_long_and_in_no_log_and_no_database(server, gm, tmp_path_factory):
    anna = gm.join("Anna")
    anna.send({"type": "nothing"})
    stored = b"".join(file.read_bytes() for file in tmp_path_factory.getbasetemp().glob("data*/stolik.*"))
    assert gm.table.encode() in stored
    for token in (gm.token, anna.token):
        assert re.fullmatch(r"[\w-]{32}", token)
        assert token not in "".join(server.output)
        assert token.encode() not in stored


def test_every_answer_forbids_other_origins_and_referers(server, gm):
    for answer in (server.http.get(gm.links["gm_url"]), gm.get("/view"), gm.get("/nothing")):
        policy = answer.headers["content-security-policy"]
        assert "default-src 'none'" in policy
        assert "unsafe" not in policy
        assert answer.headers["referrer-policy"] == "no-referrer"
        assert "access-control-allow-origin" not in answer.headers
