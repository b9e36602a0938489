"""Two tables that differ only in secrets look the same to a player, byte for byte."""

import io
import random
import re
from contextlib import ExitStack
from zipfile import ZipFile

import pytest
from litestar.testing import TestClient

from stolik.core.actions.dice import Chance, RandomFaces
from stolik.storage.sqlite import SqliteStore
from stolik.table import cache
from stolik.table.service import Tables
from stolik.web.app import create_app
from stolik.web.site import Site
from tests.pictures.files import stored
from tests.server import random_command
from tests.web.pages.reading import with_every_panel_open


class Twin:
    """A table whose chance is set anew for each step, so that what happens in secret shifts no die or id."""

    def __init__(self, game, stack):
        self.chance = Chance("made")
        self.tables = Tables(SqliteStore.in_memory(), chance=self.chance)
        self.site = Site(self.tables, "key", ("127.0.0.1", 1))
        self.http = stack.enter_context(TestClient(create_app(self.site)))
        self.opened = self.tables.create(game, "Twins", "sample")
        self.api = f"/api/v1/tables/{self.opened.id}"
        self.ask("gm", "GET", "/view")

    def reseed(self, seed):
        vars(self.chance).update(vars(Chance(seed)))

    def seat(self, name):
        return self.tables.join(self.opened.id, self.opened.invite, name)

    def ask(self, who, method, path, body=None):
        token = self.opened.gm_token if who == "gm" else who.token
        return self.http.request(
            method, self.api + path, json=body, headers={"Authorization": f"Bearer {token}"}
        )

    def gm_does(self, command):
        answer = self.ask("gm", "POST", "/commands", command)
        assert answer.status_code == 200, answer.text

    def gm_game(self):
        return self.ask("gm", "GET", "/view").json()["game"]

    def page(self, player):
        link = f"/t/{self.opened.id}"
        page = self.http.get(self.http.post(link, json={"secret": player.token}).json()["url"])
        assert page.status_code == 200
        return page.text.replace(player.token, "TOKEN")

    def shown(self, player):
        """The view, whose version is each event's id, the log's pages, the phone's page, and the TV's."""
        paths = ("/view", "/log", "/log?search=e", "/last-time", "/search?q=t", "/search?q=t&start=2")
        answers = [self.ask(player, "GET", path).text for path in paths]
        tv = self.tables.seated(self.opened.id, self.opened.gm_token).screen_token
        phone, tv = (self.tables.seated(self.opened.id, token) for token in (player.token, tv))
        without_the_code = re.sub('<svg viewBox.*?</svg>|data-digest="\\w*"', "", with_every_panel_open(tv))
        return answers, self.page(player), with_every_panel_open(phone), without_the_code


def keep_secrets(twin, other_player):
    """Returns the id of a foe that is hidden in the open scene."""
    foe = next(
        p for p in twin.gm_game()["scene"]["pieces"] if p["actor"] and not p["playable"] and not p["seat"]
    )
    twin.gm_does({"type": "copy", "piece": foe["id"], "scene": "library"})
    spare = twin.gm_game()["preparation"]["library"][-1]["id"]
    for command in (
        {"type": "rename", "piece": spare, "name": "The traitor"},
        {"type": "conceal", "piece": spare, "hidden": True},
        {"type": "copy", "piece": spare},
        {"type": "write-notes", "piece": foe["id"], "notes": "Wants to surrender"},
        {"type": "say", "text": "The butler did it", "to": "gm"},
        {"type": "say", "text": "You smell smoke", "to": other_player.seat},
        {"type": "roll", "expression": "d20", "to": "gm"},
        {"type": "prepare-scene", "title": "The betrayal"},
        {"type": "prepare-scene", "title": "A mistake"},
        {"type": "undo"},
    ):
        twin.gm_does(command)
    return next(piece["id"] for piece in twin.gm_game()["scene"]["pieces"] if piece["name"] == "The traitor")


def roll_in_secret(twin, roller):
    offers = twin.ask(roller, "GET", "/view").json()["offers"]
    twin.gm_does(next(offer["command"] for offer in offers if offer["odds"]) | {"secret": True})


@pytest.fixture
def twins(game, monkeypatch):
    monkeypatch.setattr(cache.time, "time", lambda: 1_800_000_000)
    with ExitStack() as stack:
        yield Twin(game, stack), Twin(game, stack)


