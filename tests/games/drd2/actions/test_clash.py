import pytest

from stolik.core import GM_SEAT
from stolik.core.commands.pieces import Conceal, SitOut
from stolik.games.drd2 import game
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


def against_three(table, mine, *theirs):
    table.add_creature("cub")
    table.add_creature("dam")
    table.act("hero", "wolf", dice=mine)
    for who, dice in zip(("cub", "dam", "wolf"), theirs, strict=True):
        table.answer("counter", who=who, dice=dice)
    while "go-on" in table.options():
        table.answer("go-on")


@rule("many-defenders")
def test_the_actor_pays_once_for_each_defender_who_won(table):
    against_three(table, [3, 3], [6, 6], [1, 1], [5, 5])
    table.answer("exhaust", table.ann)
    assert table["hero"].body_left == 3
    table.answer("exhaust", table.ann)
    assert (table["hero"].body_left, table.rolls) == (1, [])


@rule("many-defenders")
def test_one_payment_among_the_defenders_is_enough(table):
    against_three(table, [6, 6], [1, 1], [1, 2], [1, 3])
    table.answer("accept", who="wolf")
    table.answer("exhaust", who="cub")
    assert (table.pool, table.rolls) == (6, [])


@rule("many-defenders")
def test_the_reference_marks_each_target_answering_for_itself_as_a_ruling():
    assert {each.slug: each.basis for each in game.rules}["many-defenders"] == ("text", "ruling")


@rule("rozsahle")
def test_each_of_many_targets_answers_for_itself(table):
    table.add_creature("cub")
    table.add_creature("dam")
    table.act("hero", "wolf", "cub", "dam", dice=[4, 4])
    assert table["hero"].body_left == 4
    table.answer("counter", who="wolf", dice=[1, 1])
    table.answer("counter", who="cub", dice=[1, 2])
    table.answer("allow", who="dam")
    table.answer("exhaust", who="wolf")
    table.answer("accept", who="cub")
    table.answer("raise", table.ann)
    assert [table[who].threat for who in ("wolf", "cub", "dam")] == [2, 3, 3]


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
