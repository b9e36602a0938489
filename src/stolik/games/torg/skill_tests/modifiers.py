"""The modifiers to a test: Wounds, running, several actions, all-out and aim."""

from typing import Final

from stolik.core import Message, Term, msg

MULTI_PENALTY: Final = -2

RUNNING: Final = Term(msg("torg-running"), -2)
ALL_OUT: Final = Term(msg("torg-all-out"), 4)
AIMED: Final = Term(msg("torg-aimed"), 4)


def wound_penalty(wounds: int) -> int:
    return -min(wounds, 3)


def extra_actions(count: int) -> list[Term]:
    return [Term(msg("torg-more-actions"), MULTI_PENALTY * (count - 1))] if count > 1 else []


def nonzero_terms(*terms: tuple[Message, int]) -> tuple[Term, ...]:
    return tuple(Term(label, value) for label, value in terms if value)
