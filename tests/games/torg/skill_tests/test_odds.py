"""The odds that buttons show."""

from fractions import Fraction

import pytest

from stolik.analysis import distribution, hint
from stolik.core import GM_SEAT
from stolik.games.torg.combat.actions import Attack, MakeTest
from tests.games.torg.fight import chances, sent_anyway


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


def test_the_odds_of_a_shared_roll_count_every_part(fight):
    fight.add_foe("quick", dexterity=11)
    shot = Attack(actor="aya", using="weapon-0", targets=("foe", "quick"))
    # 12 − 2 needs a die of 7 against Dodge 8, and of 13 against 11. A 10 and then 1 or 2 falls between.
    assert chances(hint(shot.forecast(fight.state, fight.ann))) == {"0": 0.3, "1": 0.255, "2": 0.445}
    fight.do(shot, fight.ann, [2])
    spend = next(choice.command for choice in fight.choices(fight.ann) if choice.cost)
    # 2 + 10 hits one, and 2 + 11 or more both.
    assert chances(hint(spend.forecast(fight.state, fight.ann))) == {"0": 0, "1": 0.45, "2": 0.55}


def test_one_masked_target_leaves_a_shared_roll_only_its_totals(fight):
    fight.add_foe("shade", masked=True)
    shot = Attack(actor="aya", using="weapon-0", targets=("foe", "shade"))
    assert [hint(shot.forecast(fight.state, seat)).spread for seat in (fight.ann, GM_SEAT)] == [True, False]
