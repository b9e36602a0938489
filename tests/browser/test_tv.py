"""The TV: all of it is in sight, however much is on the stage."""

import re

import httpx
import pytest
from playwright.sync_api import expect

from stolik.core.game import game_ids
from tests.browser.inspection import layout_faults
from tests.browser.play import open_a_roll, open_the_main_fight

SIZES = [{"width": 1920, "height": 1080}, {"width": 1366, "height": 768}, {"width": 1280, "height": 720}]
LONG_TEXT = "The road winds on, and the rain does not let up. " * 80

_OUT_OF_SIGHT = """() => {
    const faults = [];
    for (const box of document.querySelectorAll("[data-fit], .screen")) {
        const { top, right, bottom, left } = box.getBoundingClientRect();
        for (const inner of box.querySelectorAll("h1, h3, p, li, .card, .qr")) {
            const it = inner.getBoundingClientRect();
            if (!it.height || inner.closest(".unseen")) continue;
            const past = Math.max(top - it.top, it.right - right, it.bottom - bottom, left - it.left);
            if (past > 2) faults.push(`${inner.textContent.trim().slice(0, 40)} is ${past} px outside`);
        }
    }
    if (document.body.scrollHeight > innerHeight) faults.push("too tall");
    return faults;
}"""


def open_tv(table, **options):
    with httpx.Client(base_url=table.evening.server.url, trust_env=False) as visitor:
        desk = visitor.post(f"/t/{table.gm.table}", json={"secret": table.gm.token}).json()["url"]
        link = re.search('id="tv-url" value="([^"]*)', visitor.get(desk, params={"tab": "seats"}).text)[1]
    return table.evening.open(link, **{"size": SIZES[0]} | options).wait_until_live()


def crowd(gm, heroes, foes):
    """Copies bring the open scene to so many. Half of the new foes are a group, and the others are not."""
    actors = [piece for piece in gm.view()["game"]["scene"]["pieces"] if piece["actor"]]
    hero = next(piece for piece in actors if piece["playable"] and not piece["away"])
    foe = next(piece for piece in actors if not (piece["playable"] or piece["hidden"] or piece["seat"]))
    for _ in range(heroes - sum(piece["playable"] and not piece["away"] for piece in actors)):
        gm.do({"type": "copy", "piece": hero["id"]})
    for _ in range(2):
        gm.do({"type": "copy", "piece": foe["id"], "count": foes // 2})
    pieces = gm.view()["game"]["scene"]["pieces"]
    for piece in pieces:
        if piece["playable"] and piece["away"] and piece["id"] not in {each["id"] for each in actors}:
            gm.do({"type": "sit-out", "actor": piece["id"], "away": False})
    for letter, piece in zip("ABCDEFGHIJKLMNO", pieces[len(pieces) - foes // 2 :], strict=False):
        gm.do({"type": "rename", "piece": piece["id"], "name": f"Stranger {letter}"})


def faults_at_each_size(tv):
    faults = []
    for size in SIZES:
        tv.page.set_viewport_size(size)
        tv.page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
        faults += tv.page.evaluate(_OUT_OF_SIGHT)
    return faults + layout_faults(tv.page)


@pytest.mark.parametrize("game", game_ids())
def test_nothing_is_cut_off_with_one_hero_or_in_a_crowd(evening, game):
    table = evening.table(game)
    ann = table.gm.join("Ann")
    tv = open_tv(table)
    expect(tv.page.locator(".member").first).to_be_visible()
    large = tv.page.locator(".qr").bounding_box()["width"]
    assert faults_at_each_size(tv) == []

    address = tv.page.url
    tv.page.goto("about:blank")
    fight = open_the_main_fight(table.gm, game)
    open_a_roll(table.gm, ann)
    crowd(table.gm, heroes=8, foes=30)
    tv.page.goto(address)
    tv.wait_until_live()
    table.gm.do({"type": "edit-scene", "scene": fight, "text": LONG_TEXT})
    tv.sees("The road winds on")
    expect(tv.page.locator("#now .die").first).to_be_visible()
    assert tv.page.locator(".member").count() >= 8
    tv.sees("Stranger O", "#foes")
    assert faults_at_each_size(tv) == []
    tv.page.set_viewport_size(SIZES[0])
    assert tv.page.locator(".qr").bounding_box()["width"] < large / 2
