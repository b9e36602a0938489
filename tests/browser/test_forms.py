"""The kit's forms build the commands that docs/pages.md says they do."""

import pytest
from playwright.sync_api import expect

from stolik.web.pages.render.templating import environment


@pytest.fixture
def form(evening):
    """Draw a form on a page. `sent(label)` taps a button, and gives the command that it sent."""
    device = evening.open("/rules/lantern")
    device.page.route("**/commands", lambda route: route.fulfill(json={}))

    def draw(fields):
        source = (
            '{% call k.form({"type": "go", "fixed": {"a": 1}}) %}'
            + fields
            + '{{ k.submit("Go") }}{% endcall %}'
        )
        device.page.evaluate(
            """async html => {
                const { fill } = await import(document.querySelector("link[href$='live.js']").href);
                fill(document.querySelector("main"), html);
            }""",
            environment(None, "en").from_string(source).render(),
        )
        return device

    def sent(label="Go"):
        with device.page.expect_request("**/commands") as request:
            device.tap(label)
        return request.value.post_data_json

    device.sent = sent
    return draw


def test_each_kind_of_field_gives_its_kind_of_value(form):
    device = form("""
        {{ k.text("name", "Name") }} {{ k.text("title", "Title", "Kept", optional=true) }}
        {{ k.number("fixed.b", "Bonus", signed=true) }} {{ k.number("blank", "Blank") }}
        {{ k.stepper("steps", "Steps", 1, high=2) }} {{ k.check("on", "On") }} {{ k.check("off", "Off") }}
        {{ k.chips("who", "Who", [(none, "Nobody"), (7, "Seven")], 7) }}
        {{ k.chips("tags", "Tags", [("x", "Ex"), ("y", "Wye")], many=true) }}
        {{ k.chips("none", "None", [("z", "Zed")], many=true) }}
        {{ k.submit("Far", {"target": "far", "fixed": {"c": 3}}) }}""")
    device.fill("Name", "007")
    device.fill("Bonus", "ー１２")
    for label in ("Steps +1", "Steps +1", "On", "Nobody", "Wye"):
        device.tap(label)
    assert device.sent("Far") == {
        "type": "go",
        "fixed": {"a": 1, "b": -12, "c": 3},
        "name": "007",
        "steps": 2,
        "on": True,
        "off": False,
        "who": None,
        "tags": ["y"],
        "none": [],
        "target": "far",
    }
    expect(device.page.get_by_label("Name")).to_have_value("")


def test_a_number_that_is_none_stops_the_form(form):
    device = form('{{ k.number("n", "Count") }}')
    device.fill("Count", "1,5")
    assert (
        device.page.get_by_label("Count").evaluate("field => field.validationMessage")
        == "Type a whole number."
    )


def test_rows_appear_one_by_one_and_blank_ones_are_left_out(form):
    device = form("""
        {% call(path, item) k.rows("lines", "Lines", ["old", "kept"]) %}
        {{ k.text(path ~ ".words", "Words", item) }}{{ k.stepper(path ~ ".level", "Level", 1) }}
        {% endcall %}""")
    words = device.page.get_by_label("Words").filter(visible=True)
    expect(words).to_have_count(3)
    words.last.fill("new")
    expect(words).to_have_count(4)
    device.tap("Remove")
    assert device.sent()["lines"] == [{"words": "kept", "level": 1}, {"words": "new", "level": 1}]


def test_an_opener_sets_fields_and_only_the_parts_that_apply_are_sent(form):
    device = form("""
        {{ k.hidden("_kind") }}{{ k.hidden("*") }}
        {{ k.opener("aim", "Bow", {"_kind": "far", "*": {"type": "shoot", "weapon": 2} }) }}
        {% call k.panel("aim", "Aim") %}
        {% call k.when("_kind", ["far"]) %}{{ k.stepper("range", "Range", 3) }}{% endcall %}
        {% call k.when("_kind", ["near"]) %}{{ k.stepper("reach", "Reach", 1) }}{% endcall %}
        {{ k.submit("Loose") }}
        {% endcall %}""")
    device.tap("Bow")
    assert device.sent("Loose") == {"type": "shoot", "fixed": {"a": 1}, "weapon": 2, "range": 3}
    expect(device.page.locator(".panel")).to_be_hidden()
