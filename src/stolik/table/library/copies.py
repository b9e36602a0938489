"""The commands that put a copy of an item on a table. The server builds them, and no seat can send one."""

from typing import Any

from msgspec.structs import replace

from stolik.core import (
    LIBRARY,
    Actor,
    BadInput,
    Command,
    Game,
    GmCommand,
    Piece,
    Seat,
    State,
    Turn,
    Words,
    add_pack,
    joined,
    msg,
)
from stolik.core.abilities.carrying import carried
from stolik.core.abilities.index import line_name
from stolik.core.abilities.lasting import note_kept
from stolik.core.abilities.vocabulary import vocabulary_at
from stolik.core.actions.folding import folding_notes
from stolik.core.commands.placing import check_place, note_arrival, numbered_on, told_apart
from stolik.core.formats.packs import Pack


class CopyPack(GmCommand):
    """A scene or an adventure, out of play."""

    pack: Pack
    title: Words

    def as_sent(self) -> dict[str, Any]:
        """The records are in the journal already, as effects."""
        return {"type": "core-copy-from-library"}

    def run(self, turn: Turn) -> None:
        turn.note(msg("piece-prepared", name=self.title), to=())
        add_pack(turn, self.pack)


class CopyPieces(CopyPack):
    """Each piece of the pack, so many times, into a scene. A hero waits until somebody takes them."""

    scene: str | None
    count: int = 1

    def check(self, state: State, seat: Seat) -> None:
        check_place(state, self.scene)

    def run(self, turn: Turn) -> None:
        for piece in self.pack.records:
            assert isinstance(piece, Piece)
            waits = isinstance(piece, Actor) and piece.playable
            model = replace(piece, scene=None if waits else self.scene or turn.state.scene.id)
            state = turn.state
            copies = numbered_on(state, model, self.count) if self.count > 1 else [told_apart(state, model)]
            # Each has an id for the time being, by which its real one is told.
            records = tuple(replace(each, id=f"copy {place}") for place, each in enumerate(copies))
            with folding_notes(turn) as were_about:
                for key in add_pack(turn, replace(self.pack, records=records)).values():
                    copy = turn.state.get(Piece, key)
                    if waits or copy.scene == LIBRARY:
                        turn.note(msg("piece-prepared", name=copy.name), to=())
                    else:
                        note_arrival(turn, copy)
                    were_about(copy.name)


class CopyLine(Command):
    """The first line in the `home` of a library's `sheet`, to each of those pieces."""

    sheet: Piece
    home: str
    pieces: tuple[str, ...]

    def as_sent(self) -> dict[str, Any]:
        return {"type": "core-copy-from-library"}

    def grown(self, game: Game, state: State, piece: Piece) -> Piece:
        line = getattr(self.sheet, self.home)[0]
        if not hasattr(piece, self.home):
            raise BadInput(msg("library-no-place", name=piece.name, item=line_name(line)))
        return carried(vocabulary_at(state), game.files.handed_on, self.sheet, self.home, line, piece)

    def run(self, turn: Turn) -> None:
        line = getattr(self.sheet, self.home)[0]
        with folding_notes(turn) as were_about:
            for key in dict.fromkeys(self.pieces):
                piece = turn.state.own(Piece, key, turn.seat)
                grown, added = self.grown(turn.game, turn.state, piece), []
                for field in sorted(piece.__struct_fields__, key=lambda each: each != self.home):
                    if type(new := getattr(grown, field)) is tuple and len(new) > len(
                        old := getattr(piece, field)
                    ):
                        turn.set_named(key, field, new)
                        added += [
                            each if isinstance(each, str) else line_name(each) for each in new[len(old) :]
                        ]
                said = msg("ability-written", name=piece.name, ability=joined(added))
                note_kept(turn, piece, said, key, any(rule.hidden for rule in line.rules))
                were_about(piece.name)
