import pytest

from stolik.games.drd2.characters.sheet_lines import Item
from stolik.games.drd2.equipment.money import Buy, BuyMaterials, Trade
from stolik.games.drd2.terms import coins
from stolik.i18n import say
from tests.games.drd2.tables import rule


@pytest.mark.parametrize(
    ("hellers", "said"),
    {
        0: "0 gr",
        3: "3 h",
        30: "3 gr",
        23: "2 gr 3 h",
        100: "1 du",
        103: "1 du 3 h",
        120: "1 du 2 gr",
        123: "1 du 2 gr 3 h",
    }.items(),
)
def test_a_sum_names_only_the_coins_that_it_has(hellers, said):
    assert say(coins(hellers)) == said


@rule("money")
def test_coins_buy_things_but_never_pay_for_exhaustion(table):
    table.do(Trade(hero="hero", gain=True, ducats=1, groschen=2, hellers=3), table.ann)
    table.do(BuyMaterials(hero="hero", count=2), table.ann)
    table.do(Buy(hero="hero", item=Item(name="Rope", price=100)), table.ann)
    assert (table["hero"].money, table["hero"].materials, len(table["hero"].items)) == (3, 2, 1)
    with table.refusing("money"):
        table.do(Trade(hero="hero", groschen=1), table.ann)
    table.change("hero", body_left=0, money=999)
    table.act("hero", dice=[1, 1])
    assert "exhaust" not in table.options()


def test_a_second_potion_needs_no_other_name(table):
    tonic = Item(name="Tonic", kind="consumable", amount=3)
    for _ in range(2):
        table.do(Buy(hero="hero", item=tonic), table.ann)
    assert table["hero"].items == (tonic, tonic)
