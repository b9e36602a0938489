"""The log as people use it: withdrawing a line, long rolls, and looking back."""

import pytest
from playwright.sync_api import expect

from tests.browser.fixtures import DESK

SECRET = "The butler did it"


def say(device, text):
    device.page.locator("#chat [name=text]").fill(text)
    device.tap("Send")


def withdraw(device, label):
    device.tap(device.page.locator("#log").get_by_label(label).last)
    device.tap(device.page.locator("#question [value=yes]"))


def test_a_line_is_withdrawn_from_every_screen_and_the_recap(evening, tmp_path):
    table = evening.table("lantern")
    desk, anna, boris = table.desk(), table.phone("Anna"), table.phone("Boris")
    desk.tap("Players")
    tv = evening.open(desk.page.locator("#tv-url").input_value(), size=DESK).wait_until_live()
    desk.tap("Log")
    for phone in (anna, boris):
        phone.tap("Log")
    say(anna, SECRET)
    boris.page.get_by_role("searchbox").fill("butler")
    boris.page.keyboard.press("Enter")
    boris.sees("Back to the latest")
    for device in (desk, anna, boris, tv):
        device.sees(SECRET)
    expect(boris.page.get_by_label("Withdraw this line")).to_have_count(0)

    withdraw(anna, "Withdraw this line")
    for device in (desk, anna, boris, tv):
        expect(device.page.locator("body")).not_to_contain_text(SECRET)
    assert SECRET not in boris.page.reload().text()
    assert SECRET not in desk.download("Save the evening’s recap", tmp_path).read_text(encoding="utf-8")


def test_the_gm_withdraws_a_players_roll_and_a_mark_stays(evening):
    table = evening.table("lantern")
    desk, anna = table.desk(), table.phone("Anna")
    anna.tap("Log")
    say(anna, "/r 1d20 # poison")
    anna.sees("poison", "#log")
    expect(anna.page.get_by_label("Withdraw this roll")).to_have_count(0)
    withdraw(desk, "Withdraw this roll")
    for device in (desk, anna):
        device.sees("The GM withdrew this roll", "#log")
        expect(device.page.locator("body")).not_to_contain_text("poison")


def test_a_long_roll_is_shown_whole_on_request(evening):
    anna = evening.table("lantern").phone("Anna")
    anna.tap("Log")
    say(anna, "/r 50d6")
    anna.sees("and 20 more", "#log")
    expect(anna.page.locator("#log .die")).to_have_count(30)
    anna.tap("Show the whole roll")
    expect(anna.page.locator("#popup .die")).to_have_count(50)


def test_a_run_of_edits_unfolds_and_one_of_them_is_undone(evening):
    table = evening.table("lantern")
    desk = table.desk()
    first, second = table.gm.view()["game"]["scene"]["pieces"][:2]
    for piece, name in ((first, "One"), (second, "Two")):
        table.gm.do({"type": "rename", "piece": piece["id"], "name": name})
    desk.tap("2 edits", "#log")
    desk.sees("is now called One", "#log")
    table.gm.do({"type": "rename", "piece": second["id"], "name": "Three"})
    edits = desk.page.locator("#log .edits > .entry")
    expect(edits.last).to_contain_text("is now called Three")
    desk.tap(edits.first.locator(".why"))
    desk.tap("Undo", "#popup")
    expect(desk.page.locator("#log .edits > .entry.undone")).to_contain_text("is now called One")
    names = {piece["id"]: piece["name"] for piece in table.gm.view()["game"]["scene"]["pieces"]}
    assert (names[first["id"]], names[second["id"]]) == (first["name"], "Three")


def test_older_entries_leave_the_readers_place_where_it_is(evening):
    table = evening.table("lantern")
    for number in range(150):
        table.gm.do({"type": "say", "text": f"Line {number}."})
    page = table.desk().page
    log = page.locator("#log")
    for top, older in (("Line 90.", "Line 89."), ("Line 30.", "Line 29.")):
        button = log.get_by_text("Older entries")
        button.scroll_into_view_if_needed()
        place = log.get_by_text(top).bounding_box()["y"]
        button.click()
        log.get_by_text(older).wait_for()
        assert log.get_by_text(top).bounding_box()["y"] == pytest.approx(place, abs=2)
    table.gm.do({"type": "say", "text": "One more."})
    log.get_by_text("One more.").wait_for()
    assert log.get_by_text("Line 30.").bounding_box()["y"] == pytest.approx(place, abs=2)
