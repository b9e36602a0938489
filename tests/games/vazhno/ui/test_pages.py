"""The game as a group plays it, in Chromium. Real dice are tapped in wherever the story needs a result."""

from playwright.sync_api import expect

PANEL = ".panel[data-open]"
PICKED = "#focus"


def own(device):
    return device.api.view()["game"]["own"]


def character(device, name):
    found = own(device)
    return next(each for each in found["movers"] + found["opponents"] if each["name"] == name)


def row(name):
    return f"#party .piece:has(.name:has-text('{name}'))"


def pick(desk, name):
    desk.tap(desk.page.locator(f"{row(name)} .name"))
    desk.sees(name, PICKED)


def put_away(desk):
    desk.tap("Close", PICKED)


def move(phone, line, button, *faces):
    phone.tap(line, "#act")
    phone.tap(button, PANEL)
    phone.roll(*faces)


def sees_foe(phone, name, tokens):
    expect(phone.page.locator(f"#status .vazhno-foe:has-text('{name}') b")).to_have_text(str(tokens))


def make_hero(phone, name, *words):
    phone.tap("Make a character")
    phone.fill("Name", name, PANEL)
    for word in words:
        phone.tap(word, PANEL)
    phone.tap("Make a character", PANEL)
    phone.sees(name, "#top")


def test_from_the_hosts_page_through_undo_amend_and_a_crash(evening):
    desk = evening.start_sample("vazhno")
    ann, bob = evening.join(desk, "Ann"), evening.join(desk, "Bob")
    ann.sees("Ilva", "#top")
    ann.use_real_dice()

    move(ann, "keen-eyed archer", "Attack → Snapper", 1, 2, 3)
    bob.sees("Failure", ".roll")
    ann.tap("Reroll")
    ann.roll(5, 6, 1)
    ann.tap("Accept")
    sees_foe(bob, "Snapper", 1)
    expect(ann.page.locator("#top .coins i")).to_have_count(5)

    desk.tap("Undo", "#top")
    desk.tap("Undo", "dialog")
    sees_foe(bob, "Snapper", 2)
    expect(ann.page.locator("#top .coins i")).to_have_count(6)

    move(ann, "keen-eyed archer", "Attack → Mud imp", 2, 3, 6)
    bob.sees("Partial success", ".roll")
    desk.tap("Why, amend or undo", "#now")
    desk.tap("Doubt +1", "dialog")
    desk.tap("Amend, on the same dice", "dialog")
    bob.sees("Failure", ".roll .report")
    desk.tap("Answer for a player")
    desk.tap("Accept")
    desk.tap("Mud imp strikes back")

    ann.tap("Defence: marsh elf")
    ann.roll(6, 6, 6)
    evening.server.kill()
    evening.server.start()
    for device in (ann, bob):
        device.wait_until_live().sees("Ilva: Defence", ".roll")
    ann.tap("Accept")
    expect(bob.page.locator(".roll")).to_have_count(0)