@pytest.mark.slow
def test_play_looks_the_same_with_secrets_and_without(twins):
    plain, secretive = twins
    annas, borises = [twin.seat("Anna") for twin in twins], [twin.seat("Boris") for twin in twins]
    traitor = keep_secrets(secretive, borises[1])
    rng = random.Random(5)
    for step in range(25):
        view = plain.ask(annas[0], "GET", "/view").json()
        command = random_command(view, rng)
        foes = [piece["id"] for piece in view["game"]["scene"]["pieces"] if not piece["playable"]]
        probes = [{key: traitor if value in foes else value for key, value in command.items()}, command]
        seen = []
        for twin, anna in zip(twins, annas, strict=True):
            twin.reseed(step)
            answers = [twin.ask(anna, "POST", "/preview", probe).text for probe in probes]
            answers += [twin.ask(anna, "GET", f"/characters/{traitor}").text]
            answers += [twin.ask(anna, "POST", "/commands", command).text]
            seen.append((answers, twin.shown(anna)))
        assert seen[0] == seen[1], command


@pytest.mark.slow
def test_another_players_hand_and_a_secret_roll_do_not_show(twins):
    annas = [twin.seat("Anna") for twin in twins]
    twins[1].chance.draws = RandomFaces("other cards")
    for number, twin in enumerate(twins):
        boris = twin.seat("Boris")
        twin.chance.faces = RandomFaces(number)
        roll_in_secret(twin, boris)
    assert twins[0].gm_game() != twins[1].gm_game()
    assert twins[0].shown(annas[0]) == twins[1].shown(annas[1])


@pytest.mark.slow
def test_these_checks_can_fail(twins):
    annas = [twin.seat("Anna") for twin in twins]
    traitor = keep_secrets(twins[1], twins[1].seat("Boris"))
    twins[0].seat("Boris")
    assert twins[0].shown(annas[0]) == twins[1].shown(annas[1])
    twins[1].gm_does({"type": "conceal", "piece": traitor, "hidden": False})
    assert "The traitor" in twins[1].page(annas[1])


@pytest.mark.slow
@pytest.mark.parametrize("game", ["vazhno"])
def test_the_notebook_looks_the_same_with_secrets_and_without(twins):
    annas, borises = [twin.seat("Anna") for twin in twins], [twin.seat("Boris") for twin in twins]

    def write(twin, **fields):
        return twin.ask("gm", "POST", "/commands", {"type": "core-write-page", **fields}).json()["action"]

    town, _ = (write(twin, title="Town", text="See [[Plot]]", to="all") for twin in twins)
    plot = write(twins[1], title="Plot", text="In [[Town]]", tags=["secret"])
    for command in (
        {
            "type": "core-write-page",
            "page": town,
            "gm_text": "See [[Plot]]",
            "scene": twins[1].gm_game()["scene"]["id"],
        },
        {"type": "core-show-page", "page": plot, "to": borises[1].seat},
        {"type": "core-show-page", "page": town, "to": borises[1].seat},
        {"type": "core-set-clock", "name": "Doom", "size": 4, "hidden": True},
    ):
        twins[1].gm_does(command)
    seen = []
    for twin, anna in zip(twins, annas, strict=True):
        twin.reseed("later")
        probes = [{"type": kind, "page": plot} for kind in ("core-write-page", "core-delete-page")]
        probes += [
            {"type": "core-write-page", "page": town, "base": base, "title": "City"} for base in (2, 1)
        ]
        answers = [twin.ask(anna, "POST", "/commands", probe).text for probe in probes]
        answers += [twin.ask(anna, "GET", path).text for path in ("/notebook", "/notebook?search=plot")]
        phone = twin.tables.seated(twin.opened.id, anna.token)
        for query in ({}, {"note": town}, {"note": plot}, {"write": town}, {"write": plot}):
            answers.append(with_every_panel_open(phone, {"tab": "notebook", **query}))
        seen.append((answers, twin.shown(anna)))
    assert seen[0] == seen[1]


def test_searches_and_summaries_look_the_same_with_secrets_and_without(twins, monkeypatch):
    secretive = twins[1]
    annas, borises = [twin.seat("Anna") for twin in twins], [twin.seat("Boris") for twin in twins]
    keep_secrets(secretive, borises[1])
    for step in range(22):
        page = {"type": "core-write-page", "title": f"Page {step}", "text": "the road", "to": "all"}
        for twin in twins:
            twin.reseed(step)
            twin.gm_does(page | ({"gm_text": "the traitor"} if twin is secretive else {}))
        if step % 7 == 0:
            secretive.gm_does(page | {"title": "The road", "to": borises[1].seat})
            secretive.gm_does({"type": "core-set-clock", "name": "The road", "size": 4, "hidden": True})
            assert len(secretive.ask("gm", "GET", "/search?q=the+road").json()["hits"]) > 2
    monkeypatch.setattr(cache.time, "time", lambda: 1_800_600_000)
    secretive.gm_does({"type": "prepare-scene", "title": "The road back"})
    paths = ["/last-time", "/last-time?back=1", "/notebook?search=road", "/search?q=traitor"]
    paths += [f"/search?q=the+road&start={start}" for start in (0, 20, 40)]
    seen = [
        [*(twin.ask(anna, "GET", path).text for path in paths), twin.page(anna)]
        for twin, anna in zip(twins, annas, strict=True)
    ]
    assert seen[0] == seen[1]
    assert '"next":20' in seen[0][4]
    assert "Page 21" in seen[0][0]
    assert "data-evening" in seen[0][-1]


