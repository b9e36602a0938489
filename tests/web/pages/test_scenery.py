"""Pictures and zones on the pages, and what they must not give away."""

import re
from contextlib import ExitStack
from importlib.resources import files

import pytest

from stolik.content import read_file, write_preparation
from stolik.core import Actor, Scene
from stolik.core.formats.packs import SAMPLE, built_in_pack
from stolik.core.game import game_ids, load_game
from stolik.core.model.blobs import blob_of
from stolik.table import cache
from stolik.web.pages.parts.scenery.portraits import CHARGES, FIELDS, HUES, emblem_of
from stolik.web.pages.render.context import PageContext
from stolik.web.pages.render.pages import changed_parts
from stolik.web.pages.render.screens import PageQuery, Screen
from tests.api.test_secrets import Twin, keep_secrets
from tests.web.pages.one_hero import Table
from tests.web.pages.reading import commands_of, parsed, with_every_panel_open
from tests.web.pages.test_buttons import refusals_of


def stored(seated, name):
    blob = blob_of("picture", name.encode())
    seated.blobs.bring_picture(blob)
    return blob.id


@pytest.fixture
def table(request):
    """Its scene has a backdrop and two zones, and everybody has a portrait and stands in the first."""
    table = Table(getattr(request, "param", "vazhno"))
    gm = table.seated(table.gm)
    table.tv, table.backdrop, table.face = gm.screen_token, stored(gm, "backdrop"), stored(gm, "face")
    table.send(table.gm, "core-set-backdrop", picture=table.backdrop)
    table.send(table.gm, "core-add-zone", name="The <bridge>", x=37, y=100)
    table.send(table.gm, "core-add-zone", name="The far bank")
    actors = [actor.id for actor in gm.state.present(Actor)]
    for actor in actors:
        table.send(table.gm, "core-set-portrait", piece=actor, picture=table.face)
    table.send(
        table.gm, "core-move", pieces=actors, zone=table.seated(table.gm).state.scene.core_zones[0].key
    )
    yield table
    table.tables.store.close()


@pytest.mark.parametrize("game", game_ids())
def test_the_samples_heroes_have_emblems_of_their_own(game):
    heroes = [
        each for each in built_in_pack(load_game(game), SAMPLE).records if getattr(each, "playable", False)
    ]
    emblems = [emblem_of(hero.name) for hero in heroes]
    assert len({each.hue for each in emblems}) == len({each.charge for each in emblems}) == len(heroes) > 3


def test_like_foes_share_an_emblem_and_each_part_of_one_is_drawn():
    assert emblem_of("Rower 1") == emblem_of("Rower 12") == emblem_of("Rower") != emblem_of("Captain")
    static = files("stolik.web") / "static"
    drawn = re.findall(r'id="(.*?)"', (static / "emblems.svg").read_text("utf-8"))
    assert drawn == [*(f"field-{n}" for n in range(FIELDS)), *(f"charge-{n}" for n in range(CHARGES))]
    assert len(re.findall(r"\.hue-\d+ ", (static / "pictures.css").read_text("utf-8"))) == HUES


def test_every_screen_has_the_pictures_and_zones_and_no_button_is_refused(table):
    table.send(table.gm, "core-show-picture", picture=table.face, to=table.seated(table.ann).seat.id)
    sent = set()
    for token, query in ((table.ann, {}), (table.gm, {}), (table.gm, {"me": table.hero}), (table.tv, {})):
        seated = table.seated(token)
        html = with_every_panel_open(seated, query)
        assert f"/pictures/{table.backdrop}" in html
        assert f"/pictures/{table.face}" in html
        assert "The &lt;bridge&gt;" in html
        assert "pin x30 x7 y100 y0" in html
        assert ("data-exhibit" in html) == (token == table.ann)
        buttons = list(commands_of(parsed(html)))
        assert dict(refusals_of(seated, buttons)) == {}
        sent |= {command["type"] for _, command in buttons}
    assert sent >= {"core-move", "core-show-picture", "core-take-back", "core-add-zone", "core-remove-zone"}


def test_a_picture_is_shown_though_in_secret_was_left_on(table):
    table.send(table.gm, "core-show-picture", picture=table.face, secret=True)
    assert "data-exhibit" in with_every_panel_open(table.seated(table.tv))


def test_a_new_foe_has_the_portrait_of_its_like_unless_that_one_is_hidden(table):
    def newest(name):
        table.send(table.gm, "add-opponent", name=name)
        return table.seated(table.gm).game_view.scene.pieces[-1]

    for name, hidden, expected in (("Eel", False, table.face), ("Spy", True, None)):
        first = newest(name).id
        table.send(table.gm, "core-set-portrait", piece=first, picture=table.face)
        table.send(table.gm, "conceal", piece=first, hidden=hidden)
        assert newest(name).portrait == expected


