"""Pages behind a proxy that lets no event stream through."""

import re

import httpx
from playwright.sync_api import expect

from tests.browser.fixtures import DESK
from tests.nginx import BUFFERING, HOLDING, REFUSING, nginx
from tests.server import parse_events


def listening_of(device):
    """Grows by "stream" or "poll" each time that the page asks for its changes."""
    asked = []

    def note(request):
        if "drawn=" in request.url:
            asked.append(request.url.partition("?")[0].rpartition("/")[2])

    device.page.on("request", note)
    return asked


def test_a_whole_roll_through_an_nginx_that_buffers(evening):
    table = evening.table("lantern")
    with nginx(evening.server, HOLDING) as holding, nginx(evening.server, REFUSING) as refusing:
        evening.port = holding
        desk, ann = table.desk(), table.phone("Ann")
        desk.tap("Players")
        evening.port = refusing
        tv = evening.open(desk.page.locator("#tv-url").input_value(), size=DESK).wait_until_live()
        expect(desk.page.locator("#party .presence.here")).to_have_count(1)

        ann.use_real_dice()
        ann.tap("Creeper", "#act")
        ann.roll(2, 3)
        for device in (ann, desk, tv):
            expect(device.page.locator(".roll .total")).to_have_text("= 5")

        asked = listening_of(ann)
        ann.reload()
        with ann.offline():
            table.gm.do({"type": "say", "text": "Said meanwhile"})
        expect(ann.page.locator(".log")).to_contain_text("Said meanwhile")
        ann.tap("Burn oil")
        ann.roll(6)
        for device in (ann, desk, tv):
            expect(device.page.locator(".roll .total")).to_have_text("= 11")
        ann.tap("Accept")
        ann.sees("Nothing stirs")
        assert set(asked) == {"poll"}

        desk.tap("New foe")
        desk.sees("Shadow", ".panel[data-open]")
        table.gm.do({"type": "remove-seat", "seat": ann.api.seat})
        ann.sees("The GM has removed this seat")
        evening.close()
    evening.forgive("status of 401")
    evening.forgive("status of 403")


def test_a_large_event_gets_through_an_nginx_that_passes_small_ones(pages_server):
    gm = pages_server.new_table("lantern")
    with nginx(pages_server, BUFFERING) as port:
        headers = {"cookie": f"stolik={gm.token}"}
        # The next heartbeat would push it through, so the patience is less than that.
        with httpx.Client(headers=headers, trust_env=False, timeout=12) as browser:
            page = f"http://127.0.0.1:{port}/t/{gm.table}/gm"
            drawn = re.search('data-drawn="([^"]*)"', browser.get(page).text)[1]
            with browser.stream("GET", page + "/stream", params={"drawn": drawn}) as stream:
                _, parts = next(parse_events(stream.iter_lines()))
    assert len("".join(parts.values())) > 4096
