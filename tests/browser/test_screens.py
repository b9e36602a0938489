"""Every screen of every installed game, at its size, in each language."""

import re

import pytest
from playwright.sync_api import expect

from stolik.core.game import game_ids
from stolik.i18n import LANGUAGES
from tests.browser.fixtures import DESK, LAPTOPS, PHONE
from tests.browser.inspection import accessibility_faults, layout_faults, panel_faults, unfold
from tests.browser.play import open_a_roll, open_the_main_fight

MARKUP = "<b>x</b> {{ 7*7 }}"

# The accessibility tree is the same in each language, but colours are not in each scheme.
AUDITED = {"en": "light", "cs": "dark"}


class Inspector:
    def __init__(self, language):
        self.language, self.faults = language, {}

    def options(self):
        return {"language": self.language, "dark": AUDITED.get(self.language) == "dark"}

    def look(self, device, name, audit=True):
        expect(device.page.locator("html")).to_have_attribute("lang", self.language)
        faults = layout_faults(device.page)
        if audit and self.language in AUDITED:
            faults += accessibility_faults(device.page, only_colours=self.options()["dark"])
        for fault in faults:
            self.faults.setdefault(fault, name)

    def conclude(self):
        assert not self.faults, "\n".join(f"{where}: {fault}" for fault, where in self.faults.items())

    def look_inside(self, device, name, region):
        """With everything unfolded, and then in each panel."""
        unfold(device.page, region)
        self.look(device, name)
        for fault in panel_faults(device.page, region):
            self.faults.setdefault(fault, f"a panel of {name}")


def show(device, query):
    device.page.goto(device.page.url.partition("?")[0] + "?" + query)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", game_ids())
def test_a_tables_screens(evening, game, language):
    inspector, table = Inspector(language), evening.table(game)
    ann = table.gm.join("Ann")
    table.gm.join("Bob")
    fight = open_the_main_fight(table.gm, game)
    open_a_roll(table.gm, ann)
    phone = table.seat(ann, "edit=on", **inspector.options())
    expect(phone.page.locator(".roll").first).to_be_visible()
    for size in LAPTOPS:
        phone.page.set_viewport_size(size)
        inspector.look(phone, f"a player's screen of {size}", audit=size == DESK)
    phone.page.set_viewport_size(PHONE)
    for tab in phone.page.locator("[data-tab]:visible").all():
        tab.tap()
        name = tab.get_attribute("data-tab")
        inspector.look_inside(phone, name, f"[data-pane={name}]")

    pieces = table.gm.view()["game"]["scene"]["pieces"]
    foe = next(piece for piece in pieces if piece["actor"] and not piece["playable"])
    desk = table.desk(query=f"me={foe['id']}&edit=on", **inspector.options())
    inspector.look_inside(desk, "the desk", "main")
    table.gm.do({"type": "copy", "piece": foe["id"], "count": 2})
    table.gm.do({"type": "copy", "piece": foe["id"], "scene": "library"})
    show(desk, f"group={foe['id']}")
    inspector.look(desk, "a group")
    show(desk, f"scene={fight}&tab=prep")
    unfold(desk.page, "#focus")
    inspector.look(desk, "preparation", audit=False)
    desk.page.set_viewport_size(PHONE)
    for tab in desk.page.locator("[data-tab]").all():
        tab.click()
        inspector.look(desk, "the desk on a phone", audit=False)

    desk.page.set_viewport_size(DESK)
    show(desk, "tab=seats")
    inspector.look(desk, "the players", audit=False)
    desk.page.goto(desk.page.locator("#tv-url").input_value())
    desk.wait_until_live()
    inspector.look(desk, "the TV")
    inspector.conclude()


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_screens_around_a_table(evening, language):
    inspector, table = Inspector(language), evening.table("lantern")
    host = evening.host_page(**inspector.options())
    expect(host.page.locator(".game-card").first).to_be_visible()
    inspector.look(host, "the host's page")
    host.page.set_viewport_size(PHONE)
    inspector.look(host, "the host's page on a phone", audit=False)

    phone = evening.open(table.gm.links["join_url"], **inspector.options())
    phone.page.locator("[name=name]").wait_for()
    inspector.look(phone, "joining")
    phone.page.keyboard.type("Ann\n")
    phone.wait_until_live().page.locator("[data-load='~/menu']").tap()
    phone.page.locator("#popup[open]").wait_for()
    inspector.look_inside(phone, "the menu", "#popup")
    origin = phone.page.url.partition("/t/")[0]
    for address in (phone.page.url + "/print", origin + "/odds", origin + "/rules/" + game_ids()[0]):
        phone.page.goto(address)
        inspector.look(phone, address)
    inspector.conclude()


