"""The routes of the search and of an evening's summary."""

import pytest


def test_a_hit_names_its_thing_and_text_is_never_syntax(gm):
    page = gm.do({"type": "core-write-page", "title": "Řehoř", "text": 'Says "NOT 100%"', "to": "all"})["id"]
    anna = gm.join("Anna")
    hit = {"kind": "page", "id": page, "title": "Řehoř", "snippet": 'Says "NOT 100%"'}
    for typed in ("REHOR", 'reh* "not', "rehor: (100%"):
        assert anna.get("/search", params={"q": typed}).json() == {"hits": [hit], "next": None}
    assert anna.get("/search").json() == {"hits": [], "next": None}


@pytest.mark.parametrize("path", ["/search?q=" + "a" * 201, "/search?q=a&start=-1", "/last-time?back=%D9%A3"])
def test_a_bad_query_is_refused(gm, path):
    assert gm.get(path).status_code == 422


def test_a_table_that_has_not_played_has_no_summary(gm):
    assert gm.get("/last-time").json() == {"summary": None, "back": 0}
