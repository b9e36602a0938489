"""Where the conflict stands: the round, whose turn it is, the order of play and the GM's next step."""

from stolik.core import Button, Data, OpenRoll, Part, Seat, Standing, State, Text, button, msg, remembered
from stolik.games.drd2.characters.sheets import Character, Creature
from stolik.games.drd2.characters.sudba import pool_is_open, sudba_pool
from stolik.games.drd2.conflict.rounds import EndConflict, NextRound, StartConflict
from stolik.games.drd2.records import conflict_of
from stolik.games.drd2.ui.view import InitiativeView, round_of


class Status(Part):
    """`pool` is the foes' Sudba: blank with no foes, and a question mark while it is secret.

    The GM is told who is `up` by the next step, which stands beside it.
    """

    round: int
    up: Text | None
    done: bool
    pool: str
    hazard: str


class OrderPlace(Part):
    id: str
    fighter: InitiativeView
    up: bool


class Order(Part):
    places: tuple[OrderPlace, ...]


class Due(Data):
    id: str
    name: Text
    foe: bool


class NextStep(Part):
    """`done` says that all have had their turn, and `won` that no foe is left standing."""

    start: Button | None
    due: Due | None
    next_round: Button | None
    end: Button | None
    done: bool
    won: bool


def standing(state: State, seat: Seat, who: str) -> Standing:
    if (character := state.maybe(Character, who)) is None:
        return "ready"
    if character.out:
        return "out"
    if not conflict_of(state).round:
        return "ready"
    if character.footing and (character.footing.acted or character.footing.held):
        return "done"
    return "due" if round_of(state).up == who else "ready"


def status(state: State, seat: Seat) -> Status | None:
    conflict, up, pool = conflict_of(state), state.maybe(Character, round_of(state).up), _pool(state, seat)
    if not (conflict.round or pool or conflict.hazard):
        return None
    return Status(
        round=conflict.round,
        up=up.name if up and not seat.is_gm else None,
        done=_is_done(state, seat),
        pool=pool,
        hazard=conflict.hazard,
    )


def order(state: State, seat: Seat) -> Order | None:
    return _order(state)


@remembered
def _order(state: State) -> Order | None:
    now = round_of(state)
    places = [OrderPlace(id=each.id, fighter=each, up=each.id == now.up) for each in now.order]
    return Order(places=tuple(places)) if places else None


def next_step(state: State, seat: Seat) -> NextStep | None:
    fighting, up = conflict_of(state).round > 0, state.maybe(Character, round_of(state).up)
    start = button(state, seat, msg("drd2-start-conflict"), StartConflict())
    if not seat.is_gm or not (start or fighting):
        return None
    foes = [each for each in state.present(Creature) if not each.with_party]
    return NextStep(
        start=start,
        due=Due(id=up.id, name=up.name, foe=up.seat is None) if up else None,
        next_round=button(state, seat, msg("drd2-next-round"), NextRound()),
        end=button(state, seat, msg("drd2-end-conflict"), EndConflict()) if fighting else None,
        done=_is_done(state, seat),
        won=bool(foes) and all(foe.out for foe in foes),
    )


def _is_done(state: State, seat: Seat) -> bool:
    return round_of(state).done and not any(seat.is_gm or not roll.secret for roll in state.all(OpenRoll))


def _pool(state: State, seat: Seat) -> str:
    if all(each.with_party for each in state.seen(Creature, seat)):
        return ""
    return str(sudba_pool(state, seat)) if pool_is_open(state, seat) else "?"
