"""Dračí doupě II's sample from its first scene to its last, with a GM and two phones on real dice."""

import re
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.pictures.drd2 import take
from tests.games.drd2.test_pages import answer, put_down, roll, shows, threat_is, with_real_dice


def filled(device):
    return device.page.locator("#now .choices .button.primary:visible")


def ambush_at_the_ford(gm, desk, ann, bob):
    desk.tap("Start a conflict", "#status")
    roll(desk, "Roll for all of mine", 1, 1, 1, 2, 1, 3)
    roll(ann, "Roll initiative", 6, 6)
    roll(bob, "Roll initiative", 5, 5)
    desk.tap("Reed hound", "#party")
    desk.sees("its target faces a challenge", "#focus")
    desk.tap("Ambush", "#focus")
    roll(desk, "Radka", 6, 6, within="#focus [data-panel^=ambush]")
    expect(filled(ann)).to_contain_text("Soul +0")
    roll(ann, "Soul +0", 1, 1)
    answer(ann, "Accept")
    ann.sees("The open roll has to be settled first", "#act")
    roll(desk, "Strike: Fangs +2", 3, 3)
    roll(ann, "Counter: Sword +3", 4, 4)
    bob.sees("Step in", "#now")
    roll(bob, "Step in", 6, 6)

    desk.tap("Why, amend or undo", "#now")
    desk.tap("Strike: Bonus +1", "#popup")
    desk.sees("Strike: Difficulty", "#popup")
    desk.tap("Amend", "#popup")
    ann.page.reload()
    ann.wait_until_live().sees("+3 set by hand", "#now")
    answer(ann, "No maneuver")
    answer(bob, "No maneuver")
    answer(desk, "Accept", "Accept")
    answer(ann, "Name it, or help an ally")
    ann.tap("Damage their gear", "#now .panel")
    expect(ann.page.locator("#now .panel select option")).to_have_text(["Fangs"])
    ann.sees("Fangs", "#now")
    ann.tap("Accept", "#now .panel")
    bob.sees("Radka: Advantage +1", "#now")
    answer(bob, "Radka: Advantage +1")
    shows(ann, "Advantage +1")

    desk.tap("Brigand", "#party")
    desk.sees("Ambush", "#focus")
    put_down(desk)
    desk.tap("Next round", "#status")
    answer(ann, "Swiftly (1 Advantage)")
    ann.roll(1, 2, 3)
    desk.find("End the conflict", "#status").click()
    desk.sees("Initiative, round 2", "#rolls-open")
    desk.tap("Cancel them and go on")
    ann.sees("Cancelled: Initiative, round 2")
    threat_is(ann, 2)


def bribe_at_the_mill(gm, desk, ann, bob):
    gm.do({"type": "next-scene", "scene": "mill"})
    ann.tap("Browbeat", "#act")
    roll(ann, "Miller", 1, 1, within="#act")
    roll(desk, "Counter: Scold +3", 6, 6)
    answer(desk, "No maneuver")
    desk.sees("Let money pay", "#now")
    answer(desk, "Let money pay")
    ann.sees("Exhaust: 2 Groschen", "#now")
    answer(ann, "Exhaust: 2 Groschen")
    shows(ann, "Influence 4/4")


def net_under_the_weir(gm, desk, ann, bob):
    gm.do({"type": "next-scene", "scene": "weir"})
    desk.tap("Ask for a roll", "#moves")
    desk.tap("Radka", "#moves [data-panel=ask]")
    desk.tap("Load hampers it", "#moves [data-panel=ask]")
    desk.sees("Armour is no help", "#moves")
    desk.tap("Challenge", "#moves")
    ann.sees("Fighter +3 (1 Body)", "#now")
    desk.tap("Rest and time", "#moves")
    desk.sees("Radka is in an open roll", "#moves")
    roll(ann, "Fighter +3", 6, 6)
    desk.tap("Good rest", "#moves")
    desk.tap("Ribbon net", "#moves")
    desk.tap("Spring it", "#moves")
    roll(ann, "Fighter +3", 6, 6)
    roll(bob, "Body +0", 6, 6)
    bob.sees("Tangled and soaked")


def spells_at_the_pool(gm, desk, ann, bob):
    gm.do({"type": "next-scene", "scene": "pool"})
    bob.tap("Bless a hand", "#act")
    expect(bob.find("Myself", "#act")).to_contain_text("Soul −1 Materials −1")
    bob.sees("Myself", "#act")
    roll(bob, "Test", 6, 6, within="#act")
    bob.sees("Who bears the spell?", "#now")
    answer(bob, "Radka")
    shows(ann, "Bless a hand")

    bob.tap("Sheet")
    bob.tap("Making traps", "#sheet")
    bob.fill("Name", "Snare", "#sheet details[open]")
    bob.sees("Materials −2", "#sheet")
    roll(bob, "Roll", 6, 6, within="#sheet details[open]")
    bob.sees("made it, from materials")

    bob.tap("Act")
    bob.tap("Call sparks", "#act")
    bob.tap("Take out", "#act")
    roll(bob, "Water goblin", 6, 6, 6, within="#act")
    answer(desk, "Do not counter")
    answer(bob, "Only the story")
    desk.sees("out of the conflict", "#party")


def test_the_sample_is_played_to_its_end(evening):
    table = evening.table("drd2")
    desk, ann, bob = table.desk(), table.phone("Ann"), table.phone("Bob")
    table.gm.do({"type": "core-fit-foes", "as_written": True})
    bob.api.do({"type": "claim", "actor": "jitka", "instead_of": "vojta"})
    with_real_dice(desk, ann, bob)
    for scene in (ambush_at_the_ford, bribe_at_the_mill, net_under_the_weir, spells_at_the_pool):
        scene(table.gm, desk, ann, bob)
    assert desk.api.view()["prompts"] == []


def test_the_manuals_three_rounds_with_an_ambush_a_counter_action_a_maneuver_a_scar_and_a_draw(
    evening, tmp_path
):
    take(evening, tmp_path)
    page = (Path(__file__).parents[2] / "docs" / "drd2.md").read_text(encoding="utf-8")
    assert {file.name for file in tmp_path.iterdir()} == set(re.findall(r"images/(drd2-\w+\.png)", page))
