import pytest

from stolik.core.game import game_ids
from tests.server import Server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server("--data", tmp_path_factory.mktemp("data")) as running:
        yield running
        assert not [line for line in running.output if "Traceback" in line], "".join(running.output)


@pytest.fixture(params=game_ids())
def game(request):
    return request.param


@pytest.fixture
def gm(server):
    """At a table of one game, for what no game changes."""
    return server.new_table("torg")
