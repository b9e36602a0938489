import pytest

from tests.storage.cluster import Cluster
from tests.storage.places import Place


@pytest.fixture(scope="session")
def cluster():
    with Cluster() as running:
        yield running


@pytest.fixture
def new_place(request, tmp_path_factory):
    places = []

    def make(kind):
        url = request.getfixturevalue("cluster").new_database() if kind == "postgres" else None
        places.append(Place(tmp_path_factory.mktemp(kind) / "data", url))
        return places[-1]

    yield make
    for place in places:
        place.close()


@pytest.fixture(params=["sqlite", "postgres"])
def place(request, new_place):
    return new_place(request.param)


@pytest.fixture
def sqlite(new_place):
    return new_place("sqlite")


@pytest.fixture
def postgres(new_place):
    return new_place("postgres")


@pytest.fixture
def store(place):
    return place.open()


@pytest.fixture
def impatient(monkeypatch):
    """Stores that are opened from here on wait only a moment for a lock."""
    monkeypatch.setattr("stolik.storage.sqlite.LOCK_SECONDS", 0.1)
    monkeypatch.setattr("stolik.storage.postgres.LOCK_SECONDS", 0.1)
