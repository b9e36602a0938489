"""The tunnel's keeper, with stand-ins that succeed, fail, hang and die."""

import asyncio
import os
import signal
import threading

import pytest

from stolik.web.sharing import tunnel as tunnels
from stolik.web.sharing.providers import provider_named
from tests.web.sharing.programs import Programs, eventually, is_running

pytestmark = pytest.mark.slow

PROVIDERS = {"cloudflared": "cloudflare", "tailscale": "tailscale", "ssh": "ssh:nokey@tunnels.test"}
SECOND_ADDRESSES = {
    "cloudflared": "https://run-1.trycloudflare.com",
    "tailscale": "https://laptop.tail0000.ts.net",
    "ssh": "https://run-1.tunnels.test",
}


class Running:
    """A tunnel on an event loop of its own. `told` is every status that it has had."""

    def __init__(self, programs):
        self.programs, self.told = programs, []
        self.loop = asyncio.new_event_loop()
        self.thread = threading.Thread(target=self.loop.run_forever, daemon=True)
        self.thread.start()
        self.tunnel = tunnels.Tunnel()
        self.tunnel.protocols = asyncio.Protocol
        self.tunnel.listeners.append(lambda: self.told.append(self.tunnel.status))

    def start(self, program, plan=None):
        if plan:
            self.programs.install(program, plan)
        self._do(self.tunnel.start(provider_named(PROVIDERS[program]), False))

    def stop(self):
        self._do(self.tunnel.stop())

    def _do(self, work):
        asyncio.run_coroutine_threadsafe(work, self.loop).result(30)

    def comes_to(self, state, times=1):
        return eventually(lambda: [each for each in self.told if each.state == state][times - 1 :])[0]


@pytest.fixture
def running(tmp_path, monkeypatch):
    programs = Programs(tmp_path / "programs")
    monkeypatch.setenv("PATH", programs.env["PATH"])
    running = Running(programs)
    yield running
    running.stop()
    running.loop.call_soon_threadsafe(running.loop.stop)
    running.thread.join()
    running.loop.close()
    assert not any(is_running(pid) for pid, _ in programs.runs)


@pytest.mark.parametrize(
    ("program", "cause"),
    [("cloudflared", "no such host"), ("tailscale", "Logged out."), ("ssh", "Permission denied")],
)
def test_a_failure_is_told_in_the_programs_words_and_tried_again(running, program, cause):
    running.start(program, "fail succeed")
    down = running.comes_to("down")
    assert (down.address, cause in down.said[-1], down.said[-1].isprintable()) == (None, True, True)
    opened = running.comes_to("open")
    assert (opened.address, opened.said, opened.moved) == (SECOND_ADDRESSES[program], (), False)


@pytest.mark.parametrize("program", PROVIDERS)
def test_a_tunnel_that_dies_comes_back_and_says_whether_its_address_changed(running, program):
    running.start(program, "succeed")
    running.comes_to("open")
    os.kill(running.programs.runs[0][0], signal.SIGKILL)
    assert running.comes_to("down").address is None
    back = running.comes_to("open", times=2)
    assert (back.address, back.moved) == (SECOND_ADDRESSES[program], program != "tailscale")


@pytest.mark.parametrize("program", PROVIDERS)
def test_a_program_that_hangs_is_ended_and_started_again(running, monkeypatch, program):
    monkeypatch.setattr(tunnels, "START_SECONDS", 0.5)
    running.start(program, "hang")
    assert running.comes_to("silent").address is None
    hung = eventually(lambda: running.programs.runs[1:] and running.programs.runs[0][0])
    assert not is_running(hung)


def test_a_missing_program_is_taken_up_once_it_is_installed(running):
    running.start("cloudflared")
    assert running.comes_to("missing").link.startswith("https://developers.cloudflare.com/")
    running.programs.install("cloudflared")
    assert running.comes_to("open").address == "https://run-0.trycloudflare.com"


def test_tailscales_request_for_approval_is_passed_on(running):
    running.start("tailscale", "ask")
    asked = running.comes_to("approval")
    assert (asked.link, asked.address) == ("https://login.tailscale.com/f/funnel?node=n0", None)


@pytest.mark.parametrize(("plan", "turned_off"), [("succeed", False), ("cling", True), ("fail", False)])
def test_a_funnel_is_turned_off_only_if_its_program_had_to_be_killed(running, plan, turned_off):
    running.start("tailscale", plan)
    running.comes_to("down" if plan == "fail" else "open")
    running.stop()
    first, last = running.programs.runs[0][1], running.programs.runs[-1][1]
    assert last == ([*first, "off"] if turned_off else first)
    assert running.tunnel.status == tunnels.Status()
