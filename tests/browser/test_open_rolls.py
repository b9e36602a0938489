"""The GM is asked before a roll is cut off, and a button shows its price before the tap."""

from playwright.sync_api import expect


def test_the_gm_settles_or_cancels_open_rolls_before_a_scene_ends(evening):
    table = evening.table("lantern")
    desk, phone = table.desk(), table.phone("Ann")
    oil = phone.page.locator("#top .coins i")
    phone.api.do({"type": "brave", "explorer": "ida", "shadow": "creeper", "dice": [1, 1]})
    expect(phone.find("Burn oil")).to_contain_text("Oil −1")
    phone.tap("Burn oil")
    expect(oil).to_have_count(1)

    desk.tap("Prep")
    desk.find("End the scene").click()
    desk.sees("Ida braves Creeper", "#rolls-open")
    desk.tap("Settle them first")
    assert len(phone.api.view()["prompts"]) == 1

    desk.page.reload()
    desk.wait_until_live().find("End the scene").click()
    desk.tap("Cancel them and go on")
    expect(oil).to_have_count(2)
    assert phone.api.view()["prompts"] == []
    phone.sees("Cancelled: Ida braves Creeper", "#now")

    with desk.counting(1):
        desk.tap("End the scene")
    expect(desk.page.locator("#rolls-open")).to_be_hidden()
