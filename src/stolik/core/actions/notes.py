"""Notes about one piece, for those who know of it."""

from stolik.core.actions.turn import Turn
from stolik.core.model.records import Piece
from stolik.core.model.reports import Report
from stolik.core.model.seats import ONLOOKER, PLAYERS, Seat
from stolik.i18n import Words, msg


def note_on(turn: Turn, piece: Piece, told: Report | Words, *, numbers: bool = False) -> None:
    """What gives away its `numbers` is kept, while it is masked, to whoever runs it."""
    if turn.quiet:
        return
    state, piece = turn.state, turn.fresh(piece)
    if state.knows(ONLOOKER, piece):
        turn.note(told, to=[piece.id] if numbers and piece.masked else None)
    else:
        # What all the players hear is on the shared screen too, which knows of no hidden piece.
        owner = state.seat_of(piece.id)
        turn.note(told, to=[owner] if owner and owner != PLAYERS and state.knows(Seat(owner), piece) else ())


def note_about(turn: Turn, piece: Piece, what: Words, *, numbers: bool = False) -> None:
    """`note_on`, with the piece's name in front."""
    if not turn.quiet:
        note_on(turn, piece, msg("about", name=piece.name, what=what), numbers=numbers)
