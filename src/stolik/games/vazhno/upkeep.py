"""What follows by itself from any command."""

from stolik.core import Piece, State, Turn, cancel_roll, kept_until
from stolik.games.vazhno.characters.advancement import advance
from stolik.games.vazhno.characters.sheet import Hero, Mover
from stolik.games.vazhno.characters.unconscious import knock_out
from stolik.games.vazhno.gm_moves.opponents import Opponent
from stolik.games.vazhno.player_moves.results import has_no_target_left
from stolik.games.vazhno.roll.open_rolls import Attempt, Call


def keep_up(turn: Turn) -> bool:
    """True if a roll was cancelled, or anybody went out."""
    if changed := turn.to_keep_up(Piece):
        _call_off_blows(turn)
        if _cancel_moves_without_target(turn):
            return True
        return _settle_tokens(turn, changed)
    # Only rolls have come or gone, which matters to nobody but one who waited for theirs to pass out.
    return any(_without_tokens(turn.state)) and _settle_tokens(turn, [])


@kept_until("tokens", "unconscious")
def _without_tokens(state: State) -> list[Mover]:
    return [mover for mover in state.present(Mover) if not (mover.tokens or mover.unconscious)]


def _settle_tokens(turn: Turn, changed: list[Piece]) -> bool:
    """Earn words, and put out those who have no tokens once their own roll stands. True if any went out."""
    state, fell = turn.state, False
    for mover in state.present(Mover):
        if mover.tokens:
            if mover.woke:
                turn.set(mover, Mover.woke, False)
            if mover in changed and isinstance(mover, Hero) and mover.tokens >= mover.next_word_at:
                advance(turn, mover)
        elif mover.fainting and all(roll.intent.actor != mover.id for roll in state.all(Attempt)):
            knock_out(turn, mover)
            fell = True
    return fell


def _call_off_blows(turn: Turn) -> None:
    """A blow that still waits for its Defence ends when its striker is defeated or leaves."""
    state = turn.state
    for call in state.all(Call):
        striker = state.maybe(Opponent, call.opponent)
        if striker and not (striker.tokens and state.on_stage(striker)):
            call.note_end(turn, "vazhno-withdrawn")
            turn.drop(call)


def _cancel_moves_without_target(turn: Turn) -> bool:
    """Cancel each move whose targets have all fallen or gone while it was open. True if there was any."""
    if not (attempts := turn.state.all(Attempt)):
        return False
    stranded = [roll for roll in attempts if has_no_target_left(turn.state, roll.intent)]
    for attempt in stranded:
        cancel_roll(turn, attempt)
    return bool(stranded)
