"""ВАЖНО!'s manual can be followed, and its buttons say what they cost and why they cannot be used."""

import re
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.pictures.vazhno import take
from tests.games.vazhno.ui.test_pages import PANEL, PICKED, character, pick

MANUAL = Path(__file__).parents[2] / "docs" / "vazhno.md"


def test_the_manuals_fight_can_be_played_and_makes_its_pictures(evening, tmp_path):
    take(evening, tmp_path)
    shown = re.findall(r"images/(vazhno-\w+\.png)", MANUAL.read_text(encoding="utf-8"))
    assert sorted(picture.name for picture in tmp_path.iterdir()) == sorted(shown)


def test_the_scenes_end_asks_about_an_open_attack_and_gives_its_tokens_back(evening):
    table = evening.table("vazhno")
    desk, ann = table.desk(), table.phone("Ann")
    ann.use_real_dice()
    ann.tap("marsh elf", "#act")
    ann.tap("Tokens, second line", PANEL)
    ann.tap("Tokens: a step up for each +1", PANEL)
    expect(ann.find("Attack → Snapper", PANEL)).to_contain_text("Tokens −1")
    ann.tap("Attack → Snapper", PANEL)
    ann.roll(6, 6, 1, 1)
    rest = ann.page.locator("#act button:has-text('Rest')")
    expect(rest).to_be_disabled()
    expect(rest).to_contain_text("after the roll")

    desk.find("End the scene", "#moves").click()
    desk.sees("Ilva: Attack → Snapper", "#rolls-open")
    desk.page.locator("#rolls-open [value=cancel]").click()
    expect(rest).to_be_enabled()
    assert character(ann, "Ilva")["tokens"] == 6


def test_a_foes_own_doubt_is_on_its_button_and_no_lower_one_is_refused(evening):
    table = evening.table("vazhno")
    ann = table.phone("Ann")
    table.gm.do({"type": "next-scene", "scene": "belfry"})
    ann.use_real_dice()
    ann.tap("marsh elf", "#act")
    ann.tap("Tokens, second line", PANEL)
    ann.tap("Doubt", PANEL)
    expect(ann.find("Attack → King Sedge", PANEL)).to_contain_text("Risk at least")
    ann.tap("Attack → King Sedge", PANEL)
    ann.roll(6, 6, 4)
    ann.sees("Level: Doubt", ".roll")


def test_the_gm_picks_a_lines_length_the_line_that_a_quest_clears_and_a_greater_effect(evening):
    table = evening.table("vazhno")
    desk, ann = table.desk(), table.phone("Ann")
    pick(desk, "The fog takes")
    for choice in ("Ilva", "Until a rest", "It comes true"):
        desk.tap(choice, PICKED)
    assert character(ann, "Ilva")["negative_lines"] == [{"text": "fogbound", "permanent": False}]
    desk.tap("Quest", "#moves")
    desk.fill("Quest", "Find the sun", PANEL)
    desk.tap("fogbound", PANEL)
    desk.tap("Add", PANEL)
    pick(desk, "Find the sun")
    desk.tap("Complete the quest", PICKED)
    assert character(ann, "Ilva")["negative_lines"] == []

    ann.use_real_dice()
    ann.tap("marsh elf", "#act")
    for choice in ("Tokens, second line", "Strengthen the move", "Roll"):
        ann.tap(choice, PANEL)
    ann.roll(6, 6, 1)
    ann.tap("Accept")
    desk.fill("The greater effect (or say it aloud)", "The jetty holds", ".roll")
    desk.tap("Done", ".roll")
    ann.sees("Greater effect: The jetty holds")


def test_a_first_blow_and_a_trade_say_why_they_are_barred(evening):
    table = evening.table("vazhno")
    desk, ann = table.desk(), table.phone("Ann")
    pick(desk, "Mud imp")
    desk.tap("Weakening, doubt, no Defence", PICKED)
    desk.tap("Unavoidable", PICKED)
    barred = desk.page.locator(f"{PICKED} button:has-text('Ilva')").filter(visible=True)
    expect(barred).to_be_disabled()
    expect(barred).to_contain_text("a first blow allows a Defence")

    table.gm.do({"type": "offer-trade", "name": "Lantern", "price": {"money": 9}})
    ann.tap("The scene", "#act")
    ann.sees("Ilva has too little money: it takes 9.", PANEL)
