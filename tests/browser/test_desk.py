"""The desk in a crowded fight, its groups, and a new GM's first minutes."""

import pytest
from playwright.sync_api import expect

from stolik.core.game import game_ids
from tests.browser.play import crowd
from tests.browser.test_evening import lantern

FOES = ("Adder", "Boar", "Crow", "Drake", "Eel", "Fox", "Gnat", "Hog")


def is_in_sight(locator):
    expect(locator).to_be_in_viewport(ratio=0.99)


def roll_threes(player):
    """Their first roll on offer, with as many real dice as it takes."""
    command = next(offer["command"] for offer in player.view()["offers"] if offer["odds"])
    assert any(player.send(command | {"dice": [3] * count}).status_code == 200 for count in range(1, 9))


def counters_of(table, piece):
    return next(
        each["counters"] for each in table.gm.view()["game"]["scene"]["pieces"] if each["id"] == piece
    )


def shadows(table, field):
    return [each[field] for each in lantern(table.gm)["shadows"][2:]]


@pytest.mark.parametrize("game", game_ids())
def test_five_heroes_and_eight_foes_fit_beside_the_roll_and_the_next_step(evening, game):
    table = evening.table(game)
    ann, *_ = crowd(table.gm, game)
    actors = [
        each for each in table.gm.view()["game"]["scene"]["pieces"] if each["actor"] and not each["away"]
    ]
    foes = [each for each in actors if not each["playable"]]
    assert (len(actors), len(foes)) == (13, 8)
    for foe, name in zip(foes, FOES, strict=True):
        table.gm.do({"type": "rename", "piece": foe["id"], "name": name})
    roll_threes(ann)
    desk = table.desk()
    page, roll = desk.page, desk.page.locator("#now .front > .roll")

    with desk.counting(1):
        desk.tap("Adder", "#party")
    numbers, glance = (page.locator("#focus .fight > *").nth(place) for place in (0, 1))
    lines = [page.locator(f"#party .piece[data-key='{actor['id']}']") for actor in actors]
    for shown in (*lines, roll, page.locator("#next-step"), numbers, glance):
        is_in_sight(shown)
    expect(page.locator("#party").get_by_role("img", name="has a roll to answer")).to_have_count(1)

    before = counters_of(table, foes[0]["id"])
    with desk.counting(1):
        desk.tap(numbers.get_by_role("button", name="+1").first)
    desk.sees("Undo: Adder", "#top")
    after = counters_of(table, foes[0]["id"])
    assert sum(each["value"] for each in after) == sum(each["value"] for each in before) + 1

    for opened in ("Edit, hide, copy or remove", "Sheet"):
        desk.tap(opened, "#focus")
        for always in (roll, page.locator("#next-step")):
            is_in_sight(always)
    page.locator(".bench").evaluate("bench => bench.scrollTop = bench.scrollHeight")
    desk.tap("Boar", "#party")
    expect(page.locator(".bench")).to_have_js_property("scrollTop", 0)


def test_like_foes_come_from_the_library_and_are_handled_as_one(evening):
    table = evening.table("lantern")
    table.gm.do({"type": "add-shadow", "name": "Moth", "dread": 5, "scene": "library"})
    desk = table.desk()
    for label, within in (("Library", "#party"), ("How many +1", "#focus"), ("How many +1", "#focus")):
        desk.tap(label, within)
    desk.reload().tap("Into play", "#focus")
    expect(desk.page.locator("#party").get_by_role("img", name="Still in the fight: 3 of 3")).to_be_visible()

    with desk.counting(2):
        desk.tap("Moth ×3", "#party")
        desk.tap("Dread +1", ".member[aria-label='Moth 2']")
    expect(desk.page.locator(".member input").nth(1)).to_have_value("6")
    assert shadows(table, "dread") == [5, 6, 5]

    desk.tap("Moth 2", "#focus")
    desk.tap("Close", "#focus")
    desk.tap_in_menu("Edit or rename")
    desk.fill("Name", "Bat", "#focus")
    desk.tap("Rename", "#focus")
    assert shadows(table, "name") == ["Bat 1", "Bat 2", "Bat 3"]
    desk.page.keyboard.press("Escape")
    for editors in (0, 1):
        desk.page.keyboard.press("e")
        expect(desk.page.locator("#focus [name=name]")).to_have_count(editors)
    desk.tap_in_menu("Copy into play")
    desk.reload().sees("Bat ×4", "#focus")
    desk.tap_in_menu("Remove")
    assert shadows(table, "name") == []
    expect(desk.page.locator("#focus .workbench")).to_have_count(0)


def test_any_of_several_open_rolls_is_answered_in_two_taps(evening):
    table = evening.table("lantern")
    for name, explorer in (("Ann", "ida"), ("Bob", "tom")):
        table.gm.join(name).do({"type": "brave", "explorer": explorer, "shadow": "creeper", "dice": [1, 1]})
    desk = table.desk()
    expect(desk.page.locator("#now .roll")).to_contain_text(["Tom braves Creeper"])
    with desk.counting(2):
        desk.tap("Ida braves Creeper", "#now")
        desk.tap("Accept", "#now")
    assert [each["nerve"] for each in lantern(table.gm)["explorers"][:2]] == [2, 3]


def test_a_new_gm_is_led_from_an_empty_table_and_finds_the_guide_again(evening):
    table = evening.table("lantern", sample=False)
    desk = table.desk()
    desk.sees("Invite the players", "#guide")
    ann = table.gm.join("Ann")
    desk.sees("Still without one: Ann", "#guide")
    ann.do({"type": "add-explorer", "name": "Wick"})
    desk.tap("Make a foe", "#guide")
    desk.type("Gloom", "11")
    expect(desk.page.locator("#guide [aria-current]")).to_contain_text("First move")
    is_in_sight(desk.page.locator("#guide .qr"))

    desk.tap("Put away. The menu brings it back.", "#guide")
    expect(desk.reload().page.locator("#guide")).to_be_hidden()
    desk.tap("Menu")
    desk.tap(desk.page.locator("#popup [data-lessons]"))
    is_in_sight(desk.page.locator("#guide .qr"))
