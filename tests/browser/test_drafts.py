"""What is typed, chosen or switched on outlives the page, and no button passes over an unsaved edit."""

import pytest
from playwright.sync_api import expect

CHAT = "Say, or /r 2d6"
SCENE_TEXT = "What the players read"


def said(client):
    return [entry["text"] for entry in client.view()["log"] if entry["kind"] == "chat"]


def scene_in_play(client):
    return client.view()["game"]["scene"]


def change_language(desk):
    desk.tap("Menu")
    desk.find("Čeština").click()
    expect(desk.page.locator("html")).to_have_attribute("lang", "cs")


def edit_the_vault(desk):
    desk.tap("Prep")
    desk.tap("The vault", "#side")
    desk.fill(SCENE_TEXT, "The door is ajar.", "#focus")


@pytest.mark.parametrize("leave", [lambda desk: desk.reload(), lambda desk: desk.reopen(), change_language])
def test_a_whisper_comes_back_with_its_hearer(evening, leave):
    table = evening.table("lantern")
    ann, bob = table.gm.join("Ann"), table.gm.join("Bob")
    desk = table.desk()
    desk.page.get_by_label("To whom").select_option(label="Ann")
    desk.fill(CHAT, "Bob is the thief")
    leave(desk)
    desk.page.locator("#chat input").press("Enter")
    desk.sees("Bob is the thief", "#log")
    assert (said(ann), said(bob)) == (["Bob is the thief"], [])
    expect(desk.reload().page.locator("#whom :checked")).to_have_text("Ann")
    expect(desk.page.locator("#chat input")).to_have_value("")


def test_a_whisper_whose_hearer_has_left_goes_to_nobody(evening):
    table = evening.table("lantern")
    ann, bob = table.gm.join("Ann"), table.gm.join("Bob")
    desk = table.desk()
    desk.page.get_by_label("To whom").select_option(label="Ann")
    desk.fill(CHAT, "Bob is the thief")
    table.gm.do({"type": "remove-seat", "seat": ann.links["id"]})
    for _ in range(2):
        expect(desk.page.locator("#whom :checked")).to_have_text("—")
        desk.page.locator("#chat input").press("Enter")
        expect(desk.page.locator("#whom:invalid")).to_be_focused()
        desk.reload()
    desk.page.get_by_label("To whom").select_option(label="Note")
    desk.tap("Send")
    assert (said(table.gm), said(bob)) == (["Bob is the thief"], [])


def test_a_draft_comes_back_with_its_ticks_chips_and_numbers(evening):
    table = evening.table("torg", sample=False)
    player, desk = table.gm.join("Ann"), table.desk()
    desk.tap("New foe")
    desk.fill("Name", "Sniper", "#party")
    desk.fill("How many", 2, "#party")
    desk.tap("Hidden from the players", "#party")
    desk.page.locator("#party [name=rank][value='\"elite\"']").check()
    desk.reload().tap("New foe")
    with desk.page.expect_request("**/commands") as sent:
        desk.page.locator("#party [name=name]").first.press("Enter")
    chosen = {"name": "Sniper", "rank": "elite", "count": 2, "hidden": True}
    assert chosen.items() <= sent.value.post_data_json.items()
    desk.sees("Sniper", "#party")
    assert "Sniper" not in str(player.view())


def test_in_secret_stays_on_and_says_that_talk_is_not_covered(evening):
    table = evening.table("lantern")
    ann, desk = table.gm.join("Ann"), table.desk()
    other_tab = desk.page.context.new_page()
    other_tab.goto(desk.page.url)
    warning = "Talk is not secret"
    expect(desk.page.get_by_text(warning)).to_be_hidden()
    desk.tap("In secret")
    expect(other_tab.get_by_role("button", name="In secret")).to_have_attribute("aria-pressed", "true")

    desk.reopen().sees(warning)
    before = ann.view()["log"]
    desk.fill(CHAT, "/r 1d20")
    desk.tap("Send")
    desk.tap("Dread +1", "#party")
    expect(desk.page.locator("#log .entry").last).to_contain_text("Creeper")
    assert ann.view()["log"] == before
    desk.page.get_by_label("To whom").select_option(label="Ann")
    expect(desk.page.get_by_text(warning)).to_be_hidden()


