"""Play that nobody watches, on a state of its own that every command writes to in place."""

from collections.abc import Iterator
from itertools import chain
from operator import methodcaller

from stolik.core.actions.answers import take
from stolik.core.actions.dice import Chance
from stolik.core.actions.open_rolls import OpenRoll, Option
from stolik.core.actions.turn import Turn
from stolik.core.commands.base import Command
from stolik.core.engine import finish, run
from stolik.core.game import Game
from stolik.core.model.memo import Unwatched
from stolik.core.model.seats import GM_SEAT
from stolik.core.model.state import State


class Scratch:
    """The GM's commands and answers, as `apply` carries them out quietly, but with no copy of the state.

    Nothing is checked, and a command that raises leaves `state` half changed.
    """

    def __init__(self, game: Game, state: State, chance: Chance) -> None:
        self._turn = Turn(game, state, GM_SEAT, chance, quiet=True)
        self.state = self._turn._start = self._turn.state = Unwatched(state)
        self._is_on_offer = methodcaller("available", self.state)

    def do(self, command: Command) -> None:
        turn = self._turn
        turn.secret = command.secret is True
        run(command, turn)
        turn._begin_anew()

    def answer(self, roll: OpenRoll, option: Option) -> None:
        turn = self._turn
        take(turn, roll, option)
        finish(turn)
        turn._begin_anew()

    def options(self, roll: OpenRoll) -> Iterator[Option]:
        """Those on offer, each worked out when it is asked for. The last turn has mostly begun on them."""
        begun, self._turn._begun = self._turn._begun, None
        if begun and begun.roll is roll and begun.version is self.state._version:
            return chain(begun.first, filter(self._is_on_offer, begun.rest))
        return filter(self._is_on_offer, roll.options(self.state))
