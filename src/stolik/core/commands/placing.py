"""Putting a new piece into the open scene, a prepared one or the library."""

from typing import TypeVar

from msgspec.structs import replace

from stolik.core.actions.notes import note_on
from stolik.core.actions.turn import Turn
from stolik.core.commands.base import GmCommand
from stolik.core.model.records import LIBRARY, Actor, Piece, Scene
from stolik.core.model.seats import GM_SEAT, Seat
from stolik.core.model.state import State
from stolik.core.model.values import NAME_LIMIT, Id
from stolik.i18n import LANGUAGES, Text, Translations, msg

P = TypeVar("P", bound=Piece)


def check_place(state: State, scene: str | None) -> None:
    if scene not in (None, LIBRARY):
        state.find(Scene, scene or "", GM_SEAT)


def told_apart(state: State, piece: P) -> P:
    """A new piece, with a number after its name if another in its scene has that name."""
    there = (LIBRARY,) if piece.scene == LIBRARY else (piece.scene, None)
    # Only pieces that are as well known count, or the number would give a hidden one away.
    taken = {p.name for p in state.placed(Piece, *there) if p.hidden <= piece.hidden}
    return replace(piece, name=_unused(piece.name, taken))


def _unused(name: Text, taken: set[Text]) -> Text:
    def numbered(text: str, number: int) -> str:
        stem, _, last = text.rpartition(" ")
        return text and f"{(stem if stem and last.isdecimal() else text)[: NAME_LIMIT - 5]} {number}"

    candidate = name
    for number in range(2, len(taken) + 3):
        if candidate not in taken:
            break
        if isinstance(name, str):
            candidate = numbered(name, number)
        else:
            candidate = Translations(*(numbered(getattr(name, language), number) for language in LANGUAGES))
    return candidate


def note_arrival(turn: Turn, piece: Piece) -> None:
    note_on(
        turn, piece, msg("piece-appears" if turn.state.in_scene(piece) else "piece-prepared", name=piece.name)
    )


class Placing(GmCommand):
    """The base of a command that makes a piece in the open scene, a prepared `scene` or the `library`."""

    scene: Id | None = None
    hidden: bool = False

    def check(self, state: State, seat: Seat) -> None:
        check_place(state, self.scene)

    def place(self, turn: Turn, piece: P) -> P:
        piece = replace(piece, scene=self.scene or turn.state.scene.id, hidden=self.hidden)
        piece = turn.put(told_apart(turn.state, piece) if isinstance(piece, Actor) else piece)
        self.announce(turn, piece)
        return piece

    def announce(self, turn: Turn, piece: Piece) -> None:
        note_arrival(turn, piece)
