"""The games' rolls written again in icepool, from the rules and not from the games' code.

Each function takes a verb's options, and gives the die of what its odds are counted by.
"""

from bisect import bisect_right

import icepool
from icepool import d6, d20

# Ten d20 in a row, or thirteen d6, leave out less than 1e-10. Stolik stops there too.
D20_EXPLOSIONS, D6_EXPLOSIONS = 9, 12

_CHART_FROM = (1, 2, 3, 5, 7, 9, 11, 13, 15, 16, 17, 18, 19, 20)
_CHART_BONUS = (-10, -8, -6, -4, -2, -1, 0, 1, 2, 3, 4, 5, 6, 7)


def torg_test(skill, dn=10, unskilled=False, wounds=0, stymied=0, up=False, possibility=False):
    def level(die):
        bonus = 7 - (20 - die) // 5 if die > 20 else _CHART_BONUS[bisect_right(_CHART_FROM, die) - 1]
        margin = skill + bonus - min(wounds, 3) - 2 * stymied - dn
        if die == 1:
            return "mishap"
        return ("failure", "standard", "good", "outstanding")[bisect_right((0, 5, 10), margin)]

    die = total = d20.explode([10] if unskilled else [10, 20], depth=D20_EXPLOSIONS)
    if more := [die] * up + ([die.clip(10, None)] if possibility else []):
        total = icepool.Die([1, sum(more, die.reroll([1], depth="inf"))], times=[1, 19])
    return total.map(level)


def torg_attack(damage, toughness, **test):
    bonus_die = d6.explode(depth=D6_EXPLOSIONS).map(lambda total: total - (total - 1) // 6)
    wounds = {
        level: (count @ bonus_die).map(lambda bonus: max(0, (damage + bonus - toughness) // 5))
        for count, level in enumerate(("standard", "good", "outstanding"))
    }
    return torg_test(**test).map(lambda level: wounds.get(level, 0))


def _drd2_pair(presne=False, nepresne=False):
    pool = d6.pool(3 if presne or nepresne else 2)
    return (pool.lowest(2) if nepresne else pool.highest(2)).expand()


def drd2_test(bonus=0, **edge):
    return _drd2_pair(**edge).map(lambda low, high: "success" if low + high + bonus >= 9 else "failure")


def drd2_clash(bonus, against, initiative="equal", **edge):
    def winner(mine, theirs, lot):
        actor = (sum(mine) + bonus, initiative == "mine", max(mine), sum(mine), lot)
        opponent = (sum(theirs) + against, initiative == "theirs", max(theirs), sum(theirs), not lot)
        return "win" if actor > opponent else "lose"

    return icepool.map(winner, _drd2_pair(**edge), _drd2_pair(), icepool.coin(1, 2), star=False)


def vazhno_move(words=0, doubt=0, strengthened=0, weakened=0):
    sway = strengthened + (words == 1) - weakened
    edge = (sway > 0) - (sway < 0)
    level = max(-3, min(3, max(0, min(words - 1, 3)) - doubt + sway - edge))

    def outcome(base, extra):
        faces = sorted(base + extra)
        total = sum(faces[:2] if level < 0 else faces[-2:])
        return "failure" if total <= 6 else "partial" if total <= 9 or level == -3 else "success"

    base = pair = d6.pool(2).expand()
    if edge:
        base = icepool.map(lambda a, b: (max if edge > 0 else min)(a, b, key=sum), pair, pair, star=False)
    return icepool.map(outcome, base, d6.pool(abs(level)).expand(), star=False)
