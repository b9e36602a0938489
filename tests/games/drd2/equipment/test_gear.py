import pytest

from stolik.core import replace
from stolik.core.commands.settings import Configure
from stolik.games.drd2.characters.sheet_lines import Activity, Item
from stolik.games.drd2.conflict.rounds import NextRound
from stolik.games.drd2.equipment.consumables import Consume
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
