"""A roll in each game, in WebKit and in Firefox. Those in Firefox leave screenshots in pytest's folders."""

from types import SimpleNamespace

import pytest
from selenium.webdriver import Keys
from selenium.webdriver.common.by import By

from stolik.core.game import game_ids
from tests import photographs
from tests.browser.fixtures import DESK, PHONE, server_with_example
from tests.browser.inspection import layout_faults
from tests.nginx import HOLDING, nginx
from tests.platforms import browsers
from tests.server import HOST_KEY, Client

TV = {"width": 1280, "height": 720}
# The taps that roll, the real dice, what they come to, and the answers that end the roll.
ROLLS = {
    "drd2": (("Browbeat", "Test"), (2, 3), "= 8", ("Exhaust", "Only the story")),
    "torg": (("Pistol", "Wrecker 1"), (4,), "= 7", ("Accept",)),
    "vazhno": (("keen-eyed archer", "Attack → Snapper"), (6, 5, 1), "= 11", ("Accept",)),
}
pytestmark = pytest.mark.timeout(240)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with server_with_example(tmp_path_factory.mktemp("pages")) as running:
        yield running
    assert "Traceback" not in "".join(running.output)


@pytest.fixture(scope="module", params=[browsers.webkit, browsers.firefox], ids=["webkit", "firefox"])
def window(request):
    with request.param() as opened:
        yield opened


@pytest.fixture
def look(window, tmp_path):
    def at(name):
        window.until(lambda: window.run("return !document.getAnimations().length"), "stillness")
        if window.takes_screenshots:
            window.driver.save_screenshot(tmp_path / f"{name}.png")
        page = SimpleNamespace(evaluate=lambda function: window.run(f"return ({function})()"))
        faults.extend(f"{name}: {fault}" for fault in layout_faults(page))

    faults = []
    yield at
    assert faults == []


def join(window, link, name):
    window.open(link, PHONE)
    window.has("[name=name]")
    window.driver.find_element(By.NAME, "name").send_keys(name)
    window.tap("Join")
    window.wait_until_live()


def roll(window, game):
    taps, faces, result, _ = ROLLS[game]
    window.driver.find_element(By.CSS_SELECTOR, "[data-switch=dice]").click()
    for text in taps:
        window.tap(text, "#act")
    for face in faces:
        window.tap(str(face), "#pad[open]")
    window.sees(result, ".roll")
    dice = window.run("return [...document.querySelectorAll('.roll .die')].map((die) => die.dataset.key)")
    assert sorted(int(die.partition(":")[2]) for die in dice) == sorted(faces)


@pytest.mark.parametrize("game", game_ids())
def test_a_roll_on_a_phone_shows_on_the_desk_and_the_tv(window, server, look, game):
    window.open(f"{server.url}/host#{HOST_KEY}", DESK)
    window.tap("Start with the sample", f"[data-theme={game}]")
    window.wait_until_live()
    desk, api, token = window.run(
        "return [location.href, document.body.dataset.api, document.body.dataset.token]"
    )
    gm = Client(server, api.rpartition("/")[2], token)
    window.tap("Players")
    window.has("#tv-url")
    invitation, tv = window.run(
        "return ['join-url', 'tv-url'].map((id) => document.getElementById(id).value)"
    )
    picture = gm.post("/pictures", content=photographs.landscape(1, 640, 360)).json()["id"]
    gm.do({"type": "core-set-backdrop", "picture": picture})
    gm.do({"type": "core-add-zone", "name": "The bridge", "x": 20, "y": 70})

    join(window, invitation, "Ann")
    window.until(lambda: window.run("return document.querySelector('#top img')?.naturalWidth"), "a picture")
    look("phone")
    roll(window, game)
    look("phone-roll")
    *_, result, answers = ROLLS[game]
    for name, link, size in (("desk", desk, DESK), ("tv", tv, TV)):
        window.open(link, size)
        window.wait_until_live()
        window.sees(result, ".roll")
        look(name)

    window.open(invitation, PHONE)
    window.tap("Back to my seat")
    window.wait_until_live()
    for answer in answers:
        window.tap(answer, "#now")
    window.until(lambda: not window.texts(".roll"), "the end of the roll")
    assert gm.view()["game"]["rolls"] == []
    gm.do({"type": "say", "text": "Well played"})
    window.sees("Well played", "#now")
    for tab in ("Sheet", "Log"):
        window.tap(tab, "nav")
        look(tab)
    assert window.run("return Object.keys(localStorage).filter((key) => key.endsWith(' polling'))") == []


def test_a_roll_and_a_typed_number_through_an_nginx_that_holds_streams(window, server, look):
    gm = server.new_table("torg", name="Friday")
    with nginx(server, HOLDING) as port:
        proxy = f"http://127.0.0.1:{port}"
        join(window, gm.links["join_url"].replace(server.url, proxy), "Ann")
        roll(window, "torg")
        window.open(gm.links["gm_url"].replace(server.url, proxy), DESK)
        window.wait_until_live()
        window.tap("Aya", "#party")
        window.has("#focus .adjust input")
        field, before = (
            window.driver.find_element(By.CSS_SELECTOR, "#focus .adjust input"),
            gm.view()["version"],
        )
        field.click()
        field.send_keys("2", Keys.TAB)
        window.until(lambda: gm.view()["version"] != before, "the new number")
        window.open(f"{proxy}/t/{gm.table}", PHONE)
        window.sees("Ann", "#my-seats")
        look("my seats")
        window.driver.get("about:blank")
