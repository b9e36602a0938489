"""The `Turn`: all that a rule can do while one command runs."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from types import FunctionType
from typing import TYPE_CHECKING, TypeVar, TypeVarTuple

from msgspec.structs import replace

from stolik.core.actions.dice import Chance, Cup, Dice, Die, Faces, RememberingCup, Rolled, key_of
from stolik.core.actions.effects import Draft, Put
from stolik.core.actions.open_rolls import OpenRoll, Option, Paid, SpareFaces, spare_faces_id
from stolik.core.errors import NeedsDice
from stolik.core.model.blobs import Blob, blob_of
from stolik.core.model.records import SCENERY, Piece, Record, Scene
from stolik.core.model.reports import Note, Report
from stolik.core.model.seats import EVERYONE, GM, GM_SEAT, ONLOOKER, PLAYERS, Seat
from stolik.core.model.state import State
from stolik.i18n import Words
from stolik.structs import Frozen

if TYPE_CHECKING:
    from stolik.core.game import Game

R = TypeVar("R", bound=Record)
P = TypeVar("P", bound=Piece)
AnyRoll = TypeVar("AnyRoll", bound=OpenRoll)
T = TypeVar("T", bound=Hashable)
Args = TypeVarTuple("Args")

Told = Report | Words | None

_ANYBODYS = nullcontext()


class Amendable(Frozen):
    """A field of a command that the GM may change afterwards, with the value that was used."""

    field: str
    label: Words
    value: int | bool
    low: int = 0
    high: int = 1


class Turn(Draft):
    """One command being carried out. A `quiet` turn, as in a simulation, keeps no effects, notes or faces."""

    def __init__(self, game: Game, state: State, seat: Seat, chance: Chance, *, quiet: bool = False) -> None:
        super().__init__(state, quiet=quiet)
        self.game = game
        self.seat = seat
        self.chance = chance
        self.source: Faces = chance.faces
        self.id = self.action = chance.new_id()
        self.secret = False
        self.notes: list[Note] = []
        self.faces: dict[str, Die] = {}
        self.terms: list[Amendable] = []
        self.outcomes: list[Hashable] = []
        self._texts: list[Blob] = []
        self._scope = ""
        self._counts: dict[str, int] = {}
        self._start = state
        self._cancelled: dict[str, Words] = {}
        self._last_notes: list[Note] = []
        # What this step has paid and opened. A step is the command itself, or one answer.
        self._paid: list[Paid] = []
        self._opened: list[str] = []
        # The abilities' rules that are being carried out, outermost first, and how often each has been.
        self._chain: list[set[tuple[str, str]]] = []
        self._fired: dict[tuple[str, str, str | None], int] = {}
        # The last roll that was found to wait, the state's version then, its first options, and the rest.
        self._begun: tuple[OpenRoll, object, list[Option], Iterator[Option]] | None = None
        self._cup = Cup(self.source)

    def put(self, record: R) -> R:
        """Store a whole record. A new one, with no id yet, is given one."""
        if not record.id:
            record = replace(record, id=self.chance.new_id())
        elif isinstance(record, (Piece, Scene)) and (old := self.state._records.get(record.id)):
            # A game that writes a record anew knows nothing of these.
            kept = {field: getattr(old, field) for field in SCENERY if getattr(old, field, None)}
            record = replace(record, **kept) if kept else record
        self._store(record)
        self._clamp(record.id)
        return self.fresh(record)

    def _keep_text(self, text: str) -> str:
        """Have a long text stored with this command. Returns the id for a record to hold, or "" for none."""
        if not text:
            return ""
        self._texts.append(blob := blob_of("text", text.encode()))
        return blob.id

    def here_or_changed(self, kind: type[P]) -> list[P]:
        """For upkeep: the open scene's pieces, gone ones too, and any others that this turn has changed."""
        here = self.state.here(kind, gone_too=True)
        if not self.effects:
            return here
        changed = [self.state.maybe(kind, effect.record) for effect in self.effects]
        return list({piece.id: piece for piece in (*here, *changed) if piece}.values())

    def to_keep_up(self, kind: type[P], *unrelated: type[Record]) -> list[P]:
        """Like `here_or_changed`, but only the changed ones if nothing else changed since the last upkeep.

        Open rolls and records of the `unrelated` kinds do not count, so the list is often empty.
        """
        state, pieces = self.state, []
        if not state._changed:
            return self.here_or_changed(kind) if state._changed is None else []
        for key, changed in state._changed.items():
            if issubclass(changed, kind) and (piece := state._records.get(key)):
                pieces.append(piece)
            elif not issubclass(changed, unrelated):
                return self.here_or_changed(kind)
        if len(pieces) < 2:
            return pieces
        return _in_order_of(state.here(kind, gone_too=True), pieces)

    def open(self, roll: AnyRoll, *, under: OpenRoll | None = None) -> AnyRoll:
        """Open a roll in this action. Its parent, if it has one, waits for it."""
        roll = replace(
            roll,
            id=self.chance.new_id(),
            action=self.action,
            parent=None if under is None else under.id,
            path="" if self.quiet else self._place(str(roll.__struct_config__.tag)),
            answers=(),
            secret=self.secret,
            refundable=roll.refundable or (),
        )
        self.state._insert_roll(roll)
        self._touched.add(type(roll))
        self._opened.append(roll.id)
        if not self.quiet:
            self.effects.append(Put(roll.id, None, roll))
        return roll

    def pay(self, record: Record, counter: int, amount: int) -> int:
        """Take from a counter, as the price of a roll that is open or about to be. Returns what was taken.

        Cancelling that roll gives it back. What is paid with a `final` answer is settled, and stays paid.
        """
        return self.pay_named(record.id, counter.__name__, amount)  # type: ignore[attr-defined]

    def pay_named(self, record_id: str, counter: str, amount: int) -> int:
        if taken := -self.add_named(record_id, counter, -amount):
            self._paid.append(Paid(record=record_id, counter=counter, amount=taken))
        return taken

    def dice_of(self, who: str, purpose: Words) -> AbstractContextManager[None]:
        """Within this, the dice are that actor's or seat's: nobody else is asked to roll them by hand.

        Whoever is asked is told their `purpose`.
        """
        return self._real_dice_of(who, purpose) if self.source.real else _ANYBODYS

    @contextmanager
    def _real_dice_of(self, who: str, purpose: Words) -> Iterator[None]:
        source = self.source
        if not self.seat.speaks_for(self.state.seat_of(who)):
            self.source = self.chance.faces
        try:
            yield
        except NeedsDice as wanted:
            wanted.purpose = wanted.purpose or purpose
            raise
        finally:
            self.source = source

    def roll(self, step: Callable[[Dice, *Args], T], *args: *Args) -> Rolled[T]:
        """Run a dice step. Amend finds its faces again by the step's key and each die's role."""
        if self.quiet:
            cup = self._cup
            cup._faces, cup.fallen = self.source, []
        else:
            cup = RememberingCup(self.source, self._place(key_of(step)), self.faces)
        return tuple.__new__(Rolled, (step(cup, *args), tuple(cup.fallen)))

    def draw(self, among: list[R]) -> R:
        """One of the records, by a chance that nobody types or sees. A deck needs no stored order."""
        draws = self.chance.draws
        roll = draws.face if self.quiet else RememberingCup(draws, self._place("draw"), self.faces)
        return among[roll(len(among)) - 1]

    def note(self, told: Told | Callable[[Seat], Told], *, to: Iterable[str] | None = None) -> None:
        """Write to the log.

        A function is asked once for the GM's version and once for everybody else's, so that it can leave
        secrets out. `to` keeps the note to those actors or seats and the GM; `to=()` is the GM alone.
        """
        if self.quiet:
            return
        full = _as_report(told(GM_SEAT) if callable(told) else told)
        if self.secret:
            self._tell(full, (GM,))
            return
        shared = _as_report(told(ONLOOKER)) if callable(told) else full
        seats = (PLAYERS,) if to is None else tuple({self.state.seat_of(who) or GM: 0 for who in to})
        seats = tuple(seat for seat in seats if seat != GM)
        if shared == full:
            self._tell(full, (EVERYONE,) if PLAYERS in seats else (GM, *seats))
        else:
            self._tell(full, (GM,))
            self._tell(shared, seats)

    def log(self, roll: OpenRoll) -> None:
        """Write a roll's card to the log, as it stands."""
        if not self.quiet:
            self.note(lambda seat: roll.report(self.state, seat))

    def amendable(self, field: str, label: Words, value: int | bool, low: int = 0, high: int = 1) -> None:
        """Let the GM amend that field of this command. `value` is the one in force, defaults applied."""
        if not self.quiet:
            self.terms.append(Amendable(field, label, value, low, high))

    def outcome(self, key: Hashable | Callable[[], Hashable]) -> None:
        """Say how the dice turned out, in a forecast's terms, so that tests can hold the two together.

        A function is not asked in a simulation. It may give `None` if the dice have settled nothing yet.
        """
        if self._start is self.state:
            return
        if type(key) is not FunctionType:
            self.outcomes.append(key)
        elif (told := key()) is not None:
            self.outcomes.append(told)

    def _begin_anew(self) -> None:
        """Make a quiet turn, which has kept next to nothing, ready for another command."""
        self.id = self.action = self.chance.new_id()
        self._touched.clear()
        if self._paid or self._fired:
            self._paid, self._fired = [], {}

    def _enter(self, roll: OpenRoll, who: str, key: str) -> None:
        """File the next faces and rolls under this answer to that roll, whose action's faces come back."""
        if roll.action != self.action and (
            spare := self.state.maybe(SpareFaces, spare_faces_id(roll.action))
        ):
            self.faces.update(spare.faces)
        self._scope = f"{roll.path}>{who}:{key}#{roll.answers.count((who, key))}>"
        self._counts = {}

    def _begin_part(self, place: int) -> None:
        """File the next faces and rolls under one piece of a command for several."""
        self._scope, self._counts = f"{place}>", {}

    def _end_step(self, going_on: OpenRoll | None = None) -> None:
        """Put what the step paid to the account of the roll that goes on, or else of the first it opened."""
        if self._paid:
            roll = going_on or next(filter(None, map(self.state._records.get, self._opened)), None)
            if roll and roll.refundable is not None:
                self._store(replace(roll, refundable=(*roll.refundable, *self._paid)))
            self._paid.clear()
        self._opened.clear()

    def _place(self, name: str) -> str:
        count = self._counts[name] = self._counts.get(name, 0) + 1
        return f"{self._scope}{name}{count}"

    def _tell(self, report: Report | None, to: tuple[str, ...]) -> None:
        if report is not None and to:
            self.notes.append(Note(report, to))


def _in_order_of(here: list[P], pieces: list[P]) -> list[P]:
    """Those that are not `here` come last."""
    left = {piece.id: piece for piece in pieces}
    return [*[left.pop(piece.id) for piece in here if piece.id in left], *left.values()]


def _as_report(told: Told) -> Report | None:
    return told if told is None or isinstance(told, Report) else Report(title=told)
