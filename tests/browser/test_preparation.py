"""The desk between rolls: scenes, the library, files, the log, the simulator and the odds."""

import re

import pytest
from playwright.sync_api import expect

from stolik.core.formats.packs import SAMPLE, built_in_pack
from stolik.core.game import load_game


def test_a_scene_is_prepared_in_private_and_put_into_play_with_one_tap(evening):
    table = evening.table("lantern")
    desk, phone = table.desk(), table.phone("Ann")
    desk.tap("Creeper", "#party")
    desk.tap_in_menu("Copy to the library")
    desk.tap("Prep")
    desk.tap("Prepare a scene")
    desk.type("The well", "It is deep.", "A key lies below.", "")
    desk.sees("The well", "#focus .panel-head")
    desk.tap("New foe", "#focus")
    desk.fill("Shadow", "Drip", "#focus")
    desk.tap("Add", "#focus")
    desk.tap("From the library")
    desk.tap("Add", "#focus [data-library]")
    desk.sees("Creeper", "#focus .section")
    assert "Drip" not in phone.page.content()

    with desk.counting(1):
        desk.tap("Into play", "#focus")
    phone.sees("It is deep.")
    expect(phone.page.locator("#act [data-values]")).to_contain_text(["Drip", "Creeper"])
    assert "key lies" not in phone.page.content()


def test_a_character_is_saved_and_brought_to_another_table(evening, tmp_path):
    phone = evening.table("lantern").phone("Ann")
    phone.tap("Sheet")
    phone.tap("Characters")
    saved = phone.download("Save to a file", tmp_path)

    phone = evening.table("lantern", sample=False).phone("Ann")
    phone.page.locator("#act input[type=file]").set_input_files(saved)
    phone.sees("Ida", "#popup")
    phone.tap("Add to the table: 1")
    phone.sees("Ida joins the party", "#toast")
    expect(phone.page.locator("#top h1")).to_have_text("Ida")


def test_a_file_is_previewed_before_it_is_imported(evening, tmp_path):
    table = evening.table("drd2", sample=False)
    desk = table.desk()
    desk.tap("Prep")
    desk.tap("Export")
    assert "characteristic" in desk.download("A table to fill in (csv)", tmp_path).read_text("utf-8").lower()

    def choose(sudba):
        content = f"name,characteristic,sudba,body,soul,influence\nVlk,2,{sudba},3,1,1\n".encode()
        file = {"name": "vlci & spol.csv", "mimeType": "text/csv", "buffer": content}
        desk.page.locator("#side input[type=file]").set_input_files(file)

    choose("many")
    desk.sees("C2", "#popup .notice")
    desk.tap("Close", "#popup")
    choose(4)
    desk.sees("Vlk", "#popup")
    assert table.gm.view()["game"]["preparation"]["library"] == []
    desk.tap("Add to the table: 1")
    desk.sees("Imported “vlci & spol.csv”.", "#toast")
    desk.sees("New in the Library: 1", "#toast")
    desk.tap("Library")
    desk.tap("Into play", "#focus")
    desk.sees("Vlk", "#party")


def test_the_preview_lets_the_gm_choose_the_encoding(evening):
    desk = evening.table("drd2", sample=False).desk()
    desk.tap("Prep")
    content = "Имя;Характеристика;Судьба;Тело;Душа;Влияние\nЁж;2;4;3;1;1\n".encode("cp1251")
    file = {"name": "foes.csv", "mimeType": "text/csv", "buffer": content}
    desk.page.locator("#side input[type=file]").set_input_files(file)
    encoding = desk.page.locator("#popup").get_by_label("Encoding")
    expect(encoding).to_have_value("cp1251")
    encoding.select_option(label="Unicode (UTF-8)")
    desk.sees("The text is not in UTF-8", "#popup")
    encoding.select_option(label="Russian, Cyrillic (Windows-1251)")
    desk.sees("Ёж", "#popup")
    with desk.page.expect_request("**/files?name=foes.csv&encoding=cp1251"):
        desk.tap("Add to the table: 1")
    desk.sees("New in the Library: 1", "#toast")


