"""Steps that only put the real ones together, so that a button can show what it would buy."""

from collections.abc import Callable, Hashable
from typing import Any, Final

from stolik.core import Dice, Message, Outcome, msg
from stolik.games.torg import steps
from stolik.games.torg.steps import Harm
from stolik.games.torg.workings import OUTCOMES

Throw = tuple[Any, ...]
"""A step that gives a die total, and its arguments."""

Reading = Callable[[int, int], Hashable]

LEVEL_OUTCOMES: Final = tuple(OUTCOMES.values())
HARM_OUTCOMES: Final = (
    Outcome("none", Message("torg-no-harm"), "bad"),
    Outcome("shock", Message("torg-only-shock"), "mixed"),
    Outcome("1", msg("torg-wounds", count=1), "good"),
    Outcome("2", msg("torg-wounds", count=2), "good"),
    Outcome("3", Message("torg-many-wounds"), "good"),
)


def foresee(dice: Dice, throw: Throw, earlier: int, read: Reading, number: int) -> Hashable:
    """Add a throw, if any, to a die total, and read the result."""
    return read(earlier + dice.roll(*throw) if throw else earlier, number)


def action_total(die: int, value: int) -> int:
    return value + steps.bonus(die)


def harm_key(harm: Harm) -> str:
    return str(min(harm.wounds, 3)) if harm.wounds else "shock" if harm.shock else "none"


def foresee_harm(dice: Dice, excess: int, count: int) -> str:
    return harm_key(dice.roll(steps.dealt, excess, count))


def foresee_damage(dice: Dice, base: int, count: int) -> int:
    return base + dice.roll(steps.bonus_dice, count)
