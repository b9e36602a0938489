"""Play that nobody watches, on a state of its own that every command writes to in place."""

from collections.abc import Callable, Iterable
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

_NOT_BEGUN: tuple[None, None, list[Option], Iterable[Option]] = None, None, [], ()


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

    def answer(self, pick: Callable[[State, OpenRoll, Iterable[Option]], Option]) -> OpenRoll:
        """Answer the newest roll, which waits for nothing, since a child is newer than its parent.

        Its options are worked out as `pick` asks for them. The last turn has mostly begun on them.
        """
        turn, state = self._turn, self.state
        roll: OpenRoll = state._records[state._rolls[-1]]
        begun_on, version, offered, rest = turn._begun or _NOT_BEGUN
        if begun_on is not roll or version is not state._version:
            offered, rest = [], iter(roll.options(state))
        take(turn, roll, pick(state, roll, chain(offered, filter(self._is_on_offer, rest))))
        finish(turn)
        turn._begin_anew()
        return roll
