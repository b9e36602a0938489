import pytest

from stolik.games.drd2.equipment.traps import SpringTrap, Trap, TrapObject
from tests.games.drd2.tables import rule


def pit(table, **fields):
    table.put(Trap(id="pit", name="Pit", strong="Buried", weak="Bruised", hidden=True, **fields))


@rule("traps")
@pytest.mark.parametrize(
    ("strength", "dice", "then", "effect", "threat"),
    [
        (5, [6, 6], None, "Bruised", 3),
        (5, [1, 1], "exhaust", "Bruised", 3),
        (5, [1, 1], "accept", "Buried", 3),
        (4, [1, 1], "accept", "Bruised", 3),
        (4, [6, 6], None, "no effect", 2),
    ],
)
def test_strength_against_the_limit_decides_the_effect(table, strength, dice, then, effect, threat):
    pit(table, strength=strength)
    table.do(SpringTrap(trap="pit"))
    table.answer("roll", table.ann, dice)
    if then:
        table.answer(then, table.ann)
    assert effect in table.log(table.ann)
    assert (table["hero"].threat, table.rolls) == (threat, [])


@rule("traps")
@pytest.mark.parametrize(("searching", "exposed"), [(True, False), (False, True)])
def test_a_challenge_to_notice_it_comes_first(table, searching, exposed):
    pit(table, exposed=exposed)
    table.do(SpringTrap(trap="pit", searching=searching))
    assert "Pit" not in table.log(table.ann) + table.card(table.ann)
    missed = table.fork()
    table.answer("roll", table.ann, [5, 4])
    assert (table["hero"].threat, table.rolls, table.view(table.ann).own.traps[0].name) == (2, [], "Pit")
    missed.answer("decline", table.ann)
    assert "to resist (Body) · Pit" in missed.card()


@rule("traps")
@pytest.mark.parametrize("saved_without_the_limit", [False, True])
def test_strength_meets_the_limit_as_it_was_when_the_trap_sprang(table, saved_without_the_limit):
    pit(table, strength=4)
    table.do(SpringTrap(trap="pit"))
    if saved_without_the_limit:
        table.edit(table.rolls[0], limit=None)
    table.answer("roll", table.ann, [1, 1])
    table.answer("scar", table.ann)
    assert "no effect" in table.log(table.ann)
    assert (table["hero"].limit("body"), table["hero"].threat) == (4, 2)


def test_a_trap_for_one_does_not_catch_two(table):
    pit(table)
    with table.refusing("traps"):
        table.do(SpringTrap(trap="pit", targets=("hero", "wolf")))


@rule("object-resistance")
@pytest.mark.parametrize(
    ("resistance", "thing", "effect"),
    [(1, "Paper", "Buried"), (6, "Wattle", "Buried"), (7, "Log", "Bruised"), (16, "Stone", "Bruised")],
)
def test_a_things_resistance_is_its_limit(table, resistance, thing, effect):
    pit(table, strength=6)
    table.do(TrapObject(trap="pit", resistance=resistance))
    assert thing in table.log()
    assert effect in table.log()
