"""Starting and stopping without a terminal, and what differs on Windows."""

import asyncio
import os
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import ifaddr
import pytest

from stolik.web.accepting import accept_forever
from stolik.web.addresses import network_addresses
from stolik.web.single import launch_in
from tests.server import HOST_KEY, Server

ROOT = Path(__file__).parents[2]


def adapter(name, address, connection=None):
    return ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, connection or name)])


@pytest.mark.parametrize(
    "virtual",
    [
        adapter("Hyper-V Virtual Ethernet Adapter", "192.168.80.1", "vEthernet (WSL)"),
        adapter("Виртуальный адаптер", "192.168.80.1", "vEthernet (Default Switch)"),
        adapter("WireGuard Tunnel", "192.168.80.1", "home"),
        adapter("TAP-Windows Adapter V9", "192.168.80.1", "Ethernet 2"),
        adapter("bridge100", "192.168.80.1"),
        adapter("docker0", "192.168.80.1"),
    ],
    ids=lambda each: each.name,
)
def test_the_wifi_comes_before_a_virtual_adapter(monkeypatch, virtual):
    wifi = adapter("Intel(R) Wi-Fi 6 AX201 160MHz", "10.0.0.7", "Беспроводная сеть")
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [virtual, wifi])
    assert network_addresses() == ["10.0.0.7", "192.168.80.1"]


def test_an_error_while_accepting_keeps_nobody_else_out():
    faults = [ConnectionResetError(), OSError("The specified network name is no longer available")]

    class Listener(socket.socket):
        def accept(self):
            if faults:
                raise faults.pop()
            return super().accept()

    class Greeting(asyncio.Protocol):
        def connection_made(self, transport):
            transport.write(b"hello")
            transport.close()

    async def visit():
        with Listener(fileno=socket.create_server(("127.0.0.1", 0)).detach()) as listener:
            accepting = asyncio.create_task(accept_forever(listener, Greeting))
            reader, writer = await asyncio.open_connection(*listener.getsockname())
            heard = await asyncio.wait_for(reader.read(), 30)
            writer.close()
            accepting.cancel()
            await asyncio.gather(accepting, return_exceptions=True)
            return heard

    with ThreadPoolExecutor(1) as thread:
        assert (thread.submit(asyncio.run, visit()).result(), faults) == (b"hello", [])


def test_a_second_launch_waits_for_the_first_and_a_dead_servers_link_is_not_believed(tmp_path):
    def second():
        with launch_in(tmp_path) as launch:
            return launch.running

    (tmp_path / "running.txt").write_text("a dead link\n", encoding="utf-8")
    with ThreadPoolExecutor(1) as thread:
        with launch_in(tmp_path) as first:
            found = thread.submit(second)
            first.announce("a link")
            assert (first.running, found.result()) == (None, "a link")
        with launch_in(tmp_path):
            found = thread.submit(second)  # The first fails before it has a link.
        assert found.result() is None


@pytest.mark.slow
def test_a_second_start_opens_the_first_and_only_the_host_stops_it(tmp_path):
    data, browser = tmp_path / "мои данные", tmp_path / "browser"
    browser.write_text(f'#!/bin/sh\necho "$1" > {tmp_path}/opened\n', encoding="utf-8")
    browser.chmod(0o700)
    with socket.create_server(("127.0.0.1", 0)) as other:
        server = Server("--or-open", "--data", data)
        server.port = other.getsockname()[1]
        with server:
            assert server.port > other.getsockname()[1]
            again = [
                sys.executable,
                "-m",
                "stolik",
                "serve",
                "--host",
                "127.0.0.1",
                "--or-open",
                "--data",
                data,
            ]
            subprocess.run(again, env=os.environ | {"BROWSER": str(browser)}, check=True, timeout=120)
            assert (tmp_path / "opened").read_text(encoding="utf-8") == f"{server.url}/host#{HOST_KEY}\n"

            def host_page():
                return server.http.get(f"{server.url}/host", headers={"cookie": f"stolik={HOST_KEY}"}).text

            assert str(data) in host_page()
            assert "no backup yet" in host_page()
            gm = server.new_table("vazhno")
            server.host.post("/backups")
            assert "Last backup:" in host_page()

            def stop(**headers):
                return server.http.post(f"{server.url}/host/stop", headers=headers)

            assert stop(cookie=f"stolik={HOST_KEY}").status_code == 401
            assert stop(authorization=f"Bearer {gm.token}").status_code == 401
            assert "Stolik has stopped" in stop(authorization=f"Bearer {HOST_KEY}").json()["html"]
            assert server.process.wait(60) == 0
    assert {"stolik.db-wal", "running.txt"}.isdisjoint(file.name for file in data.iterdir())


@pytest.mark.parametrize("has_python", [False, True])
def test_the_launcher_for_macos_finds_a_python_or_says_what_to_install(tmp_path, has_python):
    for tool in ("cat", "dirname"):
        (tmp_path / tool).symlink_to(
            next(path for each in ("/bin", "/usr/bin") if (path := Path(each, tool)).exists())
        )
    pythons = {"python3": "exit 1"} | ({"python3.12": '[ "$1" = -c ] || echo "$@"'} if has_python else {})
    for name, body in pythons.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{body}\n", encoding="utf-8")
        (tmp_path / name).chmod(0o700)
    launcher = ROOT / "Start Stolik.command"
    done = subprocess.run(
        [launcher], env={"PATH": str(tmp_path)}, capture_output=True, encoding="utf-8", check=False
    )
    expected = "environment.py requirements.txt stolik serve --or-open" if has_python else "needs Python 3.11"
    assert (done.returncode, expected in done.stdout) == (0 if has_python else 1, True)
