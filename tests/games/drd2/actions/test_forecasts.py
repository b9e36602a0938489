"""A clash spans two commands, with the actor's dice face down between them, so it is sampled whole."""

import pytest

from stolik.analysis import distribution
from stolik.core import GM_SEAT
from stolik.games.drd2.actions.declare import Act
from stolik.games.drd2.actions.sides import Approach

CLASHES = 500


@pytest.mark.parametrize("presne", [False, True])
@pytest.mark.slow
def test_both_sides_odds_agree_with_play(table, presne):
    table.change("wolf", characteristic=3)
    table.fight("hero", "wolf")
    attack = Act(actor="hero", targets=("wolf",), how=Approach(presne=presne))
    forecast, wins, counter_odds = attack.forecast(table.state, table.ann), 0, set()
    for _ in range(CLASHES):
        again = table.fork()
        again.do(attack)
        counter = again.choices()[0].command
        counter_odds.add(counter.forecast(again.state, GM_SEAT))
        again.do(counter)
        wins += not again.rolls[0].defenders[0].won
    chance = distribution(forecast.step, *forecast.args)["win"]
    (theirs,) = counter_odds
    assert distribution(theirs.step, *theirs.args)["win"] == 1 - chance
    assert wins / CLASHES == pytest.approx(float(chance), abs=0.07)


def test_against_a_masked_foe_a_player_gets_only_totals(table):
    table.change("wolf", masked=True)
    forecast = Act(actor="hero", targets=("wolf",)).forecast(table.state, table.ann)
    assert (forecast.outcomes, distribution(forecast.step, *forecast.args).mean) == ((), 9)
