"""The notebook's pages through the API."""

import io
import zipfile

import pytest
from PIL import Image


def write(seat, **fields):
    return seat.do({"type": "core-write-page", **fields})["action"]


def pages(seat, **query):
    return {page["title"]: page for page in seat.get("/notebook", params=query).json()["pages"]}


def upload(seat):
    Image.new("RGB", (8, 8), "red").save(file := io.BytesIO(), "PNG")
    return seat.post("/pictures", content=file.getvalue()).json()["id"]


@pytest.fixture
def anna(gm):
    return gm.join("Anna")


@pytest.fixture
def boris(gm):
    return gm.join("Boris")


def test_each_seat_reads_the_pages_that_are_for_it(gm, anna, boris):
    write(gm, title="Plot", text="x")
    write(gm, title="Rules", text="x", to="all")
    write(gm, title="Dream", text="x", to=anna.seat)
    write(gm, title="Pact", text="x", to=[anna.seat, boris.seat])
    write(boris, title="Diary", text="x")
    assert list(pages(gm)) == ["Diary", "Pact", "Dream", "Rules", "Plot"]
    assert list(pages(anna)) == ["Pact", "Dream", "Rules"]
    assert list(pages(boris)) == ["Diary", "Pact", "Rules"]


def test_what_a_change_leaves_out_stays(gm, anna):
    picture = upload(gm)
    page = write(gm, title="Inn", text="Warm", to="all", picture=picture, tags="place, #Town、place")
    write(anna, page=page, text="Cold")
    inn = pages(anna)["Inn"]
    assert (inn["id"], inn["text"], inn["picture"], inn["to"]) == (page, "Cold", picture, ["all"])
    assert (inn["tags"], inn["revision"]) == (["place", "Town"], 2)
    assert anna.get(f"/pictures/{picture}").status_code == 200
    write(gm, page=page, picture=None)
    assert anna.get(f"/pictures/{picture}").status_code == 404


def test_the_later_of_two_writers_gets_both_texts(gm, anna, boris):
    page = write(gm, title="Clues", text="A key", gm_text="It is fake", to="all")
    write(anna, page=page, base=1, text="A key, a map")
    late = boris.send({"type": "core-write-page", "page": page, "base": 1, "text": "A key, a glove"})
    problem = late.json()
    assert (late.status_code, problem["code"]) == (409, "page-changed")
    assert (problem["theirs"]["text"], problem["yours"]["text"]) == ("A key, a map", "A key, a glove")
    assert "fake" not in late.text
    write(boris, page=page, base=problem["theirs"]["revision"], text="A key, a map, a glove")
    assert (pages(gm)["Clues"]["text"], pages(gm)["Clues"]["gm_text"]) == (
        "A key, a map, a glove",
        "It is fake",
    )


def change(seat, page, base, **fields):
    return seat.send({"type": "core-write-page", "page": page, "base": base, **fields})


def test_a_draft_begun_on_an_undone_revision_meets_the_edit_that_came_after(gm, anna, boris):
    page = write(gm, title="Clues", text="A key", to="all")
    write(gm, page=page, text="A key, a slip")
    begun = pages(anna)["Clues"]["revision"]
    gm.do({"type": "undo"})
    mend = {"type": "core-write-page", "page": page, "base": pages(boris)["Clues"]["revision"]}
    assert boris.post("/preview", json=mend).status_code == 200
    boris.do(mend | {"text": "A key, a map"})
    late = change(anna, page, begun, text="A key, a slip, a glove").json()
    assert (late["code"], late["theirs"]["text"]) == ("page-changed", "A key, a map")
    assert (late["yours"]["text"], late["yours"]["base"]) == ("A key, a slip, a glove", begun)
    assert change(anna, page, late["theirs"]["revision"], text="All of it").status_code == 200


def test_a_revision_grows_with_each_change_that_its_seat_can_see_and_no_other(gm, anna):
    page = write(gm, title="Clues", text="A key", to="all")

    def revisions():
        return [pages(seat)["Clues"]["revision"] for seat in (anna, gm)]

    shared, secret = write(gm, page=page, text="A map"), write(gm, page=page, gm_text="Fake")
    assert revisions() == [2, 3]
    gm.do({"type": "undo", "action": shared})
    assert revisions() == [3, 4]
    gm.do({"type": "redo"})
    assert revisions() == [4, 5]
    before = anna.view()
    gm.do({"type": "undo", "action": secret})
    assert (revisions(), anna.view()) == ([4, 6], before)
    last = write(anna, page=page, text="A glove")
    gm.do({"type": "core-delete-page", "page": page})
    gm.do({"type": "undo", "action": last})
    assert revisions() == [6, 8]


