"""The command that changes a fight's foes in several ways, as one action."""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from stolik.core.actions.folding import folding_notes
from stolik.core.actions.turn import Turn
from stolik.core.commands.base import Command, GmCommand
from stolik.core.commands.pieces import Adjust, Amount, Copy, Remove
from stolik.core.commands.placing import MOST_AT_ONCE, check_place
from stolik.core.errors import BadInput
from stolik.core.model.groups import GROUP_LIMIT
from stolik.core.model.records import Piece
from stolik.core.model.seats import Seat
from stolik.core.model.state import State
from stolik.core.model.values import Data, Id, Key
from stolik.i18n import msg

Pieces = Annotated[tuple[Id, ...], Meta(max_length=GROUP_LIMIT)]


class NewCount(Data):
    piece: Id
    counter: Key
    to: Amount


class CoreChangeFoes(GmCommand):
    """Set some `counters`, put a copy of each piece in `add` into the `scene`, and `remove` others."""

    scene: Id | None = None
    counters: Annotated[tuple[NewCount, ...], Meta(max_length=4 * GROUP_LIMIT)] = ()
    add: Pieces = ()
    remove: Pieces = ()

    def check(self, state: State, seat: Seat) -> None:
        if not (self.counters or self.add or self.remove):
            raise BadInput(msg("error-no-changes"))
        check_place(state, self.scene)
        for piece, command in self._steps():
            state.find(Piece, piece, seat)
            command.admit(state, seat)

    def run(self, turn: Turn) -> None:
        with folding_notes(turn) as were_about:
            for piece, command in self._steps():
                name = turn.state.get(Piece, piece).name
                command.run(turn)
                were_about(name)

    def _steps(self) -> Iterator[tuple[str, Command]]:
        """Counters come first, so that the copies have them too."""
        for each in self.counters:
            yield each.piece, Adjust(record=each.piece, counter=each.counter, to=each.to)
        for piece, count in Counter(self.add).items():
            for start in range(0, count, MOST_AT_ONCE):
                yield piece, Copy(piece=piece, scene=self.scene, count=min(count - start, MOST_AT_ONCE))
        for piece in dict.fromkeys(self.remove):
            yield piece, Remove(piece=piece)
