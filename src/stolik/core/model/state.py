"""A table's whole state: typed records by id, in the order in which they were made."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from itertools import compress
from operator import attrgetter, itemgetter
from typing import Any, TypeVar, final

from msgspec.structs import force_setattr, replace

from stolik.core.errors import Forbidden, NotFound, Refusal
from stolik.core.model.places import LONGEST_PATCHED, Place, Placed, Places, ids_of
from stolik.core.model.records import SETTINGS, STAGE, Actor, Piece, Record, Scene, Settings, Stage
from stolik.core.model.seats import Seat
from stolik.i18n import msg
from stolik.structs import Frozen

R = TypeVar("R", bound=Record)
P = TypeVar("P", bound=Piece)

_ID, _IS_ROLL = attrgetter("id"), attrgetter("_is_roll")
_NO_GROUPS: dict[str, dict[Hashable, tuple[str, ...]]] = {}


@final
class Matching(Frozen):
    """A kind of record, and the value that one of its fields must have. That field is no counter."""

    kind: type
    field: str
    value: Hashable


Listing = type | Placed | Matching
"""What a list of records is made from. A `remembered` function depends on those listed, and no others."""


class _Kinds(dict[type, frozenset[type]]):
    """For each class of record, the kinds that it is listed under."""

    def __missing__(self, kind: type) -> frozenset[type]:
        kinds = self[kind] = frozenset(kind.__mro__)
        return kinds


_KINDS = _Kinds()

UNINDEXED: set[type] = set()
"""The classes of open roll, with their bases. Rolls come and go too often to be kept in any index."""

Changes = frozenset[str | type]
"""Fields that are set, by their names, and kinds of record that are put or dropped."""

_UNSETTLING: set[str | type] = set()


def until(*changes: str | type) -> Changes:
    """What ends something that a state keeps: those changes, and any to who is present."""
    if not UNINDEXED.isdisjoint(changes):
        raise TypeError("nothing is kept until an open roll comes or goes")
    ending = frozenset((Piece, Stage, "scene", "gone", "away", *changes))
    _UNSETTLING.update(ending)
    return ending


_PLACING = until()


def _fetcher(ids: tuple[str, ...]) -> Callable[[Mapping[str, Any]], Sequence[Any]] | None:
    """What takes those records from all of them, in order; or `None` if there are no ids."""
    if len(ids) > 1:
        return itemgetter(*ids)
    return (lambda records: (records[ids[0]],)) if ids else None


class Memory:
    """What `remembered` functions have worked out. A state hands it on to those that are made from it."""

    __slots__ = ("results", "tidy_at")

    def __init__(self) -> None:
        self.results: dict[Hashable, Any] = {}
        self.tidy_at = 0


class State:
    """A table's records. Immutable, but for the private copy that a `Draft` writes to in a command."""

    __slots__ = (
        "_by_field", "_by_kind", "_changed", "_kept", "_memory", "_places", "_records", "_rolls", "_version"
    )  # fmt: skip

    def __init__(self, records: Iterable[Record] = ()) -> None:
        self._records: dict[str, Any] = {record.id: record for record in records}
        # Open rolls are few, and come and go with every command, so they are listed here and not by kind.
        self._rolls = _ids_of_rolls(self._records)
        self._by_kind: dict[Listing, tuple[str, ...]] = {}
        self._by_field: dict[type, dict[str, dict[Hashable, tuple[str, ...]]]] = {}
        self._places: Places | None = None
        # What fetches each list of pieces, and each piece's rules by its id, with the changes that end them.
        self._kept: dict[Hashable, tuple[Any, Changes]] = {}
        self._memory = Memory()
        # The kinds, by id, of all but rolls that was written since upkeep last had nothing to do, if known.
        self._changed: dict[str, type] | None = None
        # Another object after each write, so two states that share it have the same records.
        self._version: object = object()

    def __reduce__(self) -> tuple[type["State"], tuple[list[Record]]]:
        """Another process gets the records alone. What is kept about them may hold a game's functions."""
        return State, (self.records(),)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, State) and self.records() == other.records()

    def __len__(self) -> int:
        return len(self._records)

    def records(self) -> list[Record]:
        return list(self._records.values())

    def _succeed(self, earlier: "State") -> None:
        """Share the unchanged records of the table's earlier state, and what was worked out from them."""
        for key, record in self._records.items():
            if (old := earlier._records.get(key)) == record:
                self._records[key] = old
        self._memory, self._version = earlier._memory, object()

    def get(self, kind: type[R], record_id: str) -> R:
        """A record that another record names. For an id that a user sent, use `find` and its kin."""
        record = self._records[record_id]
        if isinstance(record, kind):
            return record
        raise TypeError(f"{record_id} is a {type(record).__name__}, not a {kind.__name__}")

    def maybe(self, kind: type[R], record_id: str | None) -> R | None:
        record = self._records.get(record_id)  # type: ignore[arg-type]
        return record if record is not None and isinstance(record, kind) else None

    def all(self, kind: type[R]) -> list[R]:
        """Every record of a kind. Of pieces, that is all that are prepared or gone too."""
        if (ids := self._by_kind.get(kind)) is None:
            if getattr(kind, "_is_roll", False):
                rolls = []
                for key in self._rolls:
                    if isinstance(roll := self._records[key], kind):
                        rolls.append(roll)
                return rolls
            ids = self._ids(kind)
        if not ids:
            return []
        return list(itemgetter(*ids)(self._records)) if len(ids) > 1 else [self._records[ids[0]]]

    def placed(self, kind: type[P], *places: Place) -> list[P]:
        """The pieces in those places, hidden ones too. It reads no others.

        A place is a scene's id, `LIBRARY`, or `None` for the pieces that go wherever the party does.
        """
        return [piece for piece in self._listed(Placed(kind, tuple(dict.fromkeys(places)))) if not piece.gone]

    def here(self, kind: type[P], *, gone_too: bool = False) -> list[P]:
        """The pieces of the open scene and of the party, with those who are hidden or sit out."""
        return self._here(kind) if gone_too else [piece for piece in self._here(kind) if not piece.gone]

    def one(self, kind: type[R]) -> R:
        """The record of a kind that a table has exactly one of."""
        record: R = self._records[(self._by_kind.get(kind) or self._ids(kind))[0]]
        return record

    @property
    def scene(self) -> Scene:
        scene: Scene = self._records[self._records[STAGE].scene]
        return scene

    def in_scene(self, piece: Piece) -> bool:
        return not piece.gone and (piece.scene is None or piece.scene == self._records[STAGE].scene)

    def on_stage(self, piece: Piece) -> bool:
        if piece.gone or (isinstance(piece, Actor) and piece.away):
            return False
        return piece.scene is None or piece.scene == self._records[STAGE].scene

    def knows(self, seat: Seat, piece: Piece) -> bool:
        if seat.is_gm:
            return not piece.gone
        return self.in_scene(piece) and (not piece.hidden or piece.run_by(seat))

    def present(self, kind: type[P]) -> list[P]:
        """The pieces that take part now, hidden ones too. For what a seat is shown, use `seen`."""
        if kept := self._kept.get(kind):
            return [*kept[0](self._records)] if kept[0] else []
        found = [p for p in self._here(kind) if not (p.gone or (isinstance(p, Actor) and p.away))]
        self._keep(kind, found, _PLACING)
        return found

    def seen(self, kind: type[P], seat: Seat) -> list[P]:
        """The pieces that take part now, as far as this seat knows."""
        return [piece for piece in self.present(kind) if not piece.hidden or piece.run_by(seat)]

    def known(self, kind: type[P], seat: Seat) -> list[P]:
        """Like `seen`, with those who sit out and, for the GM, all that is prepared."""
        if seat.is_gm:
            return [piece for piece in self.all(kind) if not piece.gone]
        return [piece for piece in self.here(kind) if not piece.hidden or piece.run_by(seat)]

    def find(self, kind: type[R], record_id: str, seat: Seat) -> R:
        """The record that a user named. A secret one is refused in the same words as a missing one."""
        record = self.maybe(kind, record_id)
        secret = isinstance(record, Piece) and not self.knows(seat, record)
        if record is None or secret or (isinstance(record, Scene) and record.gone):
            raise NotFound(msg("error-no-such-thing", id=record_id))
        return record

    def own(self, kind: type[P], record_id: str, seat: Seat) -> P:
        """`find`, for a piece that the seat runs."""
        piece = self.find(kind, record_id, seat)
        if not piece.run_by(seat):
            raise Forbidden(msg("error-not-yours", name=piece.name))
        return piece

    def target(self, kind: type[P], record_id: str, seat: Seat) -> P:
        """`find`, for a piece that takes part now."""
        return self._on_stage(self.find(kind, record_id, seat))

    def actor(self, kind: type[P], record_id: str, seat: Seat) -> P:
        """`find`, for a piece that the seat runs and that takes part now."""
        return self._on_stage(self.own(kind, record_id, seat))

    def seat_of(self, who: str) -> str | None:
        """The seat behind an actor's id, or behind a seat's own. `None` is the GM's actor."""
        record = self._records.get(who)
        return who if record is None else getattr(record, "seat", None)

    def _on_stage(self, piece: P) -> P:
        if not self.on_stage(piece):
            raise Refusal(msg("error-not-in-scene", name=piece.name))
        return piece

    def _here(self, kind: type[P]) -> list[P]:
        if kept := self._kept.get((kind, STAGE)):
            return [*kept[0](self._records)] if kept[0] else []
        stage = self._records.get(STAGE)
        found = self._listed(Placed(kind, (None, stage.scene) if stage else (None,)))
        self._keep((kind, STAGE), found, _PLACING)
        return found

    def _keep(self, key: Hashable, records: Sequence[Record], ending: Changes) -> None:
        self._kept[key] = _fetcher(tuple(map(_ID, records))), ending

    def _listed(self, listing: Listing) -> list[Any]:
        return self._with_ids(self._ids(listing))

    def _with_ids(self, ids: Sequence[str]) -> list[Any]:
        if len(ids) > 1:
            return list(itemgetter(*ids)(self._records))
        return [self._records[ids[0]]] if ids else []

    def _ids(self, listing: Listing) -> tuple[str, ...]:
        if type(listing) is Placed:
            places = self._places = self._places or Places.of(self._records)
            return places.ids(listing, self._records)
        if type(listing) is Matching:
            return self._matching(listing)
        if (ids := self._by_kind.get(listing)) is not None:
            return ids
        if listing not in UNINDEXED:
            return self._index(listing)
        if getattr(listing, "_is_roll", False):
            return tuple(map(_ID, self.all(listing)))
        return tuple(self._records) if listing is Record else ids_of(listing, self._records)

    def _matching(self, listing: Matching) -> tuple[str, ...]:
        """All values are grouped at once, since each of a table's rolls asks for its own."""
        if (groups := self._by_field.get(listing.kind, _NO_GROUPS).get(listing.field)) is not None:
            return groups.get(listing.value, ())
        if not (ids := self._ids(listing.kind)):
            return ()
        if len(ids) == 1:
            return ids if getattr(self._records[ids[0]], listing.field) == listing.value else ()
        lists: dict[Hashable, list[str]] = {}
        for key in ids:
            lists.setdefault(getattr(self._records[key], listing.field), []).append(key)
        groups = {value: tuple(keys) for value, keys in lists.items()}
        self._by_field[listing.kind] = {**self._by_field.get(listing.kind, _NO_GROUPS), listing.field: groups}
        return groups.get(listing.value, ())

    def _index(self, kind: type) -> tuple[str, ...]:
        ids = self._by_kind[kind] = ids_of(kind, self._records)
        return ids

    def _whole(self) -> "State":
        """The state itself, where this one only notes what is read of it."""
        return self

    def _copy(self) -> "State":
        copy = State.__new__(State)
        copy._records = self._records.copy()
        copy._rolls = self._rolls.copy()
        copy._by_kind = self._by_kind.copy()
        copy._by_field = self._by_field.copy()
        copy._places = self._places
        copy._kept = self._kept.copy()
        copy._memory = self._memory
        copy._changed = None if self._changed is None else self._changed.copy()
        copy._version = self._version
        return copy

    def _insert(self, record: Record) -> None:
        key, index = record.id, self._by_kind
        self._records[key] = record
        if record._is_roll:
            self._rolls.append(key)
        else:
            for kind in index.keys() & _KINDS[type(record)]:
                if len(ids := index.pop(kind)) < LONGEST_PATCHED:
                    index[kind] = (*ids, key)
        self._note_change(None, record, record)

    def _insert_roll(self, roll: Record) -> None:
        """`_insert`, for a roll that has just been made."""
        self._records[roll.id] = self._version = roll
        self._rolls.append(roll.id)
        if self._by_field:
            self._forget(None, roll, roll, ())

    def _replace(self, old: Record, new: Record) -> None:
        self._records[new.id] = new
        self._note_change(old, new, new)

    def _with_field(self, old: R, field: str, value: object) -> R:
        if hasattr(old, "__post_init__"):
            new = replace(old, **{field: value})
        else:
            # The same in half the time, with no keywords to unpack.
            force_setattr(new := old.__copy__(), field, value)  # type: ignore[attr-defined]
        self._records[key := old.id] = new
        if self._changed is not None and key not in self._rolls:
            self._changed[key] = type(old)
        if self._by_field or field in _UNSETTLING:
            self._forget(old, new, new, (field,))
        self._version = new
        return new

    def _remove(self, key: str) -> None:
        record = self._records.pop(key)
        if record._is_roll:
            self._rolls.remove(key)
            if not self._by_field:
                self._version = object()
                return
        for kind in self._by_kind.keys() & _KINDS[type(record)]:
            if len(ids := self._by_kind.pop(kind)) < LONGEST_PATCHED:
                at = ids.index(key)
                self._by_kind[kind] = ids[:at] + ids[at + 1 :]
        self._note_change(record, None, record)

    def _note_change(self, old: Any, new: Any, record: Record) -> None:
        """A whole record has come, changed or gone."""
        self._version = object()
        if self._changed is not None and not record._is_roll:
            self._changed[record.id] = type(record)
        if self._by_field or not record._is_roll:
            self._forget(old, new, record, _KINDS[type(record)])

    def _forget(self, old: Any, new: Any, record: Record, what: Iterable[str | type]) -> None:
        """Forget what was worked out from a record that has come, changed or gone."""
        if self._by_field:
            for kind in self._by_field.keys() & _KINDS[type(record)]:
                del self._by_field[kind]
        if not _UNSETTLING.isdisjoint(what):
            self._kept = {key: kept for key, kept in self._kept.items() if kept[1].isdisjoint(what)}
            moves = isinstance(record, Piece) and (old is None or new is None or old.scene != new.scene)
            if moves and self._places:
                self._places = self._places.after(old, new)

    def _place(self, positions: dict[str, int]) -> None:
        """Move these records to where they would be had they been inserted there, one after another."""
        if positions:
            order = [key for key in self._records if key not in positions]
            for key, position in positions.items():
                order.insert(position, key)
            self._records, self._by_kind = {key: self._records[key] for key in order}, {}
            self._by_field, self._kept, self._changed = {}, {}, None
            self._rolls = _ids_of_rolls(self._records)
            self._version = object()
            if any(isinstance(self._records[key], Piece) for key in positions):
                self._places = None


def _ids_of_rolls(records: Mapping[str, Record]) -> list[str]:
    return list(compress(records, map(_IS_ROLL, records.values())))


def empty_state(settings: Settings, scene: Scene, *records: Record) -> State:
    """A table with nobody at it, at which the rules of a sheet from a file can be asked."""
    stage = Stage(id=STAGE, scene="scene")
    return State((replace(settings, id=SETTINGS), stage, replace(scene, id=stage.scene), *records))
