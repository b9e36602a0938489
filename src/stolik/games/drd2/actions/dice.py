"""The dice steps: the roll, the target of 9 and ties. Play, the odds and the command line all run these."""

from collections.abc import Callable
from typing import Final, Literal

from stolik.core import Dice, Message, Outcome, Rolled, Turn, Words, dice_step

TARGET: Final = 9

Pair = tuple[int, int]
"""The two kept faces, the higher first."""

Decider = Literal["total", "initiative", "die", "sum", "lot"]

FAILURE = Outcome("failure", Message("drd2-outcome-failure"), "bad")
SUCCESS = Outcome("success", Message("drd2-outcome-success"), "good")
LOSE = Outcome("lose", Message("drd2-outcome-lose"), "bad")
WIN = Outcome("win", Message("drd2-outcome-win"), "good")


@dice_step("keep_two")
def keep_two(dice: Dice, edge: int) -> Pair:
    """2d6; with an edge of 1 the best two of three, and with −1 the worst two."""
    one, other = dice(6), dice(6)
    if not edge:
        return (one, other) if one > other else (other, one)
    low, middle, high = sorted((one, other, dice(6, "extra")))
    return (high, middle) if edge > 0 else (middle, low)


def roll_two(turn: Turn, who: str, edge: int, purpose: Callable[[], Words]) -> Rolled[Pair]:
    """A character's `keep_two`. Only real dice need their `purpose` put into words."""
    if not turn.source.real:
        return turn.roll(keep_two, edge)
    with turn.dice_of(who, purpose()):
        return turn.roll(keep_two, edge)


@dice_step("third_die")
def third_die(dice: Dice, pair: Pair) -> Pair:
    high, low, _ = sorted((*pair, dice(6, "extra")), reverse=True)
    return high, low


def lot(dice: Dice) -> bool:
    """Whether it falls to the actor."""
    return dice(2) == 1


def outcome_of(pair: Pair, bonus: int) -> Outcome:
    return SUCCESS if sum(pair) + bonus >= TARGET else FAILURE


def compare(mine: Pair, theirs: Pair, lead: int, initiative: int) -> tuple[int, Decider]:
    """Who is ahead, as a sign, and on what. `lead` and `initiative` are mine less theirs; 0 needs a lot."""
    if margin := sum(mine) + lead - sum(theirs):
        return margin, "total"
    if initiative:
        return initiative, "initiative"
    if margin := mine[0] - theirs[0]:
        return margin, "die"
    margin = sum(mine) - sum(theirs)
    return margin, "sum" if margin else "lot"


@dice_step("prevail")
def prevail(dice: Dice, mine: Pair, theirs: Pair, lead: int, initiative: int) -> tuple[bool, Decider]:
    """Whether the actor wins a clash, and on what."""
    margin, decider = compare(mine, theirs, lead, initiative)
    return (margin > 0 if margin else dice.roll(lot)), decider


def total(dice: Dice, edge: int, bonus: int) -> int:
    return sum(dice.roll(keep_two, edge)) + bonus


def tested(dice: Dice, edge: int, bonus: int) -> str:
    return outcome_of(dice.roll(keep_two, edge), bonus).key


def clashed(dice: Dice, edge: int, their_edge: int, lead: int, initiative: int) -> str:
    """A lot favours neither side, so this serves a defender as well as the actor."""
    won, _ = prevail(dice, dice.roll(keep_two, edge), dice.roll(keep_two, their_edge), lead, initiative)
    return (WIN if won else LOSE).key


def total_with_third(dice: Dice, pair: Pair, bonus: int) -> int:
    return sum(dice.roll(third_die, pair)) + bonus


def tested_with_third(dice: Dice, pair: Pair, bonus: int) -> str:
    return outcome_of(dice.roll(third_die, pair), bonus).key


def clashed_with_third(
    dice: Dice, pair: Pair, bonus: int | None, rivals: tuple[tuple[Pair, int, int], ...]
) -> str:
    """For a side that is behind. It must beat every rival, and pass a test too if a `bonus` is given."""
    better = dice.roll(third_die, pair)
    if better == pair or (bonus is not None and outcome_of(better, bonus) is FAILURE):
        return LOSE.key
    return (WIN if all(prevail(dice, better, *rival)[0] for rival in rivals) else LOSE).key


def as_it_stands(dice: Dice, pair: Pair, bonus: int | None, rivals: tuple[tuple[Pair, int, int], ...]) -> str:
    """With no further die. It must beat every rival, and pass a test too if a `bonus` is given."""
    ahead = bonus is None or outcome_of(pair, bonus) is SUCCESS
    if not rivals:
        return (SUCCESS if ahead else FAILURE).key
    return (WIN if ahead and all(prevail(dice, pair, *rival)[0] for rival in rivals) else LOSE).key
