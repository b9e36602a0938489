"""Making room at a full table, by dropping what was removed from it."""

from collections.abc import Iterable
from typing import Final

import msgspec
from msgspec.structs import replace

from stolik.core.actions.dice import Chance
from stolik.core.actions.turn import Turn
from stolik.core.game import Game
from stolik.core.history.journal import Change, entry_of
from stolik.core.model.records import Piece, Record, Scene
from stolik.core.model.seats import GM_SEAT
from stolik.core.model.state import State

PRUNED: Final = {"type": "core-make-room"}
"""In the journal, in place of a command."""


def is_gone(record: Record) -> bool:
    return isinstance(record, (Piece, Scene)) and record.gone


def with_gone_pruned(game: Game, change: Change, chance: Chance) -> Change:
    """The change, followed by an entry that drops the gone records which nothing names.

    That entry is part of no action and shows in no log, so it is undone only with what needs those records.
    """
    turn = Turn(game, change.state, GM_SEAT, chance)
    turn.drop_all(_unnamed(change.state))
    if not turn.effects:
        return change
    entry = replace(entry_of(turn, "seat", None), command=dict(PRUNED))
    return replace(change, state=turn.state, entries=(*change.entries, entry))


def _unnamed(state: State) -> Iterable[Record]:
    gone = {record.id: record for record in state.records() if is_gone(record)}
    staying = [record for record in state.records() if record.id not in gone]
    while gone and staying:
        # Any text counts, since a game may keep an id in a dictionary's key or in a plain `str`.
        texts = set(msgspec.json.encode(staying).decode().split('"'))
        staying = [gone.pop(key) for key in texts & gone.keys()]
    return gone.values()
