"""Results that are kept for as long as the records that they came from stay the same."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, TypeVarTuple

from stolik.core.records import Record

T = TypeVar("T")
Args = TypeVarTuple("Args")

_GENERATION = 8192


def remembered(function: Callable[[*Args], T]) -> Callable[[*Args], T]:
    """For a pure function of records and small hashable values, such as a sheet worked out for a view.

    A command replaces only the records that it changes, so the others are known by their identity.
    """
    newer: dict[tuple[Any, ...], tuple[T, object]] = {}
    older = newer

    @wraps(function)
    def recall(*args: *Args) -> T:
        nonlocal newer, older
        key = tuple([id(arg) if isinstance(arg, Record) else arg for arg in args])
        kept = newer.get(key)
        if kept is None:
            # The records are held too, so that no other can take their identity.
            kept = older.get(key) or (function(*args), args)
            if len(newer) >= _GENERATION:
                newer, older = {}, newer
            newer[key] = kept
        return kept[0]

    return recall
