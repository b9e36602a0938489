"""Tables in the system's Chromium, over plain HTTP under made-up host names, as on a home network.

    def test_a_roll(evening):
        table = evening.table("lantern")     # its sample; `table.gm` is the API client
        desk, phone = table.desk(), table.phone("Ann")
        phone.tap("Creeper")
        assert phone.taps == 1
        expect(desk.page.locator(".roll")).to_be_visible()

A test fails on any console error, and on any request to another host.
"""

import json
import os
import shutil
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import httpx
import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.spares import Spares
from tests.server import AS_INSTALLED, HOST_KEY, Client, Server

HOST, OTHER_HOST = "stolik.test", "elsewhere.test"
PHONE, DESK = {"width": 360, "height": 740}, {"width": 1366, "height": 768}
LAPTOPS = [
    {"width": 768, "height": 1024},
    {"width": 1024, "height": 768},
    DESK,
    {"width": 1920, "height": 1080},
]
"""A player's, tablets among them."""

EXAMPLE = Path(__file__).parents[2] / "examples" / "lantern" / "src"

_PATIENCE_MS = 15_000
_UNSTEADY = "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,PaintHolding"
_SERVE = f"""{AS_INSTALLED}, jinja2, stolik.web.pages.render.templating as templating, tests.seeded
tests.seeded.seed_every_turn()
templating._compiled = jinja2.FileSystemBytecodeCache(sys.argv.pop(1))
stolik.cli.main()"""
_CONTROLS = Path(__file__).with_name("controls.js")
_NOTE_IGNORED_TAPS = """addEventListener("click", ({ target, detail }) => {
    window.tapIgnored = detail > 0 && target.closest("[aria-disabled=true]") !== null;
}, true)"""
_TAP_IS_OVER = """() => {
    if (window.tapIgnored) return "ignored";
    const isAsking = document.querySelector("dialog:is(#pad, #rolls-open)[open]");
    return (isAsking || !document.querySelector("[aria-busy]")) && "taken";
}"""


class Device:
    """One page in a browser of its own. `taps` counts the calls of `tap`."""

    def __init__(self, page, touch):
        self.page, self.touch, self.taps = page, touch, 0
        self.api = None
        self._has_rolled = False

    def find(self, text, within="body"):
        """The visible control that says this. An exact label wins over a longer one, and then the first."""
        containing, exact = (
            self.page.locator(within).locator("control=" + json.dumps({"text": text, "exact": exactly}))
            for exactly in (False, True)
        )
        if exact.count():
            return exact.first
        containing.first.wait_for()
        return (exact if exact.count() else containing).first

    def tap(self, target, within="body"):
        """`target` is a control's text or a locator. If it sends a command, this waits for the answer."""
        control = self.find(target, within) if isinstance(target, str) else target
        self.taps += 1
        # Another seat's move can bring an update just before the finger lands. The page then ignores the tap.
        for _ in range(3):
            control.tap() if self.touch else control.click()
            if str(self.page.wait_for_function(_TAP_IS_OVER, polling=20)) == "taken":
                return
        raise AssertionError(f"The page ignores taps on {target}.")

    def tap_in_menu(self, text):
        """On the desk, in the menu of the picked piece or group. It takes two taps."""
        self.tap("Edit, hide, copy or remove", "#focus")
        self.tap(text, "[data-panel=piece-menu]")

    def _wait_until_no(self, selector):
        self.page.wait_for_function("selector => !document.querySelector(selector)", arg=selector, polling=20)

    def fill(self, label, text, within="body"):
        self.page.locator(within).get_by_label(label, exact=True).filter(visible=True).first.fill(str(text))

    def type(self, *texts):
        """Into the focused field and those after it, and then Enter."""
        for place, text in enumerate(texts):
            if place:
                self.page.keyboard.press("Tab")
            self.page.keyboard.type(text)
        self.page.keyboard.press("Enter")

    def roll(self, *faces):
        """Tap in real dice, after `use_real_dice` and the tap that rolls. They are not counted as taps."""
        for face in faces:
            key = self.page.locator(f"#pad[open] [value='{face}']:not([hidden])")
            # Each pad ignores a pointer for its first moment, so only a device's first die waits that out.
            key.dispatch_event("click") if self._has_rolled else key.click()
            self._has_rolled = True
        self._wait_until_no("[aria-busy]")

    def download(self, text, folder):
        with self.page.expect_download() as started:
            self.tap(text)
        started.value.save_as(path := folder / started.value.suggested_filename)
        return path

    def use_real_dice(self):
        self.page.locator("[data-switch=dice]").click()

    def sees(self, text, within="body"):
        expect(self.page.locator(within).get_by_text(text).filter(visible=True).first).to_be_visible()

    def reload(self):
        self.page.reload()
        return self.wait_until_live()

    def reopen(self):
        """Close the tab, and open the seat's page in a new one."""
        closed, self.page = self.page, self.page.context.new_page()
        address = closed.url.partition("?")[0]
        closed.close()
        self.page.goto(address)
        return self.wait_until_live()

    @contextmanager
    def offline(self):
        """Tap with `find(...).click()` inside, since `tap` would wait for the answer."""
        self.page.context.set_offline(True)
        self.sees("No connection")
        yield
        self.page.context.set_offline(False)
        self.wait_until_live()

    def wait_until_live(self):
        self.page.locator("body[data-connection=live]").wait_for()
        return self

    @contextmanager
    def counting(self, taps):
        """The block takes exactly so many taps."""
        before = self.taps
        yield
        assert self.taps - before == taps


