"""The game in Chromium. Real dice are tapped in, so that each roll goes as the story needs."""

from playwright.sync_api import expect


def with_real_dice(*devices):
    for device in devices:
        device.use_real_dice()
    return devices


def seats(evening, bobs_phone=True):
    table = evening.table("drd2")
    table.gm.do({"type": "core-fit-foes", "as_written": True})
    devices = with_real_dice(table.desk(), table.phone("Ann"))
    if bobs_phone:
        return devices + with_real_dice(table.phone("Bob"))
    table.gm.join("Bob")
    return devices


def roll(device, text, *faces, within="#now"):
    device.tap(text, within)
    device.roll(*faces)


def answer(device, *texts):
    for text in texts:
        device.tap(text, "#now")


def put_down(desk):
    """The GM's moves show while nothing is picked."""
    desk.tap("Close", "#focus")


def shows(phone, text):
    expect(phone.page.locator("#top")).to_contain_text(text)


def threat_is(phone, threat):
    expect(phone.page.locator("#top .drd2-threat b")).to_have_text(str(threat))


def test_the_walk_from_the_hosts_page_to_a_killed_server(evening):
    desk = evening.start_sample("drd2")
    desk, ann, bob = with_real_dice(desk, evening.join(desk, "Ann"), evening.join(desk, "Bob"))
    with ann.counting(2):
        ann.tap("Browbeat", "#act")
        roll(ann, "Test", 2, 3, within="#act")
    expect(bob.page.locator(".roll .total").first).to_have_text("= 8")

    desk.tap("Why, amend or undo", "#now")
    desk.tap("Bonus +1", "#popup")
    desk.tap("Amend", "#popup")
    expect(ann.page.locator(".roll .total")).to_have_text("= 9")
    with desk.counting(2):
        answer(desk, "Answer for a player", "Own Threat −1")
    threat_is(ann, 1)
    with desk.counting(2):
        desk.tap("Undo: Radka")
        desk.tap("Undo", "#popup")
    threat_is(ann, 2)

    roll(ann, "Brigand", 1, 1, within="#act")
    roll(desk, "Counter: Flail +2", 6, 6)
    answer(desk, "No maneuver")
    ann.sees("Exhaust: 1 Body", "#now")
    evening.server.kill()
    evening.server.start()
    for device in (desk, ann, bob):
        device.wait_until_live()
    answer(ann, "Accept")
    answer(desk, "Loser’s Threat +1")
    threat_is(ann, 3)
    assert desk.api.view()["prompts"] == []


def test_the_table_of_taps(evening):
    desk, ann = seats(evening, bobs_phone=False)
    with ann.counting(4), desk.counting(2):
        ann.tap("Fighter", "#act")
        roll(ann, "Brigand", 6, 6, within="#act")
        roll(desk, "Counter: Flail +2", 1, 1)
        answer(ann, "No maneuver")
        answer(desk, "Accept")
        answer(ann, "Loser’s Threat +1")
    with ann.counting(1):
        roll(ann, "Again", 1, 1, within="body")
    roll(desk, "Counter: Flail +2", 6, 6)
    answer(desk, "No maneuver")
    with ann.counting(1):
        answer(ann, "Exhaust")
    shows(ann, "Body 6/7")

    desk.tap("Brigand", "#party")
    roll(desk, "Radka", 1, 1, within="#focus")
    put_down(desk)
    with ann.counting(3):
        roll(ann, "Counter: Sword +3", 6, 6)
        answer(ann, "No maneuver")
        answer(desk, "Accept")
        answer(ann, "Advantage +1")

    desk.tap("Ask for a roll", "#moves")
    desk.tap("Challenge", "#moves")
    with ann.counting(1):
        roll(ann, "Fighter +3", 6, 6)
    with ann.counting(3):
        ann.tap("Sword", "#act")
        ann.tap("Precisely", "#act")
        roll(ann, "Toll captain", 1, 2, 3, within="#act")
    desk.sees("Precisely, free: Sword", "#now")


def test_six_like_foes_are_made_and_attack_together(evening):
    table = evening.table("drd2")
    desk, ann = table.desk(), table.phone("Ann")
    desk.tap("New foe")
    for label, text in (("Creature", "Rat"), ("Characteristic", 1), ("How many", 6)):
        desk.fill(label, text)
    desk.tap("Add")
    with desk.counting(4):
        desk.tap("Rat ×6", "#party")
        desk.tap("Soul", "#focus .drd2-ways")
        desk.tap("Take out", "#focus .drd2-intents")
        desk.tap("Radka", "#focus")
    expect(ann.page.locator(".roll > .report > .report-title")).to_have_text(
        [f"Rat {number}: Soul → Radka" for number in range(1, 7)]
    )


