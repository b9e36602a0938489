"""Notes are read only by those whom their label names."""

import pytest
from playwright.sync_api import expect

from stolik.core.game import game_ids


@pytest.mark.parametrize("game", game_ids())
def test_whoever_takes_a_hero_reads_its_shared_notes_and_never_the_gms(evening, game):
    table = evening.table(game)
    desk = table.desk()
    desk.tap("Sitting out")
    desk.tap(desk.page.locator("#party details .name").first)
    written = {
        "Notes, shared with whoever plays this character": "Owes the miller",
        "The GM’s notes, which no player sees": "Is the traitor",
    }
    for label, text in written.items():
        desk.page.get_by_label(label).fill(text)
        desk.tap(
            desk.page.locator("form", has=desk.page.get_by_label(label)).get_by_role("button", name="Save")
        )

    phone = table.phone("Ann")
    expect(phone.page.get_by_label("Notes, shared with the GM")).to_have_value("Owes the miller")
    hero = next(piece for piece in phone.api.view()["game"]["scene"]["pieces"] if piece["mine"])
    file = phone.api.get(f"/characters/{hero['id']}")
    assert "Owes the miller" in file.text
    assert "traitor" not in phone.page.content() + str(phone.api.view()) + file.text
    desk.reload().tap("Notes", "#focus")
    expect(desk.page.get_by_label("The GM’s notes, which no player sees")).to_have_value("Is the traitor")


def test_unsaved_notes_stay_with_their_character(evening):
    phone = evening.table("lantern").phone("Ann")
    phone.api.do({"type": "claim", "actor": "tom"})
    phone.tap("Sheet")
    expect(phone.page.locator("#top h1")).to_have_text("Tom")
    notes = phone.page.get_by_label("Notes, shared with the GM")
    notes.fill("Afraid of moths")
    for name, text in (("Ida", ""), ("Tom", "Afraid of moths")):
        phone.tap(name, "#top")
        expect(phone.page.locator("#top h1")).to_have_text(name)
        assert notes.input_value() == text
