"""The die, the chart, and what can be added to a test."""

from fractions import Fraction

import pytest

from stolik.analysis import distribution
from stolik.core import Answer, TypedFaces, replace
from stolik.games.torg.characters.editing import SetStatus
from stolik.games.torg.characters.gear import Perk
from stolik.games.torg.combat.actions import Action, MakeTest, MultiAction
from stolik.games.torg.quick_rolls import QuickAttack, QuickTest
from stolik.games.torg.skill_tests.charts import bonus
from stolik.games.torg.skill_tests.requested import AskRoll


def sent_anyway(fight, option, who="aya"):
    roll = fight.rolls[-1]
    return Answer(roll=roll.id, who=who, option=option, step=roll.answered_by(who))


@pytest.mark.rule("torg", "exploding-die")
def test_tens_and_twenties_explode(fight):
    fight.test(10, 20, 11)
    assert (fight.die, fight.results) == (41, [(23, "outstanding")])


@pytest.mark.rule("torg", "bonus-chart")
def test_the_chart_has_no_ceiling():
    first_totals = {
        1: -10,
        2: -8,
        3: -6,
        5: -4,
        7: -2,
        9: -1,
        11: 0,
        13: 1,
        15: 2,
        16: 3,
        17: 4,
        18: 5,
        19: 6,
    }
    first_totals |= {20: 7, 21: 8, 26: 9, 31: 10, 36: 11, 41: 12, 46: 13, 51: 14, 56: 15}
    for die in range(1, 61):
        assert bonus(die) == first_totals[max(first for first in first_totals if first <= die)]
    assert bonus(1001) == 204


@pytest.mark.rule("torg", "action-total")
def test_the_total_is_value_bonus_and_named_modifiers_against_ten(fight):
    fight.test(16, modifier=-2, reason="fog")
    assert "+11 Find +3 bonus for 16 −2 fog = 12 · DN 10" in (fight.accept() or fight.log())
    fight.test(16, using="strength", dn=12)
    assert fight.results == [(11, "failure")]


@pytest.mark.rule("torg", "success-levels")
@pytest.mark.parametrize(
    ("dn", "level"),
    [(12, "failure"), (11, "standard"), (7, "standard"), (6, "good"), (2, "good"), (1, "outstanding")],
)
def test_the_margin_gives_the_level(fight, dn, level):
    fight.test(11, dn=dn)
    assert fight.results == [(11, level)]


@pytest.mark.rule("torg", "mishap")
def test_a_mishap_fails_and_takes_nothing(fight):
    fight.give(fight.aya, "plus-any", "hero-die")
    fight.give(fight.bruno, "plus-ally")
    fight.test(1, modifier=19, favored=True)
    assert (fight.results, fight.options()) == ([(20, "mishap")], ["accept"])
    for option in ("possibility", "card:plus-any", "card:hero-die", "reroll"):
        fight.refuses(sent_anyway(fight, option), "mishap")
    fight.refuses(sent_anyway(fight, "card:plus-ally", "bruno"), "mishap", fight.bob)


@pytest.mark.rule("torg", "possibility")
@pytest.mark.parametrize(("faces", "die", "total"), [([4], 17, 15), ([10, 1], 18, 16)])
def test_a_possibility_is_worth_ten_at_least(fight, faces, die, total):
    fight.test(7, dn=12)
    fight.answer("possibility", fight.ann, faces)
    assert (fight.die, fight.results, fight.aya.possibilities) == (die, [(total, "standard")], 2)


def test_a_second_possibility_is_refused(fight):
    fight.give(fight.aya, "plus-any")
    fight.test(7)
    fight.answer("possibility", dice=[4])
    assert "possibility" not in fight.options()
    fight.refuses(sent_anyway(fight, "possibility"), "possibility")


@pytest.mark.rule("torg", "unskilled")
def test_an_unskilled_twenty_explodes_on_no_die(fight):
    fight.test(10, 20, using="stealth", modifier=3)
    assert (fight.die, fight.results) == (30, [(20, "outstanding")])
    fight.answer("possibility", dice=[20])
    assert fight.die == 50
    fight.test(20, 2, using="mind")
    assert fight.die == 22
    fight.refuses(MakeTest(actor="aya", using="science"), "unskilled")