def test_a_seat_chooses_its_own_language(evening):
    phone = evening.table("lantern").phone("Ann", language="cs")
    phone.sees("Ann usedá ke stolu", "#now")
    phone.tap("Nabídka")
    phone.tap("日本語")
    phone.sees("シート", "nav")
    expect(phone.page.locator("html")).to_have_attribute("lang", "ja")


@pytest.mark.parametrize("game", game_ids())
def test_what_was_typed_shows_as_typed(evening, game):
    table = evening.table(game, name=MARKUP)
    phone = table.phone(MARKUP)
    scene = table.gm.view()["game"]["scene"]
    table.gm.do(
        {"type": "edit-scene", "scene": scene["id"], "title": MARKUP, "text": MARKUP, "notes": MARKUP}
    )
    for piece in scene["pieces"]:
        table.gm.do({"type": "rename", "piece": piece["id"], "name": MARKUP})
        table.gm.do({"type": "write-notes", "piece": piece["id"], "notes": "</textarea>" + MARKUP})
    open_a_roll(table.gm, phone.api)
    phone.api.do({"type": "say", "text": MARKUP})
    phone.sees(MARKUP, "#now .entry:last-child")

    def check(device):
        device.sees(MARKUP)
        expect(device.page.locator("b", has_text=re.compile("^x$"))).to_have_count(0)
        assert "</b> 49" not in device.page.locator("body").text_content()

    check(phone)
    desk = table.desk()
    for query in (f"me={scene['pieces'][-1]['id']}&edit=on", f"scene={scene['id']}&tab=prep", "tab=seats"):
        show(desk, query)
        check(desk)
    for link in (desk.page.locator("#tv-url").input_value(), desk.page.locator("#join-url").input_value()):
        check(evening.open(link))
    desk.page.goto(desk.page.url.partition("?")[0] + "/print")
    check(desk)
    check(evening.host_page())


@pytest.mark.parametrize("game", game_ids())
def test_a_sheet_prints_on_one_page(evening, game):
    page = evening.table(game).phone("Ann", size=DESK).page
    page.goto(page.url + "/print")
    pages = len(re.findall(rb"/Type /Page\b", page.pdf(prefer_css_page_size=True)))
    assert pages == page.locator(".paper").count() > 0


_SMALLEST_PRINT = """() => {
    const texts = [...document.querySelectorAll("main :is(h1, h2, p)")].filter((it) => it.checkVisibility());
    return Math.min(...texts.map((it) => parseFloat(getComputedStyle(it).fontSize) * 0.75));
}"""


@pytest.mark.parametrize("game", game_ids())
def test_the_rules_print_at_nine_points_or_more(evening, game):
    # As wide as A4 between its margins. Chromium would shrink a page that did not fit it.
    page = evening.open(f"/rules/{game}", size={"width": 703, "height": 1032}).page
    page.emulate_media(media="print")
    for language in LANGUAGES:
        page.goto(page.url.partition("?")[0] + f"?lang={language}")
        expect(page.locator(".rulebook .prose").last).to_be_visible()
        assert page.evaluate(_SMALLEST_PRINT) >= 9
        assert page.evaluate("document.documentElement.scrollWidth") == 703


def test_the_inspection_finds_what_it_looks_for(evening):
    page = evening.open("/rules/lantern").page
    page.evaluate("""() => {
        const button = document.querySelector("main").appendChild(document.createElement("button"));
        button.textContent = "Unbreakable";
        Object.assign(button.style, {width: "40px", marginLeft: "400px", color: "#ddd", background: "#eee"});
    }""")
    found = " ".join(layout_faults(page) + accessibility_faults(page))
    for fault in ("sideways", "off the screen", "under 44 px", "a word is broken", "color-contrast"):
        assert fault in found
    assert "color-contrast" in " ".join(accessibility_faults(page, only_colours=True))


def test_the_inspection_looks_into_a_closed_panel(evening):
    page = evening.open("/rules/lantern").page
    page.evaluate(
        """document.querySelector("main").innerHTML = '<div class="panel"><button>x</button></div>'"""
    )
    assert layout_faults(page) == []
    assert "under 44 px" in " ".join(panel_faults(page, "main"))
