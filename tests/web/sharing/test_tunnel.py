"""The tunnel's keeper, with stand-ins that succeed, fail, hang and die."""

import asyncio
import os
import signal
import threading

import pytest

from stolik.web.sharing import tunnel as tunnels
from stolik.web.sharing.program import Output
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
        self.do(self.tunnel.start(provider_named(PROVIDERS[program]), False))

    def stop(self):
        self.do(self.tunnel.stop())

    def do(self, work):
        return asyncio.run_coroutine_threadsafe(work, self.loop).result(30)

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
    assert "was empty" not in down.said[0]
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
    monkeypatch.setattr(tunnels, "START_SECONDS", 1)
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


def test_the_link_for_approval_stays_on_show_if_tailscale_does_not_wait(running):
    running.start("tailscale", "refer")
    assert running.comes_to("down").said[-1] == "https://login.tailscale.com/f/funnel?node=n0"


def test_a_tunnel_that_the_provider_has_forgotten_is_opened_anew(running, monkeypatch):
    monkeypatch.setattr(tunnels, "RECONNECT_SECONDS", 0.5)
    running.start("cloudflared", "forget succeed")
    assert "Tunnel not found" in running.comes_to("down").said[-1]
    back = running.comes_to("open", times=2)
    assert (back.address, back.moved) == (SECOND_ADDRESSES["cloudflared"], True)


@pytest.mark.parametrize("plan", ["cling", "mute"])
def test_stopping_ends_the_program_and_runs_nothing_else(running, plan):
    running.start("tailscale", plan)
    running.comes_to("open")
    running.stop()
    assert [is_running(pid) for pid, _ in running.programs.runs] == [False]
    assert [each.state for each in running.told] == ["starting", "open", "off"]


def test_stopping_waits_for_a_program_that_is_already_being_ended(running, monkeypatch):
    monkeypatch.setattr(tunnels, "RECONNECT_SECONDS", 0)
    running.start("cloudflared", "forget")
    running.comes_to("down")
    running.stop()
    assert not is_running(running.programs.runs[0][0])


def test_starting_twice_at_once_leaves_one_program(running):
    running.start("cloudflared", "succeed")
    running.comes_to("open")

    async def twice():
        await asyncio.gather(*(running.tunnel.start(provider_named("cloudflare"), False) for _ in range(2)))

    running.do(twice())
    running.comes_to("open", times=2)
    assert sum(is_running(pid) for pid, _ in running.programs.runs) == 1


def test_a_flood_of_output_leaves_the_server_its_turns(running):
    async def flood():
        stream, turns = asyncio.StreamReader(), []
        stream.feed_data(b"x" * 100_000 + b"\nword\nword\n")
        stream.feed_eof()
        output = Output(stream)
        while line := await output.line():
            turns.append(line)
            asyncio.get_running_loop().call_soon(turns.append, "a request")
        return turns

    assert running.do(flood()) == ["word", "a request", "word", "a request"]