@pytest.mark.parametrize("where", ["#focus", "#side"])
def test_into_play_saves_the_scenes_text_first(evening, where):
    table = evening.table("lantern")
    ann, desk = table.gm.join("Ann"), table.desk()
    edit_the_vault(desk)
    with desk.counting(1):
        desk.tap("Into play", where)
    assert scene_in_play(ann)["text"] == "The door is ajar."


@pytest.mark.parametrize(("answer", "saved"), [("Save and go on", True), ("Discard and go on", False)])
def test_an_edit_that_is_out_of_sight_is_asked_about(evening, answer, saved):
    table = evening.table("lantern")
    desk = table.desk()
    edit_the_vault(desk)
    desk.reopen().tap("Dread +1")
    desk.tap("Prep")
    desk.tap("Into play", "#side")
    desk.sees(f"The vault: {SCENE_TEXT}", "#unsaved")
    desk.tap("Cancel", "#unsaved")
    assert scene_in_play(table.gm)["id"] != "vault"
    desk.tap("Into play", "#side")
    desk.tap(answer)
    desk.sees("The vault", "#top h1")
    assert (scene_in_play(table.gm)["text"] == "The door is ajar.") is saved
    desk.tap("The vault", "#side")
    expect(desk.page.locator("#focus").get_by_label(SCENE_TEXT)).to_have_value(
        scene_in_play(table.gm)["text"]
    )


def test_an_edit_that_cannot_be_saved_holds_the_button_back(evening):
    table = evening.table("lantern")
    desk = table.desk()
    edit_the_vault(desk)
    desk.fill("Title", "", "#focus")
    desk.tap("Into play", "#focus")
    desk.sees("cannot be saved yet")
    desk.tap("Cancel", "#unsaved")

    desk.fill("Title", "Crypt", "#focus")
    desk.page.route(
        "**/commands", lambda route: route.fulfill(status=409, json={"detail": "Not now."}), times=1
    )
    desk.tap("Into play", "#focus")
    desk.sees("Not now.")
    assert scene_in_play(table.gm)["id"] != "vault"
    expect(desk.page.locator("#focus").get_by_label(SCENE_TEXT)).to_have_value("The door is ajar.")


def test_a_round_begins_in_the_kind_of_scene_that_was_just_chosen(evening):
    desk = evening.table("torg", sample=False).desk()
    for label in ("Scene and act", "Dramatic scene"):
        desk.tap(label, "#moves")
    desk.tap("Begin rounds", "#next-step")
    desk.sees("Round 1", "#log")
    expect(desk.page.locator("#moves form[data-unsaved]")).to_have_count(0)
    assert desk.api.view()["game"]["own"]["zones"][0]["dramatic"]


def test_a_conflict_begins_with_the_hazard_that_was_just_typed(evening):
    desk = evening.table("drd2").desk()
    desk.tap("Fate, hazard, rulings")
    desk.page.locator("#moves [name=hazard]").fill("Rising water")
    desk.tap("Start a conflict", "[data-pane=act]")
    desk.sees("Initiative", "#now")
    assert desk.api.view()["game"]["own"]["hazard"] == "Rising water"


def test_a_copy_and_an_export_hold_what_was_being_edited(evening, tmp_path):
    table = evening.table("lantern")
    table.gm.join("Ann")
    desk = table.desk()
    desk.tap("Creeper", "#party")
    desk.tap_in_menu("Edit")
    desk.fill("Name", "Crawler", "#focus")
    desk.tap("Oil +1", "#party")
    assert "Crawler" not in str(table.gm.view())
    desk.tap_in_menu("Copy to the library")
    assert [item["name"] for item in table.gm.get("/library").json()["items"]] == ["Crawler"]

    edit_the_vault(desk)
    desk.tap("Export")
    assert "The door is ajar." in desk.download("The preparation", tmp_path).read_text("utf-8")


def test_unsaved_notes_hold_no_roll_back_and_saving_them_says_so(evening):
    phone = evening.table("lantern").phone("Ann")
    phone.tap("Sheet")
    phone.page.locator("#sheet textarea").fill("Owes Tom a candle")
    phone.tap("Act")
    phone.tap("Creeper", "#act")
    phone.sees("Ida braves Creeper", "#now")
    phone.tap("Sheet")
    phone.tap("Save")
    phone.sees("Saved", "#toast")
