"""The fight that docs/drd2.md walks through, on fixed dice, and its pictures."""

from playwright.sync_api import expect

from tests.games.drd2.test_pages import answer, put_down, roll, seats, shows, threat_is


def picture(device, path):
    device.page.screenshot(path=path, animations="disabled")


def roll_initiative(desk, ann, bob, creatures):
    roll(desk, "Roll for all of mine", *(face for low in range(1, creatures + 1) for face in (1, low)))
    roll(ann, "Roll initiative", 6, 6)
    roll(bob, "Roll initiative", 5, 5)
    answer(bob, "Keep it")
    ann.sees("Turn: Radka")


def an_attack_each_way(desk, ann, bob, folder):
    desk.tap("Start a conflict", "#status")
    roll_initiative(desk, ann, bob, 3)
    ann.reload()  # The notice about real dice would cover the top of the picture.
    expect(ann.find("Toll captain", "#act")).to_contain_text("%")
    picture(ann, folder / "drd2-turn.png")
    roll(ann, "Toll captain", 6, 6, within="#act")
    desk.sees("Others who could step in: 2", "#now")
    roll(desk, "Counter: Halberd +4", 1, 1)
    answer(ann, "Very mightily")
    desk.sees("Exhaust: 3 Fate", "#now")
    expect(desk.page.locator("#party")).not_to_contain_text("Simulate the fight")
    picture(desk, folder / "drd2-clash.png")
    answer(desk, "Exhaust: 3 Fate")
    shows(ann, "Body 6/7")
    bob.tap("Hold initiative", "#act")

    desk.tap("Brigand", "#party")
    desk.tap_in_menu("Edit or rename")
    desk.sees("Rename", "#focus")
    desk.tap("Turn: Poacher", "#status")
    expect(desk.page.locator("#focus .workbench > .panel-head")).to_contain_text("Poacher")
    expect(desk.page.locator("#focus").get_by_role("button", name="Rename", exact=True)).to_have_count(0)
    roll(desk, "Radka", 5, 6, within="#focus")
    roll(ann, "Counter: Sword +3, Defence", 2, 3)
    answer(desk, "No more counters", "No maneuver")
    ann.sees("Exhaust: 1 Body", "#now")
    picture(ann, folder / "drd2-exhaustion.png")
    answer(ann, "Accept")
    answer(desk, "Loser’s Threat +1")
    threat_is(ann, 3)


def an_ambush(desk, ann, bob, folder):
    desk.tap("Next round", "#status")
    roll_initiative(desk, ann, bob, 3)
    desk.tap("Reed hound", "#party")
    desk.tap("Ambush", "#focus")
    roll(desk, "Vojta", 6, 6, within="#focus [data-panel^=ambush]")
    bob.sees("a challenge to notice something")
    expect(bob.page.locator("body")).not_to_contain_text("Reed hound")
    picture(bob, folder / "drd2-ambush.png")
    roll(bob, "Keep watch +2", 1, 1)
    answer(bob, "Accept")
    threat_is(bob, 3)
    roll(desk, "Strike: Fangs +2", 6, 6)
    roll(bob, "Counter: Bow +2", 1, 2)
    answer(desk, "No more counters")
    answer(bob, "No maneuver")
    answer(desk, "No maneuver")
    answer(bob, "Take a level 1 scar")
    shows(bob, "Body 5/5")
    ann.sees("A draw: neither intent happens.")


def the_end(desk, ann, bob):
    desk.tap("Next round", "#status")
    roll_initiative(desk, ann, bob, 4)
    ann.sees("Round 3")
    ann.tap("Take out", "#act")
    roll(ann, "Brigand", 6, 6, within="#act")
    answer(desk, "Do not counter")
    answer(ann, "Only the story")
    desk.sees("out of the conflict", "#party")

    desk.tap("End the conflict", "#status")
    put_down(desk)
    desk.tap("Rest and time", "#moves")
    desk.tap("Good rest", "#moves")
    shows(ann, "Body 7/7")
    threat_is(bob, 2)


def take(evening, folder):
    desk, ann, bob = seats(evening)
    an_attack_each_way(desk, ann, bob, folder)
    an_ambush(desk, ann, bob, folder)
    the_end(desk, ann, bob)
