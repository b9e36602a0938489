import re

import pytest

from stolik.storage.sqlite import SqliteStore
from stolik.table.service import Tables
from stolik.web.pages.render.context import PageContext
from stolik.web.pages.render.pages import whole_page
from stolik.web.pages.render.screens import PageQuery, Screen


@pytest.fixture
def tables():
    return Tables(SqliteStore.in_memory())


def moment(seated):
    return PageContext(Screen(seated, "", "en", PageQuery(), ["http://127.0.0.1"]), seated)


def test_undo_stays_on_offer_after_a_long_talk(tables):
    table = tables.create("drd2", "A table", "sample")

    def button():
        now = moment(tables.seated(table.id, table.gm_token))
        return re.search(r'<button[^>]*class="undo[^>]*>', whole_page(now, ""))[0]

    assert "disabled" in button()
    tables.send(table.id, table.gm_token, {"type": "next-scene"})
    for _ in range(60):
        tables.send(table.id, table.gm_token, {"type": "say", "text": "And then?"})
    assert "disabled" not in button()
    assert "data-command" in button()
