"""A large library on the desk, and the simulator's figure while the party changes."""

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
        desk.page.keyboard.press("Enter")
        expect(names).to_have_count(count)

    desk.tap("Empty the library")
    desk.tap("OK", "#question")
    expect(names).to_have_count(0)
    table.gm.do({"type": "undo"})
    expect(names).to_have_count(30)
