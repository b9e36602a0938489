"""Torg in Chromium, by taps. Real dice make the results certain."""

from playwright.sync_api import expect

HELPING_DECK = (
    '[pack]\nformat = 1\ngame = "torg"\n[[destiny]]\ntitle = "Lend a Hand"\neffect = "plus-ally"\ncopies = 20'
)


def character(device, character_id):
    return next(one for one in device.api.view()["game"]["own"]["characters"] if one["id"] == character_id)


def steps(device, field, language="en"):
    return [step[field] for step in device.api.view(language)["game"]["own"]["tasks"][0]["steps"]]


def taps(device, *labels, within="body"):
    for label in labels:
        device.tap(label, within)


def open_card(device):
    return device.page.locator("#now .roll").last


def fallen(desk):
    return desk.page.locator("#party .pips .out")


def test_the_walk_from_the_hosts_page(evening):
    desk = evening.start_sample("torg")
    phones = []
    for name, hero in (("Ann", "Aya"), ("Bob", "Bruno")):
        phone = evening.join(desk, name)
        expect(phone.page.locator("#top h1")).to_have_text(hero)
        phone.use_real_dice()
        phones.append(phone)
    ann, bob = phones

    with ann.counting(2):
        taps(ann, "Test", "Trick 10", within="#act")
    ann.roll(10, 6)
    for device in (ann, bob, desk):
        expect(open_card(device)).to_contain_text("Standard")
    desk.tap("Why, amend or undo", "#now")
    desk.fill("DN", 14, "dialog[open]")
    desk.tap("Amend, on the same dice")
    expect(open_card(ann)).to_contain_text("Failure")

    evening.server.kill()
    ann.sees("No connection")
    evening.server.start()
    ann.wait_until_live()
    with ann.counting(1):
        ann.tap("Adds a d20", "#now")
    ann.roll(4)
    expect(open_card(bob)).to_contain_text("Good")
    expect(ann.page.locator("#top .coins i")).to_have_count(2)
    with desk.counting(2):
        taps(desk, "Answer for a player", "Accept", within="#now")
    expect(ann.page.locator("#now .roll")).to_have_count(0)

    with bob.counting(2):
        taps(bob, "Fire axe", "Wrecker 1", within="#act")
    bob.roll(17)
    bob.tap("Accept", "#now")
    bob.roll(6, 2)
    expect(fallen(desk)).to_have_count(1)
    with desk.counting(2):
        desk.tap("Undo: Bruno", "#top")
        desk.tap("Undo", "dialog[open]")
    expect(fallen(desk)).to_have_count(0)
    with bob.counting(1):
        bob.tap("Again", "#act")
    bob.roll(9)
    expect(open_card(ann)).to_contain_text("Bruno: Fire axe → Wrecker 1")


def test_three_rounds_by_taps_alone(evening):
    table = evening.table("torg")
    assert table.gm.post("/files", params={"name": "deck.toml"}, content=HELPING_DECK).is_success
    desk, ann, bob = table.desk(), table.phone("Ann"), table.phone("Bob")
    for device in (desk, ann):
        device.use_real_dice()

    def next_round(number, *chips):
        taps(desk, "Real card", *chips, f"Round {number} begins", within="#moves")
        for phone in (ann, bob):
            phone.sees(f"Round {number} ·")

    def wrecker_attacks(*faces):
        desk.tap("Wrecker 2", "#next-step")
        taps(desk, "Boat hook", "Aya", within="#focus")
        desk.roll(*faces)
        desk.tap("Close", "#focus .workbench > .panel-head")
        expect(desk.page.locator("#focus .workbench")).to_have_count(0)

    next_round(1, "Trick")
    taps(ann, "Interact", "Wrecker 1", within="#act")
    ann.roll(8)
    taps(ann, "Accept", "Stymied", within="#now")
    desk.tap("Wrecker ×2", "#party")
    desk.sees("Stymied −2", "#focus")
    desk.tap("Close", "#focus")
    assert character(ann, "aya")["cards"]["hand_size"] == 5
    taps(bob, "More", "End turn", "Pool a card", "Lend a Hand", within="#act")
    with desk.counting(1):
        desk.tap("Wrecker ×2", "#next-step")
    desk.roll(2, 3)
    ann.sees("All have acted")

    next_round(2)
    taps(ann, "Pistol", "Wrecker 1", within="#act")
    ann.roll(4)
    with bob.counting(1):
        bob.tap("Lend a Hand", "#now")
    expect(open_card(ann)).to_contain_text("Standard")
    ann.tap("Accept", "#now")
    expect(fallen(desk)).to_have_count(1)
    desk.tap("Skip the rest", "#next-step")
    wrecker_attacks(20, 15, 5)
    with ann.counting(1):
        ann.tap("Soak", "#now")
    ann.roll(15)
    ann.tap("Accept", "#now")
    numbers = character(ann, "aya")["numbers"]
    assert (numbers["wounds"], numbers["shock"], numbers["possibilities"]) == (0, 0, 2)

    next_round(3, "Villains")
    wrecker_attacks(20, 20, 11)
    ann.sees("Active defense", "#now")
    ann.tap("No defense", "#now")
    desk.tap("Roll the Bonus Dice", "#now")
    desk.roll(6, 6, 6, 5, 5)
    taps(ann, "Take it", "Roll", within="#now")
    ann.roll(20, 2)
    taps(ann, "Accept", "Charisma drops to 6", within="#now")
    ann.sees("Defeated", "#top")
    assert character(ann, "aya")["sheet"]["values"]["charisma"] == 6


