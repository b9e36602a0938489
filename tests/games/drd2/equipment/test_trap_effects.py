import pytest

from stolik.core import effects_on, replace
from stolik.games.drd2.abilities.patterns import deed
from stolik.games.drd2.abilities.patterns import rule as on
from stolik.games.drd2.actions.sides import Approach
from stolik.games.drd2.conflict.rounds import EndConflict
from stolik.games.drd2.equipment.crafting import Craft, MakeTrap
from stolik.games.drd2.equipment.trap_effects import TrapEffect
from stolik.games.drd2.equipment.traps import SpringTrap, Trap, TrapDesign
from stolik.games.drd2.magic.spells import PassTime
from tests.games.drd2.rules import choice, example, give, price
from tests.games.drd2.tables import SWORD, rule


def spring(table, *, searching=False, **fields):
    table.put(Trap(id="pit", name="Pit", **{"strength": 5} | fields))
    table.do(SpringTrap(trap="pit", searching=searching))


@rule("trap-effects")
@pytest.mark.parametrize(
    ("dice", "limit", "damaged", "out"), [([1, 1], 3, False, True), ([6, 6], 5, True, False)]
)
def test_only_the_effect_that_is_earned_is_applied(table, dice, limit, damaged, out):
    table.change("hero", items=(SWORD,))
    strong, weak = TrapEffect(harms=("scar", "out"), level=2), TrapEffect(harms=("damage",))
    spring(table, strong_does=strong, weak_does=weak)
    table.answer("roll", table.ann, dice)
    if table.rolls:
        table.answer("accept", table.ann)
    hero = table["hero"]
    assert (hero.limit("body"), hero.items[0].damaged, hero.out, hero.threat) == (limit, damaged, out, 3)


@rule("trap-effects")
@pytest.mark.parametrize(("until", "end"), [("conflict", EndConflict()), ("dusk", PassTime())])
def test_a_penalty_is_named_on_rolls_until_its_time_is_up(table, until, end):
    table.fight("hero", "wolf")
    spring(table, strong_does=TrapEffect(harms=("nepresne",), until=until))
    table.answer("decline", table.ann)
    later = table.fork()
    table.act("hero", dice=[6, 1, 5])
    table.answer("reveal")
    assert "= 8" in table.card()
    assert "Imprecisely, Pit" in table.card()
    later.do(end)
    assert not effects_on(later.state, "hero")


@rule("trap-effects")
def test_a_trap_can_force_an_action(table):
    table.fight("hero", "wolf")
    spring(table, strong_does=TrapEffect(harms=("action",)))
    table.answer("decline", table.ann)
    assert (table["hero"].footing.acted, "Test (Body) · Pit" in table.card()) == (True, True)


@rule("trap-properties")
@pytest.mark.parametrize(
    ("special", "searching", "edge", "paid"),
    [
        ("fast", False, -1, {}),
        ("fast", True, 0, {}),
        ("concealed", True, -1, {}),
        ("concealed", False, 0, {}),
        ("stubborn", False, 0, {"Body": 1}),
    ],
)
def test_properties_count_in_odds_and_prices(table, special, searching, edge, paid):
    spring(table, searching=searching, properties=(special,))
    roll = choice(table, "roll", "hero", table.ann)
    assert roll.command.forecast(table.state, table.ann).args[0] == edge
    assert price(roll.price) == paid


@rule("trap-properties")
def test_properties_cost_materials_and_a_treacherous_reusable_trap_strikes_harder_and_stays(table):
    table.change("hero", materials=12)
    make = MakeTrap(
        maker="hero", trap=TrapDesign(name="Jaws", strength=4, properties=("cunning", "reusable"))
    )
    assert price(make.price_tag(table.state, table.ann)) == {"Materials": 4 + 4 + 4}
    table.do(make, table.ann, [6, 6])
    table.do(SpringTrap(trap=table.state.one(Trap).id, targets=("wolf",)), table.ann)
    assert "Jaws: Treacherous, Reusable" in table.card()
    table.answer("decline")
    assert (table["wolf"].threat, table["hero"].materials, table.state.one(Trap).gone) == (4, 0, False)
    table.do(replace(make, makeshift=True), table.ann, [6, 6])
    assert table.state.all(Trap)[-1].properties == ()


@rule("abilities")
def test_tar_and_twine(table):
    table.change("hero", abilities=(example("Tar and Twine"),), materials=3, professions={"mastickar": 2})
    plain = MakeTrap(maker="hero", how=Approach(skill="mastickar"), trap=TrapDesign(name="Net", many=True))
    with table.refusing("trap-making"):
        table.do(plain, table.ann)
    make = replace(plain, how=replace(plain.how, ability="Tar and Twine"))
    with table.refusing("abilities"):
        table.do(Craft(maker="hero", how=make.how, item=SWORD), table.ann)
    assert price(make.price_tag(table.state, table.ann)) == {"Materials": 3, "Soul": 1}
    table.do(make, table.ann, [5, 3])
    assert "= 10" in table.log()
    assert "Tar and Twine" in table.log()
    assert (table["hero"].materials, table["hero"].soul_left, table.state.one(Trap).many) == (0, 4, True)


@rule("abilities")
def test_makeshift_materials_count_as_real_for_one_soul_each(table):
    give(table, "hero", on("crafting", deed("improvise"), optional=True))
    how = Approach(skill="soul", ability="Gift")
    make = MakeTrap(maker="hero", how=how, trap=TrapDesign(name="Net", many=True), makeshift=True)
    assert price(make.price_tag(table.state, table.ann)) == {"Soul": 3 + 1}
    table.do(make, table.ann, [6, 6])
    assert (table["hero"].soul_left, table.state.one(Trap).strength) == (1, 3)
    with table.refusing("abilities"):
        table.do(make, table.ann)
    table.do(Craft(maker="hero", how=how, item=replace(SWORD, price=15, makeshift=True)), table.ann, [6, 6])
    assert (table["hero"].soul_left, table["hero"].items[0].works) == (0, True)


@rule("abilities")
def test_a_product_gets_a_property_and_materials_are_saved(table):
    better = (deed("add-property", "quality"), deed("add-property", "fast"), deed("save-materials", amount=1))
    give(table, "hero", on("crafting", *better), materials=9)
    table.do(Craft(maker="hero", item=replace(SWORD, price=60)), table.ann, [6, 6])
    assert (table["hero"].materials, table["hero"].items[0].quality) == (9 - (3 - 1), True)
    table.do(MakeTrap(maker="hero", trap=TrapDesign(name="Dart")), table.ann, [6, 6])
    assert (table["hero"].materials, table.state.one(Trap).properties) == (7 - (3 - 1), ("fast",))
