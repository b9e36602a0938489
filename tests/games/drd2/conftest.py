import pytest

from tests.games.drd2.tables import Table


@pytest.fixture
def table():
    return Table()
