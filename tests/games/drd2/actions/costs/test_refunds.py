"""Time moving on, and characters falling, under an open roll."""

import pytest

from stolik.core import replace
from stolik.core.commands.pieces import Remove
from stolik.core.commands.scenes import NextScene
from stolik.games.drd2.actions.challenges import AskRoll
from stolik.games.drd2.characters.editing import EraseLine
from stolik.games.drd2.characters.sheet_lines import Activity, Item, Scar, Spell
from stolik.games.drd2.conflict.rounds import EndConflict, NextRound, SetHazard, StartConflict, TakeOut
from stolik.games.drd2.equipment.crafting import Craft, Repair
from stolik.games.drd2.equipment.traps import SpringTrap, Trap
from stolik.games.drd2.helpers import BindHelper, PayHelper
from stolik.games.drd2.recovery.healing import Treat
from stolik.games.drd2.recovery.rest import Rest
from tests.games.drd2.tables import SWORD, rule

HEX = Activity(name="Hex", attribute="soul", spell=Spell(cost=2, materials=3))
SAVED_BY = pytest.mark.parametrize("first_release", [False, True])


def keep_no_account(table, first_release):
    for roll in table.rolls if first_release else ():
        table.edit(roll, refundable=None)


@rule("threat")
@SAVED_BY
@pytest.mark.parametrize("ending", [NextRound(), EndConflict(), NextScene()])
def test_a_clash_ends_with_its_round_and_gives_back_what_both_sides_paid(table, ending, first_release):
    table.change("hero", activities=(HEX,), materials=4)
    table.fight("hero", "wolf")
    table.act("hero", "wolf", how={"presne": True}, dice=[6, 6, 6])
    table.answer("counter:presne", dice=[1, 1, 1])
    assert (table["hero"].soul_left, table["hero"].materials, table["wolf"].spent) == (2, 1, 1)
    keep_no_account(table, first_release)
    table.do(ending)
    assert (table["hero"].soul_left, table["hero"].materials, table["wolf"].spent) == (5, 4, 0)
    assert not {"mocne", "accept", "exhaust"} & set(table.options())
    assert "Cancelled: Hero: Hex → Wolf" in table.log(table.ann)


@SAVED_BY
def test_a_scar_and_damaged_gear_come_back_too(table, first_release):
    """Threat 6 is paid with 3 from the scar, 1 from the sword and 2 of Tělo."""
    table.change("hero", items=(SWORD,), threat=6)
    table.act("hero", dice=[1, 1])
    table.answer("scar", scar=1, damage=[0])
    assert (table["hero"].body_left, table["hero"].limit("body")) == (3, 4)
    keep_no_account(table, first_release)
    table.do(EndConflict())
    assert (table["hero"].body_left, table["hero"].scars, table["hero"].items) == (5, (), (SWORD,))


@pytest.mark.parametrize("countered", [False, True])
def test_a_cancelled_roll_keeps_its_dice_in_the_log_but_not_its_outcome(table, countered):
    table.act("hero", "wolf", dice=[6, 6])
    for option, dice in (
        [("counter", [1, 1]), ("go-on", []), ("accept", [])] if countered else [("allow", [])]
    ):
        table.answer(option, dice=dice)
    table.do(EndConflict())
    rolled = [working for report in table.reports(table.ann) for working in report.workings if working.dice]
    assert [(each.total, each.outcome) for each in rolled] == [(14, None), (4, None)][: 1 + countered]


def test_the_resource_that_a_scar_pushed_out_comes_back(table):
    table.act("hero", "wolf", how={"scar": 2}, difficulty=1)
    assert table["hero"].body_left == 3
    table.do(EndConflict())
    assert table["hero"].body_left == 5


def test_a_scar_from_a_second_open_roll_keeps_no_refund_out(table):
    table.act("hero", "wolf", how={"presne": True})
    table.act("hero", "wolf", how={"scar": 2}, difficulty=1)
    assert (len(table.rolls), table["hero"].body_left, table["hero"].limit("body")) == (2, 3, 3)
    table.do(EndConflict())
    assert table["hero"].body_left == 5


@SAVED_BY
def test_an_unfinished_initiative_gives_back_rychle(table, first_release):
    table.do(StartConflict())
    table.answer("rychle", table.ann)
    keep_no_account(table, first_release)
    table.do(NextRound())
    assert table["hero"].soul_left == 5