def test_the_gms_part_changes_nothing_for_a_player_but_can_conflict_for_the_gm(gm, anna):
    page = write(gm, title="Clues", text="A key", to="all")
    before = anna.view(), pages(anna)
    write(gm, page=page, base=1, title="Clues", text="A key", gm_text="It is fake", to="all")
    assert (anna.view(), pages(anna)) == before
    assert gm.send({"type": "core-write-page", "page": page, "base": 1, "gm_text": "No"}).status_code == 409


@pytest.mark.parametrize("way_back", ["undo", "core-take-back", "core-show-page", "core-write-page"])
def test_a_shown_page_is_read_until_it_is_taken_back(gm, anna, boris, way_back):
    page = write(gm, title="Letter", text="Come alone")
    gm.do({"type": "core-show-page", "page": page, "to": anna.seat})
    assert (list(pages(anna)), list(pages(boris))) == (["Letter"], [])
    assert anna.send({"type": "core-write-page", "page": page, "text": "Forged"}).status_code == 403
    annas, boriss = anna.view()["version"], boris.view()["version"]
    gm.do({"type": way_back} | ({"page": page, "to": "gm"} if way_back.endswith("page") else {}))
    assert pages(anna) == {}
    assert (anna.view()["version"] == annas, boris.view()["version"] == boriss) == (False, True)


@pytest.mark.parametrize("ending", [{"type": "next-scene"}, {"type": "core-take-back", "keep": True}])
def test_a_shown_page_stays_in_the_notebook_when_it_leaves_the_screens(gm, anna, ending):
    gm.do({"type": "core-show-page", "page": write(gm, title="Letter"), "to": "all"})
    gm.do(ending)
    assert (list(pages(anna)), anna.view()["game"]["shown"]) == (["Letter"], [])


def test_undoing_a_roll_and_undoing_a_page_leave_each_other_alone(gm, anna):
    def roll():
        return anna.do(next(offer["command"] for offer in anna.view()["offers"] if offer["odds"]))["action"]

    rolled, page = roll(), write(anna, title="Notes", text="One")
    gm.do({"type": "undo", "action": rolled})
    assert list(pages(anna)) == ["Notes"]
    rolled = roll()
    gm.do({"type": "undo", "action": page})
    assert pages(anna) == {}
    assert not any(item["undone"] for item in anna.view()["log"] if item["action"] == rolled)


def test_undo_brings_back_a_deleted_page_and_an_earlier_text(gm, anna):
    page = write(anna, title="Notes", text="One")
    write(anna, page=page, text="Two")
    anna.do({"type": "core-delete-page", "page": page})
    texts = []
    for _ in range(3):
        texts.append([each["text"] for each in pages(anna).values()])
        gm.do({"type": "undo"})
    assert texts == [[], ["Two"], ["One"]]


def test_bad_pages_are_refused_and_change_nothing(gm, anna):
    shared = write(gm, title="Rules", text="x", to="all")
    before = gm.view()["version"]
    for seat, fields, status, field in (
        (gm, {"text": "x"}, 422, "title"),
        (gm, {"title": " "}, 422, "title"),
        (gm, {"title": "x", "text": "x" * 40_001}, 422, "text"),
        (gm, {"title": "x", "text": "[" * 5001}, 422, "text"),
        (gm, {"title": "x", "gm_text": "".join(f"[[{n}]]" for n in range(201))}, 422, "gm_text"),
        (gm, {"title": "x", "tags": "x" * 41}, 422, "tags[0]"),
        (gm, {"title": "x", "to": "nobody"}, 404, None),
        (gm, {"title": "x", "picture": "none"}, 404, None),
        (gm, {"title": "x", "scene": "none"}, 404, None),
        (anna, {"title": "x", "gm_text": "x"}, 403, None),
        (anna, {"page": shared, "to": "gm"}, 403, None),
    ):
        answer = seat.send({"type": "core-write-page", **fields})
        assert (answer.status_code, answer.json().get("field")) == (status, field), fields.keys()
    assert gm.view()["version"] == before


