"""Leaving a table, and being kept out of one."""

import pytest
from playwright.sync_api import expect


def remove_the_player(desk, *, new_invitation):
    desk.tap("Players")
    desk.tap("Edit", "#side")
    desk.tap("Remove from the table")
    offer = desk.page.get_by_label("Make a new invitation too")
    expect(offer).to_be_checked()
    offer.set_checked(new_invitation)
    desk.tap("OK")


@pytest.mark.parametrize("new_invitation", [True, False])
def test_removing_a_player_offers_a_new_invitation_and_no_way_back(evening, new_invitation):
    desk = evening.table("lantern").desk()
    phone = evening.join(desk, "Ann")
    seat = phone.page.url
    invitation = (
        seat.partition("/t/")[0] + "/join/" + desk.page.locator("#join-url").input_value().split("/")[-1]
    )
    phone.page.goto(invitation)
    phone.tap("Back to my seat")
    phone.wait_until_live()

    remove_the_player(desk, new_invitation=new_invitation)
    phone.sees("The GM has removed this seat")
    phone.page.goto(invitation)
    phone.sees("This invitation is not valid" if new_invitation else "Your name")
    expect(phone.page.get_by_text("Back to my seat")).to_be_hidden()
    evening.forgive("status of 401")
    evening.forgive("status of 403")


def test_a_knock_outlives_a_lost_connection_and_is_told_that_it_was_refused(evening):
    table = evening.table("lantern")
    table.gm.join("Ann")
    desk, phone = table.desk(), evening.open(table.gm.links["join_url"])
    phone.fill("Your name", "Ann")
    phone.page.reload()
    expect(phone.page.get_by_label("Your name")).to_have_value("Ann")
    phone.tap("That’s me")
    phone.sees("Waiting for the GM")
    phone.page.context.set_offline(True)
    phone.sees("No connection")
    phone.page.context.set_offline(False)
    phone.sees("Waiting for the GM")

    desk.tap("Refuse")
    phone.sees("The GM did not let you in")
    expect(phone.page.get_by_text("This link opens nothing")).to_be_hidden()
    phone.tap("Back to the invitation")
    phone.sees("Your name")
    evening.forgive("status of 401")


def test_a_tv_whose_link_was_replaced_says_where_the_new_one_is(evening):
    table = evening.table("lantern")
    table.gm.join("Ann")
    desk = table.desk()
    desk.tap("Players")
    tv = evening.open(desk.page.locator("#tv-url").input_value()).wait_until_live()
    remove_the_player(desk, new_invitation=True)
    tv.sees("use “Open the screen for a TV” again")
    evening.forgive("status of 401")