def test_a_portrait_and_a_zone_outlast_a_rewriting_and_a_change_of_sides(table):
    def newest():
        return table.seated(table.gm).game_view.scene.pieces[-1]

    zone = table.seated(table.gm).state.scene.core_zones[1].key
    table.send(table.gm, "add-threat", name="A pit")
    pit = newest().id
    table.send(table.gm, "core-set-portrait", piece=pit, picture=table.face)
    table.send(table.gm, "core-move", pieces=[pit], zone=zone)
    table.send(table.gm, "add-threat", name="A deep pit", replaces=pit)
    assert (newest().name, newest().portrait, newest().zone) == ("A deep pit", table.face, zone)

    table.send(table.gm, "add-opponent", name="The ferryman", tokens=8)
    foe = newest().id
    table.send(table.gm, "core-set-portrait", piece=foe, picture=table.face)
    table.send(table.gm, "core-move", pieces=[foe], zone=zone)
    table.send(table.gm, "change-sides", character=foe)
    assert (newest().kind, newest().portrait, newest().zone) == ("ally", table.face, zone)


@pytest.mark.parametrize("table", game_ids(), indirect=True)
def test_a_changed_number_sends_no_picture_or_zone_and_under_4_kb(table):
    tokens = (table.gm, table.ann, table.tv)
    screens = [Screen(table.seated(each), each, "ru", PageQuery(), ["http://127.0.0.1"]) for each in tokens]
    hero = table.seated(table.gm).state.get(Actor, table.hero)
    counter, (low, _) = next((name, span) for name, span in hero.bounds().items() if span[1] > span[0] + 1)
    for step in (1, 2):
        table.send(table.gm, "adjust", record=hero.id, counter=counter, to=low + step)
        sent = ["".join(changed_parts(PageContext(s, table.seated(s.token))).values()) for s in screens]
    assert all(0 < len(each.encode()) < 4000 and "/pictures/" not in each for each in sent)


def test_zones_and_who_is_in_them_go_with_a_pack(table):
    seated = table.seated(table.gm)
    table.send(table.gm, "core-set-backdrop", picture=None)
    for actor in seated.state.present(Actor):
        table.send(table.gm, "core-set-portrait", piece=actor.id, picture=None)
    file = write_preparation(seated.game, table.seated(table.gm).state)
    records = read_file(file.data, file.name, seated.game).pack.records
    [zones] = [each.core_zones for each in records if isinstance(each, Scene) and each.core_zones]
    assert [(each.name, each.x, each.y) for each in zones] == [
        ("The <bridge>", 37, 100),
        ("The far bank", None, None),
    ]
    assert sum(getattr(each, "core_zone", None) == zones[0].key for each in records) == len(
        seated.state.present(Actor)
    )


def test_secret_pictures_and_zones_do_not_show_to_a_player_or_the_tv(monkeypatch):
    monkeypatch.setattr(cache.time, "time", lambda: 1_800_000_000)
    with ExitStack() as stack:
        twins = plain, secretive = Twin("torg", stack), Twin("torg", stack)
        annas, borises = [twin.seat("Anna") for twin in twins], [twin.seat("Boris") for twin in twins]
        for twin in twins:
            twin.gm_does({"type": "core-add-zone", "name": "The bridge"})
        traitor, game = keep_secrets(secretive, borises[1]), secretive.gm_game()
        secret = stored(secretive.tables.seated(secretive.opened.id, secretive.opened.gm_token), "secret")
        later = game["preparation"]["scenes"][-1]["id"]
        for command in (
            {"type": "core-set-portrait", "piece": traitor, "picture": secret},
            {"type": "core-move", "pieces": [traitor], "zone": game["scene"]["zones"][0]["key"]},
            {"type": "core-set-backdrop", "scene": later, "picture": secret},
            {"type": "core-add-zone", "scene": later, "name": "The vault"},
            {"type": "core-show-picture", "picture": secret, "to": borises[1].seat},
        ):
            secretive.gm_does(command)

        def seen(twin, anna):
            hero = next(p for p in twin.gm_game()["scene"]["pieces"] if p["seat"] == anna.seat)["id"]
            wear = {"type": "core-set-portrait", "piece": hero, "picture": secret}
            answers = twin.ask(anna, "GET", f"/pictures/{secret}"), twin.ask(anna, "POST", "/commands", wear)
            assert [answer.status_code for answer in answers] == [404, 404]
            return [answer.text for answer in answers], twin.shown(anna)

        assert seen(plain, annas[0]) == seen(secretive, annas[1])
        assert secretive.ask(borises[1], "GET", f"/pictures/{secret}").content == b"secret"
        secretive.gm_does({"type": "core-take-back"})
        assert secretive.ask(borises[1], "GET", f"/pictures/{secret}").status_code == 404
        assert seen(plain, annas[0]) == seen(secretive, annas[1])
