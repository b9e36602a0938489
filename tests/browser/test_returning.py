"""Coming back after a month, with nothing left in the browser but the cookies that the server set."""

import httpx
import pytest

from tests.server import HOST_KEY

A_YEAR = 365 * 24 * 3600


@pytest.fixture
def browser(pages_server):
    headers = {"accept": "text/html"}
    with httpx.Client(base_url=pages_server.url, headers=headers, trust_env=False, timeout=30) as client:
        yield client


def visit(browser, seat):
    page = browser.post(f"/t/{seat.table}", json={"secret": seat.token}).json()["url"]
    return page, browser.get(page)


def test_the_front_page_and_the_invitation_lead_back_without_a_scripts_storage(evening):
    table = evening.table("lantern", name="Friday")
    ann, desk = table.phone("Ann"), table.desk()
    origin, invitation = ann.page.url.partition("/t/")[0], table.gm.links["join_url"].partition("/join/")[2]
    for device, path, way in (
        (ann, "/", "Friday"),
        (ann, f"/join/{invitation}", "Back to my seat"),
        (desk, "/", "Friday"),
    ):
        seat = device.page.url
        device.page.evaluate("localStorage.clear(), sessionStorage.clear()")
        device.page.goto(origin + path)
        device.tap(way)
        assert device.wait_until_live().page.url == seat


def test_each_visit_renews_the_cookies_for_over_a_year(browser, pages_server):
    gm = pages_server.new_table("lantern")
    browser.cookies.set("stolik-language", "cs")
    browser.post("/host", json={"secret": HOST_KEY})
    page, answer = visit(browser, gm.join("Ann"))
    for visited, paths in (
        (answer, {page, "/seats", f"/join/{gm.table}", "/"}),
        (visit(browser, gm)[1], {f"/t/{gm.table}/gm", "/seats", "/"}),
        (browser.get("/host"), {"/host", "/t/", "/"}),
    ):
        assert {cookie.path for cookie in visited.cookies.jar} == paths
        for header in visited.headers.get_list("set-cookie"):
            assert int(header.partition("Max-Age=")[2].partition(";")[0]) > A_YEAR
            assert ("HttpOnly" in header) != header.startswith("stolik-language")


def test_only_seats_that_the_browser_still_has_are_listed(browser, pages_server):
    kept, left, other = (pages_server.new_table("lantern", name=name) for name in ("Kept", "Left", "Other"))
    ann, bob = kept.join("Ann"), left.join("Bob")
    pages = [visit(browser, seat)[0] for seat in (ann, bob)]
    assert all(page in browser.get("/seats").text for page in pages)
    left.do({"type": "remove-seat", "seat": bob.seat})
    for name in (f"stolik-seat.{other.table}.gm", "stolik-seat.nowhere.gm", "stolik-seat."):
        browser.cookies.set(name, ann.token)
    listed = browser.get("/seats").text
    assert [word in listed for word in ("Kept", "Ann", "Left", "Other", ann.token)] == [True] * 2 + [
        False
    ] * 3
    assert bob.token not in [cookie.value for cookie in browser.cookies.jar if cookie.path == "/seats"]
