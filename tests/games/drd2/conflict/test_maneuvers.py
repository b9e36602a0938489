import pytest

from stolik.core.commands.settings import Configure
from stolik.games.drd2.characters.abilities import Activate
from stolik.games.drd2.characters.sheet_lines import Ability, Effect
from stolik.games.drd2.conflict.rounds import StartConflict
from tests.games.drd2.tables import SWORD, rule


def gifted(table, **ability):
    table.change("hero", abilities=(Ability(name="Gift", **ability),))


@rule("maneuver-cost")
def test_a_second_maneuver_needs_nadani(table):
    talented = table.fork()
    table.clash("hero", "wolf", [6, 6, 1], [1, 1], presne=True)
    assert table.options(table.ann) == []
    with table.refusing("maneuver-cost"):
        table.force("hero", "mocne", table.ann)
    table.add_creature("cub")
    with table.refusing("maneuver-cost"):
        table.act("hero", "wolf", "cub", how={"presne": True})
    gifted(talented, nadani=True)
    talented.clash("hero", "wolf", [6, 6, 1], [1, 1], presne=True)
    talented.answer("mocne")
    talented.answer("accept")
    assert talented["hero"].body_left == 3
    assert "lstive" not in talented.options()


@rule("presne")
def test_velmi_presne_adds_the_third_die_after_the_roll(table):
    plain = table.fork()
    plain.act("hero", dice=[1, 4])
    assert "third" not in plain.options()
    gifted(table, mistrovstvi="presne")
    table.act("hero", dice=[1, 4])
    table.answer("third", table.ann, dice=[3])
    assert "(1) [4] [3] +2 Fighter = 9 · Target 9 → Success" in table.card()
    assert table["hero"].body_left == 4


@rule("mocne")
@pytest.mark.parametrize(("mastery", "price"), [(None, 3), ("mocne", 4)])
def test_mocne_raises_the_losers_price(table, mastery, price):
    gifted(table, mistrovstvi=mastery)
    table.clash("hero", "wolf", [6, 6], [1, 1])
    assert table.options_of("wolf") == []
    table.answer("mocne", table.ann)
    table.answer("exhaust")
    assert (table.pool, table["hero"].body_left) == (6 - price, 4)


@rule("lstive")
@pytest.mark.parametrize(("mastery", "threat"), [(None, 4), ("lstive", 5)])
def test_lstive_enlarges_the_consequence(table, mastery, threat):
    gifted(table, mistrovstvi=mastery)
    table.clash("hero", "wolf", [6, 6], [1, 1])
    assert "lstive" not in table.options()
    for option in ("go-on", "accept", "lstive", "raise"):
        table.answer(option)
    assert (table["wolf"].threat, table["hero"].body_left) == (threat, 4)


@rule("rychle")
def test_rychle_costs_soul_and_leaves_the_actions_maneuver(table):
    table.do(StartConflict())
    table.answer("rychle", table.ann, dice=[1, 6, 5])
    table.answer("initiative", dice=[5, 5])
    assert (table.view().own.up, table["hero"].soul_left) == ("hero", 4)
    table.act("hero", "wolf", how={"presne": True}, seat=table.ann)
    assert table["hero"].body_left == 4


@rule("rychle")
def test_velmi_rychle_is_decided_after_the_roll(table):
    gifted(table, mistrovstvi="rychle")
    table.do(StartConflict())
    table.answer("initiative", table.ann, dice=[1, 4])
    assert table["hero"].soul_left == 5
    table.answer("hasten", table.ann, dice=[6])
    table.answer("initiative", dice=[4, 5])
    assert (table["hero"].footing.initiative, table["hero"].soul_left) == (10, 4)


@rule("penalties")
def test_each_penalty_hinders_and_forbids_its_maneuver(table):
    with table.refusing("penalties"):
        table.act("hero", how={"presne": True, "penalties": ("nepresne",)})
    table.change("wolf", threat=3)
    table.clash("hero", "wolf", [6, 5, 4], [1, 1], penalties=("nepresne", "chabe", "hloupe"))
    assert "(6) [5] [4]" in table.card()
    assert "+3 Threat −1 Feebly = 2" in table.card()
    table.answer("accept")
    assert table.options() == ["calm", "advantage", "ease", "nothing"]
    table.answer("nothing")
    table.change("hero", effects=(Effect(name="Drowsy", grants="pomalu"),))
    table.do(StartConflict())
    assert table.options(table.ann) == ["initiative"]
    table.answer("initiative", table.ann, dice=[6, 2, 1])
    assert "(6) [2] [1] = 3" in table.card()


@rule("abilities")
def test_an_ability_applies_to_its_activities_and_costs_its_activation(table):
    gifted(table, zbehlost="presne", activities=("bojovnik",))
    table.act("hero", how={"skill": "bojovnik", "presne": True})
    assert table["hero"].body_left == 5
    table.act("hero", how={"skill": "body", "presne": True})
    assert table["hero"].body_left == 4
    gifted(table, zbehlost="presne", cost=2)
    table.act("hero", how={"presne": True})
    assert table["hero"].body_left == 3
    table.act("hero", how={"presne": True, "ability": "Gift"})
    assert table["hero"].body_left == 1
    table.do(Activate(character="hero", ability=0), table.ann)
    assert table["hero"].soul_left == 3


@rule("quick-game")
def test_the_quick_game_leaves_only_obrana(table):
    gifted(table, mistrovstvi="presne")
    table.change("hero", items=(SWORD,))
    table.do(Configure(option="quick_game", value="yes"))
    with table.refusing("quick-game"):
        table.act("hero", how={"presne": True})
    with table.refusing("quick-game"):
        table.do(Activate(character="hero", ability=0))
    table.fight("hero", "wolf")
    table.clash("hero", "wolf", [1, 1], [6, 6])
    table.answer("exhaust", table.ann)
    table.act("wolf", "hero")
    table.answer("counter", table.ann)
    assert table.rolls[0].defenders[0].maneuvers == ("obrana",)
