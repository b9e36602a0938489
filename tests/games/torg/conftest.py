import pytest

from tests.games.torg.fight import Fight


@pytest.fixture
def fight():
    return Fight()
