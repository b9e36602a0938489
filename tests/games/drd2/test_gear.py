import pytest

from stolik.core import replace
from stolik.core.settings import Configure
from stolik.games.drd2.belongings import Buy, Consume
from stolik.games.drd2.conflicts import NextRound
from stolik.games.drd2.crafting import Craft, Repair
from stolik.games.drd2.entries import Activity, Item
from stolik.games.drd2.magic import DrawSigil
from stolik.games.drd2.money import BuyMaterials, Trade
from tests.games.drd2.tables import ARMOUR, PLATE, SWORD, rule


@rule("load")
@pytest.mark.parametrize(
    ("items", "baggage", "difficulty"),
    [((), "light", 0), ((ARMOUR,), "medium", 1), ((ARMOUR,), "heavy", 2), ((PLATE,), "medium", 2)],
)
def test_the_heavier_of_armour_and_baggage_hampers_shooting_but_not_fencing(
    table, items, baggage, difficulty
):
    table.change("hero", items=(SWORD, Item(name="Bow", kind="bow"), *items), baggage=baggage)
    table.act("hero", how={"skill": "Sword"})
    assert table["hero"].body_left == 5
    table.act("hero", how={"skill": "Bow"})
    assert table["hero"].body_left == 5 - difficulty


@rule("quality")
def test_quality_lightens_armour_and_cheapens_exhaustion(table):
    table.change("hero", threat=3, items=(replace(PLATE, quality=True), replace(SWORD, quality=True)))
    table.act("hero", dice=[1, 1], how={"laden": True})
    assert table["hero"].body_left == 4
    table.answer("exhaust")
    assert table["hero"].body_left == 2


@rule("items")
def test_a_tool_allows_and_eases_its_own_activity(table):
    picking = Activity(name="Pick", tool="Picks", needs_tool=True)
    table.change("hero", activities=(picking,))
    with table.refusing("items"):
        table.act("hero", how={"skill": "Pick"})
    table.change("hero", items=(Item(name="Picks", kind="tool", amount=2),))
    table.act("hero", how={"skill": "Pick"}, difficulty=3)
    assert table["hero"].body_left == 4
    table.act("hero", how={"skill": "body"}, difficulty=3)
    assert table["hero"].body_left == 1


@rule("items")
def test_protection_discounts_its_attribute_and_has_a_drawback(table):
    table.change(
        "hero", items=(Item(name="Charm", kind="protective", attribute="soul", amount=1, drawback=2),)
    )
    table.clash("wolf", "hero", [6, 6], [1, 1], skill="soul")
    table.answer("go-on")
    table.answer("exhaust")
    table.act("hero", how={"laden": True})
    assert (table["hero"].soul_left, table["hero"].body_left) == (4, 3)


@rule("items")
def test_consumables_hold_resources_or_grant_an_ability(table):
    tonic, oil = (
        Item(name="Tonic", kind="consumable", amount=3),
        Item(name="Oil", kind="consumable", grants="presne"),
    )
    table.change("hero", body_left=3, items=(tonic, oil))
    table.do(Consume(character="hero", item=0), table.ann)
    table.do(Consume(character="hero", item=1), table.ann)
    table.act("hero", how={"presne": True})
    assert (table["hero"].body_left, table["hero"].items) == (5, (replace(tonic, amount=1),))


@rule("weapons")
@pytest.mark.parametrize(
    ("kind", "answers"),
    [
        *[(kind, ["mocne"]) for kind in ("blunt", "mechanical")],
        *[(kind, ["accept", "lstive"]) for kind in ("piercing", "thrown")],
    ],
)
def test_a_weapon_gives_its_maneuver_for_free(table, kind, answers):
    table.change("hero", body_left=0, items=(Item(name="Arm", kind=kind),))
    table.clash("hero", "wolf", [6, 6], [1, 1])
    for option in answers:
        table.answer(option)
    assert table.rolls[0].actor.maneuvers == (answers[-1],)


@rule("weapons")
def test_each_weapon_is_free_once_a_round(table):
    table.change("hero", items=(SWORD, Item(name="Shield", kind="shield")))
    table.fight("hero", "wolf")
    left = []
    for _ in range(2):
        table.act("hero", "wolf", how={"presne": True})
        table.act("wolf", "hero")
        table.answer("counter", table.ann)
        left.append(table["hero"].body_left)
    assert left == [5, 3]
    table.do(NextRound())
    table.change("hero", body_left=3)
    table.act("hero", "wolf", how={"presne": True})
    assert table["hero"].body_left == 3


@rule("weapon-length")
@pytest.mark.parametrize(
    ("option", "length", "reach", "longer"),
    [("no", 3, 0, False), ("yes", 3, 0, True), ("yes", 2, 0, False), ("yes", 2, 1, True)],
)
def test_the_longer_weapon_has_two_maneuvers_and_the_shorter_free_obrana(
    table, option, length, reach, longer
):
    table.do(Configure(option="weapon_length", value=option))
    table.change("hero", items=(replace(SWORD, length=length),))
    table.change("wolf", items=(SWORD,))
    table.fight("wolf", "hero")
    table.act("wolf", obvious=True)
    table.answer("nothing")
    table.act("hero", "wolf", dice=[6, 6, 6], how={"presne": True}, reach=reach)
    table.answer("counter", dice=[1, 1])
    assert ("mocne" in table.options(table.ann), table.pool) == (longer, 6 if longer else 5)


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


def test_a_second_potion_needs_no_other_name(table):
    tonic = Item(name="Tonic", kind="consumable", amount=3)
    for _ in range(2):
        table.do(Buy(hero="hero", item=tonic), table.ann)
    assert table["hero"].items == (tonic, tonic)


def test_what_an_offer_makes_is_named_in_every_language(table):
    table.change("hero", materials=5)
    (sigil,) = [offer.command for offer in table.offers(table.ann) if isinstance(offer.command, DrawSigil)]
    table.do(sigil, table.ann)
    assert "Tábor" in table.log(table.ann, "cs")
