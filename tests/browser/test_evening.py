"""An evening from the host's page on, and the rows of the table of taps that every game shares."""

from playwright.sync_api import expect

from tests.browser.fixtures import OTHER_HOST


def lantern(client):
    return client.view()["game"]["own"]


def brave(phone, *faces):
    """Against the Creeper, whose dread is 8."""
    phone.api.do({"type": "brave", "explorer": "ida", "shadow": "creeper", "dice": faces})
    phone.sees("Your move", "#now")


def test_from_the_hosts_page_to_a_roll_that_outlives_the_server(evening):
    desk = evening.start_sample("lantern")
    desk.sees("same Wi-Fi")
    expect(desk.page.locator(".qr svg")).to_be_visible()

    phones = []
    for name, hero in (("Ann", "Ida"), ("Bob", "Tom")):
        phone = evening.join(desk, name)
        expect(phone.page.locator("#top h1")).to_have_text(hero)
        desk.sees(name, "#party")
        phones.append(phone)
    ann, bob = phones

    ann.use_real_dice()
    ann.tap("Creeper", "#act")
    ann.roll(2, 3)
    for device in (ann, bob, desk):
        expect(device.page.locator(".roll .total")).to_have_text("= 5")
        device.sees("real dice", "#now")
    bob.sees("Waiting for Ida")

    evening.server.kill()
    ann.sees("No connection")
    evening.server.start()
    ann.wait_until_live().tap("Burn oil")
    ann.roll(6)
    expect(bob.page.locator(".roll .total")).to_have_text("= 11")
    expect(ann.page.locator("#top .coins i")).to_have_count(1)
    ann.tap("Accept")
    ann.sees("Nothing stirs")


def test_an_answer_and_the_last_roll_again_take_a_tap_each(evening):
    phone = evening.table("lantern").phone("Ann")
    brave(phone, 1, 1)
    with phone.counting(1):
        phone.tap("Accept")
    phone.sees("2/3", "#top")
    with phone.counting(1):
        phone.tap("Again")
    phone.sees("Your move", "#now")


def test_the_gm_changes_a_number_answers_for_a_player_and_undoes_in_two_taps(evening):
    table = evening.table("lantern")
    desk, phone = table.desk(), table.phone("Ann")
    with desk.counting(1):
        desk.tap("Oil +1")
    expect(phone.page.locator("#top .coins i")).to_have_count(3)
    with desk.counting(1):
        desk.tap(desk.page.locator("#party").get_by_role("textbox", name="Oil"))
        desk.page.keyboard.type("５\n")
    expect(phone.page.locator("#top .coins i")).to_have_count(5)

    brave(phone, 1, 1)
    phone.page.close()
    desk.sees("Ida (offline)", "#top")
    with desk.counting(2):
        desk.tap("Answer for a player")
        desk.tap("Accept")
    assert lantern(table.gm)["explorers"][0]["nerve"] == 2
    with desk.counting(2):
        desk.tap("Undo: Ida braves Creeper")
        desk.tap("Undo", "#popup")
    assert lantern(table.gm)["explorers"][0]["nerve"] == 3
    desk.tap("Take back the undo")
    assert lantern(table.gm)["explorers"][0]["nerve"] == 2


def test_a_foe_takes_a_name_and_one_number(evening):
    table = evening.table("lantern")
    desk = table.desk()
    desk.tap("New foe")
    desk.type("Gloom", "11")
    desk.sees("Gloom", "#party")
    assert lantern(table.gm)["shadows"][-1]["dread"] == 11


def test_amending_keeps_the_dice_and_undo_says_what_else_goes(evening):
    table = evening.table("lantern")
    desk, phone = table.desk(), table.phone("Ann")
    brave(phone, 4, 4)
    desk.tap("Why, amend or undo", "#now")
    desk.tap("Darkness +1", "#popup")
    desk.tap("Amend", "#popup")
    expect(phone.page.locator(".roll .total")).to_have_text("= 7")

    table.gm.do({"type": "rename", "piece": "creeper", "name": "Crawler"})
    table.gm.do({"type": "say", "text": "Edits that follow each other would fold into one entry."})
    table.gm.do({"type": "rename", "piece": "creeper", "name": "Sprawler"})
    desk.tap(desk.page.locator("#log .entry", has_text="Creeper is now called Crawler").get_by_role("button"))
    desk.sees("Crawler is now called Sprawler", "#popup .notice")


