"""The search index finds the same in SQLite and PostgreSQL."""

import io
from concurrent.futures import ThreadPoolExecutor

import pytest

from stolik.core import BadInput
from stolik.storage import restore
from stolik.storage.export import write_export
from stolik.storage.search import Document, Query, Section
from stolik.table.campaigns import import_table
from stolik.table.search import search
from tests.table.looking_back import Campaign, service

TEXTS = {
    "czech": "Šíp u hospodského Řehoře",
    "russian": "Мой ёж живёт у тракти\u0301рщика",
    "plural": "Мои ежи",
    "loose": "Ча\u0438\u0306ка",
    "japanese": "宿屋の主人はガラスの鍵を持つ",
    "crow": "カラスと京都と東京",
    "narrow": "ｺﾞﾌﾞﾘﾝ王 ＧＯＬＤ",
    "signs": '50% "off" OR NOT near* 🐉 it\'s a:b \0',
    "german": "Straße in Łódź",
}

FOUND = {
    "sip": "czech",
    "REHOR hospod": "czech",
    "ospod": "",
    "sip strasse": "",
    "мой": "russian",
    "мои": "plural",
    "ЁЖ": "plural russian",
    "трактирщик": "russian",
    "чайка": "loose",
    "чаика": "",
    "主人": "japanese",
    "鍵": "japanese",
    "ガラス": "japanese",
    "ｶﾞﾗｽ": "japanese",
    "からす": "crow",
    "宿屋の主人": "japanese",
    "東京都": "",
    "ゴブリン gold": "narrow",
    "STRASSE lodz": "german",
    '"off': "signs",
    "OR": "signs",
    "sip OR мой": "",
    "NOT near*": "signs",
    "%": "signs",
    "_": "",
    "🐉": "signs",
    "it’s a:b": "signs",
    "\0": "signs",
    "\ud800 ') & !": "",
    "  ": "",
    "".join(chr(0x4E00 + n) for n in range(200)): "",
}


def page(key, title="", text="", labels=()):
    return Document(key, (Section(title, text),), labels)


def put(store, *documents, shelf="shelf"):
    with store.index.updating(shelf) as update:
        update.put(documents)


def keys(store, typed, shelf="shelf", limit=50, **more):
    return " ".join(each.key for each in store.index.find([shelf], Query(typed), limit=limit, **more))


def test_words_are_found_as_people_type_them(store):
    put(store, *(page(key, text=text) for key, text in TEXTS.items()))
    assert {typed: keys(store, typed) for typed in FOUND} == FOUND
    assert keys(store, "sip", shelf="another") == ""


def test_a_query_past_the_limit_is_refused():
    with pytest.raises(BadInput, match="200"):
        Query("a" * 201)


def test_titles_come_first_and_pages_of_hits_join_up(store):
    put(store, page("same", "Inn"), page("old", "The inn", "inn"), page("text", "Road", "an inn"))
    put(store, page("new", "Innkeeper", labels=("people",)), page("old", "The old inn", labels=("places",)))
    assert keys(store, "inn") == "same new old text"
    assert [keys(store, "inn", start=start, limit=3) for start in (0, 3, 6)] == ["same new old", "text", ""]
    assert keys(store, "inn", labels=[["people", "places"]]) == "new old"
    assert keys(store, "inn", labels=[["people"], ["places"]]) == ""


def test_a_section_is_found_and_read_only_by_its_audience(store):
    shared, secret = Section("Innkeeper", "kind"), Section(text="a spy", to=("gm",))
    put(store, Document("page", (shared, secret)))
    assert keys(store, "spy") == keys(store, "kind spy") == ""
    assert keys(store, "kind spy", audiences=("all", "gm")) == "page"
    assert store.index.find(["shelf"], Query("kind"), limit=1) == [Document("page", (shared,))]


def test_a_mirror_reads_only_what_changed_however_many_servers_ask(place):
    store = place.open()
    servers = [store, place.open() if place.url else store] * 2
    texts, asked = {"a": "wolf", "b": "wolf", "c": "wolf"}, []

    def read(wanted):
        asked.extend(wanted)
        return [page(key, texts[key]) for key in wanted]

    def mirror(stamp):
        with ThreadPoolExecutor(4) as pool:
            list(pool.map(lambda each: each.index.mirror("shelf", stamp, lambda: texts, read), servers))

    mirror("1")
    texts = {"a": "bear", "c": "wolf"}
    mirror("2")
    assert asked == ["a", "b", "c", "a"]
    assert (keys(store, "wolf"), keys(store, "bear")) == ("c", "a")


def test_a_restore_into_either_database_and_an_import_search_right(new_place, place, tmp_path):
    table = Campaign(store := place.open())
    table.do("core-write-page", title="Olga", text="The innkeeper", to="all")
    assert table.found("innkeeper") == [("page", "Olga")]
    table.do("say", text="Good innkeeper")
    store.backup(backup := tmp_path / "backup.db")
    both = [("page", "Olga"), ("chat", "Good innkeeper")]
    table.do("say", text="Later innkeeper")
    assert len(table.found("innkeeper")) == 3
    exported = io.BytesIO(b"".join(write_export(store, table.id)))
    for kind in ("sqlite", "postgres"):
        target = new_place(kind)
        restore(backup, target.folder, target.url)
        table.tables = service(target.open())
        assert table.found("innkeeper", "Ann") == both
    imported = import_table(table.tables, exported)
    table.id, table.tokens = imported.id, {"gm": imported.gm_token}
    assert len(table.found("innkeeper")) == 3


def test_servers_that_share_a_database_keep_one_index(postgres):
    table = Campaign(postgres.open())
    servers = [table.tables, service(postgres.open())]
    line = table.do("say", text="wolf").id
    behind = table.seated()
    assert len(table.found("wolf")) == 1
    table.tables = servers[1]
    table.do("core-withdraw", entry=line)
    table.do("rename", piece="keeper", name="Wolf")
    assert ("character", "Wolf") in table.found("wolf")
    assert "chat" not in [hit.kind for hit in search(behind, Query("wolf"), "en").hits]
    table.tables = servers[0]
    assert [kind for kind, _ in table.found("wolf")] == ["character", "log"]
