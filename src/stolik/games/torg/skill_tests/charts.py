"""The bonus chart and the success levels."""

from functools import lru_cache
from typing import Final, Literal, get_args

from stolik.core import Outcome, Term, msg
from stolik.games.torg.skill_tests.dice import MISHAP

Level = Literal["mishap", "failure", "standard", "good", "outstanding"]
LEVELS: Final[tuple[Level, ...]] = get_args(Level)
SUCCESSES: Final[dict[Level, int]] = {"mishap": 0, "failure": 0, "standard": 1, "good": 2, "outstanding": 3}

OUTCOMES: Final = {
    level: Outcome(level, msg(f"torg-outcome-{level}"), "good" if SUCCESSES[level] else "bad")
    for level in LEVELS
}

STANDARD_DN: Final = 10

_BONUS_UP_TO_20 = (-10, -8, -6, -6, -4, -4, -2, -2, -1, -1, 0, 0, 1, 1, 2, 3, 4, 5, 6, 7)


def bonus(die: int) -> int:
    return _BONUS_UP_TO_20[die - 1] if die <= 20 else 7 + (die - 16) // 5


def bonus_term(die: int) -> Term:
    return Term(msg("torg-bonus-for", die=die), bonus(die))


def level_of(margin: int) -> Level:
    if margin < 0:
        return "failure"
    return "standard" if margin < 5 else "good" if margin < 10 else "outstanding"


@lru_cache(maxsize=4096)
def success_level(die: int, margin: int) -> Level:
    """The level of a test that cannot be a Mishap."""
    return level_of(margin + bonus(die))


def level_or_mishap(die: int, margin: int) -> Level:
    """The level of a fresh test. `margin` is its value and modifiers less the DN, before the bonus."""
    return "mishap" if die == MISHAP else success_level(die, margin)
