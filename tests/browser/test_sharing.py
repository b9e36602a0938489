"""The host shares the server by its button, and a player comes back at a new address."""

import os
import re
import signal

from playwright.sync_api import expect

from tests.browser.fixtures import OTHER_HOST, Evening
from tests.server import Server
from tests.web.sharing.programs import Programs


def test_the_host_shares_and_a_player_follows_a_new_address(system_browser, tmp_path):
    programs = Programs(tmp_path / "programs")
    with Server("--data", tmp_path / "data", env=programs.env) as server:
        evening = Evening(system_browser, server)
        table = evening.table("vazhno")
        ann = table.gm.join("Ann")
        host, desk = evening.host_page(), table.desk()
        desk.tap("Players")
        link = desk.page.locator("#side #join-url")

        host.tap("Share over the internet")
        host.sees("Who can then reach what")
        host.tap("Start sharing")
        host.sees("Get cloudflared")
        programs.install("cloudflared")
        host.sees("Shared over the internet at https://run-0.trycloudflare.com")
        expect(link).to_have_value(re.compile(r"^https://run-0\.trycloudflare\.com/join/"))

        os.kill(programs.runs[0][0], signal.SIGKILL)
        desk.sees("The address on the internet has changed")
        expect(link).to_have_value(re.compile(r"^https://run-1\.trycloudflare\.com/join/"))
        phone = evening.open(link.input_value(), host=OTHER_HOST)
        phone.tap("Ann")
        desk.tap("Let in")
        assert phone.wait_until_live().page.url.endswith(ann.seat)

        host.page.reload()
        host.tap("Stop sharing")
        host.sees("Nothing is shared now")
        expect(link).to_have_value(re.compile(r"^http://stolik\.test"))
        evening.close()
    assert evening.faults == []
