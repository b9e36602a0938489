"""The bonus chart, the action total and the success levels."""

import pytest

from stolik.games.torg.skill_tests.charts import bonus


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