def test_the_sample_from_making_characters_to_the_quests_reward(evening):
    table = evening.table("vazhno")
    ann, bob = table.phone("Ann"), table.phone("Bob")
    for phone, name, words in (
        (ann, "Wren", ("elf", "hunter", "lucky")),
        (bob, "Oak", ("troll", "warrior", "cursed")),
    ):
        phone.tap("Sheet")
        phone.tap("Characters", "#sheet")
        make_hero(phone, name, *words)
        phone.tap("Refine", "#sheet")
        phone.tap("old", PANEL)
        phone.tap("Add", PANEL)
        phone.tap("Act")
        phone.use_real_dice()

    desk = table.desk()
    pick(desk, "Mud imp")
    desk.tap("Wren", PICKED)
    put_away(desk)
    ann.tap("Defence: old elf", "#now")
    ann.roll(6, 5, 1)
    ann.tap("Accept", "#now")
    move(ann, "old elf", "Attack → Mud imp", 2, 4, 1)
    bob.tap("Help", ".roll")
    bob.tap("old troll", PANEL)
    bob.roll(6, 4, 1)
    bob.tap("Accept", "#now")
    ann.tap("Accept", "#now")
    ann.sees("loot, +1 token")

    desk.tap("Prep")
    desk.tap("Into play", ".piece:has-text('The sunken causeway')")
    desk.tap("A choice", "#moves")
    for label, text in (("Question", "Which way?"), ("Option 1", "The dry way"), ("Option 2", "The wet way")):
        desk.fill(label, text, PANEL)
    desk.tap("Offer a choice", PANEL)
    bob.tap("The wet way", ".roll")
    ann.tap("The scene", "#act")
    ann.tap("Trade", f"{PANEL} .card:has-text('What the frogs know')")
    bob.sees("The king has not slept")
    pick(desk, "the-wisps")
    desk.tap("Oak", PICKED)
    desk.tap("It comes true", PICKED)
    bob.sees("dazzled", "#top")
    bob.tap("Rest", "#act")
    expect(bob.page.locator("#top")).not_to_contain_text("dazzled")

    desk.tap("Into play", ".piece:has-text('The belfry in the mere')")
    bob.tap("Use a token", "#act")
    bob.fill("What turns out to be true?", "The king loves lullabies", PANEL)
    bob.tap("Change the scene", PANEL)
    ann.tap("Agreed", ".roll")
    bob.tap("old troll", "#act")
    bob.tap("Tokens, second line", PANEL)
    bob.tap("warrior", PANEL)
    bob.tap("Tokens: a step up for each +1", PANEL)
    bob.tap("Talk", PANEL)
    bob.roll(1, 1, 5, 5, 6, 2)
    bob.tap("Accept", "#now")
    pick(desk, "King Sedge")
    desk.tap("Change sides", PICKED)
    pick(desk, "Bring back the bell")
    desk.tap("Complete the quest", PICKED)

    ann.sees("village hero", "#act")
    wren, oak = character(ann, "Wren"), character(bob, "Oak")
    assert [(hero["tokens"], hero["money"], hero["pool"]) for hero in (wren, oak)] == [(8, 10, 7), (6, 10, 7)]
    assert "The fog takes the village" not in [piece["name"] for piece in own(ann)["story"]]


def test_from_an_empty_table_by_way_of_a_setting_to_a_first_roll(evening):
    table = evening.table("vazhno", sample=False)
    desk, ann = table.desk(), table.phone("Ann")
    desk.fill("Who lives here?", "Martian")
    desk.tap("Add: Origins")
    ann.fill("What do they do?", "pilot")
    ann.tap("Add: Occupations")
    ann.sees("Martian", ".vazhno-ideas")
    desk.sees("pilot", ".vazhno-ideas")
    ann.tap("Make a character")
    ann.fill("Name", "Kay", PANEL)
    ann.fill("Uniqueness", "shy", PANEL)
    ann.tap("Make a character", PANEL)
    desk.tap("New foe or hero")
    desk.fill("Opponent", "Sandworm", PANEL)
    desk.fill("Tokens", 2, PANEL)
    desk.tap("Add", PANEL)
    desk.sees("Mob", row("Sandworm"))
    ann.use_real_dice()
    move(ann, "pilot", "Attack → Sandworm", 1, 2, 4, 6)
    ann.tap("Accept")
    sees_foe(ann, "Sandworm", 1)
    assert [line["text"] for line in character(ann, "Kay")["lines"]] == ["Martian", "pilot", "shy"]

    desk.tap("New foe or hero")
    desk.fill("Opponent", "Mite", PANEL)
    desk.fill("How many", 6, PANEL)
    desk.tap("Add", PANEL)
    with desk.counting(2):
        pick(desk, "Mite ×6")
        desk.tap("Kay", PICKED)
    expect(ann.page.locator(".roll")).to_have_count(6)

    put_away(desk)
    for step in ("Setting: add or start anew", "Start a new setting"):
        desk.tap(step)
    desk.fill("Its name", "Venus", PANEL)
    desk.find("With new characters", PANEL).click()
    desk.page.locator("#rolls-open [value=cancel]").click()
    ann.sees("Venus", "#act")
    expect(ann.page.locator(".vazhno-ideas")).to_have_count(0)


