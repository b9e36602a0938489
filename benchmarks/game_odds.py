"""Cold exact odds of Torg's rolls, against icepool. The target is 5 times faster.

Every cache of ours is emptied before each run. icepool gets the same rules written in its own way
(tests/analysis/peers.py), and explodes each die as deep as we do. The two answers are checked against each
other first. The figure is the least CPU time of 30 runs.
"""

from fractions import Fraction
from functools import partial

from benchmarks.timing import best_seconds
from stolik.analysis import quick_odds
from stolik.analysis.exact import known_steps
from stolik.core.game import load_game
from tests.analysis import peers

ATTACK = {"skill": 12, "dn": 9, "damage": 13, "toughness": 9}
CASES = (
    ("test with a Possibility", "test", {"skill": 11, "dn": 12, "possibility": True}),
    ("attack", "attack", ATTACK),
    ("attack with a Possibility", "attack", ATTACK | {"possibility": True}),
    ("attack with Up as well", "attack", ATTACK | {"possibility": True, "up": True}),
)


def main():
    verbs = {verb.verb: verb for verb in load_game("torg").verbs}
    for title, verb, options in CASES:
        ours = partial(quick_odds, verbs[verb](**options))
        theirs = partial(getattr(peers, f"torg_{verb}"), **options)
        odds, die = ours(), theirs()
        assert all(abs(Fraction(n, die.denominator()) - odds.get(key, 0)) < 1e-9 for key, n in die.items())
        own, peer = best_seconds(ours, theirs, repeats=30, before=known_steps.clear)
        print(
            f"{title:26} {own * 1000:5.2f} ms against {peer * 1000:5.1f} ms: {peer / own:4.1f} times faster"
        )


if __name__ == "__main__":
    main()
