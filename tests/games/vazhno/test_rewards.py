import pytest

from stolik.games.vazhno.characters import THING_LIMIT, Ally
from stolik.games.vazhno.rewards import AddQuest, AddReward, Buy, CompleteQuest, GiveReward, OfferTrade
from stolik.games.vazhno.story import Fact, Goods, Price, Quest, Reward, Threat, Trade
from stolik.games.vazhno.threats import AddNegativeLine, AddThreat

EVERYTHING = Goods(strengthening=True, line="knight", ally="Squire", fact="The gate is open", thing="Sword")


@pytest.mark.rule("vazhno", "gm-reward")
def test_a_reward_is_money_treasure_tokens_or_a_line(table):
    table.do(AddReward(name="Chest", gives=Goods(money=30, thing="Ruby", tokens=2, line="rich")))
    table.do(GiveReward(reward=table.newest(Reward).id, heroes=("aya",)))
    aya = table.aya
    assert (aya.money, aya.things, aya.tokens, aya.lines[3].text, aya.pool) == (30, ("Ruby",), 8, "rich", 7)
    assert (table.bor.money, table.names(Reward)) == (0, [])
    table.gm_refused(GiveReward(), "gm-reward")


@pytest.mark.rule("vazhno", "gm-quest")
def test_a_quest_pays_clears_its_line_and_ends_its_threat_once(table):
    table.do(AddThreat(name="Plague", serious=True))
    table.do(AddNegativeLine(text="Wanted", on=("aya",), permanent=True))
    plague, boss = table.newest(Threat), table.foe(6)
    table.do(AddQuest(name="Cure", parts=(boss.id,), reward=Goods(money=5), clears="wanted", ends=plague.id))
    complete = CompleteQuest(quest=table.newest(Quest).id)
    table.do(complete)
    assert (table.aya.money, table.bor.money, table.aya.negative_lines, table.names(Threat)) == (5, 5, (), [])
    table.gm_refused(complete, "gm-quest")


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


@pytest.mark.rule("vazhno", "gm-quest")
@pytest.mark.parametrize(
    ("line", "clears", "erased"),
    [("чёрная метка", "Черная  метка", True), ("черная метка", "ЧЁРНАЯ метка", True), ("бой", "бои", False)],
)
def test_a_quest_finds_its_line_with_or_without_the_dots_or_says_that_it_did_not(table, line, clears, erased):
    table.do(AddNegativeLine(text=line, on=("aya",), permanent=True))
    table.do(AddQuest(name="Cure", clears=clears))
    assert bool(table.view().own.story[0].in_vain) != erased
    table.do(CompleteQuest(quest=table.newest(Quest).id))
    assert (not table.aya.negative_lines, "nothing to erase" not in table.log(table.ann)) == (erased, erased)
