"""What follows by itself from any command, and from the end of a scene."""

from stolik.core import Piece, Scene, Turn, cancel_roll
from stolik.games.vazhno.attempts import Attempt, Call
from stolik.games.vazhno.characters import Hero, Mover, Opponent
from stolik.games.vazhno.results import has_lost_its_aim
from stolik.games.vazhno.story import Quest, Setting, Threat, World, world_of
from stolik.games.vazhno.tokens import advance, knock_out, wake


def settle_tokens(turn: Turn) -> bool:
    """Earn words, and put out those who have no tokens once their own roll stands. True if any went out."""
    state, fell = turn.state, False
    for mover in state.present(Mover):
        if mover.tokens:
            if mover.woke:
                turn.set(mover, Mover.woke, False)
            if isinstance(mover, Hero) and mover.tokens >= 2 * mover.pool:
                advance(turn, mover)
        elif mover.fainting and all(roll.intent.actor != mover.id for roll in state.all(Attempt)):
            knock_out(turn, mover)
            fell = True
    return fell


def call_off_blows(turn: Turn) -> None:
    """A blow that still waits for its Defence ends when its striker is defeated or leaves."""
    state = turn.state
    for call in state.all(Call):
        striker = state.maybe(Opponent, call.opponent)
        if striker and not (striker.tokens and state.on_stage(striker)):
            call.note_end(turn, "vazhno-withdrawn")
            turn.drop(call)


def cancel_aimless(turn: Turn) -> bool:
    """Cancel each move whose targets have all fallen or gone while it was open. True if there was any."""
    aimless = [roll for roll in turn.state.all(Attempt) if has_lost_its_aim(turn.state, roll.intent)]
    for attempt in aimless:
        cancel_roll(turn, attempt)
    return bool(aimless)


def _outlasts_its_scene(piece: Piece) -> bool:
    if isinstance(piece, Quest):
        return not piece.complete
    return isinstance(piece, Setting) or (isinstance(piece, Threat) and piece.serious)


def end_scene(turn: Turn, ended: Scene) -> None:
    state = turn.state
    for piece in state.all(Piece):
        if piece.gone or piece.scene not in (None, ended.id):
            continue
        if not piece.hidden or piece.scene is None:
            turn.set(piece, Piece.scene, None if _outlasts_its_scene(piece) else _left_at(piece, ended))
        if isinstance(piece, Mover | Opponent):
            for counter in ("strengthened", "strengthened_once", "weakened", "weakened_once"):
                if amount := getattr(piece, counter, 0):
                    turn.add_named(piece.id, counter, -amount)
        if isinstance(piece, Mover) and (piece.unconscious or piece.fainting):
            wake(turn, piece)
    turn.add(world_of(state), World.doubt, -3)


def _left_at(piece: Piece, ended: Scene) -> str | None:
    """A finished quest or an ordinary threat stays behind, even if it came from an earlier scene."""
    return ended.id if isinstance(piece, Quest | Threat) else piece.scene
