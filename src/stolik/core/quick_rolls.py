"""Rolls that need no table: the command line's verbs, and dice-bot commands."""

from abc import abstractmethod
from collections.abc import Hashable
from typing import ClassVar, Generic, TypeVar

import msgspec

from stolik.core.actions.dice import Cup, Dice, Die, Faces, Rolled
from stolik.core.model.reports import Report
from stolik.core.model.values import Data
from stolik.i18n import Message, MissingMessage, Words, say_strictly

T = TypeVar("T", bound=Hashable)


class Result(Data):
    """The result of a roll. `extra` holds the numbers that only some rolls have, such as `wounds`."""

    total: int
    dice: tuple[Die, ...]
    report: Report
    outcome: str | None = None
    extra: dict[str, int] = msgspec.field(default_factory=dict)


class QuickRoll(Data, Generic[T]):
    """A roll that needs no table. Its fields are its options: bounded `int`, `bool` or `Literal`.

    Their help is the message `GAME-verb-VERB.FIELD`, and the verb's own is `GAME-verb-VERB`.
    Two more attributes are optional: `.FIELD-VALUE` labels a choice, and `.measure` the numbers of its odds.
    """

    verb: ClassVar[str] = ""
    outcomes: ClassVar[tuple[str, ...]] = ()
    """The keys that `measure` gives, from worst to best, or none if it gives numbers.

    Each is shown as the message `GAME-outcome-KEY`.
    """

    def check(self) -> None:
        """Raise `BadInput` for options that do not go together."""

    @abstractmethod
    def resolve(self, dice: Dice) -> T:
        """The whole roll, as a dice step made of the steps that the table uses."""

    @abstractmethod
    def measure(self, value: T) -> str | int:
        """What the odds of this roll are counted by."""

    @abstractmethod
    def explain(self, rolled: Rolled[T]) -> Result: ...

    def roll(self, faces: Faces) -> Result:
        self.check()
        cup = Cup(faces)
        return self.explain(Rolled(self.resolve(cup), tuple(cup.fallen)))


def optional_label(game_id: str, verb: str, attribute: str, default: Words) -> Words:
    """That attribute of the verb's message, if the game has written one."""
    label = Message(f"{game_id}-verb-{verb}.{attribute}")
    try:
        say_strictly(label, "en")
    except MissingMessage:
        return default
    return label
