"""Turns: the order of play, who has used their initiative, and who may act."""

from stolik.core import OpenRoll, Refusal, Seat, State, Turn, msg, replace
from stolik.games.drd2.actions.sides import ContestSide
from stolik.games.drd2.characters.presence import participants
from stolik.games.drd2.characters.sheets import Character, RoundStatus
from stolik.games.drd2.records import conflict_of

_LAST = 10_000


class RoundRoll(OpenRoll):
    """A roll that may have to be settled before anybody else acts."""

    @property
    def holds_turn(self) -> bool:
        """Whether it is nobody's turn while it is open."""
        return False

    @property
    def ambushed(self) -> str | None:
        """The target of the ambush that it is a step of. Their side waits for it, even outside a conflict."""
        return None


def place_of(character: Character) -> int:
    """One who joined after the roll comes last."""
    return (character.footing and character.footing.place) or _LAST


def has_initiative(character: Character) -> bool:
    return character.footing is None or not character.footing.acted


def order_of_play(state: State) -> list[Character]:
    return sorted(participants(state), key=place_of)


def next_up(state: State) -> Character | None:
    """The first who has neither used nor held their initiative."""
    first, its_place = None, _LAST + 1
    for each in participants(state):
        footing = each.footing
        if not (footing and (footing.acted or footing.held)) and (place := place_of(each)) < its_place:
            first, its_place = each, place
    return first


def mark_round(turn: Turn, side: ContestSide, *, acted: bool = False) -> bool:
    """Note the weapons used, and perhaps the initiative. True if that was still there to use.

    Outside a conflict nothing is used up.
    """
    if not ((acted or side.weapons) and conflict_of(turn.state).round):
        return False
    character = turn.state.get(Character, side.who)
    footing = character.footing or RoundStatus()
    if takes_turn := acted and not footing.acted:
        footing = replace(footing, acted=True)
    for weapon in side.weapons:
        if weapon not in footing.weapons:
            footing = replace(footing, weapons=(*footing.weapons, weapon))
    if footing is not character.footing:
        turn.set(character, Character.footing, footing)
    return takes_turn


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
