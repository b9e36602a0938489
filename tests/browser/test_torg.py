"""Torg's screens, where a button must say what it costs or why it cannot be used."""

from playwright.sync_api import expect

from tests.browser.pictures import torg


def taps(device, *labels, within="body"):
    for label in labels:
        device.tap(label, within)


def write(table, character, **entry):
    table.gm.do({"type": "write-entry", "character": character, "entry": entry})


def test_a_power_shows_its_price_or_why_it_cannot_be_used_and_the_dead_do_not_trade(evening):
    table = evening.table("torg")
    ann, _, _ = (table.phone("Ann"), table.gm.join("Bob"), table.gm.join("Cy"))
    write(table, "aya", kind="power", name="Bolt", damage=14)
    write(table, "aya", kind="power", name="Glare", skill="spirit", damage=9, shock=2)
    ann.sees("Bolt: Magic cannot be tried unskilled", "#act")
    ann.tap("Glare", "#act")
    expect(ann.find("Wrecker 1", "#act")).to_contain_text("Shock +2")
    ann.tap("Close", "#act")

    table.gm.do({"type": "set-status", "character": "bruno", "status": "dead"})
    taps(ann, "Cards", "Trade")
    expect(ann.page.locator("[data-panel=trade] .grid button")).to_have_text(["Isolde"])


def test_moving_after_the_action_and_a_foes_real_bonus_dice(evening):
    table = evening.table("torg")
    desk, ann = table.desk(), table.phone("Ann")
    for device in (desk, ann):
        device.use_real_dice()
    table.gm.do({"type": "next-round", "card": {}})
    taps(ann, "Pistol", "Wrecker 1", within="#act")
    ann.roll(2)
    ann.tap("Accept", "#now")
    taps(ann, "Movement", "Move", within="#act")
    desk.sees("Aya moves 10 m", "#log")

    table.gm.do({"type": "next-round", "card": {"first": "villains"}})
    desk.tap("and the group attack", "#moves")
    desk.roll(20, 2, 2)
    ann.tap("No defense", "#now")
    desk.tap("Roll the Bonus Dice", "#now")
    desk.sees("Aya is hit · Bonus Dice", "#pad")
    desk.roll(3)
    ann.tap("Soak", "#now")
    ann.roll(3)

    desk.find("End rounds", "#moves").click()
    desk.sees("Aya is hit", "#rolls-open")
    desk.tap("Cancel them and go on", "#rolls-open")
    expect(ann.page.locator("#top .coins i")).to_have_count(3)
    expect(ann.page.locator("#now .roll")).to_have_count(0)


def test_the_manuals_walk_through_a_fight(evening, tmp_path):
    torg.take(evening, tmp_path)
    assert sorted(path.stem for path in tmp_path.iterdir()) == [
        "torg-desk",
        "torg-open-roll",
        "torg-soak",
        "torg-targets",
    ]
