"""`remembered`: a cache of results, kept while the records that they came from stay the same."""

from collections.abc import Callable, Hashable
from functools import cache, wraps
from itertools import starmap
from typing import Any, TypeVar, TypeVarTuple

import msgspec

from stolik.core.model.records import Record
from stolik.core.model.state import Listing, Memory, State
from stolik.structs import Frozen

T = TypeVar("T")
Args = TypeVarTuple("Args")


def remembered(function: Callable[[State, *Args], T]) -> Callable[[State, *Args], T]:
    """For a pure function of a state and small hashable values, such as a piece's id and a seat.

    What it reads of the state is noted, and it runs again only when some of that has changed.
    """

    @wraps(function)
    def recall(state: State, *args: *Args) -> T:
        key, whole = _key_type(len(args))(function, *args), state.whole if type(state) is _Watched else state
        try:
            kept = state._memory.results.get(key)
        except TypeError:  # Such as a game's command that holds a list.
            return function(state, *args)
        if kept is None or not kept.holds_in(whole):
            watched = _Watched(whole)
            try:
                kept = _Remembered.of(function(watched, *args), watched)
            except Exception:
                # A caller may catch a refusal, and then its result hangs on what led to that.
                if type(state) is _Watched:
                    state.also_read(_Remembered.of(None, watched))
                raise
            _keep(state._memory, key, kept, whole)
        if type(state) is _Watched:
            state.also_read(kept)
        result: T = kept.value
        return result

    return recall


@cache
def _key_type(arguments: int) -> Callable[..., Hashable]:
    """Like a tuple of a function and its arguments, but no work for the cycle collector."""
    fields = [f"part{number}" for number in range(1 + arguments)]
    return msgspec.defstruct("_Key", fields, frozen=True, gc=False)


class _Reads(dict[str, Any]):
    """The records that have been asked for, fetched from all of them."""

    __slots__ = ("_all", "missing")

    def __init__(self, records: dict[str, Any]) -> None:
        self._all = records
        self.missing: set[str] = set()

    def __missing__(self, record_id: str) -> Any:
        if record_id not in self._all:
            self.missing.add(record_id)
        record = self[record_id] = self._all[record_id]
        return record

    def get(self, record_id: str, _: Any = None, /) -> Any:
        if (record := self._all.get(record_id)) is None:
            self.missing.add(record_id)
        else:
            self[record_id] = record
        return record


class _Watched(State):
    """A state that begins empty and fills as it is read, and so is a list of what was read."""

    __slots__ = ("whole",)
    _records: _Reads

    def __init__(self, whole: State) -> None:
        self.whole = whole
        self._records = _Reads(whole._records)
        self._by_kind = {}
        self._memory = whole._memory

    def __len__(self) -> int:
        return len(self._ids(Record))

    def records(self) -> list[Record]:
        return self.all(Record)

    def also_read(self, inner: "_Remembered") -> None:
        self._records.update(inner.records)
        self._records.missing.update(inner.missing)
        for listed in inner.lists:
            self._by_kind[listed.listing] = listed.ids

    def _listed(self, listing: Listing) -> list[Any]:
        ids = self._ids(listing)
        found = self.whole._with_ids(ids)
        self._records.update(zip(ids, found, strict=True))
        return found

    def _ids(self, listing: Listing) -> tuple[str, ...]:
        ids = self._by_kind[listing] = self.whole._ids(listing)
        return ids

    def _copy(self) -> State:
        self.records()
        return self.whole._copy()


class _Listed(Frozen):
    listing: Listing
    ids: tuple[str, ...]


class _Remembered(Frozen):
    """A result, with the records that it read, the ids that it missed, and the ids in each of its lists."""

    value: Any
    records: dict[str, Any]
    missing: tuple[str, ...]
    lists: tuple[_Listed, ...]

    @classmethod
    def of(cls, value: Any, watched: _Watched) -> "_Remembered":
        reads = watched._records
        return cls(
            value, dict(reads), tuple(reads.missing), tuple(starmap(_Listed, watched._by_kind.items()))
        )

    def holds_in(self, state: State) -> bool:
        records = state._records
        if not (self.records.items() <= records.items() and records.keys().isdisjoint(self.missing)):
            return False
        for listed in self.lists:  # noqa: SIM110 - a generator would double the time
            if state._ids(listed.listing) != listed.ids:
                return False
        return True


def _keep(memory: Memory, key: Hashable, result: _Remembered, state: State) -> None:
    results = memory.results
    results[key] = result
    if len(results) > memory.tidy_at:
        # Results for closed rolls, say, are never asked for again.
        for old_key, old in results.copy().items():
            if not old.holds_in(state):
                results.pop(old_key, None)
        memory.tidy_at = len(results) * 3 // 2 + 32
