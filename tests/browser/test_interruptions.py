"""Updates, sleep and clumsy taps in the middle of something else."""

import json

from playwright.sync_api import expect

from tests.browser.fixtures import HOST
from tests.browser.test_evening import brave, lantern


def set_hidden(phone, hidden):
    phone.page.evaluate(
        """hidden => {
            Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
            document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )


def test_an_update_disturbs_neither_typing_nor_an_open_composition(evening):
    table = evening.table("lantern")
    phone = table.phone("Ann", language="ja")
    ime = phone.page.context.new_cdp_session(phone.page)
    phone.tap("シート")
    notes = phone.page.get_by_label("メモ")
    notes.focus()
    phone.page.keyboard.type("ab")
    phone.page.keyboard.press("ArrowLeft")
    ime.send("Input.imeSetComposition", {"text": "ひかり", "selectionStart": 3, "selectionEnd": 3})

    table.gm.do({"type": "write-notes", "piece": "ida", "notes": "from the GM"})
    table.gm.do({"type": "adjust", "record": "ida", "counter": "oil", "to": 5})
    expect(phone.page.locator("#sheet .coins i")).to_have_count(5)
    ime.send("Input.insertText", {"text": "光"})
    expect(notes).to_have_value("a光b")
    expect(notes).to_be_focused()


def test_the_enter_that_confirms_a_composition_does_not_send(evening):
    phone = evening.table("lantern").phone("Ann")
    phone.tap("Log")
    phone.fill("Say, or /r 2d6", "光")
    enter = {"type": "keyDown", "key": "Enter", "text": "\r", "windowsVirtualKeyCode": 229}
    phone.page.context.new_cdp_session(phone.page).send("Input.dispatchKeyEvent", enter)
    phone.page.keyboard.type("あれ\n")
    phone.sees("光あれ", "#log")
    assert [entry["text"] for entry in phone.api.view()["log"] if entry["kind"] == "chat"] == ["光あれ"]


def test_choices_outlive_updates_and_the_odds_follow_them(evening):
    table = evening.table("lantern")
    phone = table.phone("Ann")
    phone.sees("Success 42%", "#act")  # 15 in 36 reach 8
    phone.tap("Darkness +1")
    phone.sees("Success 28%", "#act")  # 10 reach 9
    table.gm.do({"type": "adjust", "record": "creeper", "counter": "dread", "to": 9})
    phone.sees("Success 17%", "#act")  # 6 reach 10
    table.gm.do({"type": "adjust", "record": "ida", "counter": "nerve", "to": 0})
    phone.sees("No nerve is left", "#act")
    table.gm.do({"type": "adjust", "record": "ida", "counter": "nerve", "to": 1})
    table.gm.do({"type": "configure", "option": "odds", "value": False})
    expect(phone.page.locator("#act .odds")).to_be_hidden()


def test_anothers_roll_moves_no_button(evening):
    table = evening.table("lantern")
    ann, bob = table.phone("Ann"), table.phone("Bob")
    bob.sees("42%", "#act")
    before = bob.find("Creeper", "#act").bounding_box()
    brave(ann, 1, 2)
    bob.sees("Waiting for Ida")
    assert bob.find("Creeper", "#act").bounding_box() == before


def test_a_double_tap_acts_once(evening):
    phone = evening.table("lantern").phone("Ann")
    for label in ("Creeper", "Burn oil"):
        button = phone.find(label)
        button.tap(trial=True)
        button.dblclick(delay=30)
        phone.sees("Your move", "#now")
    expect(phone.page.locator(".roll .die")).to_have_count(3)
    assert len(phone.api.view()["prompts"]) == 1
    assert lantern(phone.api)["explorers"][0]["oil"] == 1


def test_a_command_whose_answer_is_lost_is_sent_again_and_acts_once(evening):
    phone = evening.table("lantern").phone("Ann")

    def lose_the_answer(route):
        phone.api.do(json.loads(route.request.post_data), route.request.headers["idempotency-key"])
        route.abort()

    phone.page.route("**/commands", lose_the_answer, times=1)
    phone.tap("Creeper", "#act")
    assert len(phone.api.view()["prompts"]) == 1
    expect(phone.page.locator("#toast")).to_be_empty()


def test_a_stale_button_gets_a_kind_word_and_a_woken_phone_catches_up(evening):
    table = evening.table("lantern")
    desk, phone = table.desk(), table.phone("Ann")
    brave(phone, 1, 1)
    set_hidden(phone, True)
    desk.sees("Ann (offline)", "#party")
    table.gm.do(table.gm.view()["prompts"][0]["options"][-1]["command"])
    phone.tap("Burn oil")
    phone.sees("That roll is over, so nothing was changed")
    set_hidden(phone, False)
    expect(phone.page.locator(".roll")).to_have_count(0, timeout=2000)


def test_a_draft_outlives_a_discarded_tab(evening):
    phone = evening.table("lantern").phone("Ann")
    phone.tap("Log")
    phone.fill("Say, or /r 2d6", "I was about to")
    phone.page.reload()
    expect(phone.page.locator("#chat input")).to_have_value("I was about to")


def test_a_whole_roll_by_keyboard_is_announced(evening):
    table = evening.table("lantern")
    table.gm.do({"type": "adjust", "record": "creeper", "counter": "dread", "to": 18})
    phone = table.phone("Ann")
    keyboard, focused = phone.page.keyboard, phone.page.locator(":focus")
    for _ in range(15):
        keyboard.press("Tab")
        if focused.evaluate("element => element.matches('#act [data-values]')"):
            break
    keyboard.press("Enter")
    expect(focused).to_contain_text("Burn oil")
    expect(phone.page.locator("#announce[aria-live]")).to_contain_text("Dread 18 → Failure")
    keyboard.press("Tab")
    keyboard.press("Space")
    phone.sees("2/3", "#top")


def test_the_desks_shortcuts_leave_typing_alone(evening):
    table = evening.table("lantern")
    desk = table.desk()
    table.gm.do({"type": "remove", "piece": "creeper"})
    desk.find("Undo: Removed")
    desk.page.keyboard.type("/up")
    expect(desk.page.locator("#chat input")).to_have_value("up")
    desk.page.keyboard.press("Escape")
    desk.page.keyboard.press("u")
    desk.find("Undo", "#popup")
    desk.page.keyboard.press("u")
    desk.sees("Creeper", "#party")
    expect(desk.page.locator("#popup")).to_be_hidden()
    desk.page.keyboard.press("p")
    desk.sees("The vault", "#side")


def test_a_panel_closes_though_the_update_takes_its_button_away_before_the_answer_comes(evening):
    table = evening.table("torg")
    phone = table.phone("Ann")
    table.gm.do({"type": "next-scene", "scene": "sluice"})
    table.gm.do({"type": "next-round", "card": {"first": "heroes", "steps": ["A"]}})
    phone.tap("Close the sluice", "#act")
    held = []

    def hold(route):
        held.append((route, route.fetch(url=route.request.url.replace(HOST, "127.0.0.1"))))

    phone.page.route("**/commands", hold)
    tried = phone.find("Try A", "#act").element_handle()
    tried.tap()
    phone.page.wait_for_function("button => !button.isConnected", arg=tried)
    while not held:
        phone.page.evaluate("0")
    route, answer = held[0]
    route.fulfill(response=answer)
    expect(phone.page.locator(".panel[data-open]")).to_have_count(0)


_TAP_TWICE = """async opener => {
    for (const _ of [1, 2]) {
        opener.click();
        do await new Promise(done => setTimeout(done));
        while (opener.hasAttribute("aria-busy"));
    }
}"""


def test_a_panel_whose_inside_cannot_be_fetched_stays_closed_at_a_second_tap(evening):
    phone = evening.table("torg").phone("Ann")
    panel = phone.page.locator(".panel[data-open]")
    with phone.offline():
        phone.find("Pistol", "#act").evaluate(_TAP_TWICE)
        assert panel.count() == 0
    phone.tap("Pistol", "#act")
    expect(panel).to_contain_text("Wrecker 1")
