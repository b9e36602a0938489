import pytest

from stolik.testing import Sandbox
from stolik_lantern import game


@pytest.fixture
def table():
    """The example game's sample. Ida and Tom have nerve 3 and oil 2, and the Creeper dread 8."""
    return Sandbox(game)


@pytest.fixture
def ida(table):
    return table.join("ida")


@pytest.fixture
def tom(table):
    return table.join("tom")
