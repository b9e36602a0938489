"""A test and an attack with no table."""

from stolik.core import TypedFaces, replace
from stolik.games.torg.quick_rolls import QuickAttack, QuickTest


def test_the_verbs_roll_in_the_stated_order():
    attack = QuickAttack(skill=12, dn=9, damage=13, toughness=9)
    hit = attack.roll(TypedFaces([15, 6, 2]))
    assert (hit.total, hit.outcome, hit.extra) == (14, "good", {"wounds": 2, "shock": 4})
    miss = replace(attack, up=True, possibility=True).roll(TypedFaces([1]))
    assert (miss.total, miss.outcome, miss.extra) == (2, "mishap", {"wounds": 0, "shock": 0})
    # 10 + 3, Up 2, and a Possibility's 4 as 10: 25, for +8.
    test = QuickTest(skill=11, wounds=5, stymied=2, up=True, possibility=True).roll(TypedFaces([10, 3, 2, 4]))
    assert (test.total, test.outcome, len(test.dice)) == (12, "standard", 4)
