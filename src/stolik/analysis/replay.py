"""Run a dice step on answers that are chosen for it."""

from collections.abc import Collection
from typing import Any, NoReturn

Call = tuple[Any, ...]
"""A step, and then its arguments."""

Question = int | list[Call]
"""The sides of a die, or the steps whose results are to be added up."""


class Unanswered(BaseException):
    """The signal that a step asks the `Question` in `args[0]`. No `except Exception` in a step catches it."""


class ScriptedDice:
    """Dice that give a step the `answers`, last first, and stop it at the first question past them."""

    __slots__ = ("answers",)

    def __init__(self, answers: list[Any]) -> None:
        self.answers = answers

    def __call__(self, sides: int, role: str = "") -> Any:
        if self.answers:
            return self.answers.pop()
        raise Unanswered(sides)

    def roll(self, step: Any, *args: Any) -> Any:
        if self.answers:
            return self.answers.pop()
        raise Unanswered([(step, *args)])

    def total(self, *calls: Call) -> Any:
        if self.answers:
            return self.answers.pop()
        raise Unanswered(list(calls))


class _SealedTotal:
    """A total that can only be added to. A step that returns one would do the same with any number."""

    __slots__ = ("offset",)

    def __init__(self, offset: int) -> None:
        self.offset = offset

    def __add__(self, other: object) -> "_SealedTotal":
        return _SealedTotal(self.offset + other) if type(other) is int else NotImplemented

    def __sub__(self, other: object) -> "_SealedTotal":
        return _SealedTotal(self.offset - other) if type(other) is int else NotImplemented

    def _refuse(self, *_: object) -> NoReturn:
        raise TypeError("this total is sealed")

    __radd__ = __add__
    __eq__ = __hash__ = __bool__ = __repr__ = _refuse


def offset_added(call: Call, earlier: list[Any], answers: Collection[Any]) -> int | None:
    """The number that the step adds to its next answer and returns, if that is all that it does with it."""
    step, *args = call
    try:
        sealed = step(ScriptedDice([_SealedTotal(0), *earlier]), *args)
        if type(sealed) is not _SealedTotal or set(map(type, answers)) != {int}:
            return None
        # The seal cannot stop a step from asking for its type, so both extremes are tried for real.
        ends = (min(answers), max(answers))
        if all(step(ScriptedDice([end, *earlier]), *args) == end + sealed.offset for end in ends):
            return sealed.offset
    except (Exception, Unanswered):
        # It needs the number itself. Any fault of its own will show when it is given one.
        pass
    return None
