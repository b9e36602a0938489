"""The fight that docs/vazhno.md walks through, tap by tap, with its pictures."""

from playwright.sync_api import expect

from tests.games.vazhno.ui.test_pages import PANEL, PICKED, character, move, pick, put_away


def take(evening, folder):
    table = evening.table("vazhno", name="Thursday night")
    ann, bob = table.phone("Ann"), table.phone("Bob")
    desk = table.desk()

    def picture(device, name):
        device.page.screenshot(path=folder / f"vazhno-{name}.png", animations="disabled")

    def tokens(*names):
        return [character(desk, name)["tokens"] for name in names]

    for phone in (ann, bob):
        phone.use_real_dice()
    ann.reload()  # The notice about real dice would cover the top of the pictures.
    assert tokens("Ilva", "Borun", "Mud imp", "Snapper") == [6, 7, 1, 2]

    pick(desk, "Mud imp")
    desk.tap("Ilva", PICKED)
    put_away(desk)
    ann.sees("Defence: marsh elf", ".roll")
    picture(ann, "defence")
    ann.tap("Defence: marsh elf")
    ann.roll(6, 5, 1)
    ann.sees("Success", ".roll .report")
    ann.tap("Accept", ".roll")

    ann.tap("keen-eyed archer", "#act")
    expect(ann.find("Attack → Snapper", PANEL)).to_contain_text("%")
    picture(ann, "moves")
    ann.tap("Attack → Snapper", PANEL)
    ann.roll(1, 2, 3)
    ann.sees("Failure", ".roll .report")
    ann.tap("Reroll")
    ann.roll(2, 4, 1)

    bob.tap("Help", ".roll")
    bob.tap("veteran shield-bearer", PANEL)
    bob.roll(6, 4, 1)
    bob.tap("Accept", "#now")
    expect(ann.page.locator(".roll")).to_have_count(1)
    expect(ann.page.locator(".roll")).to_contain_text("Success")
    picture(ann, "helped")
    ann.tap("Accept", ".roll")
    assert tokens("Ilva", "Snapper") == [5, 1]

    move(bob, "veteran shield-bearer", "Attack → Snapper", 4, 4, 2)
    bob.sees("Partial success", ".roll .report")
    bob.tap("Accept", ".roll")
    assert tokens("Borun", "Snapper") == [9, 0]
    desk.sees("Harm in return", ".roll")
    picture(desk, "cost")
    desk.tap("Harm in return", ".roll")

    desk.tap("Doubt", ".vazhno-doubts")
    move(ann, "keen-eyed archer", "Attack → Mud imp", 5, 5)
    ann.tap("Accept", ".roll")
    assert tokens("Ilva", "Borun", "Mud imp") == [6, 8, 0]

    desk.tap("Prep")
    desk.tap("Into play", ".piece:has-text('The sunken causeway')")
    ann.tap("The scene", "#act")
    ann.sees("The sunken causeway", PANEL)
