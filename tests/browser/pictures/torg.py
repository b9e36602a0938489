"""The fight that docs/torg.md walks through, tap by tap, with its pictures."""

from playwright.sync_api import expect

# One card of each built-in deck, so that every draw is certain.
DECKS = """
[pack]
format = 1
game = "torg"

[[drama]]
title = "Close Quarters"
approved = ["attack", "intimidation"]
steps = ["A"]

[[destiny]]
title = "Sheer Nerve"
effect = "plus-any"
copies = 60
"""


def take(evening, folder):
    table = evening.table("torg", name="Thursday night")
    assert table.gm.post("/files", params={"name": "decks.toml"}, content=DECKS).is_success
    ann, bob, desk = table.phone("Ann"), table.phone("Bob"), table.desk()
    for device in (ann, bob, desk):
        device.use_real_dice()
    ann.reload()  # Clears the notice about real dice, which would cover her numbers.

    def picture(device, name):
        device.page.screenshot(path=folder / f"torg-{name}.png", animations="disabled")

    def shows(device, text):
        expect(device.page.locator("#now .roll").last).to_contain_text(text)

    desk.tap("Begin rounds", "#next-step")
    ann.sees("Close Quarters")

    ann.tap("Pistol", "#act")
    expect(ann.find("Wrecker 1", "#act")).to_contain_text("%")
    picture(ann, "targets")
    ann.tap("Wrecker 1", "#act")
    ann.roll(4)
    shows(ann, "Failure")
    expect(ann.find("Adds a d20", "#now")).to_contain_text("%")
    picture(ann, "open-roll")
    ann.tap("Adds a d20", "#now")
    ann.roll(3)
    shows(ann, "Good")
    ann.tap("Accept", "#now")
    ann.roll(2)
    desk.sees("Wrecker 1 goes down", "#log")
    ann.tap("Pool a card", "#act")
    ann.tap("Sheer Nerve", "#act")

    bob.tap("Interact", "#act")
    bob.tap("Wrecker 2", "#act")
    bob.roll(11)
    shows(bob, "Intimidation → Wrecker 2")
    bob.tap("Accept", "#now")
    bob.tap("Stymied", "#now")
    desk.sees("Stymied: −2", "#log")
    bob.tap("Pool a card", "#act")
    bob.tap("Sheer Nerve", "#act")

    desk.tap("Wrecker 2", "#next-step")
    desk.tap("Boat hook", "#focus")
    expect(desk.find("Aya", "#focus")).to_contain_text("%")
    picture(desk, "desk")
    desk.tap("Aya", "#focus")
    desk.roll(20, 5, 4)
    shows(ann, "1 Wound, 2 Shock")
    expect(ann.find("Soak", "#now")).to_contain_text("%")
    picture(ann, "soak")
    ann.tap("Soak", "#now")
    ann.roll(12)
    ann.tap("Accept", "#now")
    ann.sees("All have acted")
    expect(ann.page.locator("#top .coins i")).to_have_count(1)

    desk.tap("Next round", "#next-step")
    bob.sees("Round 2 ·")
    bob.tap("Fire axe", "#act")
    bob.tap("Wrecker 2", "#act")
    bob.roll(5)
    shows(bob, "Failure")
    bob.tap("Sheer Nerve", "#now")
    shows(bob, "Standard")
    bob.tap("Accept", "#now")
    desk.sees("Wrecker 2 goes down", "#log")

    desk.tap("End rounds", "#next-step")
    for phone in (ann, bob):
        phone.tap("Discard", "#now")
    expect(desk.page.locator("#now .roll")).to_have_count(0)
    heroes = desk.api.view()["game"]["own"]["characters"][:2]
    assert [(one["numbers"]["wounds"], one["cards"]["hand_size"]) for one in heroes] == [(0, 4), (0, 4)]