def test_a_player_comes_back_under_another_host_name(evening):
    table = evening.table("lantern")
    desk = table.desk()
    table.gm.join("Ann")
    phone = evening.open(table.gm.links["join_url"], host=OTHER_HOST)
    phone.fill("Your name", "ann")
    phone.tap("Join")
    phone.sees("is taken")
    phone.tap("That’s me")
    phone.sees("Waiting for the GM")
    with desk.counting(1):
        desk.tap("Let in")
    expect(phone.page.locator("#top h1")).to_have_text("Ida")


def test_a_player_runs_two_characters_keeps_notes_and_moves_to_another_device(evening):
    phone = evening.table("lantern").phone("Ann")
    phone.tap("Sheet")
    phone.fill("Notes, shared with the GM", "Owes Tom a candle")
    phone.tap("Save")
    phone.tap("Characters")
    phone.tap("Make a character")
    phone.type("Wick")
    expect(phone.page.locator("#top h1")).to_have_text("Wick")
    phone.tap("Edit")
    phone.fill("Name", "Taper")
    phone.tap("Rename")
    expect(phone.page.locator("#top h1")).to_have_text("Taper")

    phone.tap("Menu")
    tablet = evening.open(phone.page.locator("#seat-url").input_value(), host=OTHER_HOST)
    tablet.tap("Ida", "#top")
    expect(tablet.page.locator("#top h1")).to_have_text("Ida")
    tablet.tap("Sheet")
    expect(tablet.page.get_by_label("Notes")).to_have_value("Owes Tom a candle")


def test_secrets_reach_neither_a_phone_nor_the_tv(evening):
    table = evening.table("lantern")
    desk, ann, bob = table.desk(), table.phone("Ann"), table.phone("Bob")
    desk.tap("Players")
    tv = evening.open(desk.page.locator("#tv-url").input_value()).wait_until_live()
    desk.tap("Log")

    desk.tap("Creeper", "#party")
    desk.tap_in_menu("Hide numbers")
    ann.sees("Likely total: 4 to 10", "#act")
    desk.tap("In secret")
    desk.fill("Say, or /r 2d6", "/r 1d6 # ambush")
    desk.tap("Send")
    desk.page.locator("#whom").select_option(label="Ann")
    for text in ("You hear steps", "They come closer"):
        desk.fill("Say, or /r 2d6", text)
        desk.tap("Send")
    ann.sees("They come closer")
    table.gm.do({"type": "say", "text": "All is well"})
    for device in (bob, tv):
        device.sees("All is well")
        for secret in ("Lurker", "ambush", "steps", "closer", "vault"):
            assert secret not in device.page.content()
    desk.tap("Lurker", "#party")
    desk.tap("Reveal", "#focus")
    ann.sees("Lurker", "#act")


def test_the_gm_renames_reseats_and_removes_a_player(evening):
    table = evening.table("lantern")
    desk, phone = table.desk(), table.phone("Ann")
    desk.tap("Players")
    desk.tap("Edit", "#side")
    desk.fill("Name", "Anna", "#side")
    desk.tap("Rename", "#side")
    desk.sees("Anna", "#party")
    desk.tap("Edit", "#side")
    desk.tap("Give: Tom")
    phone.sees("Tom", "#top")

    invitation = desk.page.locator("#join-url").input_value()
    desk.tap("A new invitation")
    desk.tap("OK")
    expect(desk.page.locator("#join-url")).not_to_have_value(invitation)

    desk.tap("Edit", "#side")
    desk.tap("Remove from the table")
    desk.tap("OK")
    phone.sees("This link opens nothing")
    evening.forgive("status of 401")


def test_the_host_renames_archives_restores_and_imports(evening, tmp_path):
    table = evening.table("lantern", name="Tuesdays")
    desk, host = table.desk(), evening.host_page()
    row = f"li[data-key='{table.gm.table}']"
    host.tap("Rename", row)
    host.fill("The table’s name", "Fridays", row)
    host.tap("Save", row)
    desk.sees("Fridays", "#top")
    host.sees("Fridays", row)
    host.tap("Archive", row)
    desk.sees("This table is archived")
    host.tap("Archive:")
    host.tap("Restore", row)
    host.find("Archive", row)
    host.tap("Back up all tables")
    host.sees("Saved on the server")

    desk.tap("Prep")
    desk.tap("Export")
    host.page.locator("input[type=file]").set_input_files(desk.download("The whole campaign", tmp_path))
    host.sees("Creeper", "#party")
    assert table.gm.table not in host.page.url
