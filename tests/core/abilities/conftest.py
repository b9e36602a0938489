import pytest

from stolik.testing import Sandbox
from tests.core.abilities.duel import game


@pytest.fixture
def table():
    """Ann and Bob, each with a player, and the Ogre. All have grit 3."""
    table = Sandbox(game)
    table.join("ann")
    table.join("bob")
    return table
