"""Tactics: how a game's fight plays itself, for the simulator."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from typing import Any, ClassVar, Literal

from stolik.core.actions.forecast import Forecast
from stolik.core.actions.open_rolls import OpenRoll, Option
from stolik.core.commands.base import Command
from stolik.core.model.state import State


class Tactics(ABC):
    """Simple, fixed habits for both sides, sent as the GM's own commands. They hold no state and no chance.

    The report states them in the message `GAME-tactics`.
    """

    party_size: ClassVar[int] = 4
    """How many of a pack's heroes fight when nobody has taken any."""

    resources: ClassVar[tuple[str, ...]] = ()
    """The keys of `spent`. Each is shown as the message `GAME-spent-KEY`."""

    checks_its_commands: ClassVar[bool] = False
    """Whether `command` only ever gives one that is allowed, so that the simulator need not check it."""

    strengths: ClassVar[tuple[tuple[str, ...], ...] | None] = None
    """The counters that make a foe stronger as they rise, which balancing may change, the likeliest first.

    Those of one tuple change together. By default a foe's first few counters are tried, both up and down.
    """

    def clever(self, odds: Callable[[Forecast], Mapping[Any, float]]) -> "Tactics | None":
        """New clever tactics for one fight, if the game has any. They may remember things during it.

        `odds` gives the exact chance of each result of a forecast.
        The report states them in the message `GAME-tactics-clever`.
        """
        return None

    @abstractmethod
    def command(self, state: State) -> Command:
        """What happens next when no roll is open and nobody has won; at first, what starts the fight."""

    @abstractmethod
    def choose(self, state: State, roll: OpenRoll, options: list[Option]) -> Option:
        """One of the options that the roll has on offer."""

    def pick(self, state: State, roll: OpenRoll, options: Iterable[Option]) -> Option:
        """The same from options that are worked out one by one. Override it to stop at one that will do."""
        return self.choose(state, roll, list(options))

    @abstractmethod
    def winner(self, state: State) -> Literal["party", "foes"] | None: ...

    @abstractmethod
    def rounds(self, state: State, commands: int) -> int:
        """The fight's length after that many calls of `command`."""

    @abstractmethod
    def down(self, state: State) -> list[str]:
        """The ids of the heroes who are out of the fight."""

    @abstractmethod
    def spent(self, start: State, end: State) -> dict[str, int]:
        """What the fight cost the party."""

    def harm(self, start: State, end: State) -> int:
        """A measure of what the party has suffered. Each rise is laid to the foe that it was dealing with."""
        return sum(self.spent(start, end).values()) + len(self.down(end))
