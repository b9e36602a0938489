"""Pictures and zones by hand, in a game that was written without them."""

from playwright.sync_api import expect

from tests import photographs
from tests.browser.inspection import layout_faults
from tests.browser.test_tv import open_tv

_HAND_OVER = """(target, [type, bytes]) => {
    const data = new DataTransfer();
    data.items.add(new File([new Uint8Array(bytes)], "picture.jpg", { type: "image/jpeg" }));
    const options = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
    target.dispatchEvent(new (type === "paste" ? ClipboardEvent : DragEvent)(type, options));
}"""

_TAP_THE_GLIMPSE = """() => document.getElementById("toast").addEventListener("load", ({ target }) => {
    const { x, y, width, height } = target.getBoundingClientRect();
    document.elementFromPoint(x + width / 2, y + height / 2).click();
}, true)"""


def pick(field, data):
    file = {"name": "picture.jpg", "mimeType": "image/jpeg", "buffer": data}
    field.locator("[type=file]").first.set_input_files(file)


def has_width(image, width):
    """It has come from the server, by the page's cookie."""
    expect(image).to_be_visible()
    expect(image).to_have_js_property("naturalWidth", width)


def test_a_portrait_a_backdrop_a_zone_and_a_picture_that_is_shown(evening):
    table = evening.table("lantern")
    phone, desk, tv = table.phone("Ann"), table.desk(), open_tv(table)
    expect(tv.page.locator(".member .portrait svg").first).to_be_visible()
    expect(phone.page.locator(".status-chip")).to_have_count(0)

    phone.tap("Sheet", "nav")
    phone.tap("Add a portrait")
    field = phone.page.locator(".picture-field")
    pick(field, b"This is no picture.")
    phone.sees("This file is not a picture")
    pick(field, photographs.face(1, 60, 80))
    has_width(tv.page.locator(".member .portrait img"), 60)
    has_width(desk.page.locator("#party .portrait img"), 60)
    phone.tap("Close", "[data-panel=portrait]")
    phone.tap("Act", "nav")

    with desk.counting(2):
        desk.tap("Pictures", "#top")
        desk.tap("To all", ".at-hand")
    has_width(tv.page.locator(".exhibit img"), 60)
    desk.tap("Take back", "#top")

    desk.tap("Pictures", "#top")
    scenery = desk.page.locator(".scenery")
    scenery.locator(".picture-field").evaluate(_HAND_OVER, ["drop", [*photographs.landscape(1, 160, 80)]])
    has_width(scenery.locator(".map img"), 160)
    box = scenery.locator(".map").bounding_box()
    scenery.locator(".map").click(position={"x": box["width"] / 4, "y": box["height"] / 2})
    desk.type("The bridge")
    phone.tap("Zones")
    phone.tap("The bridge", ".areas")
    expect(tv.page.locator(".pin .portrait img")).to_be_visible()
    [zone] = table.gm.view()["game"]["scene"]["zones"]
    assert (zone["x"], zone["y"]) == (25, 50)

    desk.fill("New zone", "The bank")
    desk.tap("Add the zone")
    desk.tap("Close", "[data-panel=pictures]")
    desk.tap(desk.page.locator(".pin .marker"))
    desk.tap("The bank", ".areas")
    phone.sees("The bank", ".status-chip")
    desk.page.locator("body").evaluate(_HAND_OVER, ["paste", [*photographs.landscape(2, 90, 120)]])
    has_width(desk.page.locator(".picture-field img").first, 90)
    desk.tap("To all", ".staging")
    for device in (phone, tv):
        has_width(device.page.locator(".exhibit img"), 90)
    assert [*layout_faults(phone.page), *layout_faults(desk.page), *layout_faults(tv.page)] == []
    phone.tap("Put away")
    expect(phone.reload().page.locator(".exhibit")).to_be_hidden()
    phone.tap("Shown by the GM")
    has_width(phone.page.locator("#viewer img"), 90)
    desk.tap("Take back", "#top")
    expect(phone.page.locator("#viewer")).to_be_hidden()
    expect(tv.page.locator(".exhibit")).to_have_count(0)

    phone.tap("Sheet", "nav")
    desk.tap("Pictures", "#top")
    # The glimpse lasts a few seconds, so the page itself taps it, wherever a finger would land.
    phone.page.evaluate(_TAP_THE_GLIMPSE)
    desk.tap("Ann", ".staging")
    expect(phone.page.locator("#viewer img")).to_be_visible()
