from stolik.games.drd2 import game
from tests.games.drd2.tables import rule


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
