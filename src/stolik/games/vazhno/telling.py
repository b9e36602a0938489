"""Small things that many rules say or refuse in the same way."""

from collections.abc import Sequence
from typing import TypeVar

from stolik.core import (
    ONLOOKER,
    BadInput,
    Id,
    Piece,
    Placing,
    Refusal,
    Seat,
    State,
    Text,
    Turn,
    keep_translations,
    msg,
    note_on,
    replace,
    told_apart,
)
from stolik.games.vazhno.characters import Character
from stolik.games.vazhno.lines import spellings

P = TypeVar("P", bound=Piece)


def tell_of_two(turn: Turn, message_id: str, one: Piece, other: Piece) -> None:
    turn.note(lambda seat: msg(message_id, name=one.name_for(seat), other=other.name_for(seat)))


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


def _say_what_it_is(turn: Turn, piece: Piece) -> None:
    said = msg("about", name=turn.game.record_label(piece), what=piece.name)
    note_on(turn, piece, said if turn.state.in_scene(piece) else msg("piece-prepared", name=said))


def bring_in(turn: Turn, piece: Piece) -> None:
    _say_what_it_is(turn, turn.put(told_apart(turn.state, piece)))


def credit(turn: Turn, piece: Piece, by: str | None) -> None:
    """Say whose doing a new threat or fact is, if it is anybody's."""
    if by is not None:
        doer = turn.state.find(Character, by, turn.seat)
        shown = turn.state.knows(ONLOOKER, piece) and turn.state.knows(ONLOOKER, doer)
        turn.note(msg("vazhno-done-by", name=doer.name), to=None if shown else ())


class Introducing(Placing):
    def announce(self, turn: Turn, piece: Piece) -> None:
        _say_what_it_is(turn, piece)


class Drafting(Introducing):
    """Makes a piece, or writes anew the one that it `replaces`, which stays where and as hidden as it is."""

    replaces: Id | None = None

    def place(self, turn: Turn, piece: P) -> P:
        if self.replaces is None:
            return super().place(turn, piece)
        old = turn.state.find(type(piece), self.replaces, turn.seat)
        kept = ("id", "scene", "hidden", "masked", "notes", "gm_notes", "complete")
        piece = replace(piece, **{field: getattr(old, field) for field in kept if hasattr(old, field)})
        turn.note(msg("notes-written", name=piece.name), to=())
        return turn.put(keep_translations(old, piece))
