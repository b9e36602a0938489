import pytest

from stolik.core import replace, say
from stolik.core.commands.pieces import Adjust
from stolik.core.commands.settings import Configure
from stolik.games.drd2.actions.challenges import AskRoll
from stolik.games.drd2.characters.sheet_lines import Scar
from stolik.games.drd2.conflict.rounds import EndConflict
from tests.games.drd2.tables import ARMOUR, PLATE, SWORD, rule

FINE_SWORD = replace(SWORD, quality=True)


def lose(table, maneuver="go-on", **how):
    table.clash("wolf", "hero", [6, 6], [1, 1], **how)
    table.answer(maneuver)


@rule("exhaustion")
def test_the_price_is_itemised(table):
    table.change("hero", threat=3, items=(ARMOUR, FINE_SWORD))
    lose(table, "mocne")
    assert "exhaustion (Body): +3 Threat +1 Mightily −1 Mail (−1 Sword (quality)) = 3" in table.card()
    table.answer("exhaust", table.ann)
    assert table["hero"].body_left == 2


@rule("exhaustion")
def test_a_clash_is_paid_in_the_winners_attribute(table):
    table.change("hero", items=(PLATE,))
    table.act("wolf", "hero", dice=[6, 6], how={"skill": "influence"})
    table.answer("counter", dice=[1, 1], skill="bojovnik")
    table.answer("go-on")
    table.answer("exhaust")
    assert (table["hero"].body_left, table["hero"].influence_left) == (5, 3)


@rule("exhaustion")
@pytest.mark.parametrize(("option", "threat"), [("no", 2), ("yes", 3)])
def test_exhaustion_may_raise_threat(table, option, threat):
    table.do(Configure(option="exhaustion_raises_threat", value=option))
    lose(table)
    table.answer("exhaust")
    assert (table["hero"].threat, table["hero"].body_left) == (threat, 3)


def test_a_payment_that_cannot_be_made_is_neither_offered_nor_taken(table):
    table.change("hero", body_left=1)
    lose(table)
    assert table.options(table.ann) == ["scar", "accept"]
    with table.refusing("exhaustion"):
        table.force("hero", "exhaust", table.ann)
    with table.refusing("exhaustion"):
        table.force("hero", "scar", table.ann, scar=0)


@rule("armour")
@pytest.mark.parametrize(("armour", "threat", "price"), [(ARMOUR, 3, 2), (PLATE, 3, 1), (PLATE, 1, 1)])
def test_armour_discounts_down_to_one(table, armour, threat, price):
    table.change("hero", threat=threat, items=(armour,))
    lose(table)
    table.answer("exhaust")
    assert table["hero"].body_left == 5 - price


@rule("scar")
def test_a_scar_is_spent_first_and_lowers_the_limit_after(table):
    table.change("hero", soul=4, soul_left=1, threat=4)
    table.act("hero", dice=[1, 1], how={"skill": "soul"})
    table.answer("scar", table.ann, scar_name="Dread")
    hero = table["hero"]
    assert (hero.soul_left, hero.limit("soul")) == (0, 3)
    assert hero.scars == (Scar(name="Dread", attribute="soul", level=1),)
    assert "3 from the scar + 1 Soul" in table.card()


@rule("scar")
def test_a_scar_serves_one_action_and_is_taken_once_in_it(table):
    table.change("hero", body_left=0)
    table.act("hero", dice=[1, 1], how={"scar": 1}, difficulty=1)
    assert table.options(table.ann) == ["exhaust", "accept"]
    with table.refusing("scar"):
        table.force("hero", "exhaust", scar=1)
    table.answer("accept")
    table.answer("nothing")
    table.act("hero", dice=[1, 1])
    assert table.options(table.ann) == ["scar", "accept"]
    with table.refusing("scar"):
        table.force("hero", "scar", scar=5)


@rule("attributes")
def test_resources_stay_within_the_scarred_limit(table):
    table.change("hero", scars=(Scar(attribute="body", level=2),))
    table.do(Adjust(record="hero", counter="body_left", by=9))
    table.do(Adjust(record="hero", counter="soul_left", by=-9))
    hero = table["hero"]
    assert (hero.body_left, hero.soul_left, hero.influence_left) == (3, 0, 5)


@rule("advantage")
def test_advantage_pays_for_any_attribute_and_ends_with_the_conflict(table):
    table.change("hero", advantage=3)
    table.act("hero", dice=[1, 1], how={"skill": "influence"})
    thrifty = table.fork()
    thrifty.answer("exhaust", keep_advantage=True)
    assert (thrifty["hero"].advantage, thrifty["hero"].influence_left) == (3, 3)
    table.answer("exhaust")
    assert (table["hero"].advantage, table["hero"].influence_left) == (1, 5)
    table.do(EndConflict())
    assert table["hero"].advantage == 0


@rule("item-damage")
@pytest.mark.parametrize(("sword", "left"), [(SWORD, 2), (FINE_SWORD, 4)])
def test_damaging_an_item_gives_resources_once(table, sword, left):
    """At Threat 4: a plain sword gives 1 of 4; a fine one takes 1 off, and gives 2 of the 3."""
    table.change("hero", threat=4, items=(sword,))
    lose(table)
    table.answer("damage")
    assert (table["hero"].body_left, table["hero"].items[0].damaged) == (left, True)
    lose(table)
    assert "quality" not in table.card()
    with table.refusing("item-damage"):
        table.force("hero", "scar", damage=[0])


def test_a_scar_and_gear_pay_together_when_neither_is_enough(table):
    table.change("hero", threat=8, body_left=0, items=(SWORD,))
    lose(table)
    assert table.options(table.ann) == ["damage:all", "accept"]
    table.answer("damage")
    assert (table["hero"].limit("body"), table["hero"].items[0].damaged) == (0, True)


@rule("armour")
@pytest.mark.parametrize(("how", "price"), [({}, 1), ({"laden": True}, 3), ({"unprotected": True}, 3)])
def test_armour_discounts_a_test_unless_it_is_out_of_its_proper_use(table, how, price):
    table.change("hero", threat=3, items=(PLATE,))
    table.act("hero", dice=[1, 1], how=how)
    before = table["hero"].body_left
    assert ("damage:0" in table.options()) == (not how)
    table.answer("exhaust")
    assert before - table["hero"].body_left == price


def test_a_button_names_what_is_given_up_and_counts_the_rest(table):
    table.change("hero", threat=4, items=(SWORD,))
    lose(table)
    assert [say(choice.label, "en") for choice in table.choices()] == [
        "Exhaust: 4 Body",
        "Take a level 1 scar + 1 Body",
        "Damage: Sword + 3 Body",
        "Accept",
    ]


@rule("scar")
def test_a_scar_pays_a_difficulty_that_resources_cannot(table):
    table.change("hero", body_left=0)
    table.do(AskRoll(difficulty=4))
    table.answer("roll", table.ann, [6, 6])
    assert (table["hero"].limit("body"), table.rolls) == (3, [])


@pytest.mark.parametrize(("scars", "chosen"), [(1, "scar"), (2, "accept")])
def test_a_simulated_hero_yields_rather_than_lose_over_half_of_a_limit(table, scars, chosen):
    table.change("hero", body_left=0, scars=(Scar(level=scars),))
    lose(table)
    (roll,) = table.rolls
    assert table.game.tactics.choose(table.state, roll, roll.listed(table.state)).key == chosen
