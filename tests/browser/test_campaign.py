"""A campaign between its rolls: a prepared handout, the notebook's editor, and a search after a restart."""

import io

from PIL import Image
from playwright.sync_api import expect

EDITOR = ".page-editor"


def test_a_gm_prepares_a_handout_plays_it_and_finds_the_innkeeper_after_a_restart(evening):
    table = evening.table("vazhno", sample=False)
    desk, ann = table.desk(), table.phone("Ann")
    desk.tap("Players")
    tv = evening.open(desk.page.locator("#tv-url").input_value(), size={"width": 1920, "height": 1080})
    desk.tap("Prep")
    desk.tap("Acts and order")
    desk.fill("New act", "The ford")
    desk.tap("Add", "[data-key=new-act]")
    desk.sees("The ford", ".act-row")
    desk.tap("Prepare a scene")
    desk.fill("Title", "At the Goose", "[data-panel=new-scene]")
    desk.tap("Save", "[data-panel=new-scene]")
    desk.tap("At the Goose", "#side")
    expect(desk.page.locator("#focus [name=act] :checked")).to_have_text("The ford")
    desk.tap("New handout")
    desk.fill("Title", "Marta", EDITOR)
    desk.fill("Text", "The **innkeeper** wipes a mug.", EDITOR)
    desk.fill("For the GM alone", "She waters the ale.", EDITOR)
    Image.new("RGB", (60, 40), "teal").save(file := io.BytesIO(), "PNG")
    picture = {"name": "marta.png", "mimeType": "image/png", "buffer": file.getvalue()}
    desk.page.locator(f"{EDITOR} input[type=file]").first.set_input_files(picture)
    expect(desk.page.locator(f"{EDITOR} [name=picture]")).not_to_have_value("null")
    desk.tap("Save", EDITOR)
    desk.sees("Handout in the scene: At the Goose")

    desk.tap(desk.page.locator("#focus [data-command*=next-scene]"))
    ann.sees("At the Goose")
    desk.sees("At the Goose", "#top h1")
    desk.tap("Close", "#focus .panel-head")
    desk.sees("Marta", "#moves")
    with desk.counting(2):
        desk.tap("Show", "#moves .handout")
        desk.tap("To all", "#moves .handout")
    for screen in (ann, tv):
        expect(screen.page.locator(".exhibit strong").first).to_have_text("innkeeper")
        expect(screen.page.locator(".exhibit img").first).to_have_js_property("naturalWidth", 60)
        assert "waters the ale" not in screen.page.content()

    evening.server.kill()
    evening.server.start()
    desk.reopen().tap("Notebook")
    desk.page.locator("#finder input").fill("INNKEEPER")
    desk.tap("Marta", "#hits")
    desk.sees("She waters the ale.", ".notebook-page")
    tv.wait_until_live().sees("wipes a mug")
    desk.tap("Put away", "#top")
    expect(tv.page.locator(".exhibit")).to_have_count(0)
    ann.wait_until_live().tap("Notebook", "nav")
    ann.sees("Marta", "#notebook")
    desk.tap("Take back", ".notebook-page")
    ann.sees("No pages yet")


def test_a_half_written_page_outlives_a_closed_tab_and_anothers_edit(evening):
    table = evening.table("vazhno", sample=False)
    page = table.gm.do({"type": "core-write-page", "title": "Clues", "text": "A key", "to": "all"})["action"]
    ann = table.phone("Ann")

    def edit():
        for label in ("Notebook", "Clues", "Edit"):
            ann.tap(label, "body" if label == "Notebook" else "#notebook")
        return ann.page.locator(f"{EDITOR} [name=text]")

    text = edit()
    text.fill("A key\nA glove")
    text.evaluate("text => text.setSelectionRange(8, 13)")
    ann.tap("Bold")
    ann.reopen()
    table.gm.do({"type": "core-write-page", "page": page, "base": 1, "text": "A key\nA map"})
    expect(edit()).to_have_value("A key\nA **glove**")
    ann.sees("A map", "#page-conflict")
    ann.tap("Save", EDITOR)
    ann.sees("Yours is not saved yet", "#toast")
    ann.tap("Keep both")
    ann.tap("Save", EDITOR)
    ann.sees("glove", ".page-text strong")
    assert table.gm.get("/notebook").json()["pages"][0]["text"] == "A key\nA map\nA **glove**"

    # A text that was typed in and put right again follows the page, or the next letter would overwrite it.
    ann.tap("Edit", "#notebook")
    text = ann.page.locator(f"{EDITOR} [name=text]")
    text.press("x")
    text.press("Backspace")
    table.gm.do({"type": "core-write-page", "page": page, "tags": "clue"})
    expect(ann.page.locator(f"{EDITOR} [name=tags]")).to_have_value("clue")
    table.gm.do({"type": "core-write-page", "page": page, "text": "Nothing"})
    expect(text).to_have_value("Nothing")
