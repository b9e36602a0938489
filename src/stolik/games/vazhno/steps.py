"""The dice of a roll, as pure steps, and how the two that count are read."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from stolik.core import Dice, Die, Message, Outcome, dice_step, keep_only, replace

MADNESS, GENIUS = -3, 3

FAILURE = Outcome("failure", Message("vazhno-outcome-failure"), "bad")
PARTIAL = Outcome("partial", Message("vazhno-outcome-partial"), "mixed")
SUCCESS = Outcome("success", Message("vazhno-outcome-success"), "good")
OUTCOMES = (FAILURE, PARTIAL, SUCCESS)

Pair = tuple[int, int]
"""Two faces, the lower first."""

Reading = Literal["plain", "capped", "partial"]
"""A total is read as it is, or under the madness cap, or as a partial success whatever it is."""


class Footing(NamedTuple):
    """All that the dice need to know of a roll. `edge` is 1 when strengthened and -1 when weakened."""

    level: int
    edge: int
    reading: Reading


def pair(dice: Dice, role: str) -> Pair:
    one, other = dice(6, role), dice(6, role)
    return (one, other) if one <= other else (other, one)


def second_pair_wins(first: int, second: int, edge: int) -> bool:
    return (second - first) * edge > 0


def base_pair(dice: Dice, edge: int) -> Pair:
    first = dice.roll(pair, "base")
    if not edge:
        return first
    second = dice.roll(pair, "second")
    return second if second_pair_wins(sum(first), sum(second), edge) else first


@dice_step("keep_two")
def keep_two(dice: Dice, level: int, edge: int) -> Pair:
    """The base pair, and then one extra die for each step that the level is away from 0."""
    if not level:
        return dice.roll(base_pair, edge)
    so_far = dice.roll(keep_two, level - 1 if level > 0 else level + 1, edge)
    low, middle, high = sorted((*so_far, dice(6, "extra")))
    return (middle, high) if level > 0 else (low, middle)


def helped_total(kept: Pair, lent: int) -> int:
    """A helper's die takes the place of the lower one if it is better. With no help, `lent` is 0."""
    return max(kept[0], lent) + kept[1]


def judge(total: int, reading: Reading) -> Outcome:
    if reading == "partial":
        return PARTIAL
    if total <= 6:
        return FAILURE
    return SUCCESS if total >= 10 and reading == "plain" else PARTIAL


def judged_roll(dice: Dice, footing: Footing, lent: int) -> str:
    kept = dice.roll(keep_two, footing.level, footing.edge)
    return judge(helped_total(kept, lent), footing.reading).key


def die_to_lend(kept: Pair, reading: Reading) -> int:
    """What a helper's roll gives: its higher die, unless it failed."""
    return 0 if judge(sum(kept), reading) is FAILURE else kept[1]


def judged_help(dice: Dice, helper: Footing, kept: Pair, lent: int, reading: Reading) -> str:
    """How the helped roll stands once one more helper has rolled."""
    offered = die_to_lend(dice.roll(keep_two, helper.level, helper.edge), helper.reading)
    return judge(helped_total(kept, max(lent, offered)), reading).key


def mark_kept(dice: Sequence[Die], kept: Pair, edge: int) -> tuple[Die, ...]:
    """The dice as they fell, with the two that count marked. Neither is of the pair that lost."""
    if not edge:
        return keep_only(dice, kept)
    first, second, extra = dice[:2], dice[2:4], dice[4:]
    if second_pair_wins(first[0].face + first[1].face, second[0].face + second[1].face, edge):
        return (*_dropped(first), *keep_only((*second, *extra), kept))
    marked = keep_only((*first, *extra), kept)
    return (*marked[:2], *_dropped(second), *marked[2:])


def _dropped(dice: Sequence[Die]) -> list[Die]:
    return [replace(die, kept=False) for die in dice]
