import os
import subprocess
import sys

import pytest

from stolik_lantern import game
from tests.server import Server


@pytest.fixture
def broken(tmp_path):
    """The environment of a machine with a fourth game that cannot be imported."""
    (about := tmp_path / "cracked-1.dist-info").mkdir()
    (about / "METADATA").write_text("Name: cracked\nVersion: 1\n")
    (about / "entry_points.txt").write_text("[stolik.games]\ncracked = no_such_module:game\n")
    return {"PYTHONPATH": str(tmp_path), "LC_ALL": "C.UTF-8"}


@pytest.mark.slow
def test_a_game_that_fails_to_load_leaves_the_others_working(broken, tmp_path):
    with Server("--data", tmp_path / "data", env=broken) as server:
        assert "torg" in [each["id"] for each in server.host.get("/games").json()["games"]]
        assert server.host.get("/openapi.json").status_code == 200
        assert server.http.get(f"{server.url}/odds").status_code == 200
        refused = server.host.post("/tables", json={"game": "cracked", "name": "A table"})
        assert "no_such_module" in refused.json()["detail"]
    helped = subprocess.run(
        [sys.executable, "-m", "stolik", "--help"],
        env=os.environ | broken,
        capture_output=True,
        text=True,
        check=True,
    )
    assert "torg" in helped.stdout
    assert "no_such_module" in helped.stderr


def test_an_id_that_messages_could_not_begin_with_is_refused():
    with pytest.raises(ValueError, match="my-game"):
        type("Mine", (type(game),), {"id": "my-game"})()
