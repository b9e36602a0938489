from stolik.core import replace
from stolik.games.drd2.characters.editing import WriteLine
from stolik.games.drd2.characters.sheet_lines import Scar
from tests.games.drd2.tables import SWORD, rule


@rule("creatures")
def test_a_limit_caps_one_exhaustion(table):
    table.change("wolf", body=3, sudba=8, threat=4)
    table.clash("hero", "wolf", [6, 6], [1, 1])
    table.answer("go-on")
    assert table.options() == ["accept"]
    with table.refusing("exhaustion"):
        table.force("wolf", "exhaust")


@rule("creatures")
def test_a_creature_is_out_when_its_scars_exceed_a_limit(table):
    table.do(WriteLine(character="wolf", scar=Scar(level=4)))
    assert (table["wolf"].limit("body"), table["wolf"].out) == (4, False)
    table.clash("hero", "wolf", [6, 6], [1, 1])
    for option in ("go-on", "accept", "wound"):
        table.answer(option)
    assert table["wolf"].out


@rule("creatures")
def test_vulnerability_and_invulnerability(table):
    table.change("hero", items=(replace(SWORD, nature="Silver"),))
    proof = table.fork()
    table.change("wolf", vulnerable="fire, silver")
    table.clash("hero", "wolf", [1, 6, 6], [1, 1])
    assert "+2 Threat +1 Mightily = 3" in table.card()
    table.answer("accept")
    table.answer("raise")
    assert (table["wolf"].threat, table["hero"].body_left) == (4, 5)
    proof.change("wolf", invulnerable="silver")
    proof.clash("hero", "wolf", [3, 6, 6], [1, 1])
    assert "[3] [6] (6)" in proof.card()
    assert "+2 Threat −1 Feebly = 1" in proof.card()
    proof.answer("accept")
    assert "raise" not in proof.options()


@rule("creatures")
def test_each_of_many_targets_keeps_its_own_nature(table):
    table.change("hero", items=(replace(SWORD, nature="silver"),))
    table.add_creature("wight", vulnerable="silver")
    table.add_creature("golem", invulnerable="silver")
    targets, prices = ("wolf", "wight", "golem"), []
    table.act("hero", *targets, dice=[6, 6])
    for who in targets:
        table.answer("counter", who=who, dice=[1, 1])
    for who in targets:
        paid = table.fork()
        paid.answer("exhaust", who=who)
        prices.append(paid[who].spent)
        table.answer("accept", who=who)
    table.answer("raise")
    assert prices == [2, 3, 1]
    assert [table[who].threat for who in targets] == [3, 4, 2]
