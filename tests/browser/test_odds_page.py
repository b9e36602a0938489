"""The page that compares two rolls."""

import json
from urllib.parse import urlencode

from playwright.sync_api import expect

ATTACK = {"roll": "torg attack", "options": {"skill": 10, "dn": 10, "damage": 15, "toughness": 10}}


def expression(text):
    return {"roll": "expression", "expression": text}


def asking(evening, **question):
    return evening.open("/odds?" + urlencode({"with": json.dumps(question)})).page


def test_each_chart_is_under_its_own_heading_and_says_what_it_counts(evening):
    for other in (expression("2d6"), {"roll": "drd2 test", "options": {"bonus": 1}}, expression("2d6 +")):
        charts = asking(evening, first=ATTACK, second=other).locator("#chart > section")
        expect(charts).to_have_count(2)
        expect(charts.first.get_by_role("heading")).to_contain_text("Torg Eternity")
        expect(charts.first.locator("thead th")).to_have_text(["Wounds", "Chance", "At least"])
        expect(charts.first.get_by_role("img")).to_have_count(1)
        expect(charts.last).not_to_contain_text("Wounds")
    expect(asking(evening, first=ATTACK, second=ATTACK).locator("#chart svg")).to_have_count(1)


def test_a_mean_has_two_decimals_and_a_comparison_is_a_yes_or_no(evening):
    page = asking(evening, first=expression("(1d20+1)/11"), second=expression("2d6>=7"))
    # Nine faces give 0, and eleven give 1. Of 36 pairs, 21 reach 7.
    expect(page.locator("#chart")).to_contain_text("Mean: 0.55")
    expect(page.locator("#chart label")).to_have_text(["Yes 58%", "No 42%"])


def test_both_rolls_outlive_a_change_of_language_and_a_reload(evening):
    device = evening.open("/odds")
    page = device.page

    def field(name):
        return page.locator(f"[name='{name}']:enabled")

    field("first.roll").select_option('"drd2 clash"')
    field("first.options.bonus").fill("3")
    field("first.options.presne").check(force=True)
    device.tap("The opponent’s")
    field("second.roll").select_option('"expression"')
    field("second.expression").fill("2d6kh1")
    device.tap("Čeština")
    for _ in range(2):
        device.sees("Průměr: 4,47")  # (1 + 2×3 + 3×5 + 4×7 + 5×9 + 6×11) / 36
        expect(field("first.roll")).to_have_value('"drd2 clash"')
        expect(field("first.options.bonus")).to_have_value("3")
        expect(field("first.options.presne")).to_be_checked()
        expect(page.locator("[name='first.options.initiative']:checked")).to_have_value('"theirs"')
        expect(field("second.expression")).to_have_value("2d6kh1")
        page.reload()
