import pytest

from stolik.core.commands.pieces import SitOut
from stolik.games.drd2.characters.sheet_lines import Item
from tests.games.drd2.tables import SWORD, rule


def won(table):
    table.clash("hero", "wolf", [6, 5], [2, 1])
    table.answer("go-on")
    table.answer("accept")


@rule("consequences")
@pytest.mark.parametrize(
    ("option", "who", "field", "value"),
    [
        ("raise", "wolf", "threat", 3),
        ("calm", "hero", "threat", 1),
        ("advantage", "hero", "advantage", 1),
        ("ease", "hero", "ease", 1),
    ],
)
def test_an_accepted_result_gives_one_thing(table, option, who, field, value):
    won(table)
    table.answer(option, table.ann)
    assert (getattr(table[who], field), table.rolls) == (value, [])


@rule("consequences")
def test_a_consequence_can_be_a_named_scar_damage_or_an_allys_relief(table):
    table.add_hero("ally", away=True)
    table.change("wolf", items=(Item(name="Collar"), SWORD))
    won(table)
    scarred, broken = table.fork(), table.fork()
    scarred.answer("wound", scar_name="Torn ear")
    assert [(scar.name, scar.attribute, scar.level) for scar in scarred["wolf"].scars] == [
        ("Torn ear", "body", 1)
    ]
    broken.answer("break", item="Sword")
    assert [item.damaged for item in broken["wolf"].items] == [False, True]
    table.do(SitOut(actor="ally", away=False))
    table.answer("calm", ally="ally")
    assert (table["ally"].threat, table["hero"].threat) == (1, 2)


def test_an_easier_next_action_is_used_once(table):
    table.change("hero", ease=1)
    table.act("hero", difficulty=2)
    assert (table["hero"].body_left, table["hero"].ease) == (4, 0)
