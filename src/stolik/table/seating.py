"""What coming to the table and leaving it do to the game."""

from stolik.core import GM_SEAT, Actor, Chance, Seat, Turn, msg
from stolik.core.engine import finish
from stolik.core.journal import entry_of
from stolik.core.piece_commands import free_heroes, hand_over
from stolik.storage.store import TableInfo
from stolik.table.keeper import Write
from stolik.table.roster import seat_name
from stolik.table.snapshot import Snapshot


def arrival(snapshot: Snapshot, info: TableInfo, seat: Seat, chance: Chance) -> Write:
    """The new player gets the first free hero, if there is one."""
    turn = Turn(snapshot.game, snapshot.state, seat, chance)
    name = seat_name(info, seat.id)
    if heroes := free_heroes(turn.state):
        hand_over(turn, heroes[0], seat.id)
        turn.note(msg("seat-joins-as", name=name, hero=heroes[0].name))
    else:
        turn.note(msg("seat-joins", name=name))
    return _finished(turn, info)


def departure(snapshot: Snapshot, info: TableInfo, seat_id: str, chance: Chance) -> Write:
    turn = Turn(snapshot.game, snapshot.state, GM_SEAT, chance)
    for actor in turn.state.all(Actor):
        if actor.seat == seat_id:
            hand_over(turn, actor, None, away=actor.playable)
    turn.note(msg("seat-leaves", name=seat_name(info, seat_id)))
    return _finished(turn, info)


def _finished(turn: Turn, info: TableInfo) -> Write:
    finish(turn)
    return Write(info=info, state=turn.state, entries=(entry_of(turn, "seat", None),))
