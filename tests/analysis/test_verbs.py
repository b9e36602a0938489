"""The odds of every installed game's verbs."""

import random
from collections import Counter
from fractions import Fraction

import pytest
from msgspec import inspect

from stolik.analysis import quick_odds
from stolik.core import BadInput, Cup
from stolik.core.actions.dice import RandomFaces
from stolik.core.game import game_ids, load_game
from tests.analysis import peers
from tests.analysis.oracles import brute_force, disagreements

VERBS = {f"{game.id} {verb.verb}": verb for game in map(load_game, game_ids()) for verb in game.verbs}
BILLIONTH = Fraction(1, 10**9)


def any_value(field, rng):
    kind = field.type
    if isinstance(kind, inspect.BoolType):
        return rng.random() < 0.4
    if isinstance(kind, inspect.LiteralType):
        return rng.choice(kind.values)
    # Near its default, where the dice still matter.
    usual = 9 if field.required else field.default
    return max(kind.ge, min(kind.le, usual + rng.randint(-3, 4)))


def some_options(name, count):
    rng, found = random.Random(name), []
    while len(found) < count:
        options = {field.name: any_value(field, rng) for field in inspect.type_info(VERBS[name]).fields}
        try:
            VERBS[name](**options).check()
        except BadInput:
            continue
        found.append(options)
    return found


@pytest.mark.parametrize(
    ("name", "options", "expected"),
    [
        ("vazhno move", {}, {"failure": "5/12", "partial": "5/12", "success": "1/6"}),
        ("vazhno move", {"words": 2}, {"failure": "7/36", "partial": "97/216", "success": "77/216"}),
        ("drd2 test", {"bonus": 2}, {"failure": "5/12", "success": "7/12"}),
        ("drd2 test", {"bonus": 2, "presne": True}, {"failure": "7/36", "success": "29/36"}),
        ("drd2 test", {"bonus": 2, "nepresne": True}, {"failure": "49/72", "success": "23/72"}),
        ("drd2 test", {"bonus": 7}, {"failure": "0", "success": "1"}),
        ("drd2 clash", {"bonus": 2, "against": 2}, {"lose": "1/2", "win": "1/2"}),
    ],
)
def test_worked_odds(name, options, expected):
    odds = quick_odds(VERBS[name](**options))
    assert [(key, str(chance)) for key, chance in odds.items()] == list(expected.items())
    assert odds.unexplored == 0


def test_worked_odds_with_exploding_dice():
    odds = quick_odds(VERBS["torg test"](skill=11, dn=12))
    assert list(odds) == ["mishap", "failure", "standard", "good", "outstanding"]
    assert odds["mishap"] == Fraction(1, 20)
    assert odds["standard"] + odds["good"] + odds["outstanding"] + odds.unexplored == Fraction(89, 200)


def test_options_that_do_not_go_together_are_refused():
    with pytest.raises(BadInput):
        quick_odds(VERBS["drd2 test"](presne=True, nepresne=True))


@pytest.mark.parametrize("name", VERBS)
@pytest.mark.slow
def test_odds_agree_with_icepool(name):
    for options in some_options(name, 25):
        odds, peer = quick_odds(VERBS[name](**options)), getattr(peers, name.replace(" ", "_"))(**options)
        assert 0 <= odds.unexplored <= BILLIONTH
        assert list(odds) == (list(VERBS[name].outcomes) or sorted(odds))
        for result in {*odds, *peer}:
            gap = Fraction(peer.get(result, 0), peer.denominator()) - odds.get(result, 0)
            assert abs(gap) <= odds.unexplored, (options, result)


@pytest.mark.parametrize("name", VERBS)
def test_odds_are_within_what_brute_force_leaves_open(name):
    for options in some_options(name, 3):
        roll = VERBS[name](**options)
        least = brute_force(
            lambda dice, roll: roll.measure(roll.resolve(dice)), roll, floor=Fraction(1, 9000)
        )
        odds, unknown = quick_odds(roll), 1 - sum(least.values())
        for result in {*odds, *least}:
            assert 0 <= odds.get(result, 0) - least.get(result, 0) <= unknown, (options, result)


@pytest.mark.parametrize("name", VERBS)
def test_rolled_frequencies_agree_with_the_odds(name):
    faces = RandomFaces(name)
    for options in some_options(name, 6):
        roll = VERBS[name](**options)
        seen = Counter(roll.measure(roll.resolve(Cup(faces))) for _ in range(3000))
        assert not disagreements(seen, quick_odds(roll)), options
