"""The actions that roll nothing: aiming, recovering and passing."""

from collections.abc import Iterator
from typing import Final

from stolik.core import Command, Id, Refusal, Seat, State, Term, Turn, msg
from stolik.games.torg.abilities.numbers import is_running
from stolik.games.torg.characters.character import Character, tell
from stolik.games.torg.combat.damage import check_at_rest
from stolik.games.torg.combat.shock import recover, shock_price
from stolik.games.torg.combat.turns import (
    action_unspent,
    due_actor,
    end_turn,
    fatigue_of,
    standing_actor,
    start_acting,
    turn_to_spend,
)
from stolik.games.torg.records import clock_of

RECOVERY: Final = 2


class WholeTurn(Command):
    """An action that uses up a turn."""

    actor: Id

    def price_tag(self, state: State, seat: Seat) -> Iterator[Term]:
        yield shock_price(fatigue_of(state, state.get(Character, self.actor)))

    def end(self, turn: Turn) -> None:
        character = turn.state.get(Character, self.actor)
        start_acting(turn, character)
        end_turn(turn, character, turn_to_spend(turn.state, character))


class Aim(WholeTurn):
    def check(self, state: State, seat: Seat) -> None:
        shooter = due_actor(state, self.actor, seat)
        if is_running(state, shooter):
            raise Refusal(msg("torg-cannot-aim"), rule="combat-options")

    def run(self, turn: Turn) -> None:
        shooter = turn.state.get(Character, self.actor)
        tell(turn, shooter, "torg-aims")
        self.end(turn)
        turn.set(shooter, Character.aiming, True)


class Recover(WholeTurn):
    def check(self, state: State, seat: Seat) -> None:
        character = due_actor(state, self.actor, seat)
        if not character.shock:
            raise Refusal(msg("torg-no-shock"), rule="shock")
        check_at_rest(state, character, "shock")

    def run(self, turn: Turn) -> None:
        recover(turn, turn.state.get(Character, self.actor), RECOVERY)
        self.end(turn)


class EndTurn(WholeTurn):
    def check(self, state: State, seat: Seat) -> None:
        character = standing_actor(state, self.actor, seat)
        if not action_unspent(state, character, clock_of(state)):
            raise Refusal(msg("torg-not-your-turn", name=character.name), rule="drama-card")

    def run(self, turn: Turn) -> None:
        tell(turn, turn.state.get(Character, self.actor), "torg-passes")
        self.end(turn)
