"""Turns: whose it is, and what ends with it."""

from stolik.core import Id, OpenRoll, Refusal, Seat, State, Turn, msg, pass_time
from stolik.games.torg.abilities.asking import Occasion, seat_of
from stolik.games.torg.abilities.numbers import is_immune, raised
from stolik.games.torg.abilities.triggers import set_off
from stolik.games.torg.characters.character import FATIGUE, Character, Hero, Threat, tell, tell_numbers
from stolik.games.torg.combat.shock import take_shock
from stolik.games.torg.combat.stymied_vulnerable import end_stymied_and_vulnerable
from stolik.games.torg.records import SIDES, Clock, Side, clock_of, zone_of

_TURN_END = Occasion(moment="turn-end")


class ActorsRoll(OpenRoll):
    """A character's roll. It ends their turn of round `turn_of` (0 outside rounds), or `None` if free."""

    actor: Id
    turn_of: int | None = None

    def has_lapsed(self, state: State) -> bool:
        """Whether it has lost its point, as when its roller or target has fallen. It is then cancelled."""
        actor = state.get(Character, self.actor)
        return actor.gone or actor.status != "standing"


def has_turn(character: Character, clock: Clock) -> bool:
    return character.status == "standing" and (character.acted_in < clock.round or character.extra_turns > 0)


def is_rolling(state: State, character: Character, clock: Clock) -> bool:
    """Whether the turn's action is under way."""
    for roll in state.all(ActorsRoll):  # noqa: SIM110 - every action comes through here
        if roll.actor == character.id and roll.turn_of == clock.round:
            return True
    return False


def has_open_roll(state: State, character: Character) -> bool:
    return any(roll.actor == character.id for roll in state.all(ActorsRoll))


def action_unspent(state: State, character: Character, clock: Clock) -> bool:
    return has_turn(character, clock) and not is_rolling(state, character, clock)


def has_action(state: State, character: Character) -> bool:
    """Outside rounds, anyone on their feet has."""
    clock = clock_of(state)
    return action_unspent(state, character, clock) if clock.round else character.status == "standing"


def _yet_to_act(state: State, side: Side, clock: Clock) -> list[Character]:
    """Nobody waits for a hidden one."""
    kind: type[Character] = Hero if side == "heroes" else Threat
    return [one for one in state.present(kind) if has_turn(one, clock) and not one.hidden]


def waiting(state: State) -> list[Character]:
    """Those of the side now acting who have a turn to take."""
    clock = clock_of(state)
    first, second = clock.card.order
    return _yet_to_act(state, first, clock) or _yet_to_act(state, second, clock)


def is_up(state: State, side: Side) -> bool:
    """Whether the round has come to that side."""
    clock = clock_of(state)
    return side == clock.card.first or not _yet_to_act(state, clock.card.first, clock)


def acting_side(state: State) -> Side | None:
    ready = waiting(state)
    return ready[0].side if ready else None


def is_due(state: State, character: Character) -> bool:
    """Whether it may act now without the GM's leave."""
    return has_action(state, character) and (not clock_of(state).round or is_up(state, character.side))


def may_act(state: State, character: Character, seat: Seat) -> bool:
    """The GM can have anyone act out of turn."""
    return seat.is_gm or is_due(state, character)


def is_sides_turn(state: State, side: Side) -> bool:
    """It goes on after the side's last action, until the other side starts or the GM moves on."""
    return side not in clock_of(state).turns_over and is_up(state, side)


def end_sides_turn(turn: Turn, side: Side) -> None:
    clock = clock_of(turn.state)
    over = (side, clock.card.first, *clock.turns_over)
    turn.set(clock, Clock.turns_over, tuple([each for each in SIDES if each in over]))


def start_acting(turn: Turn, character: Character) -> None:
    """The first thing that the second side is seen to do ends the first side's turn."""
    clock = clock_of(turn.state)
    if clock.turns_over or character.side == (first := clock.card.first):
        return
    if clock.round and not (character.hidden or turn.secret) and not _yet_to_act(turn.state, first, clock):
        end_sides_turn(turn, first)


def standing_actor(state: State, actor_id: str, seat: Seat) -> Character:
    character = state.actor(Character, actor_id, seat)
    if character.status != "standing":
        raise Refusal(msg("torg-is-down", name=character.name), rule="shock")
    return character


def due_actor(state: State, actor_id: str, seat: Seat) -> Character:
    """The character, if it may act now."""
    character = standing_actor(state, actor_id, seat)
    if not may_act(state, character, seat):
        raise Refusal(msg("torg-not-your-turn", name=character.name), rule="drama-card")
    return character


def turn_to_spend(state: State, character: Character) -> int | None:
    clock = clock_of(state)
    return clock.round if not clock.round or action_unspent(state, character, clock) else None


def fatigue_of(state: State, character: Character) -> int:
    """The Shock that the end of its turn costs, as far as its player knows."""
    clock = clock_of(state)
    tired = clock.card.condition(character.side) == "fatigued" and has_turn(character, clock)
    return _fatigue(state, character, seat_of(character)) if tired else 0


def _fatigue(state: State, character: Character, seat: Seat | None = None) -> int:
    if is_immune(state, character, "shock", seat):
        return 0
    return max(0, character.fatigue(zone_of(state)) + raised(state, character, "fatigue", seat))


def end_turn(turn: Turn, character: Character, turn_of: int | None, *, tested: bool = False) -> None:
    """End the turn of that round, unless the GM has ended it meanwhile. It is `tested` if it was a roll."""
    if turn_of != (clock := clock_of(turn.state)).round:
        return
    character = turn.set(character, Character.tested, True) if tested and turn_of else turn.fresh(character)
    if not turn_of or spend_action(turn, character, clock):
        if character.defended_early:
            finish_early_defense(turn, character, clock)
        _finish_turn(turn, character, clock)


def spend_action(turn: Turn, character: Character, clock: Clock) -> bool:
    """False if it had none left this round. `character` is as it now stands."""
    if character.acted_in < clock.round:
        turn.set(character, Character.acted_in, clock.round)
    elif character.extra_turns:
        turn.set(character, Character.extra_turns, character.extra_turns - 1)
    else:
        return False
    if isinstance(character, Hero) and character.pool_closed:
        turn.set(character, Hero.pool_closed, False)
    return True


def finish_early_defense(turn: Turn, character: Character, clock: Clock) -> None:
    turn.set(character, Character.defended_early, False)
    _finish_turn(turn, character, clock)


def _finish_turn(turn: Turn, character: Character, clock: Clock) -> None:
    character = turn.fresh(character)
    if clock.round and character.ended_early_in == clock.round:
        turn.set(character, Character.ended_early_in, 0)
        return
    end_stymied_and_vulnerable(turn, character)
    if character.aiming or character.moved or character.tried_reconnecting:
        turn.set(character, Character.aiming, False)
        turn.set(character, Character.moved_besides, character.metres if clock.round else 0)
        turn.set(character, Character.moved, 0)
        turn.set(character, Character.tried_reconnecting, False)
    if (
        clock.card.condition(character.side) == "fatigued"
        and character.status == "standing"
        and (shock := _fatigue(turn.state, character))
    ):
        (tell if shock == FATIGUE else tell_numbers)(turn, character, "torg-fatigue", shock=shock)
        take_shock(turn, character, shock)
    # An effect's rules still count as its last turn ends, and what they lay is not counted down at once.
    state = turn.state
    found = _TURN_END.ask(state, turn.fresh(character))
    pass_time(turn, "turn", character)
    if (found.applied or found.offered) and turn.fresh(character).status == "standing":
        set_off(turn, [(character, _TURN_END, found)])
