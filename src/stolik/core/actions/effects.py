"""Effects: the four ways in which a state changes, each recorded as it was really applied."""

from collections.abc import Iterable
from operator import indexOf
from typing import Any, TypeVar

import msgspec

from stolik.core.model.records import SCENERY, Record
from stolik.core.model.state import State

R = TypeVar("R", bound=Record)
V = TypeVar("V")


class _Effect(msgspec.Struct, frozen=True, array_like=True, tag=str.lower):
    """One change to one record. Values and records are plain JSON once it has been stored."""

    record: str


class Add(_Effect, frozen=True):
    field: str
    amount: int


class Set(_Effect, frozen=True):
    field: str
    before: Any
    after: Any


class Put(_Effect, frozen=True):
    before: Any
    after: Any


class Drop(_Effect, frozen=True):
    before: Any
    position: int


Effect = Add | Set | Put | Drop


class Draft:
    """A state that is being changed. `state` always shows the changes made up to now.

    A field is named through its class, as in `add(hero, Hero.tokens, -1)`, so that mypy checks it.
    Only the id of a record that is passed in is used, so an older copy of it will do.
    """

    def __init__(self, state: State, *, quiet: bool = False) -> None:
        self.state = state._copy()
        self.effects: list[Effect] = []
        self.quiet = quiet
        self._touched: set[str | type] = set()

    def has_changed(self, *what: str | type[Record]) -> bool:
        """Whether a field of such a name has changed, or a record of just such a class was put or dropped."""
        return not self._touched.isdisjoint(what)

    def add(self, record: Record, counter: int, amount: int) -> int:
        """Add to a counter, within its bounds. Returns what was really added."""
        return self.add_named(record.id, counter.__name__, amount)  # type: ignore[attr-defined]

    def set(self, record: R, field: V, value: V) -> R:
        """Set a field. Returns the record as it now is."""
        current: R = self.state._records[record.id]
        if getattr(current, name := field.__name__) == value:  # type: ignore[attr-defined]
            return current
        return self._set(current, name, value)

    def fresh(self, record: R) -> R:
        current: R = self.state._records[record.id]
        return current

    def add_named(self, record_id: str, counter: str, amount: int) -> int:
        record = self.state._records[record_id]
        bounds = record.bounds()
        low, high = bounds[counter]
        value: int = getattr(record, counter)
        goal = value + amount
        added: int = (goal if low <= goal <= high else max(low, min(high, goal))) - value
        # Most records hand out one constant mapping, which need not be compared entry by entry.
        if added and (now := self._shift(record, counter, added).bounds()) is not bounds and now != bounds:
            self._clamp(record_id)
        return added

    def set_named(self, record_id: str, field: str, value: object) -> None:
        record = self.state._records[record_id]
        if getattr(record, field) != value:
            self._set(record, field, value)

    def drop(self, record: Record) -> None:
        """Take out a record that nothing names. A piece is marked as gone instead."""
        if not self.quiet:
            # Counted from the end, where what is dropped nearly always is.
            position = len(self.state) - 1 - indexOf(reversed(self.state._records), record.id)
            self.effects.append(Drop(record.id, self.fresh(record), position))
        self._touched.add(type(record))
        self.state._remove(record.id)

    def drop_all(self, records: Iterable[Record]) -> None:
        """Like `drop` for each, in one pass over the state however many they are."""
        if going := {record.id: record for record in records}:
            keys = list(self.state._records)
            for position in reversed(range(len(keys))):
                if (key := keys[position]) in going:
                    if not self.quiet:
                        self.effects.append(Drop(key, self.state._records[key], position))
                    self._touched.add(type(going[key]))
                    self.state._remove(key)

    def _set(self, record: R, field: str, value: object) -> R:
        if self.quiet and field not in SCENERY:
            self._touched.add(field)
            current = self.state._with_field(record, field, value)
        else:
            current = self._assign(record, field, value)
        bounds, before = current.bounds(), record.bounds()
        if (field in bounds or (bounds is not before and bounds != before)) and self._clamp(record.id):
            return self.fresh(record)
        return current

    def _clamp(self, record_id: str) -> list[Add]:
        """Bring a record's counters within their bounds, which may hang on each other."""
        record = self.state._records[record_id]
        for counter, (low, high) in record.bounds().items():
            value = getattr(record, counter)
            if (value > high or value < low) and (amount := max(low, min(high, value)) - value):
                self._shift(record, counter, amount)
                return [Add(record_id, counter, amount), *self._clamp(record_id)]
        return []

    def _store(self, record: Record) -> None:
        before = self.state._records.get(record.id)
        self._touched.add(type(record))
        if before is None:
            self.state._insert(record)
        elif type(before) is not type(record):
            raise TypeError(f"{record.id} cannot change its kind")
        else:
            self.state._replace(before, record)
        if not self.quiet and before != record:
            self.effects.append(Put(record.id, before, record))

    def _shift(self, record: R, counter: str, amount: int) -> R:
        """Here and in `_assign`, the record is as the state has it."""
        if not self.quiet:
            self.effects.append(Add(record.id, counter, amount))
        self._touched.add(counter)
        return self.state._with_field(record, counter, getattr(record, counter) + amount)

    def _assign(self, record: R, field: str, value: object) -> R:
        before, stored = getattr(record, field), value
        if field in SCENERY:
            before, value, stored = before or None, value or None, value or msgspec.UNSET
        if before == value:
            return record
        self._touched.add(field)
        if not self.quiet:
            self.effects.append(Set(record.id, field, before, value))
        return self.state._with_field(record, field, stored)
