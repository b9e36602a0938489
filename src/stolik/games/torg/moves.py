"""What a turn can hold that rolls no test: moving, aiming, recovering, or nothing."""

from typing import Annotated, Final

from msgspec import Meta

from stolik.core import Command, Id, Refusal, Seat, State, Turn, msg
from stolik.games.torg.characters import RUNNING, Character, tell, tell_numbers
from stolik.games.torg.records import clock_of, zone_of
from stolik.games.torg.turns import action_unspent, due, end_turn, recover, standing, turn_to_spend

RECOVERY: Final = 2


class Move(Command):
    """Past one's move it is running, at −2 on all tests for the rest of the turn."""

    actor: Id
    metres: Annotated[int, Meta(ge=1, le=9999)]

    def check(self, state: State, seat: Seat) -> None:
        mover = due(state, self.actor, seat)
        if mover.moved + self.metres > (limit := RUNNING * mover.move(zone_of(state))):
            raise Refusal(msg("torg-too-far", limit=limit), rule="movement")

    def run(self, turn: Turn) -> None:
        mover = turn.state.get(Character, self.actor)
        mover = turn.set(mover, Character.moved, mover.moved + self.metres)
        running = mover.moved > mover.move(zone_of(turn.state))
        tell_numbers(turn, mover, "torg-runs" if running else "torg-moves", metres=self.metres)


class Aim(Command):
    actor: Id

    def check(self, state: State, seat: Seat) -> None:
        shooter = due(state, self.actor, seat)
        if shooter.moved > shooter.move(zone_of(state)):
            raise Refusal(msg("torg-cannot-aim"), rule="combat-options")

    def run(self, turn: Turn) -> None:
        shooter = turn.state.get(Character, self.actor)
        tell(turn, shooter, "torg-aims")
        end_turn(turn, shooter, turn_to_spend(turn.state, shooter))
        turn.set(shooter, Character.aiming, True)


class Recover(Command):
    actor: Id

    def check(self, state: State, seat: Seat) -> None:
        if not due(state, self.actor, seat).shock:
            raise Refusal(msg("torg-no-shock"), rule="shock")

    def run(self, turn: Turn) -> None:
        character = turn.state.get(Character, self.actor)
        recover(turn, character, RECOVERY)
        end_turn(turn, character, turn_to_spend(turn.state, character))


class EndTurn(Command):
    actor: Id

    def check(self, state: State, seat: Seat) -> None:
        character = standing(state, self.actor, seat)
        if not action_unspent(state, character, clock_of(state)):
            raise Refusal(msg("torg-not-your-turn", name=character.name), rule="drama-card")

    def run(self, turn: Turn) -> None:
        character = turn.state.get(Character, self.actor)
        tell(turn, character, "torg-passes")
        end_turn(turn, character, clock_of(turn.state).round)