def test_from_an_empty_table_to_a_first_roll(evening):
    table = evening.table("torg", sample=False)
    desk, phone = table.desk(), table.phone("Ann")
    phone.tap("Make a character", "#act")
    phone.fill("Name", "Mira")
    taps(phone, "From scratch", "Add", "Sheet")
    phone.sees("skill adds 15")
    taps(phone, "Edit", "Dexterity +1", within="#sheet")
    phone.sees("Left: -1")
    taps(phone, "Dexterity", "Fire Combat +1", within="#sheet")
    phone.sees("Left: 14")
    phone.tap(phone.page.locator("[data-opens=weapons-new]"))
    form = "[data-panel=weapons-new]"
    phone.fill("Name", "Rifle", form)
    phone.page.locator(form).get_by_label("Skill").select_option(label="Fire Combat")
    phone.fill("Damage", "１４", form)
    phone.tap("Save", form)

    desk.tap("New foe or hero")
    expect(desk.page.locator("#party").get_by_label("Name", exact=True)).to_be_focused()
    desk.type("Ghoul", "7", "6")

    phone.use_real_dice()
    phone.tap("Act")
    phone.sees("skill 10 · damage 14")
    taps(phone, "Rifle", "Ghoul 1", within="#act")
    phone.roll(11)
    phone.tap("Accept", "#now")
    desk.sees("Ghoul 1 goes down")

    desk.use_real_dice()
    with desk.counting(3):
        desk.tap("Ghoul ×6", "#party")
        taps(desk, "Hand weapon ×5", "Mira", within="#focus")
    desk.roll(1, 1, 1, 1, 1)
    phone.tap("Log")
    phone.sees("Ghoul ×5: Hand weapon → Mira")


def test_an_asked_roll_several_targets_a_multi_action_and_a_task(evening):
    table = evening.table("torg")
    desk, phone = table.desk(), table.phone("Ann")
    phone.use_real_dice()
    taps(desk, "Ask for a test", "Everyone", within="#moves")
    with phone.counting(1):
        phone.tap("Roll", "#now")
    phone.roll(12)
    phone.tap("Accept", "#now")

    taps(phone, "Pistol", "Modifiers", "Several targets", "Wrecker 2", "All the chosen", within="#act")
    phone.roll(2)
    expect(open_card(phone)).to_contain_text("Pistol → Wrecker 1, Wrecker 2")
    phone.tap("Accept", "#now")
    taps(phone, "Pistol", "Wrecker 2", within="#act")
    phone.roll(2)
    expect(open_card(phone)).to_contain_text("Pistol → Wrecker 2")
    phone.tap("Accept", "#now")

    taps(phone, "More", "Several actions", "Roll", within="#act")
    phone.roll(2)
    expect(open_card(phone)).to_contain_text("Trick → Wrecker 1 + Pistol → Wrecker 1")

    table.gm.do({"type": "next-scene", "scene": "sluice"})
    taps(desk, "Real card", "A", "B", "Round 1 begins", within="#moves")
    taps(phone, "Close the sluice", "Try A + B", within="#act")
    phone.roll(15)
    phone.tap("Accept", "#now")
    desk.sees("step B is done")


def test_editing_removing_and_adding_steps_keeps_the_translations_of_the_rest(evening):
    table = evening.table("torg")
    table.gm.do({"type": "next-scene", "scene": "sluice"})
    desk, form = table.desk(), "form[data-command*=edit-task]"
    names = steps(desk, "name", "ja")
    desk.tap("Close the sluice", "#party")
    desk.tap_in_menu("Edit")
    desk.fill("A: Name", "Find the key", form)
    desk.fill("DN", 17, form)
    desk.tap("Save", form)
    desk.sees("sheet changed", "#log")
    assert (steps(desk, "name", "ja"), steps(desk, "dn")[0]) == (["Find the key", *names[1:]], 17)

    taps(desk, "Step B", "Save", within=form)
    expect(desk.page.locator("#party .torg-letter")).to_have_count(3)
    assert steps(desk, "name", "ja") == ["Find the key", *names[2:]]
    desk.tap("Step D", form)
    desk.fill("D: Name", "Run", form)
    desk.tap("Save", form)
    expect(desk.page.locator("#party .torg-letter")).to_have_count(4)
    assert steps(desk, "name", "ja") == ["Find the key", *names[2:], "Run"]


def test_a_card_is_played_in_two_taps(evening):
    table = evening.table("torg")
    assert table.gm.post(
        "/files", params={"name": "deck.toml"}, content=HELPING_DECK.replace("plus-ally", "inspire")
    ).is_success
    phone = table.phone("Ann")
    with phone.counting(2):
        phone.tap("Cards")
        phone.tap("Play", "#cards")
    phone.tap("Act")
    phone.tap("A Possibility", "#now")
    expect(phone.page.locator("#top .coins i")).to_have_count(4)