@pytest.mark.rule("torg", "up")
def test_up_adds_a_die_with_no_minimum_but_not_to_a_mishap(fight):
    fight.test(7, 20, 2, up=True)
    assert fight.die == 29
    fight.accept()
    fight.test(1, up=True)
    assert fight.results == [(1, "mishap")]


@pytest.mark.rule("torg", "favored")
def test_a_favored_reroll_stands_and_its_one_is_no_mishap(fight):
    fight.edit(fight.aya, perks=(Perk(name="Keen", affects="find", favored=True),))
    fight.test(15, dn=1)
    fight.answer("reroll", dice=[1])
    assert (fight.results, fight.options()) == ([(1, "standard")], ["possibility", "accept"])
    fight.accept()
    fight.give(fight.aya, "plus-any")
    fight.test(5)
    fight.answer("card:plus-any")
    fight.refuses(sent_anyway(fight, "reroll"), "favored")


@pytest.mark.rule("torg", "multi")
def test_one_roll_meets_each_target_with_its_own_bonus_dice(fight):
    fight.add_foe("quick", dexterity=13, wound_limit=3)
    fight.shoot(16, targets=("foe", "quick"))
    assert fight.results == [(13, "good"), (13, "standard")]
    fight.accept(5)
    assert (fight.foe.wounds, fight["quick"].wounds) == (2, 1)


def test_each_extra_action_costs_two(fight):
    deeds = (
        Action(using="weapon-0", targets=("foe",)),
        Action(using="trick", targets=("foe",)),
        Action(using="find"),
    )
    fight.do(MultiAction(actor="aya", deeds=deeds), fight.ann, [11])
    assert fight.results == [(8, "standard"), (8, "standard"), (7, "failure")]


def test_an_asked_test_waits_for_each_player_and_can_hide_its_dn(fight):
    fight.do(AskRoll(trait="find", dn=17, masked=True))
    assert fight.options(fight.ann) == fight.options(fight.bob) == ["roll"]
    fight.answer("roll", fight.ann, [11])
    assert (fight.card(fight.ann).workings[1].against.value, fight.results) == (None, [(11, "failure")])
    assert "17" not in fight.log(fight.ann)


def chance(forecast, *keys):
    odds = distribution(forecast.step, *forecast.args)
    return sum(odds.get(key, 0) for key in keys)


def test_the_odds_before_a_roll_and_of_a_possibility(fight):
    test = MakeTest(actor="aya", using="find", dn=12)
    before = chance(test.forecast(fight.state, fight.ann), "standard", "good", "outstanding")
    assert before == pytest.approx(Fraction(89, 200), abs=1e-9)
    fight.do(test, fight.ann, [7])
    buys = sent_anyway(fight, "possibility").forecast(fight.state, fight.ann)
    assert chance(buys, "mishap", "failure") == 0
    assert chance(buys, "good", "outstanding") == pytest.approx(Fraction(199, 400), abs=1e-9)


def test_the_verbs_roll_in_the_stated_order():
    attack = QuickAttack(skill=12, dn=9, damage=13, toughness=9)
    hit = attack.roll(TypedFaces([15, 6, 2]))
    assert (hit.total, hit.outcome, hit.extra) == (14, "good", {"wounds": 2, "shock": 4})
    miss = replace(attack, up=True, possibility=True).roll(TypedFaces([1]))
    assert (miss.total, miss.outcome, miss.extra) == (2, "mishap", {"wounds": 0, "shock": 0})
    # 10 + 3, Up 2, and a Possibility's 4 as 10: 25, for +8.
    test = QuickTest(skill=11, wounds=5, stymied=2, up=True, possibility=True).roll(TypedFaces([10, 3, 2, 4]))
    assert (test.total, test.outcome, len(test.dice)) == (12, "standard", 4)


def test_a_hero_who_goes_down_is_no_longer_asked(fight):
    fight.do(AskRoll(trait="find"))
    fight.do(SetStatus(character="aya", status="shocked"))
    assert [roll.hero for roll in fight.rolls] == ["bruno"]
