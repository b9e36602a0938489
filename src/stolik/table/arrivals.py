"""Players arriving and leaving: giving them heroes, and freeing those again."""

from itertools import islice

from msgspec.structs import replace

from stolik.core import GM_SEAT, Actor, Seat, Turn, msg, note_on
from stolik.core.actions.dice import Chance
from stolik.core.actions.effects import Set
from stolik.core.commands.pieces import free_heroes, hand_over
from stolik.core.engine import finish
from stolik.core.history.journal import Change, entry_of
from stolik.core.history.undo import UNDO_REACH
from stolik.storage.store import TableInfo
from stolik.table.cache import Write
from stolik.table.fitting import with_foes_fitted
from stolik.table.roster import active_seats, seat_name
from stolik.table.snapshot import Snapshot


def arrival(snapshot: Snapshot, info: TableInfo, seat: Seat, chance: Chance) -> Write:
    """The new player gets the first free hero, if there is one."""
    turn = Turn(snapshot.game, snapshot.state, seat, chance)
    if heroes := free_heroes(turn.state):
        _seat_as(turn, info, seat.id, heroes[0])
    else:
        turn.note(msg("seat-joins", name=seat_name(info, seat.id)))
    return _finished(turn, info)


def departure(snapshot: Snapshot, info: TableInfo, seat_id: str, chance: Chance) -> Write:
    turn = Turn(snapshot.game, snapshot.state, GM_SEAT, chance)
    _free_actors_of(turn, {seat_id})
    turn.note(msg("seat-leaves", name=seat_name(info, seat_id)))
    return _finished(turn, info)


def reseated(snapshot: Snapshot, change: Change, chance: Chance) -> Change:
    """An undo can take a later arrival or departure with it, and yet who sits at the table stays as it is.

    So a removed seat is left with no actor, and a player whose arrival went is given a hero again.
    """
    info = snapshot.info
    turn = Turn(snapshot.game, change.state, GM_SEAT, chance)
    for actor in _free_actors_of(turn, {seat.id for seat in info.seats if seat.removed}):
        note_on(turn, actor, msg("actor-assigned", name=actor.name))
    for seat_id in _arrivals_taken(snapshot, change):
        held = {actor.id for actor in snapshot.state.all(Actor) if actor.seat == seat_id}
        free = sorted(free_heroes(turn.state), key=lambda hero: hero.id not in held)
        if free and all(actor.seat != seat_id for actor in turn.state.all(Actor)):
            _seat_as(turn, info, seat_id, free[0])
    if not turn.effects:
        return change
    finish(turn)
    return replace(change, state=turn.state, entries=(*change.entries, entry_of(turn, "seat", None)))


def _arrivals_taken(snapshot: Snapshot, change: Change) -> list[str]:
    """The players, still seated, who were given a hero in an entry that the change takes back."""
    takes = change.entries[0].takes if change.entries[0].kind == "undo" else ()
    given = set()
    for entry in islice(snapshot.past(), UNDO_REACH if len(takes) > 1 else 0):
        if entry.id == takes[0]:
            break
        if entry.kind == "seat" and entry.id in takes:
            given |= {e.after for e in entry.effects if isinstance(e, Set) and e.field == "seat"}
    return [seat.id for seat in active_seats(snapshot.info) if seat.id in given]


def _seat_as(turn: Turn, info: TableInfo, seat_id: str, hero: Actor) -> None:
    hand_over(turn, hero, seat_id)
    turn.note(msg("seat-joins-as", name=seat_name(info, seat_id), hero=hero.name))


def _free_actors_of(turn: Turn, seats: set[str]) -> list[Actor]:
    actors = [actor for actor in turn.state.all(Actor) if actor.seat in seats]
    for actor in actors:
        hand_over(turn, actor, None, away=actor.playable)
    return actors


def _finished(turn: Turn, info: TableInfo) -> Write:
    finish(turn)
    change = Change(turn.state, (entry_of(turn, "seat", None),))
    change = with_foes_fitted(turn.game, turn.state, change, turn.chance)
    return Write(info=info, state=change.state, entries=change.entries)
