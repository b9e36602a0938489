"""A player's screen: what stays in sight, its columns, the first cards, and being told of one's move."""

from playwright.sync_api import expect

from tests.browser.fixtures import DESK, LAPTOPS
from tests.browser.test_interruptions import set_hidden

SMALL = {"width": 360, "height": 640}

# A deck of one hand, with an answer to a shot in each card.
CARDS = '[pack]\nformat = 1\ngame = "torg"\n' + "".join(
    f'[[destiny]]\ntitle = "Card {number}"\neffect = "{effect}"\ncopies = 1\n'
    for number, effect in enumerate(("plus-any", "plus-body", "hero-die", "drama-die"))
)

COUNT_SIGNALS = """() => {
    window.signals = {tones: 0, buzzes: 0};
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) { signals.tones++; start.call(this, when); };
    navigator.vibrate = () => signals.buzzes++;
}"""


def in_sight(*locators):
    for locator in locators:
        expect(locator).to_be_in_viewport(ratio=0.99)


def test_the_dice_stay_in_sight_above_many_answers_and_above_their_follow_up(evening):
    table = evening.table("torg")
    assert table.gm.post("/files", params={"name": "decks.toml"}, content=CARDS).is_success
    phone = table.phone("Ann", size=SMALL)
    table.gm.do({"type": "next-scene", "scene": "lamp"})
    table.gm.do({"type": "core-fit-foes", "as_written": True})
    phone.api.do({"type": "attack", "actor": "aya", "using": "weapon-0", "targets": ["warden"], "dice": [19]})
    die, total = phone.page.locator("#now .die").first, phone.page.locator("#now .total").last
    answers = phone.page.locator(".roll .answers")
    in_sight(die, total, phone.find("Accept", "#now"))
    assert answers.evaluate("list => list.scrollHeight > list.clientHeight")
    for answer in answers.locator("button").all():
        answer.focus()
        in_sight(answer, die, total)

    phone.use_real_dice()
    phone.tap("Accept", "#now")
    phone.roll(5)
    for _ in range(3):
        table.gm.do({"type": "say", "text": "Let me see.\nHm."})
    phone.sees("Waiting for GM", "#now")
    in_sight(phone.page.locator(".result .die").first, phone.page.locator(".roll .waiting"))


def test_a_long_report_leaves_room_for_its_answers(evening):
    table = evening.table("torg")
    phone = table.phone("Ann", size=SMALL)
    table.gm.do({"type": "next-scene", "scene": "lamp"})
    table.gm.do({"type": "core-fit-foes", "as_written": True})
    crew = [f"rower-{number}" for number in range(1, 6)]
    phone.api.do(
        {"type": "attack", "actor": "aya", "using": "weapon-0", "targets": [*crew, "warden"], "dice": [4]}
    )
    report = phone.page.locator(".roll .report")
    in_sight(report.locator(".die"), phone.page.locator(".roll .answers"))
    assert report.evaluate("report => report.scrollHeight > report.clientHeight")


def test_a_laptop_and_a_tablet_have_everything_side_by_side(evening):
    phone = evening.table("torg").phone("Ann", size=DESK)
    phone.api.do(
        {"type": "attack", "actor": "aya", "using": "weapon-0", "targets": ["wrecker-1"], "dice": [4]}
    )
    for size in LAPTOPS:
        phone.page.set_viewport_size(size)
        in_sight(*map(phone.page.locator, (".roll .report", "#sheet", "#cards", "#log", "#chat")))
        panes = phone.page.locator("[data-pane]:visible").all()
        act, sheet, cards, log = (pane.bounding_box() for pane in panes)
        assert act["x"] + act["width"] <= sheet["x"]
        for first, second in ((sheet, cards), (cards, log)):
            assert first["x"] + first["width"] <= second["x"] or first["y"] + first["height"] <= second["y"]
        expect(phone.page.locator("nav")).to_be_hidden()


def test_the_first_cards_move_no_button_and_are_found_again(evening):
    phone = evening.table("vazhno").phone("Ann")
    cards, moves = phone.page.locator(".lessons"), phone.page.locator("#act")
    in_sight(cards, moves)
    before = moves.bounding_box()
    for number in ("1/3", "2/3", "3/3"):
        phone.sees(number, ".lessons")
        phone.tap("Next card")
    phone.tap(cards.locator("[data-lessons=hide]"))
    expect(cards).to_be_hidden()
    assert moves.bounding_box() == before

    phone.reload()
    expect(cards).to_be_hidden()
    phone.tap("Log")
    phone.tap("Menu")
    phone.tap("How to play", "#popup")
    in_sight(cards)
    phone.sees("1/3", ".lessons")


def test_a_hidden_tab_says_that_it_is_your_move_and_signals_only_if_asked(evening):
    phone = evening.table("lantern").phone("Ann")
    page = phone.page
    expect(page.locator(".lessons")).to_have_count(0)
    page.evaluate(COUNT_SIGNALS)
    page.clock.install()

    def a_roll_comes_and_goes():
        set_hidden(phone, True)
        phone.api.do({"type": "brave", "explorer": "ida", "shadow": "creeper", "dice": [1, 1]})
        page.clock.fast_forward(5000)
        expect(page).to_have_title("▶ Your move · A table · Stolik")
        expect(page.locator(".roll")).to_have_count(0)
        phone.api.do(phone.api.view()["prompts"][0]["options"][-1]["command"])
        set_hidden(phone, False)
        expect(page).to_have_title("A table · Stolik")
        return page.evaluate("signals")

    phone.tap("Menu")
    assert a_roll_comes_and_goes() == {"tones": 0, "buzzes": 0}
    phone.tap("Sound")
    phone.tap("Buzz")
    assert page.evaluate("signals") == {"tones": 2, "buzzes": 1}
    assert a_roll_comes_and_goes() == {"tones": 4, "buzzes": 2}


def test_no_notice_covers_the_header(evening):
    phone = evening.table("lantern").phone("Ann")

    def edges(selector):
        box = phone.page.locator(selector).bounding_box()
        return box["y"], box["y"] + box["height"]

    phone.use_real_dice()
    phone.sees("you roll on the table", "#toast")
    assert edges("#toast")[0] >= edges("#top")[1]
    with phone.offline():
        assert edges(".offline")[1] <= edges("#top")[0]
