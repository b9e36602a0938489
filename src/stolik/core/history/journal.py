"""The journal: the append-only record of what happened, kept beside the state."""

from typing import Any, Literal

import msgspec

from stolik.core.actions.dice import Die
from stolik.core.actions.effects import Effect
from stolik.core.actions.turn import Amendable, Turn
from stolik.core.commands.base import Request
from stolik.core.model.blobs import Blob
from stolik.core.model.reports import Note, Report
from stolik.core.model.seats import Seat
from stolik.core.model.state import State
from stolik.i18n import Words

Kind = Literal["action", "answer", "undo", "redo", "chat", "seat"]

LIVE_KINDS: frozenset[Kind] = frozenset({"action", "answer", "undo", "seat"})
"""The kinds that undo and redo look back through, unless the entry has been taken back."""


class Entry(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One command as it was carried out. An action is its first entry and all the answers that it had.

    kind: `seat` is what the table does outside any action: seating a player, or making room.
    path: for an answer, the place of its roll in the action.
    takes: the ids of the entries that an undo takes back, or of the undo that a redo does.
    restores: for a redo, the ids of the entries that count again.
    clamps: for an undo, the indexes of those of its effects that brought a counter back within bounds.
    lifts: the clamps of earlier undos that it takes back, each as the undo's id and the effect's index.
    amended: the GM did the action anew, so its command holds terms that its seat may not know.
    at: seconds since 1970, filled in by the table.
    """

    id: str
    action: str
    kind: Kind
    seat: str
    command: dict[str, Any] = {}
    effects: tuple[Effect, ...] = ()
    notes: tuple[Note, ...] = ()
    faces: dict[str, Die] = {}
    terms: tuple[Amendable, ...] = ()
    path: str = ""
    takes: tuple[str, ...] = ()
    restores: tuple[str, ...] = ()
    clamps: tuple[int, ...] = ()
    lifts: tuple[tuple[str, int], ...] = ()
    amended: bool = False
    at: int = 0

    def reports_for(self, seat: Seat) -> tuple[Report, ...]:
        return tuple([note.report for note in self.notes if seat.hears(note.to)])

    @property
    def marks(self) -> dict[str, bool]:
        """Whether each earlier entry that this one affects is undone from here on."""
        return dict.fromkeys(self.takes, True) | dict.fromkeys(self.restores, False)

    @property
    def audiences(self) -> set[str]:
        return {name for note in self.notes for name in note.to}


class Change(msgspec.Struct, frozen=True):
    """What one request did: all of it is stored, or none. `cancelled` has open rolls' titles, by id."""

    state: State
    entries: tuple[Entry, ...]
    cancelled: dict[str, Words] = {}
    texts: tuple[Blob, ...] = ()


def entry_of(turn: Turn, kind: Kind, request: Request | None, **more: Any) -> Entry:
    return Entry(
        id=turn.id,
        action=turn.action,
        kind=kind,
        seat=turn.seat.id,
        command={} if request is None else request.as_sent(),
        effects=tuple(turn.effects),
        notes=tuple(turn.notes),
        faces=turn.faces,
        terms=tuple(turn.terms),
        **more,
    )
