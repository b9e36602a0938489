"""A group of like foes on the desk, and the notice of foes that were fitted to the party."""

from playwright.sync_api import expect

from tests.browser.fixtures import PHONE
from tests.browser.inspection import layout_faults


def test_a_fitted_group_is_played_as_written_and_then_renamed_and_hidden_as_one(evening):
    table = evening.table("torg")
    for name in ("Ann", "Bob"):
        table.gm.join(name)
    table.gm.do({"type": "next-scene", "scene": "lamp"})
    desk = table.desk()
    desk.sees("Drowned rower ×3: sitting out", "#party")
    desk.tap("Play as written", "#party")
    desk.tap("Drowned rower ×5", "#party")
    desk.tap(desk.page.locator("#group [data-opens=piece-menu]"))
    desk.tap("Edit", "#group")
    desk.page.locator("#group [name=name]").first.fill("Ghoul")
    # The edit is left unsaved, so the next command has to save it first.
    desk.tap(desk.page.locator("#group [data-opens=piece-menu]"))
    desk.tap("Hide", "#group")
    expect(desk.page.locator("#party .piece.concealed")).to_contain_text("Ghoul ×5")
    hidden = [piece["name"] for piece in table.gm.view()["game"]["scene"]["pieces"] if piece["hidden"]]
    assert hidden == [f"Ghoul {number}" for number in range(1, 6)]


def test_a_crowd_with_long_names_keeps_numbers_and_buttons_in_sight(evening):
    name = "Skeletal halberdier of the drowned king's guard"
    table = evening.table("drd2")
    phone = table.phone("Ann")
    table.gm.do({"type": "add-creature", "name": name, "count": 20})
    desk = table.desk()
    desk.tap(f"{name} ×20", "#party")
    for place in ("#party [aria-pressed=true] .numbered", "#group > .panel-head h3"):
        expect(desk.page.locator(place)).to_have_text(f"{name} ×20")
        assert desk.page.locator(place).evaluate("it => it.scrollWidth <= it.clientWidth")
    expect(phone.page.locator(".drd2-alike > .button")).to_have_count(20)
    assert layout_faults(phone.page) == []
    table.gm.do({"type": "start-conflict"})
    desk.tap("Roll for everyone left")
    assert phone.page.locator(".drd2-order").bounding_box()["height"] < PHONE["height"] / 4
    desk.tap("Undo")
    expect(desk.page.locator("#popup .button.primary")).to_be_in_viewport(ratio=1)
