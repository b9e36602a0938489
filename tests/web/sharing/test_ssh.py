"""A whole roll through the real `ssh` and a real `sshd`."""

import socket
from types import SimpleNamespace

import httpx
import pytest

from tests.server import HOST_KEY, Client, Server
from tests.web.sharing.programs import eventually
from tests.web.sharing.sshd import free_port, sshd


def is_closed(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) != 0


@pytest.mark.slow
def test_a_roll_goes_through_ones_own_sshd(tmp_path):
    public = f"http://127.0.0.1:{(port := free_port())}"
    with (
        sshd(tmp_path / "ssh") as (provider, env),
        Server("--data", tmp_path / "data", "--share", provider, "--public-url", public, env=env) as server,
        httpx.Client(base_url=f"{public}/api/v1", trust_env=False, timeout=60) as http,
    ):
        assert server.port != port, "The host's link must stay local."
        eventually(lambda: f"Shared over the internet at {public}" in "".join(server.output))
        far, gm = SimpleNamespace(http=http), server.new_table("torg")
        assert gm.links["join_url"].startswith(f"{public}/join/")
        assert Client(far, None, HOST_KEY).get("/tables").status_code == 403

        ann = gm.on(far).join("Ann")
        hero = next(
            offer["command"]["actor"] for offer in ann.view()["offers"] if "actor" in offer["command"]
        )
        with ann.events() as events:
            ann.do({"type": "test", "actor": hero, "using": "find", "dn": 10, "dice": [5]})
            assert next(events)[0] == ann.view()["version"]
            assert len(gm.view()["game"]["rolls"]) == 1
            (prompt,) = ann.view()["prompts"]
            ann.do(
                next(each["command"] for each in prompt["options"] if each["command"]["option"] == "accept")
            )
            assert next(events)[0] == ann.view()["version"]
        assert gm.view()["game"]["rolls"] == []

        server.process.terminate()
        assert server.process.wait(30) == 0
        eventually(lambda: is_closed(port))
