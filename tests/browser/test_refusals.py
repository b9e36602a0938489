"""A refused field is named by its label, in the reader's language."""

import json

import pytest
from playwright.sync_api import expect

from stolik.core.game import load_game
from stolik.i18n import msg, say
from stolik.web.pages.render.templating import environment


def test_a_blank_word_is_named_as_the_form_names_it(evening):
    load_game("vazhno")
    page = evening.table("vazhno", sample=False).phone("Аня", language="ru").page
    page.get_by_role("button", name=say(msg("ui-new-character"), "ru")).first.click()
    form = page.locator("form[data-command*=add-hero]").filter(visible=True)
    for name, text in {"name": "Ива", "origin": "эльф", "occupation": " ", "uniqueness": "рога"}.items():
        form.locator(f"[name={name}]").fill(text)
    page.keyboard.press("Enter")
    label, fault = (say(msg(each), "ru") for each in ("vazhno-kind-occupation", "fault-blank"))
    expect(page.locator("#toast")).to_have_text(f"{label}: {fault}")
    expect(form.locator("[name=occupation]")).to_be_focused()


FIELDS = """
    {{ k.stepper("details.amount", "How much") }} {{ k.chips("gear.kind", "Kind", [("axe", "Axe")]) }}
    {{ k.text("words.0", "First") }} {{ k.text("words.1", "Second") }}
    {% call(path, item) k.rows("lines", "Lines", ["", "b", "c"]) %}
    {{ k.text(path ~ ".words", "Line " ~ (item or ""), item) }}
    {% endcall %}"""


def test_a_path_finds_its_label(evening):
    device = evening.open("/rules/lantern")
    source = '{% call k.form({"type": "go"}) %}' + FIELDS + '{{ k.submit("Go") }}{% endcall %}'
    device.page.evaluate(
        """async html => {
            const { fill } = await import(document.querySelector("link[href$='live.js']").href);
            fill(document.querySelector("main"), html);
        }""",
        environment(None, "en").from_string(source).render(),
    )
    for path, told in {
        "amount": "How much: Wrong.",
        "gear.kind": "Kind: Wrong.",
        "words[1]": "Second: Wrong.",
        "lines": "Lines: Wrong.",
        "lines[1].words": "Line c: Wrong.",
        "elsewhere": "Wrong.",
    }.items():
        problem = {"detail": f"{path}: Wrong.", "field": path, "fault": "Wrong."}
        device.page.route("**/commands*", lambda route, _, said=problem: route.fulfill(status=422, json=said))
        device.tap("Go")
        expect(device.page.locator("#toast")).to_have_text(told)


@pytest.mark.parametrize("options", [{"skill": 10, "dn": 5000}, {"skill": 10, "dn": "x"}])
def test_the_odds_page_names_a_refused_option_by_its_label(evening, options):
    asked = json.dumps({"first": {"roll": "torg test", "options": options}})
    text = evening.open(f"/odds/chart?with={asked}").page.locator(".notice").text_content()
    assert text.startswith("The difficulty number. ")
