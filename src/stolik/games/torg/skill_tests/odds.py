"""The odds of a test, as its buttons show them. These steps only put the real ones together."""

from collections.abc import Callable, Hashable
from functools import cache
from typing import Final

from stolik.core import Data, Dice, Message, Outcome, msg
from stolik.games.torg.skill_tests.charts import OUTCOMES, SUCCESSES, level_or_mishap, success_level
from stolik.games.torg.skill_tests.dice import DiceCall

Reading = Callable[[int, int], Hashable]
"""What a die total comes to, given the number that is added to its bonus."""

LEVEL_OUTCOMES: Final = tuple(OUTCOMES.values())


def read_roll(dice: Dice, call: DiceCall, earlier: int, read: Reading, number: int) -> Hashable:
    """Add a roll, if any, to a die total, and read the result."""
    return read(earlier + dice.roll(*call) if call else earlier, number)


def certainly(dice: Dice, result: Hashable) -> Hashable:
    return result


class Successes(Data):
    """A `Reading` of a shared die: how many parts succeed. `margins` are values less DNs."""

    margins: tuple[int, ...]
    can_mishap: bool = False

    def __call__(self, die: int, plus: int) -> str:
        level = level_or_mishap if self.can_mishap else success_level
        return str(sum(SUCCESSES[level(die, margin + plus)] > 0 for margin in self.margins))


@cache
def success_counts(parts: int) -> tuple[Outcome, ...]:
    some = [Outcome(str(n), msg("torg-some-succeed", count=n, of=parts), "mixed") for n in range(1, parts)]
    return (
        Outcome("0", OUTCOMES["failure"].label, "bad"),
        *some,
        Outcome(str(parts), Message("torg-all-succeed"), "good"),
    )
