"""The search of a table: what each seat finds, as the table changes."""

import pytest

from stolik.storage.search import Query
from stolik.storage.sqlite import SqliteStore
from stolik.table.search import search
from stolik.table.search.snippets import snippet
from tests.table.looking_back import Campaign


@pytest.fixture
def table():
    store = SqliteStore.in_memory()
    yield Campaign(store)
    store.close()


def test_each_thing_is_found_once_with_titles_first(table):
    table.do("say", "Bob", text="Ask the innkeeper")
    table.do("core-write-page", title="Road", text="Past the innkeeper's barn", to="all")
    page = table.do("core-write-page", title="Innkeeper Olga", text="An innkeeper", to="gm").id
    table.do("core-show-page", page=page, to="all")
    table.do("write-notes", "Ann", piece="ida", notes="Owes the innkeeper")
    table.do("edit-scene", scene="vault", title="Innkeeper")
    shared = [("page", "Innkeeper Olga"), ("page", "Road"), ("chat", "Ask the innkeeper")]
    assert table.found("innk", "Bob") == shared
    assert table.found("innk", "Ann") == [*shared[:2], ("character", "Ida"), shared[2]]
    assert table.found("innkeeper") == [("scene", "Innkeeper"), *table.found("innk", "Ann")]


def test_a_player_finds_no_secret(table):
    table.do("core-write-page", title="Olga", text="Kind", gm_text="A spy", to="all")
    table.do("core-write-page", title="Letter", text="Bob's spy", to=table.seats["Bob"])
    table.do("core-write-gm-notes", piece="ida", gm_notes="spy")
    table.do("write-notes", piece="creeper", notes="spy")
    table.do("edit-scene", scene="stairs", notes="spy")
    table.do("rename", piece="lurker", name="Hidden spy")
    table.do("rename", piece="keeper", name="Prepared spy")
    table.do("say", text="spy", to="gm")
    assert table.found("spy", "Ann") == table.found("kind spy", "Ann") == []
    assert table.found("spy", "Bob") == [("page", "Letter")]
    assert len([kind for kind, _ in table.found("spy") if kind != "log"]) == 8
    assert [hit.text for hit in search(table.seated("Ann"), Query("olga"), "en").hits] == ["Kind"]


def test_what_a_player_finds_follows_the_scene_but_not_its_later_edits(table):
    assert table.found("creeper", "Ann") == [("character", "Creeper")]
    table.do("next-scene", scene="vault")
    assert (table.found("creeper", "Ann"), table.found("keeper", "Ann")) == ([], [("character", "Keeper")])
    assert table.found("vault", "Ann") == table.found("vault") == [("scene", "The vault")]
    table.do("edit-scene", scene="stairs", title="Traitor's stairs")
    assert table.found("traitor", "Ann") == []
    assert table.found("stairs", "Ann") == [("scene", "The stairs")]


def test_undo_redo_and_withdrawal_are_followed(table):
    page = table.do("core-write-page", title="Map", text="north", to="all").id
    table.do("core-write-page", page=page, base=1, title="Map", text="south", to="all")
    table.do("adjust", record="ida", counter="oil", to=1)
    line = table.do("say", "Bob", text="southpaw oil").id

    def kinds():
        return [[kind for kind, _ in table.found(word, "Ann")] for word in ("north", "south", "oil")]

    assert kinds() == [[], ["page", "chat"], ["chat", "log"]]
    table.do("undo")
    table.do("undo")
    assert kinds() == [["page"], ["chat"], ["chat"]]
    table.do("redo")
    table.do("redo")
    table.do("core-withdraw", "Bob", entry=line)
    assert kinds() == [[], ["page"], ["log"]]
    table.do("core-delete-page", page=page)
    assert table.found("map") == []


def test_an_action_is_one_hit_in_the_readers_language(table):
    table.brave("creeper", 1, 1)
    assert table.found("braves failure", "Bob") == [("log", "Ida braves Creeper")]
    table.do("sit-out", actor="tom")
    assert len(table.found("sits")) == 1
    assert table.found("sits", language="ru") == []


def test_pages_of_hits_hold_every_hit_once(table):
    said = [table.do("say", text=f"word {number}").id for number in range(45)]
    seen, start = [], 0
    while start is not None:
        page = search(table.seated("Ann"), Query("word"), "en", start)
        seen, start = seen + [hit.id for hit in page.hits], page.next
    assert seen == said[::-1]


@pytest.mark.parametrize(
    ("text", "typed", "runs"),
    [
        ("U Řehoře, u sehore", "rehor", ("U ", "Řehoř", "e, u sehore")),
        ("村のｺﾞﾌﾞﾘﾝ王", "ごぶ", ("村の", "ｺﾞﾌﾞ", "ﾘﾝ王")),
        ("Straße <b>", "strass", ("", "Straß", "e <b>")),
        ("far " * 200 + "wolf", "wolf", ("…" + "far " * 31, "wolf", "")),
    ],
)
def test_a_snippet_marks_the_words_as_they_were_written(text, typed, runs):
    assert snippet(text, Query(typed)) == runs
