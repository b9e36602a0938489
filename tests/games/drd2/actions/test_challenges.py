"""What the GM says of a roll: whether load, armour, money and a characteristic count."""

import pytest

from stolik.core import Forbidden
from stolik.core.play import Amend
from stolik.games.drd2.actions.challenges import AskRoll
from stolik.games.drd2.characters.sheet_lines import Activity, Scar
from stolik.games.drd2.conflict.rounds import SetHazard
from stolik.games.drd2.equipment.traps import SpringTrap, Trap
from stolik.games.drd2.recovery.healing import Treat
from tests.games.drd2.tables import PLATE, rule


def ask(table, **gear):
    table.do(AskRoll(**gear))


def spring(table, **gear):
    table.put(Trap(id="trap", name="Trap", **gear))
    table.do(SpringTrap(trap="trap"))


def beset(table, **gear):
    table.do(SetHazard(hazard="Flood", **gear))
    table.fight("hero", "wolf")


@rule("load")
@rule("armour")
@pytest.mark.parametrize("challenge", [ask, spring, beset])
@pytest.mark.parametrize(("gear", "left"), [({}, 8), ({"laden": True}, 6), ({"unprotected": True}, 6)])
def test_a_challenge_says_whether_load_and_armour_count(table, challenge, gear, left):
    """Of 9 Tělo, Threat 3 takes 1 through plate. Its load takes 2 more, and so does its being no help."""
    table.change("hero", items=(PLATE,), threat=3, body=9, body_left=9)
    challenge(table, **gear)
    table.answer("roll", table.ann, [1, 1])
    table.answer("exhaust", table.ann)
    assert table["hero"].body_left == left


@rule("load")
@pytest.mark.parametrize(("attribute", "left"), [("body", 3), ("soul", 5), ("influence", 5)])
def test_load_hampers_healing_the_body_only(table, attribute, left):
    nursing = Activity(name="Nursing", attribute="soul", laden=True)
    table.change("hero", items=(PLATE,), activities=(nursing,))
    table.add_hero("ally", scars=(Scar(attribute=attribute),))
    table.do(Treat(healer="hero", patient="ally", scar=0))
    table.answer("in-time")
    table.answer("roll", table.ann, [6, 6])
    assert (table["hero"].soul_left, table["ally"].scars[0].treated) == (left, True)


@rule("money")
def test_a_groschen_is_a_resource_where_the_gm_allows_it(table):
    table.change("hero", money=45, threat=3)
    table.act("hero", how={"skill": "influence"}, dice=[1, 1], seat=table.ann)
    with table.refusing("money"):
        table.answer("exhaust", table.ann, groschen=1)
    table.answer("allow-money")
    mixed = table.fork()
    table.answer("money", table.ann)
    assert (table["hero"].money, table["hero"].influence_left) == (15, 5)
    with mixed.refusing("money"):
        mixed.answer("money", mixed.ann, groschen=5)
    mixed.answer("money", mixed.ann, groschen=1)
    assert (mixed["hero"].money, mixed["hero"].influence_left) == (35, 3)


@rule("money")
def test_the_gm_allows_money_beforehand_or_by_amending(table):
    table.change("hero", money=20)
    with pytest.raises(Forbidden):
        table.act("hero", money=True, seat=table.ann)
    table.act("hero", dice=[1, 1], seat=table.ann)
    assert "money" not in table.options(table.ann)
    table.do(Amend(terms={"money": True}))
    assert "money" in table.options(table.ann)
    table.undo()
    table.do(AskRoll(money=True))
    table.answer("roll", table.ann, [1, 1])
    assert "money" in table.options(table.ann)


@rule("skills")
def test_a_wolf_has_no_reserved_skill_unless_the_gm_says_so(table):
    table.do(AskRoll(who=("wolf",), challenge=False, profession="zarikavac", reserved=True))
    assert table.options() == ["decline"]
    table.do(Amend(terms={"skilled": True}))
    table.answer("roll", dice=[4, 3])
    assert "+2 Characteristic = 9" in table.card()


@rule("skills")
def test_the_gm_says_when_a_characteristic_does_not_apply(table):
    table.do(AskRoll(who=("wolf",)))
    table.answer("roll", dice=[4, 3])
    assert table.rolls == []
    table.do(Amend(terms={"skilled": False}))
    assert "[4] [3] = 7" in table.card()


@rule("test")
def test_a_test_needs_nine_or_exhaustion(table):
    table.act("hero", dice=[3, 4])
    assert "advantage" in table.options(table.ann)
    table.answer("nothing")
    table.act("hero", dice=[3, 3])
    assert "advantage" not in table.options(table.ann)
    table.answer("exhaust", table.ann)
    assert table["hero"].body_left == 3
    assert "advantage" in table.options(table.ann)


@rule("challenge")
def test_a_challenge_is_passed_paid_off_or_lands(table):
    table.do(AskRoll(attribute="soul"))
    table.answer("roll", table.ann, dice=[4, 5])
    assert table.rolls == []
    table.do(AskRoll(attribute="soul", threat=3))
    table.answer("roll", table.ann, dice=[4, 4])
    table.answer("exhaust", table.ann)
    assert (table["hero"].soul_left, table.rolls) == (2, [])
    table.do(AskRoll())
    table.answer("decline", table.ann)
    assert table.options(table.ann) == []
    table.answer("raise")
    assert table["hero"].threat == 4
