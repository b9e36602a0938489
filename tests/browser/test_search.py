"""The notebook's search, as it is typed on a phone and on the desk."""

from playwright.sync_api import expect


def test_hits_come_as_one_types_and_each_opens_its_thing(evening):
    table = evening.table("lantern")
    desk, phone = table.desk(), table.phone("Ann")
    page = {"title": "Olga", "text": "The innkeeper, 宿屋の主人", "gm_text": "Serves the Keeper", "to": "all"}
    table.gm.do({"type": "core-write-page", **page})
    table.gm.do({"type": "say", "text": "The inn is shut"})

    phone.tap("Notebook", "nav")
    box = phone.page.get_by_label("Search everything")
    box.fill("inn")
    expect(phone.page.locator(".hit")).to_have_count(2)
    phone.tap("Olga", "#hits")
    expect(box).to_have_count(0)
    phone.sees("宿屋の主人", "#notebook")
    phone.tap("Notebook", ".page-bar")
    phone.tap("is shut", "#hits")
    phone.sees("The inn is shut", "#log")

    desk.tap("Notebook", "#side")
    desk.page.get_by_label("Search everything").focus()
    ime = desk.page.context.new_cdp_session(desk.page)
    ime.send("Input.imeSetComposition", {"text": "しゅじん", "selectionStart": 4, "selectionEnd": 4})
    ime.send("Input.insertText", {"text": "主人"})
    expect(desk.page.locator(".hit mark")).to_have_text("主人")
    desk.fill("Search everything", "keeper")
    expect(desk.page.locator(".hit b")).to_have_text(["Keeper", "Olga"])
    desk.tap(desk.page.locator(".hit").first)
    desk.sees("Keeper", "#focus")
