"""Being out of tokens: passing out and waking."""

from stolik.core import GmCommand, Id, Refusal, Seat, State, Turn, msg, note_about
from stolik.games.vazhno.characters.sheet import Mover


def knock_out(turn: Turn, mover: Mover) -> None:
    if not turn.fresh(mover).unconscious:
        turn.set(mover, Mover.unconscious, True)
        note_about(turn, mover, msg("vazhno-passes-out"))


def pass_out_later(turn: Turn, mover: Mover) -> None:
    """For one with no tokens whose roll closes: upkeep looks only at the sheets that were written to."""
    turn.put(mover)


def wake(turn: Turn, mover: Mover) -> None:
    turn.set(mover, Mover.unconscious, False)
    turn.set(mover, Mover.woke, not mover.tokens)
    note_about(turn, mover, msg("vazhno-wakes"))


class Wake(GmCommand):
    """Bring somebody round before the scene ends."""

    actor: Id

    def check(self, state: State, seat: Seat) -> None:
        if not (mover := state.find(Mover, self.actor, seat)).unconscious:
            raise Refusal(msg("vazhno-error-awake", name=mover.name), rule="unconscious")

    def run(self, turn: Turn) -> None:
        wake(turn, turn.state.get(Mover, self.actor))
