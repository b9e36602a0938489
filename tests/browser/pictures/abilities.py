"""A player writes a perk and a spell on a phone and uses both, as docs/abilities.md describes."""

from playwright.sync_api import expect

EDITOR = "#ability"
PERK = "On a test, if the test is of Willpower and “In fog” is on: add +2."


def choose(device, label, option, place=0):
    field = device.page.locator(EDITOR).get_by_role("combobox", name=label, exact=True).nth(place)
    field.select_option(label=option)
    expect(device.page.locator("[aria-busy]")).to_have_count(0)


def says(device, sentence):
    expect(device.page.locator(".writer-says")).to_have_text(sentence)


def play(evening, look):
    """`look` is given the phone at each step that is worth a picture."""
    table = evening.table("torg")
    ann = table.phone("Ann")
    ann.use_real_dice()
    ann.reload()  # Clears the notice about real dice.

    ann.tap("Sheet")
    ann.tap("Write or change one")
    ann.sees("Start from a pattern")
    look(ann)
    ann.tap("+N to a skill when…", EDITOR)
    ann.fill("Name", "Fog Sense", EDITOR)
    choose(ann, "Skill", "Willpower")
    choose(ann, "Depends on", "Switch")
    ann.fill("Such as “In fog”", "In fog", EDITOR)
    says(ann, PERK)
    table.gm.do({"type": "next-round", "card": {}})
    expect(ann.page.locator("#status")).to_contain_text("Round 1")
    says(ann, PERK)
    says(ann.reload(), PERK)
    look(ann)
    ann.tap("Save", EDITOR)
    ann.tap("Sheet")
    ann.sees(PERK, "#sheet")

    ann.tap("Write or change one")
    ann.tap(ann.page.locator(EDITOR).get_by_label("Power", exact=True))
    ann.tap("A timed spell", EDITOR)
    ann.fill("Name", "Mist Step", EDITOR)
    choose(ann, "Skill", "Willpower")
    ann.tap("How many −1", EDITOR)
    expect(ann.page.locator(".writer-says")).to_contain_text("an effect for 2 turns")
    ann.tap("More options", EDITOR)
    ann.page.locator(".writer-deed").first.evaluate("deed => deed.scrollIntoView()")
    look(ann)
    ann.tap("Save", EDITOR)

    ann.tap("Act")
    ann.tap("In fog", "#act")
    expect(ann.find("In fog", "#act")).to_have_attribute("aria-pressed", "true")
    with ann.counting(2):
        ann.tap("Mist Step", "#act")
        ann.tap("Aya", "#act")
    ann.roll(15)
    expect(ann.page.locator("#now .roll").last).to_contain_text("+2 Fog Sense")
    ann.tap("Accept", "#now")
    band = ann.page.locator("#top .effect-mark")
    expect(band).to_contain_text("Mist Step")
    ann.tap("Sheet")
    ann.page.locator(".effects").evaluate("effects => effects.scrollIntoView()")
    look(ann)
    for _ in range(3):
        table.gm.do({"type": "next-round", "card": {}})
    expect(band).to_have_count(0)
    ann.tap("Log")
    ann.sees("“Mist Step” ends", "#log")