class Table:
    def __init__(self, evening, gm):
        self.evening, self.gm = evening, gm

    def desk(self, **options):
        return self.seat(self.gm, **{"size": DESK} | options)

    def phone(self, name, **options):
        """A new player's. Its `api` is that seat's client."""
        return self.seat(self.gm.join(name), **options)

    def seat(self, client, query="", **options):
        """Straight to the seat's page, with its cookie. `Evening.open` follows a link by way of the login."""
        door = f"{client.server.url}/t/{client.table}"
        opened = httpx.post(door, json={"secret": client.token}, timeout=60, trust_env=False, verify=False)
        link = f"{opened.raise_for_status().json()['url']}?{query}"
        device = self.evening.open(link, cookies=opened.cookies.jar, **options).wait_until_live()
        device.api = client
        return device


class Evening:
    def __init__(self, browser, server, spares=None):
        self.browser, self.server = browser, server
        self.port = None
        """A proxy's, for the devices that are opened from now on."""

        self.faults = []
        self._spares, self._opened = spares, []

    def table(self, game, sample=True, name="A table"):
        return Table(self, self.server.new_table(game, sample, name))

    def host_page(self, **options):
        return self.open(f"/host#{HOST_KEY}", **{"size": DESK} | options)

    def start_sample(self, game):
        """The GM's desk at a new table, by way of the host's page."""
        desk = self.host_page()
        desk.tap("Start with the sample", f"[data-theme={game}]")
        body = desk.wait_until_live().page.locator("body")
        table = body.get_attribute("data-api").rpartition("/")[2]
        desk.api = Client(self.server, table, body.get_attribute("data-token"))
        return desk

    def join(self, desk, name):
        """A new player's phone, by way of the invitation on the desk. Joining takes two taps."""
        phone = self.open(desk.page.get_by_label("Or send this link").first.input_value())
        with phone.counting(2):
            phone.tap(phone.page.get_by_label("Your name"))
            phone.page.keyboard.type(name)
            phone.tap("Join")
        return phone.wait_until_live()

    def open(self, link, size=PHONE, language="en", host=HOST, dark=False, scale=1, cookies=()):
        """Any link of this server, or a path, on a new device."""
        touch = size["width"] < 900
        origin = f"http://{host}:{self.port or self.server.port}"
        kind = origin, touch, language, dark, scale
        if page := self._spares and self._spares.take(kind):
            page.set_viewport_size(size)
        else:
            page = self.browser.new_context(
                viewport=size,
                has_touch=touch,
                is_mobile=touch,
                locale=language,
                color_scheme="dark" if dark else "light",
                reduced_motion="reduce",
                device_scale_factor=scale,
            ).new_page()
            page.context.set_default_timeout(_PATIENCE_MS)
            page.context.add_init_script(_NOTE_IGNORED_TAPS)
        for each in cookies:
            cookie = {"name": each.name, "value": each.value, "domain": host, "path": each.path}
            page.context.add_cookies([cookie | {"httpOnly": True, "sameSite": "Lax"}])
        listeners = {
            "request": lambda request: self._note_request(request.url, origin),
            "console": self._note_message,
            "weberror": lambda error: self.faults.append(str(error.error)),
        }
        for event, listener in listeners.items():
            page.context.on(event, listener)
        self._opened.append((page, listeners))
        if self._spares and not self.port:
            self._spares.lend(page, kind, origin + "/static/blank/logo.svg")
        page.goto(origin + urlsplit(link)._replace(scheme="", netloc="").geturl())
        return Device(page, touch)

    def _note_request(self, url, origin):
        if not url.removeprefix("blob:").startswith((origin + "/", "data:")):
            self.faults.append(f"A request to another host: {url}")

    def _note_message(self, message):
        # Chromium reports these by itself: a refused command, and a server that a test has stopped.
        meant = ("status of 409", "status of 422", "net::ERR_")
        if message.type == "error" and not any(mark in message.text for mark in meant):
            self.faults.append(f"{message.text} ({message.location['url']})")

    def forgive(self, text):
        """For a console error that the test has brought about on purpose."""
        self.faults = [fault for fault in self.faults if text not in fault]

    def close(self):
        while self._opened:
            page, listeners = self._opened.pop()
            if self._spares and self._spares.take_back(page):
                for event, listener in listeners.items():
                    page.context.remove_listener(event, listener)
            else:
                page.context.close()


