"""Putting a new piece into the open scene, a prepared one or the library."""

from typing import TypeVar

from msgspec.structs import replace

from stolik.core.commands import GmCommand
from stolik.core.records import LIBRARY, Piece, Scene
from stolik.core.seats import GM_SEAT, Seat
from stolik.core.state import State
from stolik.core.telling import note_on
from stolik.core.turn import Turn
from stolik.core.values import Id
from stolik.i18n import msg

P = TypeVar("P", bound=Piece)


def check_place(state: State, scene: str | None) -> None:
    if scene not in (None, LIBRARY):
        state.find(Scene, scene or "", GM_SEAT)


def note_arrival(turn: Turn, piece: Piece) -> None:
    note_on(
        turn, piece, msg("piece-appears" if turn.state.in_scene(piece) else "piece-prepared", name=piece.name)
    )


class Placing(GmCommand):
    """Makes a piece in the open scene, a prepared `scene` or the `library`."""

    scene: Id | None = None
    hidden: bool = False

    def check(self, state: State, seat: Seat) -> None:
        check_place(state, self.scene)

    def place(self, turn: Turn, piece: P) -> P:
        piece = turn.put(replace(piece, scene=self.scene or turn.state.scene.id, hidden=self.hidden))
        self.announce(turn, piece)
        return piece

    def announce(self, turn: Turn, piece: Piece) -> None:
        note_arrival(turn, piece)
