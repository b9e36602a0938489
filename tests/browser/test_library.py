"""The library and the acts on the desk."""

from playwright.sync_api import expect


def test_a_large_library_is_paged_searched_and_emptied(evening):
    table = evening.table("lantern")
    for number in range(35):
        table.gm.do({"type": "add-shadow", "name": f"Žoldnéř {number}", "scene": "library"})
    desk = table.desk()
    names = desk.page.locator("#focus .piece .name")
    desk.tap("Prep")
    desk.tap("Library", "#side")
    expect(names.first).to_have_text("Žoldnéř 34")
    desk.tap("Next", "#focus")
    expect(names).to_have_count(5)
    desk.page.reload()
    desk.sees("Page 2 of 2")
    for typed, count in (("zold 1", 13), ("", 30)):
        desk.fill("Search by name", typed)
        expect(names).to_have_count(count)

    desk.tap("Remove these")
    desk.tap("OK", "#question")
    expect(names).to_have_count(0)
    table.gm.do({"type": "undo"})
    expect(names).to_have_count(30)


def test_scenes_are_put_in_acts_by_dragging_and_by_buttons(evening):
    table = evening.table("lantern", sample=False)
    for title in ("Gate", "Well"):
        table.gm.do({"type": "prepare-scene", "title": title})
    desk = table.desk()
    rows = desk.page.locator("#side .piece")
    desk.tap("Prep")
    desk.tap("Acts and order")
    desk.fill("New act", "Arrival")
    desk.tap("Add", "#side")
    expect(rows).to_contain_text(["Arrival", "In no act", "in play", "Gate", "Well"])
    rows.filter(has_text="Well").drag_to(rows.first)
    expect(rows).to_contain_text(["Arrival", "Well", "In no act", "in play", "Gate"])
    desk.tap("Move up: Gate")
    expect(rows).to_contain_text(["Arrival", "Well", "In no act", "Gate", "in play"])


def test_the_hosts_desk_has_the_whole_library_and_a_new_character_picks_from_what_is_open(evening):
    desk = evening.start_sample("torg")
    desk.tap("Library", "#party")
    desk.tap("Paste a stat block")
    desk.page.locator("[data-paste] textarea").fill(
        "Reed Lurker\nAttributes: Dexterity 9, Strength 10\nEquipment: Eelspear (Damage Strength +2, barbed)"
    )
    desk.tap("Preview")
    desk.sees("“Eelspear: barbed” was not understood", "#popup")
    desk.tap("Keep in the library", "#popup")
    desk.tap("Into play", "#focus .item:has-text('Reed Lurker')")
    desk.tap("Reed Lurker", "#party")
    desk.tap_in_menu("Copy gear or an ability")
    desk.tap("Eelspear", "[data-panel=piece-menu]")
    desk.sees("Kept in the library: Eelspear", "#toast")
    desk.sees("Eelspear", "[data-panel=piece-menu]")

    other = evening.table("torg", sample=False)
    assert other.gm.get("/library").json()["items"] == []
    desk.page.goto(f"{desk.page.url.partition('/t/')[0]}/t/{other.gm.table}#{other.gm.token}")
    desk.wait_until_live().tap("Library", "#party")
    desk.tap("For players", "#focus .item:has-text('Eelspear')")

    phone = other.phone("Ann")
    phone.tap("Make a character")
    phone.fill("Name", "Mara", "[data-panel=new-character]")
    phone.page.keyboard.press("Enter")
    phone.tap("Eelspear", "#ability")
    expect(phone.page.locator("#ability .ready")).to_have_count(1)
    phone.tap("Done", "#ability")
    phone.tap("Sheet")
    phone.sees("Eelspear", "#sheet")
    assert "Lurker" not in phone.page.content()