def test_from_an_empty_table_to_a_first_roll(evening):
    table = evening.table("drd2", sample=False)
    desk, ann = table.desk(), table.phone("Ann")
    ann.tap("Make a character")
    ann.fill("Hero", "Ida")
    for _ in range(3):
        ann.tap("Hunter +1")
    ann.fill("Item", "Spear")
    ann.tap("Make the hero")
    ann.sees("The hero has no trait yet.")

    desk.tap("New foe")
    desk.fill("Creature", "Boar")
    desk.fill("Characteristic", 2)
    desk.tap("Add")
    ann.tap("Hunter", "#act")
    ann.tap("Boar", "#act")
    answer(desk, "Counter: Body +2")
    ann.sees("+3 Hunter")

    ann.tap("Sheet")
    ann.tap("Edit", "#sheet")
    ann.tap("Spear", "#sheet")
    ann.tap("Quality", "#sheet")
    ann.tap("Save", "#sheet details[open]")
    ann.sees("Slashing: free Precisely · Quality", "#sheet")


def test_the_rarer_choices_are_behind_the_pencil_and_on_the_sheet(evening):
    table = evening.table("drd2")
    desk, ann = table.desk(), table.phone("Ann")
    ann.use_real_dice()
    roll(ann, "Test", 1, 1, within="#act")
    answer(ann, "Pay another way")
    ann.fill("What the scar is", "Sprain")
    ann.tap("Pay", "#now .panel")
    ann.sees("Sprain, level 1")
    answer(ann, "Name it, or help an ally")
    ann.tap("Advantage", "#now .panel")
    ann.tap("Accept", "#now .panel")
    shows(ann, "Advantage +1")

    ann.tap("Sheet")
    ann.tap("Edit", "#sheet")
    ann.tap("Browbeat", "#sheet section:has(h3:text('Activities and spells'))")
    ann.tap("It is a spell", "#sheet")
    ann.fill("Ritual", "A growl")
    ann.tap("Save", "#sheet details[open]")
    ann.sees("A growl · sight · instant", "#sheet")

    desk.tap("Rest and time", "#moves")
    desk.tap("Experience +6", "#moves")
    desk.sees("Experience +6: Radka")
    table.gm.do({"type": "next-scene", "scene": "weir"})
    desk.tap("Ribbon net", "#moves")
    desk.tap("Spring it", "#moves")
    desk.sees("Radka: a challenge to resist (Body) · Ribbon net", "#now")


def test_what_a_hero_does_between_conflicts(evening):
    table = evening.table("drd2")
    desk, ann = table.desk(), table.phone("Ann")
    table.gm.do({"type": "core-fit-foes", "as_written": True})
    hero = ann.api.view()["game"]["own"]["characters"][0]["id"]
    table.gm.do({"type": "adjust", "record": hero, "counter": "experience", "to": 12})
    table.gm.do({"type": "write-line", "character": hero, "scar": {"name": "Limp"}})
    table.gm.do({"type": "write-line", "character": hero, "item": {"name": "Lamp", "damaged": True}})
    ann.use_real_dice()
    form = "#sheet details[open]"

    def errand(title, fields, *buttons, faces=()):
        ann.tap("Sheet")
        ann.tap(title, "#sheet .drd2-errands")
        for label, text in fields.items():
            ann.fill(label, text, form)
        for button in buttons:
            ann.tap(ann.page.locator(form).get_by_role("button", name=button).first)
        ann.roll(*faces)
        ann.page.locator("#sheet details").evaluate_all("all => all.forEach(each => each.open = false)")

    errand("Money", {"Ducats": 5, "Materials": 9}, "Receive")
    errand("Crafting", {"Name": "Dagger", "Price in hellers": 40}, "Roll", faces=(6, 6))
    desk.sees("made it, from materials worth 2 gr")
    errand("Making traps", {"Name": "Deadfall"}, "Roll", faces=(6, 6))
    desk.sees("Deadfall", "#moves")
    errand("Draw a sigil", {"On what place or thing": "Gate"}, "Draw a sigil")
    desk.sees("Radka draws a sigil: Gate")
    errand("Found a network", {"Name": "Ferrymen"}, "Add")
    desk.sees("Radka has a helper: Ferrymen, Bond 0")
    errand("Spend 12 experience", {"Name": "Iron grip"}, "Spend 12 experience")
    desk.sees("a new ability: Iron grip")
    ann.tap("Repair", "#sheet")
    roll(ann, "Roll", 6, 6, within="#sheet .drd2-lines")
    desk.sees("repaired: Lamp")

    errand("Healing", {}, "Radka: Limp")
    answer(desk, "Enough time has passed")
    table.gm.do({"type": "rest"})
    roll(ann, "Soul +0", 6, 6)
    ann.tap("Sheet")
    ann.tap("Pay for healing", "#sheet")
    desk.sees("Limp heals to level 0")

    desk.tap("Brigand", "#party")
    desk.tap("Sheet", "#focus")
    desk.tap("Make a helper", "#focus")
    desk.tap("Make a helper", "#focus details[open] form")
    desk.tap("Heal or raise Bond", "#focus")
    desk.sees("Brigand: payments: 5; Bond 4 of 4")
