"""What the other browser tests rely on."""

_HOLD_ONCE = """() => addEventListener("pointerdown", ({ target }) => {
    const button = target.closest("button");
    button.ariaDisabled = "true";
    setTimeout(() => button.removeAttribute("aria-disabled"), 350);
}, { once: true })"""


def test_an_ignored_tap_is_made_again_and_a_browser_is_handed_on_with_nothing_in_it(evening):
    phone = evening.table("lantern").phone("Ann")
    phone.page.evaluate(_HOLD_ONCE)
    phone.tap("Creeper", "#act")
    assert len(phone.api.view()["prompts"]) == 1

    phone.page.evaluate("sessionStorage.left = localStorage.left = document.cookie = 'left=1'")
    evening.close()
    page = evening.open("/static/any/logo.svg").page
    assert page is phone.page
    assert (page.evaluate("localStorage.length + sessionStorage.length"), page.context.cookies()) == (0, [])

    page.route("**/commands", lambda route: route.abort())
    evening.close()
    assert page.is_closed()
