import pytest

from stolik.core import GM_SEAT
from stolik.core.commands.pieces import Conceal, SitOut
from tests.games.drd2.tables import rule


@rule("clash")
def test_the_loser_exhausts_for_a_draw_or_accepts_the_intent(table):
    table.clash("hero", "wolf", [6, 5], [2, 1], finish=True)
    table.answer("go-on")
    accepted = table.fork()
    table.answer("exhaust")
    assert (table.rolls, table.pool, table["wolf"].out) == ([], 4, False)
    accepted.answer("accept")
    assert (accepted["wolf"].spent, accepted["wolf"].out) == (0, True)


@rule("clash")
def test_a_counter_action_has_an_intent_too(table):
    table.act("wolf", "hero", dice=[1, 1])
    table.answer("counter:finish", table.ann, dice=[6, 6])
    table.answer("go-on")
    table.answer("accept")
    assert table["wolf"].out


def test_the_dice_stay_face_down_until_counter_actions_are_declared(table):
    table.act("wolf", "hero", dice=[6, 5])
    assert "[6]" not in table.card(table.ann) + table.card(GM_SEAT) + table.log(table.ann)
    table.answer("allow", table.ann)
    assert "[6] [5]" in table.card(table.ann)


@rule("unopposed")
@pytest.mark.parametrize(("dice", "offered"), [([3, 4], "raise"), ([3, 3], "exhaust")])
def test_an_action_that_nobody_counters_is_a_test(table, dice, offered):
    table.act("wolf", "hero", dice=dice)
    table.answer("allow", table.ann)
    assert offered in table.options_of("wolf")
    assert table.options(table.ann) == []


@rule("openness")
def test_numbers_are_open_until_the_gm_masks_them(table):
    def wolf_and_pool():
        own = table.view(table.ann).own
        return own.characters[1].sheet, own.sudba

    sheet, pool = wolf_and_pool()
    assert (sheet.threat, sheet.creature.characteristic, pool) == (2, 2, 6)
    table.do(Conceal(piece="wolf", masked=True))
    assert wolf_and_pool() == (None, None)
    table.clash("hero", "wolf", [6, 5], [2, 1])
    table.answer("go-on")
    assert "Threat" in table.card()
    assert "Threat" not in table.card(table.ann)
    assert "Wolf: [2] [1] +? Bonus → Loss" in table.card(table.ann)


def test_nobody_waits_for_a_loser_who_has_left(table):
    table.clash("wolf", "hero", [6, 5], [2, 1])
    table.answer("go-on")
    table.do(SitOut(actor="hero"))
    table.answer("skip")
    assert "advantage" in table.options_of("wolf")
