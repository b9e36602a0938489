"""The quota of the texts that players save."""

import pytest

from stolik.storage.blobs import OverQuota
from stolik.storage.sqlite import SqliteStore
from stolik.table import page_edits
from stolik.table.notebook import notebook_pages
from tests.table.looking_back import Campaign


def test_players_save_only_so_many_bytes_and_the_gm_goes_on(monkeypatch):
    monkeypatch.setattr(page_edits, "PLAYER_TEXT_QUOTA", 100)
    monkeypatch.setattr(page_edits, "PLAYERS_TEXT_QUOTA", 150)
    table = Campaign(store := SqliteStore.in_memory())
    page = table.do("core-write-page", "Ann", title="Diary", text="я" * 20, to="all").id
    table.do("core-write-page", "Ann", page=page, text="a" * 60)
    table.do("undo")
    table.tables.cache.forget_idle(0, ())
    with pytest.raises(OverQuota, match="a player may save"):
        table.do("core-write-page", "Ann", page=page, text="a")
    table.do("core-write-page", "Bob", title="Notes", text="b" * 50)
    with pytest.raises(OverQuota, match="between them"):
        table.do("core-write-page", "Bob", page=page, text="b")
    assert [each.text for each in notebook_pages(table.seated("Ann"), "", 0).pages] == ["я" * 20]
    table.do("core-write-page", "Ann", page=page, title="Journal")
    table.do("core-write-page", page=page, text="g" * 200)
    store.close()
