"""Play that nobody watches, on a state of its own that every command writes to in place."""

from collections.abc import Iterable, Iterator
from itertools import chain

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
        self._is_new = True

    def do(self, command: Command) -> None:
        turn = self._next_turn()
        turn.secret = command.secret is True
        run(command, turn)

    def answer(self, roll: OpenRoll, option: Option) -> None:
        turn = self._next_turn()
        take(turn, roll, option)
        finish(turn)

    def options(self, roll: OpenRoll) -> Iterator[Option]:
        """Those on offer, each worked out when it is asked for. The last turn has mostly begun on them."""
        state, begun = self.state, self._turn._begun
        if begun and begun.roll is roll and begun.version is state._version:
            options: Iterable[Option] = chain(begun.first, begun.rest)
        else:
            options = roll.options(state)
        self._turn._begun = None
        return (
            each for each in options if not each.barred and (not each.cost or each.cost.affordable(state))
        )

    def _next_turn(self) -> Turn:
        if self._is_new:
            self._is_new = False
        else:
            self._turn._begin_anew()
        return self._turn
