"""Moving and running."""

from typing import Annotated

from msgspec import Meta

from stolik.core import Command, Id, Refusal, Seat, State, Turn, msg
from stolik.games.torg.abilities.numbers import as_known, is_running
from stolik.games.torg.characters.character import RUNNING, Character, tell_numbers
from stolik.games.torg.combat.turns import (
    action_unspent,
    has_turn,
    is_due,
    is_sides_turn,
    standing_actor,
    start_acting,
)
from stolik.games.torg.records import clock_of, zone_of


def may_move(state: State, mover: Character) -> bool:
    """Without the GM's leave."""
    return is_due(state, mover) or (mover.status == "standing" and is_sides_turn(state, mover.side))


def metres_left(state: State, mover: Character) -> tuple[int, int]:
    """At a walk, and at the most. Running must be declared before the test that it hampers, or an aim."""
    clock, move = clock_of(state), as_known(state, mover).move(zone_of(state))
    moved = mover.metres if clock.round else 0
    acted = has_turn(mover, clock) or mover.tested or mover.aiming
    too_late = clock.round and acted and moved <= move and not action_unspent(state, mover, clock)
    return max(0, move - moved), max(0, (1 if too_late else RUNNING) * move - moved)


class Move(Command):
    """Move some metres. Past one's move it is running, at −2. Outside rounds nothing is counted."""

    actor: Id
    metres: Annotated[int, Meta(ge=1, le=9999)]

    def check(self, state: State, seat: Seat) -> None:
        mover = standing_actor(state, self.actor, seat)
        if not seat.is_gm and not may_move(state, mover):
            raise Refusal(msg("torg-not-your-turn", name=mover.name), rule="movement")
        limit = RUNNING * as_known(state, mover).move(zone_of(state))
        if self.metres + (mover.metres if clock_of(state).round else 0) > limit:
            raise Refusal(msg("torg-too-far", limit=limit), rule="movement")
        walk, most = metres_left(state, mover)
        if self.metres > most:
            raise Refusal(msg("torg-too-late-to-run", metres=walk), rule="movement")

    def run(self, turn: Turn) -> None:
        mover, clock = turn.state.get(Character, self.actor), clock_of(turn.state)
        if clock.round:
            start_acting(turn, mover)
            if has_turn(mover, clock):
                turn.set(mover, Character.moved, mover.moved + self.metres)
            else:
                turn.set(mover, Character.moved_besides, mover.moved_besides + self.metres)
        running = is_running(turn.state, turn.fresh(mover))
        tell_numbers(turn, mover, "torg-runs" if running else "torg-moves", metres=self.metres)
