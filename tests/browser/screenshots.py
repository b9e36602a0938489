"""The manual's pictures: phones in a roll, desks, the TV, the host's page, and each game's fight."""

import base64
import importlib
import tempfile
from itertools import cycle
from pathlib import Path

from playwright.sync_api import expect

from stolik.core.game import game_ids
from tests import photographs
from tests.browser.fixtures import DESK, PHONE, Evening, chromium
from tests.browser.pictures import abilities
from tests.browser.pictures.torg import DECKS
from tests.browser.play import open_a_roll, open_the_main_fight
from tests.browser.test_tv import open_tv
from tests.server import Server

IMAGES = Path(__file__).parents[2] / "docs" / "images"
LANGUAGES = {"vazhno": "ru", "drd2": "cs"}
GAP = 24


def picture(device, after=1500):
    device.page.wait_for_timeout(after)
    return device.page.screenshot()


def side_by_side(browser, pictures):
    size = {"width": len(pictures) * (PHONE["width"] + GAP) - GAP, "height": PHONE["height"]}
    page = browser.new_page(viewport=size)
    images = "".join(
        f'<img src="data:image/png;base64,{base64.b64encode(png).decode()}">' for png in pictures
    )
    page.set_content(
        f"<style>body{{margin:0;display:flex;gap:{GAP}px}}img{{border-radius:20px}}</style>{images}"
    )
    return page.screenshot(omit_background=True)


def a_full_table(evening):
    """The desk and the TV in a Torg fight, with four players and a shot that waits for Aya."""
    table = evening.table("torg", name="Thursday night")
    assert table.gm.post("/files", params={"name": "decks.toml"}, content=DECKS).is_success
    ann, *_ = [table.phone(name) for name in ("Ann", "Bob", "Cyril", "Dana")]
    open_the_main_fight(table.gm, "torg")
    desk = table.desk(dark=True)
    desk.tap("Begin rounds", "#next-step")
    desk.tap("Tidewarden", "#party")
    ann.use_real_dice()
    ann.tap("Pistol", "#act")
    ann.tap("Tidewarden", "#act")
    ann.roll(20, 3)
    (IMAGES / "desk-torg.png").write_bytes(picture(desk))
    (IMAGES / "tv.png").write_bytes(picture(open_tv(table, size=DESK)))


def four_before_the_main_fight(evening):
    table = evening.table("torg", name="Thursday night")
    for name in ("Ann", "Bob", "Cyril", "Dana"):
        table.gm.join(name)
    open_the_main_fight(table.gm, "torg")
    return table


def zones_on_the_tv(evening):
    table = four_before_the_main_fight(evening)
    gm = table.gm
    backdrop = gm.post("/pictures", content=photographs.landscape(1)).json()["id"]
    gm.do({"type": "core-set-backdrop", "picture": backdrop})
    actors = [
        each["id"] for each in gm.view()["game"]["scene"]["pieces"] if each["actor"] and not each["away"]
    ]
    for name, x, y, who in (
        ("The shore", 18, 80, actors[:2]),
        ("The stairs", 48, 58, actors[2:4]),
        ("The lamp", 78, 30, actors[4:]),
    ):
        gm.do({"type": "core-add-zone", "name": name, "x": x, "y": y})
        gm.do({"type": "core-move", "pieces": who, "zone": gm.view()["game"]["scene"]["zones"][-1]["key"]})
    (IMAGES / "tv-zones.png").write_bytes(picture(open_tv(table, size=DESK), after=4000))
    evening.close()


def balancing_a_fight(evening):
    desk = four_before_the_main_fight(evening).desk(size=DESK | {"height": 900})
    desk.tap("Simulate the fight", "#party")
    desk.tap("Fair", "#focus")
    expect(desk.page.locator("#focus")).to_contain_text("Put into the scene", timeout=240_000)
    expect(desk.page.locator("#focus .work")).to_have_count(0, timeout=240_000)
    (IMAGES / "simulator.png").write_bytes(picture(desk))
    evening.close()


def writing_abilities(evening):
    steps = []
    abilities.play(evening, lambda phone: steps.append(picture(phone, after=4000)))
    (IMAGES / "abilities.png").write_bytes(side_by_side(evening.browser, steps))
    evening.close()


def main():
    IMAGES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder, Server("--data", folder) as server, chromium() as browser:
        evening, phones = Evening(browser, server), []
        (IMAGES / "host.png").write_bytes(picture(evening.host_page(size=DESK | {"height": 620})))
        for game, dark in zip(game_ids(), cycle((False, True))):
            table = evening.table(game, name="Thursday night")
            phone = table.phone("Ann", language=LANGUAGES.get(game, "en"), dark=dark)
            table.phone("Bob")
            open_the_main_fight(table.gm, game)
            open_a_roll(table.gm, phone.api)
            phones.append(picture(phone))
            evening.close()
            importlib.import_module(f"tests.browser.pictures.{game}").take(evening, IMAGES)
            evening.close()
        writing_abilities(evening)
        zones_on_the_tv(evening)
        balancing_a_fight(evening)
        a_full_table(evening)
        (IMAGES / "phones.png").write_bytes(side_by_side(browser, phones))


if __name__ == "__main__":
    main()