def test_the_gm_writes_and_rewrites_by_pages_alone(evening):
    table = evening.table("vazhno")
    desk, ann = table.desk(), table.phone("Ann")
    desk.tap("Trade", "#moves")
    desk.fill("Trade", "Lantern", PANEL)
    desk.fill("Money", 9, f"{PANEL} .section:has-text('Price')")
    desk.tap("Add", PANEL)
    pick(desk, "Lantern")
    desk.tap(desk.page.locator("[data-opens=piece-menu]"))
    desk.tap("Edit", PANEL)
    desk.fill("Money", 4, "#focus .section:has-text('Price')")
    desk.tap("Save", "#focus form:has-text('Price')")
    ann.tap("The scene")
    ann.tap("Trade", f"{PANEL} .card:has-text('Lantern')")
    assert (character(ann, "Ilva")["things"], character(ann, "Ilva")["money"]) == (["Lantern"], 1)

    desk.tap("Reward now")
    desk.page.locator(f"{PANEL} .stepper input").fill("6")
    desk.tap("Give", PANEL)
    ann.tap("Sheet")
    ann.tap("Start a new line")
    ann.tap("Bond", PANEL)
    ann.fill("Word 1", "niece", PANEL)
    ann.tap("Add", PANEL)
    ann.tap("Edit")
    ann.tap("marsh elf", "#sheet")
    ann.fill("Word 1", "high", "#sheet")
    ann.tap("Save", "#sheet form:has-text('Word 2')")
    ann.tap("Act")
    ann.tap("Use a token")
    ann.tap("Pass a token → Aunt Osier")
    assert character(ann, "Aunt Osier")["tokens"] == 3

    ann.use_real_dice()
    ann.tap("high elf", "#act")
    for choice in ("Tokens, second line", "Strengthen the move", "Attack", "Mud imp", "Snapper", "Roll"):
        ann.tap(choice, PANEL)
    ann.roll(4, 4, 1)
    ann.tap("Accept")
    desk.fill("Name a threat, an opponent or another cost (optional)", "The jetty cracks", ".roll")
    desk.tap("A threat", ".roll")
    ann.sees("The jetty cracks")
    assert [character(ann, name)["tokens"] for name in ("Mud imp", "Snapper", "Ilva")] == [0, 1, 11]


def test_a_blows_card_has_tokens_a_second_line_and_total_defence(evening):
    table = evening.table("vazhno")
    ann = table.phone("Ann")
    table.gm.join("Bob")
    ann.use_real_dice()
    table.gm.do({"type": "strike", "targets": ["ilva"]})
    ann.tap("Improve the roll", ".roll")
    ann.tap("Tokens: a step up for each +1", PANEL)
    ann.tap("keen-eyed archer", f"{PANEL} .chips")
    ann.tap("marsh elf", f"{PANEL} .grid")
    ann.roll(1, 1, 2, 2, 5, 6)
    ann.tap("Accept", ".roll")
    table.gm.do({"type": "strike", "targets": ["ilva", "borun"]})
    ann.tap("Total defence", ".roll")
    ann.tap("marsh elf", PANEL)
    ann.roll(6, 6, 1)
    ann.tap("Accept", ".roll")
    expect(ann.page.locator(".roll")).to_have_count(0)
    assert [character(ann, name)["tokens"] for name in ("Ilva", "Borun")] == [4, 7]


def test_a_trade_warns_of_the_last_token(evening):
    table = evening.table("vazhno")
    ann = table.phone("Ann")
    table.gm.do({"type": "offer-trade", "name": "Lantern", "price": {"tokens": 6}})
    ann.tap("The scene", "#act")
    ann.tap("Trade", PANEL)
    ann.sees("The last token", "dialog[open]")
    assert character(ann, "Ilva")["tokens"] == 6


def test_the_table_of_taps(evening):
    table = evening.table("vazhno")
    desk, ann = table.desk(), table.phone("Ann")
    ann.use_real_dice()
    for button, title in (("Roll", "Something important"), ("Talk", "Talk"), ("Attack → Snapper", "Snapper")):
        with ann.counting(2):
            move(ann, "marsh elf", button, 6, 6, 6)
        ann.sees(title, ".roll")
        ann.tap("Accept")
    with ann.counting(1):
        ann.tap("Again")
        ann.roll(1, 1, 1)
    with ann.counting(1):
        ann.tap("Reroll")
        ann.roll(6, 6, 6)
    with desk.counting(2):
        desk.tap("Answer for a player")
        desk.tap("Accept")
    assert character(ann, "Snapper")["defeated"]
    with desk.counting(2):
        desk.tap("Undo", "#top")
        desk.tap("Undo", "dialog")
    with desk.counting(2):
        pick(desk, "Snapper")
        desk.tap("Tokens +1", PICKED)
    assert character(ann, "Snapper")["tokens"] == 2
    pick(desk, "Ilva")
    desk.tap("Ask for a roll", PICKED)
    with ann.counting(1):
        ann.tap("Roll: marsh elf")
        ann.roll(4, 4, 4)
    ann.sees("Partial success", ".roll .report")
