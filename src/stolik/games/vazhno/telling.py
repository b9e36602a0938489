"""Small things that many rules say or refuse in the same way."""

from collections.abc import Sequence
from typing import TypeVar

from stolik.core import (
    ONLOOKER,
    BadInput,
    GmCommand,
    Id,
    Piece,
    Refusal,
    Seat,
    State,
    Text,
    Turn,
    Words,
    check_place,
    msg,
    note_on,
    replace,
)
from stolik.games.vazhno.characters import Character
from stolik.games.vazhno.lines import keep_translations, spellings

T = TypeVar("T")
P = TypeVar("P", bound=Piece)


def tell(turn: Turn, piece: Piece, what: Words) -> None:
    """Log what has happened to a piece, for all who know of it."""
    if not turn.quiet:
        note_on(turn, piece, msg("about", name=piece.name, what=what))


def tell_of_two(turn: Turn, message_id: str, one: Piece, other: Piece) -> None:
    turn.note(lambda seat: msg(message_id, name=one.name_for(seat), other=other.name_for(seat)))


def at(items: Sequence[T], place: int) -> T:
    if place >= len(items):
        raise BadInput(msg("vazhno-error-no-such-place", place=place))
    return items[place]


def without(items: tuple[T, ...], place: int) -> tuple[T, ...]:
    return (*items[:place], *items[place + 1 :])


def check_room(items: Sequence[object], limit: int, rule: str = "") -> None:
    if len(items) >= limit:
        raise Refusal(msg("vazhno-error-full", limit=limit), rule=rule)


def check_written(*texts: Text) -> None:
    if not all(spellings(text) for text in texts):
        raise BadInput(msg("fault-blank", value=""))


def check_voice(state: State, character_id: str | None, seat: Seat) -> None:
    """Only an enemy or an ally talks, trades and gives quests."""
    if character_id is not None and not (who := state.find(Character, character_id, seat)).has_a_voice:
        rule = "gm-opponent" if who.lines or who.tokens else "gm-ally"
        raise Refusal(msg("vazhno-error-no-voice", name=who.name), rule=rule)


def bring_in(turn: Turn, piece: P) -> P:
    """Put a new piece on the table, and say what it is."""
    piece = turn.put(piece)
    kind = turn.game.record_label(piece)
    said = msg("about", name=kind, what=piece.name)
    note_on(turn, piece, said if turn.state.in_scene(piece) else msg("piece-prepared", name=said))
    return piece


def credit(turn: Turn, piece: Piece, by: str | None) -> None:
    """Say whose doing a new threat or fact is, if it is anybody's."""
    if by is not None:
        doer = turn.state.find(Character, by, turn.seat)
        shown = turn.state.knows(ONLOOKER, piece) and turn.state.knows(ONLOOKER, doer)
        turn.note(msg("vazhno-done-by", name=doer.name), to=None if shown else ())


class Placing(GmCommand):
    """Makes a piece in the open scene, a prepared `scene` or the `library`."""

    scene: Id | None = None
    hidden: bool = False

    def check(self, state: State, seat: Seat) -> None:
        check_place(state, self.scene)

    def place(self, turn: Turn, piece: P) -> P:
        return bring_in(turn, replace(piece, scene=self.scene or turn.state.scene.id, hidden=self.hidden))


class Drafting(Placing):
    """Makes a piece, or writes anew the one that it `replaces`, which stays where and as hidden as it is."""

    replaces: Id | None = None

    def place(self, turn: Turn, piece: P) -> P:
        if self.replaces is None:
            return super().place(turn, piece)
        old = turn.state.find(type(piece), self.replaces, turn.seat)
        kept = ("id", "scene", "hidden", "masked", "notes", "complete")
        piece = replace(piece, **{field: getattr(old, field) for field in kept if hasattr(old, field)})
        turn.note(msg("notes-written", name=piece.name), to=())
        return turn.put(keep_translations(old, piece))
