import pytest

from stolik.storage.sqlite import SqliteStore
from stolik.table.service import Tables
from stolik_lantern import game


@pytest.fixture
def tables():
    store = SqliteStore.in_memory()
    yield Tables(store, lambda _: game)
    store.close()


@pytest.fixture
def table(tables):
    return tables.create("lantern", "Cellar", "sample")
