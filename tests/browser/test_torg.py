"""Torg's screens with real dice, and the manual's walk."""

from playwright.sync_api import expect

from tests.browser.pictures import torg


def taps(device, *labels, within="body"):
    for label in labels:
        device.tap(label, within)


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
    desk.tap("Wrecker ×2", "#next-step")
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