def test_pages_come_fifty_at_a_time(gm):
    for number in range(52):
        write(gm, title=f"Page {number}", text="Šíp" if number else "")
    for search, last in (("", ["Page 1", "Page 0"]), ("sip", ["Page 1"])):
        first = gm.get("/notebook", params={"search": search}).json()
        second = gm.get("/notebook", params={"search": search, "before": first["before"]}).json()
        assert (len(first["pages"]), second["before"]) == (50, None)
        assert [page["title"] for page in second["pages"]] == last
    assert gm.get("/notebook?before=x").status_code == 422


def test_the_notebook_saves_as_markdown_with_what_the_seat_may_read(gm, anna):
    picture = upload(gm)
    inn = write(gm, title="Inn", text="Warm", gm_text="A trap", to="all", picture=picture, tags=["old town"])
    write(gm, title="../CON: a/b?", text="See [[inn]], `[[Inn]]` and [[Plot]]", to="all")
    write(gm, page=inn, title="The Goose")
    for title in ("Plot", "nul", "the goose"):
        write(gm, title=title, picture=None)
    gm.do({"type": "core-set-clock", "name": "Doom", "size": 4, "hidden": True})
    gm.do({"type": "core-add-thing", "name": "Rope", "count": 2})
    hers, his = (zipfile.ZipFile(io.BytesIO(seat.get("/notebook/archive").content)) for seat in (anna, gm))
    assert hers.namelist() == [
        "The Goose.md",
        "CON a b.md",
        "The party’s purse.md",
        "Recap.md",
        f"pictures/{picture}.webp",
    ]
    assert set(his.namelist()) - set(hers.namelist()) == {
        "Plot.md",
        "_nul.md",
        "the goose (2).md",
        "Clocks and counters.md",
    }
    goose = f'---\ntags: ["old-town"]\n---\n\n# The Goose\n\n![](pictures/{picture}.webp)\n\nWarm\n'
    assert hers.read("The Goose.md").decode() == goose
    assert his.read("The Goose.md").decode() == goose + "\n## For the GM alone\n\nA trap\n"
    assert hers.read("CON a b.md").decode().endswith("See [[The Goose|inn]], `[[Inn]]` and [[Plot]]\n")
    assert Image.open(hers.open(f"pictures/{picture}.webp")).size == (8, 8)


def test_the_gms_pages_travel_in_a_pack_with_their_scene_and_links(server, gm, anna):
    scene = gm.view()["game"]["scene"]
    inn = write(gm, title="Inn", to="all")
    write(
        gm,
        title="Letter",
        text="At the [[Inn]]",
        gm_text="Forged",
        to=anna.seat,
        scene=scene["id"],
        picture=upload(gm),
    )
    write(gm, page=inn, title="Goose")
    write(anna, title="Diary", to="all")
    other, pack = server.new_table("torg", sample=False), gm.get("/preparation").content
    boris = other.join("Boris")
    assert boris.post("/files?name=a.zip", content=pack).status_code in (403, 422)
    assert other.post("/files?name=a.zip", content=pack).status_code == 200
    assert (list(pages(other)), list(pages(boris))) == (["Letter", "Goose"], ["Goose"])
    letter = pages(other)["Letter"]
    scenes = {each["id"]: each["title"] for each in other.view()["game"]["preparation"]["scenes"]}
    assert (letter["gm_text"], letter["to"], scenes[letter["scene"]]) == ("Forged", ["gm"], scene["title"])
    saved = zipfile.ZipFile(io.BytesIO(other.get("/notebook/archive").content))
    assert "At the [[Goose|Inn]]" in saved.read("Letter.md").decode()


def test_a_packs_page_is_held_to_the_same_limits(gm):
    pack = (
        f'[pack]\nformat = 1\ngame = "torg"\n[[core-page]]\ntitle = "A"\nto = ["ann"]\ntext = "{"[" * 5001}"'
    )
    detail = gm.post("/files?name=a.toml", content=pack).json()["detail"]
    assert "ann" in detail
    assert "formatting marks" in detail


def test_an_export_holds_the_notebook_and_its_past(server, gm, anna):
    page = write(anna, title="Diary", text="One")
    gm.do({"type": "core-show-page", "page": page, "to": "all"})
    gm.do({"type": "core-set-clock", "name": "Doom", "size": 4})
    gm.do({"type": "core-move-money", "amount": 5})
    gm.do({"type": "core-add-thing", "name": "Rope"})
    write(anna, page=page, text="Two")
    copy = server.desk(server.host.post("/tables/import", content=gm.get("/export").content))
    assert (pages(copy), copy.view()["game"]) == (pages(gm), gm.view()["game"])
    copy.do({"type": "undo"})
    assert pages(copy)["Diary"]["text"] == "One"
