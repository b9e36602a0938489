"""Caches of results, which are kept while the records or the lines that they came from stay the same."""

import sys
from collections.abc import Callable, Hashable
from functools import cache, wraps
from inspect import Parameter, signature
from itertools import starmap
from typing import Any, TypeVar, TypeVarTuple

import msgspec
from msgspec.structs import force_setattr

from stolik.core.model.records import Record
from stolik.core.model.state import Listing, Memory, State, until
from stolik.structs import Frozen

T = TypeVar("T")
R = TypeVar("R", bound=Record)
Args = TypeVarTuple("Args")

_MOST_RESULTS = 10_000
_MOST_FOR_A_RECORD = 10
_MOST_BY_IDENTITY = 2048
_PLAIN_PARAMETER = Parameter.POSITIONAL_OR_KEYWORD


def remembered(function: Callable[[State, *Args], T]) -> Callable[[State, *Args], T]:
    """For a pure function of a state and small hashable values, such as a piece's id and a seat.

    What it reads of the state is noted, and it runs again only when some of that has changed. Of an inner one
    that answers yes or no, only the answer counts, so such a question may read as widely as it needs.
    """

    @wraps(function)
    def recall(state: State, *args: *Args) -> T:
        if type(state) is Unwatched:
            return state.recall(function, args)
        key, whole = _key_type(len(args))(function, *args), state.whole if type(state) is _Watched else state
        try:
            kept = state._memory.results.get(key)
        except TypeError:  # Such as a game's command that holds a list.
            return function(state, *args)
        if kept is None or not (kept.held_at is whole._version or kept.holds_in(whole)):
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
            if type(kept.value) is bool:
                state.questions[key] = _Question(recall, args, kept.value)
            else:
                state.also_read(kept)
        result: T = kept.value
        return result

    return recall


def kept_until(
    *changes: str | type[Record],
) -> Callable[[Callable[[State, *Args], list[R]]], Callable[[State, *Args], list[R]]]:
    """For a function that picks some of the pieces, by what seldom changes.

    The same ones are given, as they then are, until a piece comes or goes, a field with one of these names is
    set, or a record of one of these kinds is put or dropped.
    """
    ending = until(*changes)

    def keeping(function: Callable[[State, *Args], list[R]]) -> Callable[[State, *Args], list[R]]:
        @wraps(function)
        def recall(state: State, *args: *Args) -> list[R]:
            if kept := state._kept.get(key := (recall, args) if args else recall):
                return [*kept[0](state._records)] if kept[0] else []
            found = function(state, *args)
            state._keep(key, found, ending)
            return found

        return recall

    return keeping


def by_identity(function: Callable[[*Args], T]) -> Callable[[*Args], T]:
    """For a pure function of frozen values that are slow to compare, such as the lines of a sheet.

    It runs again only for other objects. A record that is made anew with a changed number keeps its lines.
    """
    # Each result is kept with its arguments, so that no other objects can come by their identity.
    results: dict[object, tuple[T, object]] = {}

    def keep(key: object, *args: Any) -> tuple[T, object]:
        if len(results) >= _MOST_BY_IDENTITY:
            results.clear()
        kept = results[key] = function(*args), args
        return kept

    def recall(*args: *Args) -> T:
        return (results.get(key := tuple(map(id, args))) or keep(key, *args))[0]

    def recall_one(arg: Any) -> T:
        return (results.get(id(arg)) or keep(id(arg), arg))[0]

    def recall_two(one: Any, two: Any) -> T:
        return (results.get(key := (id(one), id(two))) or keep(key, one, two))[0]

    def recall_three(one: Any, two: Any, three: Any) -> T:
        return (results.get(key := (id(one), id(two), id(three))) or keep(key, one, two, three))[0]

    # These take half as long as the one for any number of arguments.
    parameters = signature(function).parameters.values()
    is_plain = all(each.kind is _PLAIN_PARAMETER and each.default is each.empty for each in parameters)
    quick: dict[int, Callable[..., T]] = {1: recall_one, 2: recall_two, 3: recall_three} if is_plain else {}
    return wraps(function)(quick.get(len(parameters), recall))  # type: ignore[return-value]


@cache
def _key_type(arguments: int) -> Callable[..., Hashable]:
    """Like a tuple of a function and its arguments, but no work for the cycle collector."""
    fields = [f"part{number}" for number in range(1 + arguments)]
    return msgspec.defstruct("_Key", fields, frozen=True, gc=False)