@pytest.mark.slow
@pytest.mark.parametrize("game", ["torg"])
def test_pictures_the_purse_and_the_library_look_the_same_with_secrets_and_without(twins):
    annas, borises = [twin.seat("Anna") for twin in twins], [twin.seat("Boris") for twin in twins]
    secretive, pictures = twins[1], [stored(seed) for seed in range(6)]
    known, *hidden = (picture.id for picture in pictures)
    traitor = keep_secrets(secretive, borises[1])
    for twin, sent in zip(twins, (pictures[:1], pictures), strict=True):
        for picture in sent:
            twin.tables.seated(twin.opened.id, twin.opened.gm_token).blobs.bring_picture(picture)
    prepared = secretive.gm_game()["preparation"]["scenes"][-1]["id"]
    for command in (
        {"type": "core-set-portrait", "piece": traitor, "picture": hidden[0]},
        {"type": "core-set-backdrop", "scene": prepared, "picture": hidden[1]},
        {"type": "core-add-zone", "scene": prepared, "name": "The trap"},
        {"type": "core-write-page", "title": "The lair", "picture": hidden[2]},
        {"type": "core-show-picture", "picture": hidden[3], "to": borises[1].seat},
        {"type": "core-set-clock", "name": "The ambush", "size": 4, "hidden": True},
    ):
        secretive.gm_does(command)
    doom = secretive.gm_game()["clocks"][0]["id"]
    secretive.gm_does({"type": "core-tick-clock", "clock": doom, "by": 4})
    saved = secretive.ask("gm", "POST", "/library", {"type": "save-piece", "piece": traitor}).json()["items"]
    assert {secretive.ask("gm", "GET", f"/pictures/{picture}").status_code for picture in hidden} == {200}

    seen = []
    for twin, anna, tags in zip(twins, annas, ([], ["traitor"]), strict=True):
        twin.reseed("later")
        hero = next(piece["id"] for piece in twin.gm_game()["scene"]["pieces"] if piece["seat"] == anna.seat)
        pistol = {"type": "save-line", "piece": hero, "home": "weapons", "name": "Pistol", "tags": tags}
        (item,) = twin.ask("gm", "POST", "/library", pistol).json()["items"]
        twin.ask("gm", "POST", "/library", {"type": "open-items", "items": item})
        twin.gm_does({"type": "core-set-backdrop", "picture": known})
        twin.gm_does({"type": "core-move-money", "amount": 30})
        probes = [{"type": "core-set-portrait", "piece": hero, "picture": each} for each in (*hidden, known)]
        probes += [{"type": "core-write-page", "title": "Mine", "picture": each} for each in hidden]
        probes += [
            {"type": "core-move-money", "amount": 5, "take": True, "hero": who} for who in (traitor, hero)
        ]
        probes += [
            {"type": "core-put-thing", "hero": traitor, "field": "weapons", "place": 0},
            {"type": "core-tick-clock", "clock": doom, "by": 1},
        ]
        answers = [twin.ask(anna, "POST", "/commands", probe) for probe in probes]
        copies = ({"type": "copy-item", "item": each, "pieces": [hero]} for each in (*saved, item))
        answers += [twin.ask(anna, "POST", "/library", copy) for copy in copies]
        paths = [f"/pictures/{each}" for each in (known, *hidden)] + [f"/pictures/{hidden[0]}?size=small"]
        paths += ["/library", "/library?search=traitor", "/search?q=the"]
        answers += [twin.ask(anna, "GET", path) for path in paths]
        phone = twin.tables.seated(twin.opened.id, anna.token)
        archive = ZipFile(io.BytesIO(twin.ask(anna, "GET", "/notebook/archive").content))
        notebook = [with_every_panel_open(phone, {"tab": "notebook"}), *map(archive.read, archive.namelist())]
        seen.append(([(each.status_code, each.content) for each in answers], notebook, twin.shown(anna)))
    assert seen[0] == seen[1]
    assert (200, pictures[0].data) in seen[0][0]
    assert b"Pistol" in seen[0][0][-3][1]
