"""The dice of a roll: the base pair, a second pair when strengthened or weakened, and keeping two."""

from collections.abc import Sequence
from typing import NamedTuple

from stolik.core import Data, Dice, Die, dice_step, keep_only
from stolik.games.vazhno.roll.outcome import Reading, outcome_of

Pair = tuple[int, int]
"""Two faces, the lower first."""


class DicePlan(NamedTuple):
    """The dice to roll, and how to read them. `edge` is 1 when strengthened and -1 when weakened."""

    level: int
    edge: int
    reading: Reading


class RolledDice(Data):
    dice: tuple[Die, ...]
    kept: Pair


def pair(dice: Dice, role: str) -> Pair:
    one, other = dice(6, role), dice(6, role)
    return (one, other) if one <= other else (other, one)


def second_pair_wins(first: int, second: int, edge: int) -> bool:
    return (second - first) * edge > 0


def base_pair(dice: Dice, edge: int) -> Pair:
    if not edge:
        return pair(dice, "base")
    first, second = dice.roll(pair, "base"), dice.roll(pair, "second")
    return second if second_pair_wins(sum(first), sum(second), edge) else first


@dice_step("keep_two")
def keep_two(dice: Dice, level: int, edge: int) -> Pair:
    """The base pair, and then one extra die for each step that the level is away from 0."""
    if not level:
        return base_pair(dice, edge)
    so_far = dice.roll(keep_two, level - 1 if level > 0 else level + 1, edge)
    low, middle, high = sorted((*so_far, dice(6, "extra")))
    return (middle, high) if level > 0 else (low, middle)


def outcome_key(dice: Dice, plan: DicePlan) -> str:
    return outcome_of(sum(dice.roll(keep_two, plan.level, plan.edge)), plan.reading).key


def mark_kept(dice: Sequence[Die], kept: Pair, edge: int) -> tuple[Die, ...]:
    """The dice as they fell, with the two that count marked. Neither is of the pair that lost."""
    if not edge:
        return keep_only(dice, kept)
    first, second, extra = dice[:2], dice[2:4], dice[4:]
    if second_pair_wins(first[0].face + first[1].face, second[0].face + second[1].face, edge):
        return (*keep_only(first, ()), *keep_only((*second, *extra), kept))
    marked = keep_only((*first, *extra), kept)
    return (*marked[:2], *keep_only(second, ()), *marked[2:])
