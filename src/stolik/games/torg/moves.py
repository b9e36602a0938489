"""What a turn can hold that rolls no test: moving, aiming, recovering, or nothing."""

from collections.abc import Iterator
from typing import Annotated, Final

from msgspec import Meta

from stolik.core import Command, Id, Refusal, Seat, State, Term, Turn, msg
from stolik.games.torg.characters import RUNNING, Character, tell, tell_numbers
from stolik.games.torg.damage import check_at_rest
from stolik.games.torg.records import clock_of, zone_of
from stolik.games.torg.turns import (
    action_unspent,
    due,
    end_turn,
    fatigue_of,
    has_turn,
    is_due,
    is_sides_turn,
    recover,
    shock_price,
    standing,
    start_acting,
    turn_to_spend,
)

RECOVERY: Final = 2


def may_move(state: State, mover: Character) -> bool:
    """Without the GM's leave."""
    return is_due(state, mover) or (mover.status == "standing" and is_sides_turn(state, mover.side))


def metres_left(state: State, mover: Character) -> tuple[int, int]:
    """At a walk, and at the most. Running must be declared before the test that it hampers, or an aim."""
    clock, move = clock_of(state), mover.move(zone_of(state))
    moved = mover.metres if clock.round else 0
    acted = has_turn(mover, clock) or mover.tested or mover.aiming
    too_late = clock.round and acted and moved <= move and not action_unspent(state, mover, clock)
    return max(0, move - moved), max(0, (1 if too_late else RUNNING) * move - moved)


class Move(Command):
    """Past one's move it is running, at −2 on all tests that turn. Outside rounds nothing is counted."""

    actor: Id
    metres: Annotated[int, Meta(ge=1, le=9999)]

    def check(self, state: State, seat: Seat) -> None:
        mover = standing(state, self.actor, seat)
        if not seat.is_gm and not may_move(state, mover):
            raise Refusal(msg("torg-not-your-turn", name=mover.name), rule="movement")
        limit = RUNNING * mover.move(zone_of(state))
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
        running = turn.fresh(mover).is_running(zone_of(turn.state))
        tell_numbers(turn, mover, "torg-runs" if running else "torg-moves", metres=self.metres)


class _WholeTurn(Command):
    """What uses up a turn."""

    actor: Id

    def price_tag(self, state: State, seat: Seat) -> Iterator[Term]:
        yield shock_price(fatigue_of(state, state.get(Character, self.actor)))

    def end(self, turn: Turn) -> None:
        character = turn.state.get(Character, self.actor)
        start_acting(turn, character)
        end_turn(turn, character, turn_to_spend(turn.state, character))


class Aim(_WholeTurn):
    def check(self, state: State, seat: Seat) -> None:
        shooter = due(state, self.actor, seat)
        if shooter.is_running(zone_of(state)):
            raise Refusal(msg("torg-cannot-aim"), rule="combat-options")

    def run(self, turn: Turn) -> None:
        shooter = turn.state.get(Character, self.actor)
        tell(turn, shooter, "torg-aims")
        self.end(turn)
        turn.set(shooter, Character.aiming, True)


class Recover(_WholeTurn):
    def check(self, state: State, seat: Seat) -> None:
        character = due(state, self.actor, seat)
        if not character.shock:
            raise Refusal(msg("torg-no-shock"), rule="shock")
        check_at_rest(state, character, "shock")

    def run(self, turn: Turn) -> None:
        recover(turn, turn.state.get(Character, self.actor), RECOVERY)
        self.end(turn)


class EndTurn(_WholeTurn):
    def check(self, state: State, seat: Seat) -> None:
        character = standing(state, self.actor, seat)
        if not action_unspent(state, character, clock_of(state)):
            raise Refusal(msg("torg-not-your-turn", name=character.name), rule="drama-card")

    def run(self, turn: Turn) -> None:
        tell(turn, turn.state.get(Character, self.actor), "torg-passes")
        self.end(turn)
