"""Whose turn it is, and who may act."""

from stolik.core import Refusal, Seat, State, msg
from stolik.games.drd2.initiative import next_up
from stolik.games.drd2.records import Character, conflict_of, participants
from stolik.games.drd2.standoffs import RoundRoll


def whose_turn(state: State) -> Character | None:
    """Nobody's while initiative, the environment, an ambush or another action is being resolved."""
    if not conflict_of(state).round:
        return None
    if any(not roll.secret and (roll.holds_turn or roll.ambushed) for roll in state.all(RoundRoll)):
        return None
    return next_up(state)


def is_ambushed(state: State, character: Character) -> bool:
    """Whether an ambush on it, or on one of its side, has yet to be settled."""
    return any(
        roll.ambushed
        and not roll.secret
        and state.get(Character, roll.ambushed).with_party == character.with_party
        for roll in state.all(RoundRoll)
    )


def may_act_now(state: State, character: Character) -> bool:
    if is_ambushed(state, character):
        return False
    if not conflict_of(state).round or all(each.id != character.id for each in participants(state)):
        return True
    up = whose_turn(state)
    return up is not None and up.id == character.id


def check_turn(state: State, seat: Seat, character: Character, *, takes_turn: bool = True) -> None:
    """The GM may act for anyone at any time."""
    if seat.is_gm:
        return
    if is_ambushed(state, character):
        raise Refusal(msg("drd2-error-roll-first"), rule="round")
    if takes_turn and not may_act_now(state, character):
        raise Refusal(msg("drd2-error-not-your-turn"), rule="round")


def active(state: State, who: str, seat: Seat) -> Character:
    """A character that the seat runs, and that is still in the conflict."""
    character = state.actor(Character, who, seat)
    if character.out:
        raise Refusal(msg("drd2-error-out", name=character.name), rule="clash")
    return character