def test_a_finished_initiative_stays_paid_for(table):
    table.do(SetHazard(hazard="Smoke"))
    table.fight("wolf")
    table.answer("rychle", table.ann)
    table.do(NextRound())
    assert table["hero"].soul_left == 4


@SAVED_BY
def test_cancelled_work_gives_back_its_materials(table, first_release):
    table.change("hero", materials=3, money=9)
    table.do(Craft(maker="hero", item=Item(name="Lamp", price=50)), dice=[1, 1])
    assert (table["hero"].materials, table["hero"].money) == (1, 4)
    keep_no_account(table, first_release)
    table.do(NextScene())
    assert (table["hero"].materials, table["hero"].money) == (3, 9)


def test_a_heros_trap_comes_back_if_its_one_roll_is_cancelled(table):
    table.put(Trap(id="snare", name="Snare", maker="hero"))
    table.do(SpringTrap(trap="snare", targets=("wolf",)), table.ann)
    table.do(EndConflict())
    assert not table.state.get(Trap, "snare").gone


@pytest.mark.parametrize("fall", [TakeOut(character="wolf"), Remove(piece="wolf")])
def test_an_action_against_one_who_has_fallen_is_cancelled_and_the_turn_given_back(table, fall):
    table.fight("hero", "wolf")
    table.act("hero", "wolf", how={"presne": True})
    table.do(fall)
    assert (table.rolls, table["hero"].body_left, table.view().own.up) == ([], 5, "hero")


def test_a_second_attack_goes_when_the_first_takes_the_foe_out(table):
    table.add_hero("ally")
    table.act("ally", "wolf", how={"presne": True})
    table.act("hero", "wolf", how={"finish": True}, dice=[6, 6])
    table.answer("allow")
    assert (len(table.rolls), table["ally"].body_left, table.options_of("ally")) == (1, 5, [])


def test_an_actor_taken_out_by_one_defender_owes_nothing_to_the_next(table):
    table.add_creature("cub")
    table.act("hero", "wolf", dice=[1, 1])
    table.answer("counter", who="cub", dice=[6, 6], finish=True)
    table.answer("counter", who="wolf", dice=[6, 6])
    for option in ("go-on", "go-on", "accept"):
        table.answer(option)
    assert (table["hero"].out, table.options(table.ann), len(table.rolls)) == (True, [], 1)


def test_a_treatment_goes_with_its_scar(table):
    table.change("hero", scars=(Scar(name="Limp"), Scar(name="Cut")))
    table.do(Treat(healer="hero", patient="hero", scar=0))
    table.do(EraseLine(character="hero", section="scars", place=0))
    assert table.rolls == []


def test_nobody_who_is_out_is_asked_to_roll(table):
    table.do(TakeOut(character="hero"))
    with table.refusing("clash"):
        table.do(AskRoll(who=("hero",)))


@rule("rest")
def test_nothing_is_refilled_or_repaired_in_the_middle_of_a_roll(table):
    table.change("hero", items=(replace(SWORD, damaged=True),))
    table.do(BindHelper(creature="wolf", hero="hero"))
    table.change("wolf", bond=1)
    table.act("hero", dice=[1, 1])
    table.act("wolf", dice=[1, 1])
    for command, slug in [
        (Rest(), "rest"),
        (Rest(poor=True), "rest"),
        (PayHelper(helper="wolf"), "helpers"),
        (Repair(maker="hero", item=0), "item-damage"),
    ]:
        with table.refusing(slug):
            table.do(command)


@SAVED_BY
def test_a_blow_that_took_its_target_out_stays_paid_for(table, first_release):
    table.fight("hero", "wolf")
    table.act("hero", "wolf", how={"finish": True, "presne": True}, dice=[1, 1, 1])
    table.answer("allow")
    table.answer("scar", scar=1)
    paid = table["hero"]
    assert (table["wolf"].out, len(paid.scars), len(table.rolls)) == (True, 1, 1)
    keep_no_account(table, first_release)
    table.do(NextRound())
    assert (table["wolf"].out, table["hero"].scars, table["hero"].body_left) == (True, paid.scars, 4)
    assert "given back" not in table.log()


def test_the_price_of_a_finishing_blow_is_kept_when_the_conflict_ends_on_it(table):
    table.fight("hero", "wolf")
    table.act("hero", "wolf", how={"finish": True, "presne": True}, dice=[6, 6, 6])
    table.answer("allow")
    table.do(EndConflict())
    assert (table["wolf"].out, table["hero"].body_left) == (True, 4)