@contextmanager
def chromium():
    # The headless shell is the same engine without the browser's own windows, at half the cost.
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")
    program = next(filter(None, map(shutil.which, names)), None)
    assert program, "The browser tests need Chromium on PATH."
    rules = f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP {OTHER_HOST} 127.0.0.1, MAP * ~NOTFOUND"
    flags = [rules, "--no-proxy-server", "--disable-gpu", "--disable-software-rasterizer"]
    flags.append("--font-render-hinting=none")  # Or the shell's text is wider than the browser's.
    # With it, each load gets a new frame and compositor. This flag replaces the list that Playwright gives.
    flags.append("--disable-features=RenderDocument," + _UNSTEADY)
    expect.set_options(timeout=_PATIENCE_MS)
    with sync_playwright() as playwright:
        playwright.selectors.register("control", path=_CONTROLS, content_script=True)
        yield playwright.chromium.launch(executable_path=program, args=flags)


def server_with_example(folder):
    """The example game is found through its entry point, as if it were installed.

    Compiled templates are kept in the folder, so that a restart does not compile them again.
    """
    command = ("-c", _SERVE, str(folder), "serve")
    record = folder / "path" / "stolik_lantern-1.0.0.dist-info"
    record.mkdir(parents=True)
    (record / "METADATA").write_text("Name: stolik-lantern\nVersion: 1.0.0\n", encoding="utf-8")
    (record / "entry_points.txt").write_text(
        "[stolik.games]\nlantern = stolik_lantern:game\n", encoding="utf-8"
    )
    paths = filter(
        None, (str(record.parent), str(EXAMPLE), str(EXAMPLE.parents[2]), os.environ.get("PYTHONPATH"))
    )
    return Server("--data", folder / "data", env={"PYTHONPATH": os.pathsep.join(paths)}, command=command)


# Playwright's event loop stays in this thread, so a test that needs its own runs it in another.
@pytest.fixture(scope="session")
def system_browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def pages_server(tmp_path_factory):
    with server_with_example(tmp_path_factory.mktemp("pages")) as server:
        yield server


@pytest.fixture(scope="session")
def spares():
    return Spares()


@pytest.fixture
def evening(system_browser, pages_server, spares):
    """A test may call `evening.server.kill()`, and then `start()`."""
    already_said = len(pages_server.output)
    evening = Evening(system_browser, pages_server, spares)
    yield evening
    if pages_server.process.poll() is not None:
        pages_server.start()
    evening.close()
    said = "".join(pages_server.output[already_said:])
    assert "Traceback" not in said, said
    assert evening.faults == []
