"""One's own command shows what came of it, on whichever tab it was sent."""

from playwright.sync_api import expect


def test_a_roll_from_the_sheet_shows_its_dice_there(evening):
    table = evening.table("drd2")
    phone = table.phone("Ann")
    hero = next(piece["id"] for piece in phone.api.view()["game"]["scene"]["pieces"] if piece["mine"])
    table.gm.do({"type": "write-line", "character": hero, "item": {"name": "Lamp", "damaged": True}})
    table.gm.do({"type": "adjust", "record": hero, "counter": "materials", "to": 5})
    phone.use_real_dice()
    phone.tap("Sheet")
    phone.tap("Repair", "#sheet")
    phone.tap("Roll", "#sheet .panel[data-open]")
    phone.roll(6, 5)
    expect(phone.page.locator("#toast .die")).to_have_count(2)
    phone.sees("Lamp", "#toast")


def test_the_desk_shows_a_result_only_while_its_log_is_out_of_sight(evening):
    desk = evening.table("lantern").desk()
    desk.tap("Lurker", "#party")
    desk.tap("Reveal", "#focus")
    desk.sees("Lurker", "#log")
    expect(desk.page.locator("#toast")).to_be_empty()
    desk.tap("Prep")
    desk.tap("Creeper", "#party")
    desk.tap_in_menu("Remove")
    desk.sees("Removed: Creeper", "#toast")