class Unwatched(State):
    """A state that is written to so often that noting what was read would cost more than it saves.

    It remembers a result only until the next write, and takes a record's kind on trust.
    """

    __slots__ = ("_results", "_results_at")

    def __init__(self, state: State) -> None:
        copy = state._copy()
        for slot in State.__slots__:
            setattr(self, slot, getattr(copy, slot))
        self._results: dict[Hashable, Any] = {}
        self._results_at = self._version

    def get(self, kind: type[R], record_id: str) -> R:
        return self._records[record_id]  # type: ignore[no-any-return]

    def recall(self, function: Callable[[State, *Args], T], args: tuple[*Args]) -> T:
        if self._results_at is not self._version:
            self._results, self._results_at = {}, self._version
        try:
            kept: tuple[T] | None = self._results.get((function, args))
        except TypeError:
            return function(self, *args)
        if kept is None:
            kept = self._results[function, args] = (function(self, *args),)
        return kept[0]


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

    __slots__ = ("questions", "whole")
    _records: _Reads

    def __init__(self, whole: State) -> None:
        self.whole = whole
        self.questions: dict[Hashable, _Question] = {}
        self._records = _Reads(whole._records)
        self._by_kind = {}
        self._kept = {}
        self._memory = whole._memory

    def __len__(self) -> int:
        return len(self._ids(Record))

    def records(self) -> list[Record]:
        return self.all(Record)

    def all(self, kind: type[R]) -> list[R]:
        return [] if self._by_kind.get(kind) == () else self._listed(kind)

    def also_read(self, inner: "_Remembered") -> None:
        self._records.update(inner.records)
        self._records.missing.update(inner.missing)
        for listed in inner.lists:
            self._by_kind[listed.listing] = listed.ids
        self.questions.update(inner.questions or ())

    def _listed(self, listing: Listing) -> list[Any]:
        ids = self._by_kind[listing] = self.whole._ids(listing)
        if not ids:
            return []
        found = self.whole._with_ids(ids)
        self._records.update(zip(ids, found, strict=True))
        return found

    def _ids(self, listing: Listing) -> tuple[str, ...]:
        ids = self._by_kind[listing] = self.whole._ids(listing)
        return ids

    def _whole(self) -> State:
        return self.whole

    def _copy(self) -> State:
        self.records()
        return self.whole._copy()


class _Listed(Frozen):
    listing: Listing
    ids: tuple[str, ...]


class _Question(Frozen):
    """A remembered function that was asked, and its answer."""

    function: Callable[..., object]
    args: tuple[Any, ...]
    answer: bool

    def holds_in(self, state: State) -> bool:
        try:
            return self.function(state, *self.args) is self.answer
        except Exception:  # What it was about is gone. The caller is run again, and meets that itself.
            return False


class _Remembered(Frozen):
    """A result, with the records that it read, the ids that it missed, and the ids in each of its lists."""

    value: Any
    records: dict[str, Any]
    missing: tuple[str, ...]
    lists: tuple[_Listed, ...]
    questions: dict[Hashable, _Question] | None
    held_at: object
    """The version of the state that it was last found to hold in."""

    @classmethod
    def of(cls, value: Any, watched: _Watched) -> "_Remembered":
        reads = watched._records
        lists = tuple(starmap(_Listed, watched._by_kind.items()))
        return cls(
            value, dict(reads), tuple(reads.missing), lists, watched.questions or None, watched.whole._version
        )

    def holds_in(self, state: State) -> bool:
        records = state._records
        if not (self.records.items() <= records.items() and records.keys().isdisjoint(self.missing)):
            return False
        for listed in self.lists:
            if state._ids(listed.listing) != listed.ids:
                return False
        if self.questions and not all(each.holds_in(state) for each in self.questions.values()):
            return False
        force_setattr(self, "held_at", state._version)
        return True


def _keep(memory: Memory, key: Hashable, result: _Remembered, state: State) -> None:
    results = memory.results
    results[key] = result
    if len(results) > memory.tidy_at:
        memory.tidy_at = sys.maxsize  # Asking a question again may keep its answer.
        # Results for closed rolls, say, are never asked for again.
        for old_key, old in results.copy().items():
            if old.held_at is not state._version and not old.holds_in(state):
                results.pop(old_key, None)
        # Some arguments come from users, who could ask for ever more that all still hold.
        if len(results) > _MOST_RESULTS + _MOST_FOR_A_RECORD * len(state):
            results.clear()
        memory.tidy_at = len(results) * 3 // 2 + 32
