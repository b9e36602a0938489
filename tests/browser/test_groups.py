"""A group of like foes on the desk, and the notice of foes that were fitted to the party."""

from playwright.sync_api import expect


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
