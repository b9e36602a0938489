from stolik.core import replace
from stolik.games.drd2.equipment.crafting import Craft, MakeTrap, Repair
from stolik.games.drd2.equipment.traps import SpringTrap, Trap, TrapDesign
from tests.games.drd2.tables import ARMOUR, SWORD, rule


@rule("crafting")
def test_crafting_takes_half_the_price_rounded_up(table):
    table.change("hero", materials=3, money=9)
    craft = Craft(maker="hero", item=replace(SWORD, price=45))
    table.do(craft, table.ann, [1, 1])
    table.answer("accept")
    assert (table["hero"].materials, table["hero"].money, table["hero"].items) == (3, 9, ())
    table.do(craft, table.ann, [6, 6])
    assert (table["hero"].materials, table["hero"].money, table["hero"].items) == (1, 6, (craft.item,))


@rule("crafting")
def test_a_makeshift_item_is_free_and_has_no_effect(table):
    table.do(Craft(maker="hero", item=replace(SWORD, price=45, makeshift=True)), table.ann, [6, 6])
    table.act("hero", how={"skill": "Sword", "presne": True})
    assert table["hero"].body_left == 4


@rule("item-damage")
def test_repair_is_a_test_that_load_hampers(table):
    table.change("hero", items=(replace(SWORD, damaged=True), ARMOUR))
    repair = Repair(maker="hero", item=0)
    table.do(repair, table.ann, [4, 4])
    table.answer("accept")
    assert table["hero"].items[0].damaged
    table.do(repair, table.ann, [5, 4])
    assert (table["hero"].items, table["hero"].soul_left) == ((SWORD, ARMOUR), 3)
    with table.refusing("item-damage"):
        table.do(repair, table.ann)


@rule("trap-making")
def test_a_fast_poison_for_many_takes_nine_materials(table):
    table.change("hero", materials=10)
    with table.refusing("trap-making"):
        table.do(MakeTrap(maker="hero", trap=TrapDesign(name="Poison", strength=6)), table.ann)
    poison = MakeTrap(maker="hero", trap=TrapDesign(name="Poison", strength=4, many=True), properties=1)
    table.do(poison, table.ann, [6, 6])
    assert (table["hero"].materials, table.state.one(Trap).strength) == (1, 4)
    with table.refusing("trap-making"):
        table.do(poison, table.ann)
    table.do(SpringTrap(trap=table.state.one(Trap).id, targets=("wolf",)), table.ann)
    assert table.state.one(Trap).gone
    assert "decline" in table.options_of("wolf")


def test_a_makeshift_trap_has_strength_one(table):
    table.do(
        MakeTrap(maker="hero", trap=TrapDesign(name="Snare", strength=4), makeshift=True), table.ann, [6, 6]
    )
    assert table.state.one(Trap).strength == 1
