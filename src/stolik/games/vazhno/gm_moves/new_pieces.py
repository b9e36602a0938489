"""What the GM's moves share: bringing a piece into the story, and saying so."""

from typing import Annotated, TypeVar

from msgspec import Meta

from stolik.core import (
    ONLOOKER,
    Count,
    Id,
    Piece,
    Placing,
    Refusal,
    Seat,
    State,
    Turn,
    keep_translations,
    msg,
    note_on,
    replace,
    told_apart,
)
from stolik.games.vazhno.characters.lines import Line, LineWords
from stolik.games.vazhno.characters.sheet import Character
from stolik.games.vazhno.phrases import Phrase, check_written
from stolik.games.vazhno.records import LINE_LIMIT

P = TypeVar("P", bound=Piece)


def _announce(turn: Turn, piece: Piece) -> None:
    said = msg("about", name=turn.game.record_label(piece), what=piece.name)
    note_on(turn, piece, said if turn.state.in_scene(piece) else msg("piece-prepared", name=said))


def bring_in(turn: Turn, piece: Piece) -> None:
    _announce(turn, turn.put(told_apart(turn.state, piece) if isinstance(piece, Character) else piece))


def note_author(turn: Turn, piece: Piece, by: str | None) -> None:
    """Say whose doing a new threat or fact is, if it is anybody's."""
    if by is not None:
        doer = turn.state.find(Character, by, turn.seat)
        shown = turn.state.knows(ONLOOKER, piece) and turn.state.knows(ONLOOKER, doer)
        turn.note(msg("vazhno-done-by", name=doer.name), to=None if shown else ())


def check_voice(state: State, character_id: str | None, seat: Seat) -> None:
    """Only an enemy or an ally talks, trades and gives quests."""
    if character_id is not None and not (who := state.find(Character, character_id, seat)).has_a_voice:
        rule = "gm-opponent" if who.lines or who.tokens else "gm-ally"
        raise Refusal(msg("vazhno-error-no-voice", name=who.name), rule=rule)


class AddsPiece(Placing):
    def announce(self, turn: Turn, piece: Piece) -> None:
        _announce(turn, piece)


class AddsOrEditsPiece(AddsPiece):
    """A command that adds a piece, or rewrites the one that it `replaces`, keeping its place and secrecy."""

    replaces: Id | None = None
    name: Phrase

    def check(self, state: State, seat: Seat) -> None:
        super().check(state, seat)
        check_written(self.name)

    def place(self, turn: Turn, piece: P) -> P:
        if self.replaces is None:
            return super().place(turn, piece)
        old = turn.state.find(type(piece), self.replaces, turn.seat)
        kept = ("id", "scene", "hidden", "masked", "notes", "gm_notes", "complete")
        piece = replace(piece, **{field: getattr(old, field) for field in kept if hasattr(old, field)})
        turn.note(msg("notes-written", name=piece.name), to=())
        return turn.put(keep_translations(old, piece))


class AddsCharacter(AddsPiece):
    """A command that adds a character. With no `tokens`, it has what its `lines` of words give it."""

    name: Phrase
    lines: Annotated[tuple[LineWords, ...], Meta(max_length=LINE_LIMIT)] = ()
    tokens: Count = 0

    def check(self, state: State, seat: Seat) -> None:
        super().check(state, seat)
        check_written(self.name, *(word for words in self.lines for word in words))

    def written(self) -> tuple[Line, ...]:
        return tuple(Line(words=words) for words in self.lines if words)