def test_the_log_is_paged_searched_explained_and_saved(evening, tmp_path):
    table = evening.table("lantern")
    phone = table.phone("Ann")
    phone.api.do({"type": "brave", "explorer": "ida", "shadow": "creeper", "dice": [1, 2]})
    phone.tap("Accept")
    phone.tap("Log")
    phone.tap("Why?", "#log")
    phone.sees("Reach its dread on 2d6", "#popup")
    phone.tap("Close", "#popup")

    for number in range(70):
        table.gm.do({"type": "say", "text": f"word {number}."})
    entries = phone.page.locator("#log .entry")
    expect(entries).to_contain_text([f"word {number}." for number in range(10, 70)])
    phone.tap("Older entries")
    expect(entries).to_contain_text([f"word {number}." for number in range(70)])
    phone.fill("Search the log", "CREEPER")
    phone.page.keyboard.press("Enter")
    expect(entries).to_have_count(1)
    phone.tap("Back to the latest")
    expect(entries.last).to_contain_text("word 69.")
    assert "- **GM:** word 0." in phone.download("Save the evening’s recap", tmp_path).read_text("utf-8")


@pytest.mark.timeout(360)
def test_the_simulator_shows_what_one_more_foe_does(evening):
    """The simulator gives way to every other process, so beside other tests it can take long."""
    game = "torg"
    table = evening.table(game)
    table.gm.join("Ann")  # One hero's fight is the shortest.
    fight = built_in_pack(load_game(game), SAMPLE).header.main_fight
    desk = table.desk()
    desk.tap("Prep")
    desk.tap(desk.page.locator(f"#side [data-key='{fight}'] .name"))
    desk.tap("Simulate the fight", "#focus")
    desk.tap("Cancel", "#focus")
    desk.sees(re.compile("Stopped early|Is this a fair fight"))
    before = table.gm.view()["version"]

    desk.tap(desk.page.locator(".verdict button"))
    figure = desk.page.locator(".figure", has_text="%").first
    expect(desk.page.locator("#focus .chart").first).to_be_visible(timeout=150_000)
    desk.page.goto(desk.page.url + "&stop=on")
    desk.wait_until_live().sees("Stopped early")
    desk.fill("Other, %", "much")
    desk.tap("Find")
    desk.sees("must be a whole percentage")
    expect(desk.page.locator("#focus .work")).to_have_count(0)
    first = int(re.search(r"\d+", figure.inner_text())[0])
    desk.tap("+1", "#focus")
    expect(desk.page.locator(".verdict .tag")).to_have_text(
        re.compile(rf"−\d+ points from {first}%"), timeout=150_000
    )
    assert table.gm.view()["version"] == before

    foes = desk.page.locator("#focus .foe b").first
    count = int(foes.inner_text().removeprefix("× "))
    desk.tap("Put into the scene", "#focus")
    desk.sees("Balance the fight")
    expect(foes).to_have_text(f"× {count}")
    desk.tap("Undo")
    desk.tap("Undo", "#popup")
    expect(foes).to_have_text(f"× {count - 1}")


def test_two_rolls_are_compared_in_the_explorer(evening):
    page = evening.open("/odds")
    page.page.get_by_label("Compare with").select_option(label="Dice expression")
    page.page.locator("[name='second.expression']").fill("ｄ１２")
    page.tap("Work out the odds")
    # 6 in 36 and 21 in 36; 1 in 12 and 6 in 12.
    expect(page.page.get_by_role("row", name="7 17% 58% 8% 50%")).to_be_visible()

    page.page.locator("[name='first.roll']").select_option('"drd2 test"')
    page.sees("28%", "#chart label")  # 10 in 36 reach 9
    page.page.locator("[name='second.expression']").fill("2d6 +")
    page.tap("Work out the odds")
    expect(page.page.locator("#chart .notice")).to_contain_text("2d6 +")
