"""A command is on screen until it is answered, and acts once, whatever happens to the connection."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.test_drafts import CHAT, said
from tests.browser.test_evening import brave, lantern


def lose_answers(device, address):
    """Requests get through, and their answers do not, until `unroute`."""

    def lose(route):
        url = route.request.url.replace("stolik.test", "127.0.0.1")
        route.fetch(url=url)
        route.abort()

    device.page.context.route(address, lose)


def unsent(device):
    return device.page.locator("#unsent > li")


def say(device, text):
    device.fill(CHAT, text)
    device.page.keyboard.press("Enter")


def let_time_pass(device, seconds):
    device.page.clock.set_fixed_time(time.time() + seconds)


@pytest.mark.parametrize("leave", ["reload", "reopen"])
def test_a_roll_whose_answer_is_lost_rolls_once(evening, leave):
    table = evening.table("lantern")
    desk = table.desk()
    lose_answers(desk, "**/chat")
    say(desk, "/r 1d20")
    desk.sees("1d20", "#log")
    getattr(desk, leave)()
    expect(desk.page.locator("#chat input")).to_have_value("")
    expect(unsent(desk)).to_contain_text(["/r 1d20"])
    desk.page.context.unroute("**/chat")
    expect(unsent(desk)).to_have_count(0)
    assert len(said(table.gm)) == 1


def test_a_form_whose_answer_is_lost_is_not_there_to_send_twice(evening):
    table = evening.table("lantern")
    desk = table.desk()
    lose_answers(desk, "**/commands")
    desk.tap("New foe")
    desk.type("Gloom", "11")
    desk.sees("Gloom", "#party")
    desk.reload().tap("New foe")
    name = desk.page.locator("#party").get_by_label("Shadow", exact=True)
    name.press("Enter")
    desk.sees("still unsent")
    desk.page.context.unroute("**/commands")
    expect(name).to_have_value("")
    assert [shadow["name"] for shadow in lantern(table.gm)["shadows"]].count("Gloom") == 1


def test_lines_and_taps_made_offline_wait_on_screen_and_go_in_order(evening):
    phone = evening.table("lantern").phone("Ann")
    brave(phone, 1, 1)
    with phone.offline():
        phone.find("Accept").click()
        phone.find("Log").click()
        say(phone, "first")
        phone.page.get_by_label("To whom").select_option("gm")
        say(phone, "second")
        say(phone, "a slip")
        expect(unsent(phone)).to_contain_text(["Accept", "first", "GM: second", "a slip"])
        unsent(phone).last.get_by_label("Discard").click()
        let_time_pass(phone, 60)
        expect(unsent(phone).get_by_text("Not sent yet")).to_have_count(3)
    expect(unsent(phone)).to_have_count(0)
    view = phone.api.view()
    assert view["prompts"] == []
    assert [(each["text"], each["to"]) for each in view["log"][-2:]] == [("first", "all"), ("second", "gm")]


def test_a_tap_that_is_refused_later_stays_on_screen_with_the_reason(evening):
    table = evening.table("lantern")
    phone = table.phone("Ann")
    brave(phone, 1, 1)
    with phone.offline():
        phone.find("Burn oil").click()
        expect(unsent(phone)).to_have_count(1)
        table.gm.do(table.gm.view()["prompts"][0]["options"][-1]["command"])
    phone.sees("That roll is over", "#unsent")
    phone.reload().sees("That roll is over", "#unsent")
    phone.tap("Discard", "#unsent")
    expect(unsent(phone)).to_have_count(0)


def test_a_line_that_is_refused_goes_back_in_the_box(evening):
    desk = evening.table("lantern").desk()
    desk.page.get_by_label("To whom").select_option(label="Note")
    say(desk, "/r 2d6 +")
    desk.sees("2d6 +", "#toast")
    expect(desk.page.locator("#chat input")).to_have_value("/r 2d6 +")
    expect(desk.page.locator("#whom")).to_have_value("gm")


def test_what_was_left_unsent_long_ago_waits_for_a_tap(evening):
    table = evening.table("lantern")
    desk = table.desk()
    with desk.offline():
        say(desk, "last week")
        let_time_pass(desk, 7 * 24 * 3600)
        desk.find("Send now")
    desk.reload()
    say(desk, "today")
    desk.sees("today", "#log")
    desk.tap("Send now")
    desk.sees("last week", "#log")
    assert said(table.gm) == ["today", "last week"]


def test_a_command_sent_after_a_reload_cancels_only_the_rolls_agreed_to(evening):
    table = evening.table("lantern")
    ann, desk = table.gm.join("Ann"), table.desk()
    ann.do({"type": "brave", "explorer": "ida", "shadow": "creeper", "dice": [1, 1]})
    desk.tap("Prep")
    desk.tap("Into play")
    desk.sees("Ida", "#rolls-open")
    desk.page.route("**/commands", lambda route: route.abort())
    desk.page.locator("#rolls-open [value=cancel]").click()
    expect(unsent(desk)).to_have_count(1)

    table.gm.join("Bob").do({"type": "brave", "explorer": "tom", "shadow": "creeper", "dice": [1, 1]})
    desk.reload().page.unroute("**/commands")
    desk.sees("Tom", "#rolls-open")
    desk.page.keyboard.press("Escape")
    expect(unsent(desk)).to_have_count(0)
    assert len(table.gm.view()["game"]["rolls"]) == 2


def test_real_dice_that_were_tapped_in_outlive_a_reload(evening):
    phone = evening.table("lantern").phone("Ann")
    phone.use_real_dice()
    phone.tap("Creeper", "#act")
    phone.page.locator("#pad[open] [value='2']").click()
    expect(phone.page.locator("#pad-faces")).to_have_text("2")
    phone.reload().roll(3)
    expect(phone.page.locator(".roll .total")).to_have_text("= 5")


# The next answer from that address ends after its headers, as when the server is killed.
_CUT_OFF = """address => {
    const whole = fetch;
    window.cutOff = false;
    window.fetch = async (url, options) => {
        if (!url.includes(address)) return whole(url, options);
        window.fetch = whole;
        const { status, headers } = await whole(url, options);
        const body = new ReadableStream({ pull: (stream) => stream.error(new TypeError("Failed to fetch")) });
        window.cutOff = true;
        return new Response(body, { status, headers });
    };
}"""


def test_an_answer_that_is_cut_off_is_never_uncaught(evening):
    table = evening.table("lantern")
    phone = table.phone("Ann")
    phone.sees("Success 42%", "#act")
    phone.page.evaluate(_CUT_OFF, "/odds")
    phone.tap("Darkness +1")
    phone.sees("Success 28%", "#act")  # 10 in 36 reach 9
    assert phone.page.evaluate("cutOff")

    phone.tap("Log")
    for address, label in (("/menu", "Menu"), ("/recap", "Save the evening’s recap")):
        phone.page.locator("#toast").evaluate("toast => toast.replaceChildren()")
        phone.page.evaluate(_CUT_OFF, address)
        phone.tap(label)
        phone.sees("The server does not answer")

    phone.page.evaluate(_CUT_OFF, "/chat")
    say(phone, "once")
    expect(unsent(phone)).to_have_count(1)
    expect(unsent(phone)).to_have_count(0)
    assert said(table.gm) == ["once"]


def test_an_unsent_tap_in_a_panel_says_what_it_was_for(evening):
    phone = evening.table("torg").phone("Ann")
    phone.tap("Pistol", "#act")
    with phone.offline():
        phone.find("Wrecker 1", "#act").click()
        expect(unsent(phone)).to_contain_text("Pistol: at whom? · Wrecker 1")
