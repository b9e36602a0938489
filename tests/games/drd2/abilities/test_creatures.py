"""The patterns of creatures' abilities, as the rules give them."""

import pytest

from stolik.core import replace
from stolik.games.drd2.abilities.patterns import deed
from stolik.games.drd2.abilities.patterns import rule as on
from stolik.games.drd2.characters.sheet_lines import Item
from stolik.games.drd2.conflict.rounds import NextRound
from tests.games.drd2.rules import bill, choice, give, lasting, left, price, teach, use
from tests.games.drd2.tables import ARMOUR, SWORD, rule

pytestmark = rule("abilities")


@pytest.mark.parametrize(("answer", "out", "pool"), [("exhaust", False, 6 - 3), ("accept", True, 0)])
def test_one_that_always_resists_exhausts_against_what_it_did_not_counter(table, answer, out, pool):
    teach(table, "always-resists", "wolf")
    table.act("hero", "wolf", dice=[6, 6], how={"finish": True})
    table.answer("allow")
    table.answer("mocne")
    assert bill(table) == 2 + 1
    table.answer(answer)
    assert (table["wolf"].out, table.pool) == (out, pool)


def test_it_resists_only_in_its_attribute(table):
    teach(table, "always-resists", "wolf")
    table.act("hero", "wolf", dice=[6, 6], how={"finish": True, "attribute": "soul"})
    table.answer("allow")
    assert table["wolf"].out


@pytest.mark.parametrize("hidden", [False, True])
def test_against_the_unstoppable_only_scars_and_gear_pay(table, hidden):
    teach(table, "unstoppable", "wolf")
    table.change("wolf", hidden=hidden)
    table.change("hero", items=(ARMOUR,), threat=5, advantage=3)
    give(table, table.add_hero("friend").id, on("lending", deed("lend", "body")))
    table.act("wolf", "hero", dice=None if hidden else [6, 6])
    table.answer("roll" if hidden else "counter", who="hero", dice=[1, 1])
    if not hidden:
        table.answer("go-on")
    assert table.options() == ["scar", "accept"]
    assert "Only a new scar" in table.card(table.ann)
    with table.refusing("exhaustion"):
        table.force("hero", "scar", scar=1)
    table.answer("scar")
    # A price of 5 − 1 takes a scar of level 2.
    assert (table["hero"].scarred("body"), table["hero"].advantage) == (2, 3)


def test_a_leader_lowers_the_groups_threat_for_free(table):
    teach(table, "leader", "wolf")
    table.add_creature("cub", threat=4)
    table.act("wolf", dice=[6, 6], how={"skill": "influence"})
    cunning = table.fork()
    cunning.answer("lstive")
    assert "rally" not in cunning.options()
    table.answer("rally")
    assert ([table[who].threat for who in ("wolf", "cub", "hero")], table.pool) == ([1, 3, 2], 7)


def test_a_member_who_has_acted_defends_the_leader_and_no_other(table):
    teach(table, "leader", "wolf")
    table.add_creature("cub")
    table.fight("hero", "wolf", "cub")
    for who in ("wolf", "cub"):
        table.change(who, footing=replace(table[who].footing, acted=True))
    other = table.fork()
    other.act("hero", "cub", dice=[3, 3])
    assert other.options_of("wolf") == []
    table.act("hero", "wolf", dice=[3, 3])
    assert price(choice(table, "counter", "cub").price) == {"Fate": 1}


@pytest.mark.parametrize(
    ("weapon", "answers", "threat"),
    [
        (SWORD, ("exhaust",), 3),
        (SWORD, ("accept", "raise"), 3),
        (SWORD, ("accept", "advantage"), 2),
        (Item(name="Bow", kind="bow"), ("exhaust",), 2),
    ],
)
def test_it_spatters_when_it_exhausts_or_its_threat_rises(table, weapon, answers, threat):
    """The attacker's action is spent, so there is none left for the challenge."""
    teach(table, "spatter", "wolf")
    table.change("hero", items=(weapon,))
    table.fight("hero", "wolf")
    table.clash("hero", "wolf", [6, 6], [1, 1])
    for answer in ("go-on", *answers):
        table.answer(answer)
    assert (table["hero"].threat, table.rolls) == (threat, [])


@pytest.mark.parametrize(
    ("answer", "dice", "threat", "acted"), [("roll", [6, 6], 2, True), ("decline", None, 3, False)]
)
def test_evading_takes_the_action(table, answer, dice, threat, acted):
    failed = on("outcome", deed("threat", amount=1), when="outcome:failure")
    give(table, "wolf", on("use", deed("evade", "body", rules=(failed,)), to="foes"))
    table.fight("wolf", "hero")
    use(table, "wolf")
    table.answer(answer, dice=dice)
    assert (table["hero"].threat, table["hero"].footing.acted) == (threat, acted)


def test_each_sacrifice_makes_the_slayers_defence_dearer_for_the_round(table):
    table.change("hero", items=(Item(name="Shield", kind="shield"),))
    for rat in ("rat", "mouse"):
        teach(table, "sacrifice", table.add_creature(rat).id)
    table.fight("wolf", "hero", "rat", "mouse")
    for rat in ("rat", "mouse"):
        use(table, rat, target="hero")
    table.change("hero", footing=replace(table["hero"].footing, acted=True))
    table.act("wolf", "hero", dice=[1, 1])
    table.answer("counter", who="hero", dice=[6, 6])
    assert (table["rat"].out, table["mouse"].out, left(table)) == (True, True, (3, 5, 5))
    table.answer("accept")
    table.answer("nothing")
    table.do(NextRound())
    assert lasting(table, "hero") == []


def test_a_poison_that_is_not_resisted_raises_threat_in_each_round(table):
    poisoned = deed("effect", until="conflict", amount=1, rules=(on("round", deed("threat", amount=1)),))
    failed = on("outcome", poisoned, when="outcome:failure")
    give(table, "wolf", on("outcome", deed("challenge", "body", rules=(failed,)), to="target"))
    table.act("wolf", "hero", obvious=True)
    table.answer("nothing")
    table.answer("decline")
    table.fight("hero", "wolf")
    assert table["hero"].threat == 3
