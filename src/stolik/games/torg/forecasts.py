"""Steps that only put the real ones together, so that a button can show what it would buy."""

from collections.abc import Callable, Hashable
from functools import cache
from typing import Any, Final

from stolik.core import Data, Dice, Message, Outcome, msg
from stolik.games.torg import steps
from stolik.games.torg.steps import Harm
from stolik.games.torg.workings import OUTCOMES

Throw = tuple[Any, ...]
"""A step that gives a die total, and its arguments."""

Reading = Callable[[int, int], Hashable]
"""What a die total comes to, given the number that is added to its bonus."""

LEVEL_OUTCOMES: Final = tuple(OUTCOMES.values())
HARM_OUTCOMES: Final = (
    Outcome("none", Message("torg-no-harm"), "bad"),
    Outcome("shock", Message("torg-only-shock"), "mixed"),
    Outcome("1", msg("torg-wounds", count=1), "good"),
    Outcome("2", msg("torg-wounds", count=2), "good"),
    Outcome("3", Message("torg-many-wounds"), "good"),
)

PARRY_OUTCOMES: Final = (
    Outcome("hits", Message("torg-still-hits"), "bad"),
    Outcome("misses", Message("torg-misses"), "good"),
)


def foresee(dice: Dice, throw: Throw, earlier: int, read: Reading, number: int) -> Hashable:
    """Add a throw, if any, to a die total, and read the result."""
    return read(earlier + dice.roll(*throw) if throw else earlier, number)


def certainly(dice: Dice, result: Hashable) -> Hashable:
    return result


def action_total(die: int, value: int) -> int:
    return value + steps.bonus(die)


class Successes(Data):
    """A `Reading` of a shared die: how many parts succeed. `edges` are their values less their DNs."""

    edges: tuple[int, ...]
    can_mishap: bool = False

    def __call__(self, die: int, plus: int) -> str:
        judge = steps.judge if self.can_mishap else steps.judge_kindly
        return str(sum(steps.SUCCESSES[judge(die, edge + plus)] > 0 for edge in self.edges))


@cache
def success_counts(parts: int) -> tuple[Outcome, ...]:
    some = [Outcome(str(n), msg("torg-some-succeed", count=n, of=parts), "mixed") for n in range(1, parts)]
    return (
        Outcome("0", OUTCOMES["failure"].label, "bad"),
        *some,
        Outcome(str(parts), Message("torg-all-succeed"), "good"),
    )


class Parry(Data):
    """A `Reading` of an active defense, against an attack that misses if the bonus is `needs` or more."""

    needs: int

    def __call__(self, die: int, plus: int) -> str:
        return "misses" if steps.guard_of(die, plus) >= self.needs else "hits"


def harm_key(harm: Harm) -> str:
    return str(min(harm.wounds, 3)) if harm.wounds else "shock" if harm.shock else "none"


def foresee_harm(dice: Dice, excess: int, count: int) -> str:
    return harm_key(dice.roll(steps.dealt, excess, count))


def foresee_damage(dice: Dice, base: int, count: int) -> int:
    return base + dice.roll(steps.bonus_dice, count)
