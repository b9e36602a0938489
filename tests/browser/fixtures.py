"""Tables in the system's Chromium, over plain HTTP under made-up host names, as on a home network.

    def test_a_roll(evening):
        table = evening.table("lantern")     # its sample; `table.gm` is the API client
        desk, phone = table.desk(), table.phone("Ann")
        phone.tap("Creeper")
        assert phone.taps == 1
        expect(desk.page.locator(".roll")).to_be_visible()

A test fails on any console error, and on any request to another host.
"""

import os
import shutil
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.server import HOST_KEY, Server

HOST, OTHER_HOST = "stolik.test", "elsewhere.test"
PHONE, DESK = {"width": 360, "height": 740}, {"width": 1366, "height": 768}
EXAMPLE = Path(__file__).parents[2] / "examples" / "lantern" / "src"

_PATIENCE_MS = 15_000
_TAPPABLE = "button, a, summary, label.chip"


class Device:
    """One page in a browser of its own. `taps` counts the calls of `tap`."""

    def __init__(self, page, touch):
        self.page, self.touch, self.taps = page, touch, 0
        self.api = None

    def find(self, text, within="body"):
        """The visible control that says this. An exact label wins over a longer one, and then the first."""
        controls = self.page.locator(within).locator(_TAPPABLE).filter(visible=True)
        labelled = controls.and_(self.page.get_by_label(text, exact=True))
        containing = controls.filter(has_text=text).or_(labelled)
        containing.first.wait_for()
        exact = controls.filter(has=self.page.get_by_text(text, exact=True)).or_(labelled)
        exact = exact.or_(controls.and_(self.page.get_by_text(text, exact=True)))
        return (exact if exact.count() else containing).first

    def tap(self, target, within="body"):
        """`target` is a control's text or a locator. If it sends a command, this waits for the answer."""
        control = self.find(target, within) if isinstance(target, str) else target
        control.tap() if self.touch else control.click()
        self.taps += 1
        self.page.locator("body:has([aria-busy]):not(:has(dialog#pad[open]))").wait_for(state="detached")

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
            self.page.locator(f"#pad[open] [value='{face}']").click()
        self.page.locator("[aria-busy]").wait_for(state="detached")

    def download(self, text, folder):
        with self.page.expect_download() as started:
            self.tap(text)
        started.value.save_as(path := folder / started.value.suggested_filename)
        return path

    def use_real_dice(self):
        self.page.locator("[data-switch=dice]").click()

    def sees(self, text, within="body"):
        expect(self.page.locator(within).get_by_text(text).filter(visible=True).first).to_be_visible()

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
        return self._seat(self.gm, self.gm.links["gm_url"], **{"size": DESK} | options)

    def phone(self, name, **options):
        """A new player's. Its `api` is that seat's client."""
        player = self.gm.join(name)
        return self._seat(player, player.links["url"], **options)

    def _seat(self, client, link, **options):
        device = self.evening.open(link, **options).wait_until_live()
        device.api = client
        return device


class Evening:
    def __init__(self, browser, server):
        self.browser, self.server = browser, server
        self.faults = []
        self._contexts = []

    def table(self, game, sample=True, name="A table"):
        return Table(self, self.server.new_table(game, sample, name))

    def host_page(self, **options):
        return self.open(f"/host#{HOST_KEY}", **{"size": DESK} | options)

    def open(self, link, size=PHONE, language="en", host=HOST, dark=False, scale=1):
        """Any link of this server, or a path, on a new device."""
        touch = size["width"] < 900
        context = self.browser.new_context(
            viewport=size,
            has_touch=touch,
            is_mobile=touch,
            locale=language,
            color_scheme="dark" if dark else "light",
            reduced_motion="reduce",
            device_scale_factor=scale,
        )
        self._contexts.append(context)
        context.set_default_timeout(_PATIENCE_MS)
        origin = f"http://{host}:{self.server.port}"
        context.on("request", lambda request: self._note_request(request.url, origin))
        context.on("console", self._note_message)
        context.on("weberror", lambda error: self.faults.append(str(error.error)))
        page = context.new_page()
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
        for context in self._contexts:
            context.close()
        self._contexts.clear()


@contextmanager
def chromium():
    names = ("chromium", "chromium-browser", "google-chrome", "chrome")
    program = next(filter(None, map(shutil.which, names)), None)
    assert program, "The browser tests need Chromium on PATH."
    rules = f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP {OTHER_HOST} 127.0.0.1, MAP * ~NOTFOUND"
    expect.set_options(timeout=_PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=[rules, "--no-proxy-server"])


def server_with_example(folder):
    """The example game is found through its entry point, as if it were installed."""
    record = folder / "path" / "stolik_lantern-1.0.0.dist-info"
    record.mkdir(parents=True)
    (record / "METADATA").write_text("Name: stolik-lantern\nVersion: 1.0.0\n", encoding="utf-8")
    (record / "entry_points.txt").write_text(
        "[stolik.games]\nlantern = stolik_lantern:game\n", encoding="utf-8"
    )
    return Server(
        "--data", folder / "data", env={"PYTHONPATH": os.pathsep.join(map(str, (record.parent, EXAMPLE)))}
    )


# For a module, because Playwright's event loop would be in the way of tests that run their own.
@pytest.fixture(scope="module")
def system_browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def pages_server(tmp_path_factory):
    with server_with_example(tmp_path_factory.mktemp("pages")) as server:
        yield server


@pytest.fixture
def evening(system_browser, pages_server):
    """A test may call `evening.server.kill()`, and then `start()`."""
    already_said = len(pages_server.output)
    evening = Evening(system_browser, pages_server)
    yield evening
    evening.close()
    if pages_server.process.poll() is not None:
        pages_server.start()
    said = "".join(pages_server.output[already_said:])
    assert "Traceback" not in said, said
    assert evening.faults == []
