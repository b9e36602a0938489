"""Putting a new piece into the open scene, a prepared one or the library."""

from itertools import chain
from typing import Annotated, TypeVar

from msgspec import Meta
from msgspec.structs import replace

from stolik.core.actions.folding import folding_notes
from stolik.core.actions.notes import note_on
from stolik.core.actions.turn import Turn
from stolik.core.commands.base import GmCommand
from stolik.core.model.groups import name_key, number_of, numbered, stem_of
from stolik.core.model.records import LIBRARY, Actor, Piece, Scene
from stolik.core.model.seats import GM_SEAT, Seat
from stolik.core.model.state import State
from stolik.core.model.values import Id
from stolik.i18n import Text, msg

P = TypeVar("P", bound=Piece)

MOST_AT_ONCE = 20
HowMany = Annotated[int, Meta(ge=1, le=MOST_AT_ONCE)]
"""How many like pieces one command makes."""


def check_place(state: State, scene: str | None) -> None:
    if scene not in (None, LIBRARY):
        state.find(Scene, scene or "", GM_SEAT)


def told_apart(state: State, piece: P) -> P:
    """A new piece, with a number after its name if another in its scene has that name."""
    taken, stem = _names_near(state, piece), stem_of(piece.name)
    names = chain([piece.name], (numbered(stem, number) for number in range(2, len(taken) + 3)))
    return replace(piece, name=next(name for name in names if name not in taken))


def numbered_on(state: State, piece: P, count: int) -> list[P]:
    """So many of a new piece, numbered on from the last of that name in its scene."""
    key, last = name_key(piece.name), 0
    for name in _names_near(state, piece):
        if name_key(stem_of(name)) == key or name_key(name) == key:
            last = max(last, 1 if name == piece.name else number_of(name) or 1)
    if count == 1 and (not last or number_of(piece.name) is not None):
        return [piece]
    return [replace(piece, name=numbered(piece.name, last + step)) for step in range(1, count + 1)]


def _names_near(state: State, piece: Piece) -> set[Text]:
    there = (LIBRARY,) if piece.scene == LIBRARY else (piece.scene, None)
    # Only pieces that are as well known count, or the number would give a hidden one away.
    return {p.name for p in state.placed(Piece, *there) if p.hidden <= piece.hidden}


def _with_the_face_of_its_like(state: State, piece: P) -> P:
    key = name_key(stem_of(piece.name))
    for other in state.placed(type(piece), piece.scene):
        if other.core_portrait and other.hidden <= piece.hidden and name_key(stem_of(other.name)) == key:
            return replace(piece, core_portrait=piece.core_portrait or other.core_portrait)
    return piece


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
        piece = _with_the_face_of_its_like(turn.state, piece)
        piece = turn.put(told_apart(turn.state, piece) if isinstance(piece, Actor) else piece)
        self.announce(turn, piece)
        return piece

    def place_several(self, turn: Turn, piece: P, count: int) -> list[P]:
        """`place` so many alike, with numbers after their name. The log tells of them once."""
        model = replace(piece, scene=self.scene or turn.state.scene.id, hidden=self.hidden)
        placed = []
        with folding_notes(turn) as were_about:
            for each in numbered_on(turn.state, model, count):
                placed.append(self.place(turn, each))
                were_about(placed[-1].name)
        return placed

    def announce(self, turn: Turn, piece: Piece) -> None:
        note_arrival(turn, piece)
