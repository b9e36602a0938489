"""What follows by itself from any command."""

from stolik.core import OpenRoll, Piece, State, Turn, cancel_roll
from stolik.games.vazhno.characters.advancement import advance
from stolik.games.vazhno.characters.sheet import Hero, Mover
from stolik.games.vazhno.characters.unconscious import knock_out
from stolik.games.vazhno.gm_moves.opponents import Opponent
from stolik.games.vazhno.player_moves.results import has_no_target_left
from stolik.games.vazhno.roll.open_rolls import Attempt, Call


def keep_up(turn: Turn) -> bool:
    """True if a roll was cancelled, or anybody went out."""
    if not (changed := turn.to_keep_up(Piece)):
        return False
    state, fell = turn.state, False
    if rolls := state.all(OpenRoll):
        _call_off_blows(turn, rolls)
        if _cancel_moves_without_target(turn, rolls):
            return True
    for piece in changed:
        if isinstance(piece, Mover) and state.on_stage(piece):
            if piece.tokens:
                _count_tokens(turn, piece)
            elif piece.fainting and not _is_rolling(state, piece):
                knock_out(turn, piece)
                fell = True
    return fell


def _count_tokens(turn: Turn, mover: Mover) -> None:
    """One who holds any is no longer barely awake, and a hero with enough earns a word."""
    if mover.woke:
        turn.set(mover, Mover.woke, False)
    if isinstance(mover, Hero) and mover.tokens >= mover.next_word_at:
        advance(turn, mover)


def _is_rolling(state: State, mover: Mover) -> bool:
    return any(roll.intent.actor == mover.id for roll in state.all(Attempt))


def _call_off_blows(turn: Turn, rolls: list[OpenRoll]) -> None:
    """A blow that still waits for its Defence ends when its striker is defeated or leaves."""
    state = turn.state
    for call in rolls:
        if type(call) is not Call:
            continue
        striker = state.maybe(Opponent, call.opponent)
        if striker and not (striker.tokens and state.on_stage(striker)):
            call.note_end(turn, "vazhno-withdrawn")
            turn.drop(call)


def _cancel_moves_without_target(turn: Turn, rolls: list[OpenRoll]) -> bool:
    """Cancel each move whose targets have all fallen or gone while it was open. True if there was any."""
    stranded = [
        roll for roll in rolls if type(roll) is Attempt and has_no_target_left(turn.state, roll.intent)
    ]
    for attempt in stranded:
        cancel_roll(turn, attempt)
    return bool(stranded)
