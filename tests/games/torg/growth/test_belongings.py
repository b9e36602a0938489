import pytest

from stolik.games.torg.characters.editing import WriteEntry
from stolik.games.torg.characters.gear import Item
from stolik.games.torg.growth.belongings import CountItem, CountMoney

pytestmark = pytest.mark.rule("torg", "belongings")


def test_money_comes_and_goes_and_never_below_0(fight):
    fight.do(CountMoney(character="aya", amount=1000), fight.ann)
    fight.do(CountMoney(character="aya", amount=250, spend=True), fight.ann)
    assert fight.aya.money == 750
    fight.refuses(CountMoney(character="aya", amount=751, spend=True), "belongings")


def test_plain_gear_is_counted(fight):
    fight.do(WriteEntry(character="aya", entry=Item(name="Flare", count=2)), fight.ann)
    fight.do(CountItem(character="aya", index=0, by=-2), fight.ann)
    assert fight.aya.items == (Item(name="Flare", count=0),)
    fight.refuses(CountItem(character="aya", index=0, by=-1), "belongings")


@pytest.mark.parametrize(("count", "disconnected"), [(1, True), (0, False)])
def test_plain_gear_above_the_axioms_disconnects_in_a_surge(fight, count, disconnected):
    fight.edit(fight.aya, items=(Item(name="Wand", axiom="magic", level=20, count=count),))
    fight.next_round(dice=[4] * count, heroes="surge")
    assert fight.aya.disconnected is disconnected
