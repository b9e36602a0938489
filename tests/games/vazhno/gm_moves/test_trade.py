import pytest

from stolik.games.vazhno.characters.sheet import THING_LIMIT
from stolik.games.vazhno.gm_moves.allies import Ally
from stolik.games.vazhno.gm_moves.facts import Fact
from stolik.games.vazhno.gm_moves.quests import AddQuest, CompleteQuest, Quest
from stolik.games.vazhno.gm_moves.rewards import Goods
from stolik.games.vazhno.gm_moves.trade import Buy, OfferTrade, Price, Trade

EVERYTHING = Goods(strengthening=True, line="knight", ally="Squire", fact="The gate is open", thing="Sword")


def offered(table, price, gives=EVERYTHING):
    table.do(OfferTrade(name="Deal", gives=gives, price=price))
    return Buy(hero="aya", trade=table.newest(Trade).id)


@pytest.mark.rule("vazhno", "gm-trade")
def test_a_trade_pays_and_gives_everything(table):
    table.edit(table.aya, money=10)
    buy = offered(table, Price(tokens=2, money=7, line="Elf"))
    assert "The gate is open" not in repr(table.view(table.ann)) + table.log(table.ann)
    table.do(buy, table.ann)
    aya = table.aya
    assert (aya.tokens, aya.money, aya.strengthened, aya.things, aya.lines[3].text) == (
        4,
        3,
        1,
        ("Sword",),
        "knight",
    )
    assert [table.names(kind) for kind in (Ally, Fact, Trade)] == [["Squire"], ["The gate is open"], []]


@pytest.mark.parametrize("price", [Price(tokens=7), Price(tokens=1, money=1), Price(tokens=1, line="dwarf")])
def test_a_trade_that_cannot_be_paid_in_full_does_not_happen(table, price):
    table.refuses(offered(table, price), "gm-trade")


def test_a_trade_waits_for_its_quest(table):
    table.do(AddQuest(name="Errand"))
    quest = table.newest(Quest)
    buy = offered(table, Price(quest=quest.id))
    table.refuses(buy, "gm-trade")
    table.do(CompleteQuest(quest=quest.id))
    table.do(buy, table.ann)
    assert table.aya.things == ("Sword",)


def test_a_trade_whose_goods_do_not_fit_does_not_happen(table):
    table.edit(table.aya, things=("Pebble",) * THING_LIMIT)
    table.refuses(offered(table, Price(tokens=1)), "gm-trade")
