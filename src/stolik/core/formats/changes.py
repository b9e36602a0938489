"""A state as the changes since it was last saved whole, so that saving costs what play has touched."""

from collections.abc import Iterable

import msgspec
from msgspec import Raw

from stolik.core.actions.effects import Drop, Effect, Put
from stolik.core.formats.codec import encode_state
from stolik.core.model.records import Record
from stolik.core.model.state import State
from stolik.structs import Frozen


class _Changes(Frozen):
    """`inserted` has each record after its final position, in rising order."""

    replaced: dict[str, Raw]
    removed: list[str]
    inserted: list[tuple[int, Raw]]


class _Identified(Frozen):
    id: str


class Saved(Frozen):
    """What the store holds of a state.

    altered: the records that differ from those of the whole state, and are where they were.
    moved: those that were made or dropped since, even if an undo has brought them back.
    allowance: the bytes of changes that may be written before it is cheaper to write the whole again.
    """

    altered: frozenset[str] = frozenset()
    moved: frozenset[str] = frozenset()
    allowance: int = 0

    def after(self, state: State, effects: Iterable[Effect]) -> tuple["Saved", bytes | None, bytes | None]:
        """For the state that those effects led to: what will then be saved, and its whole or its changes."""
        altered, moved = set(self.altered), set(self.moved)
        for effect in effects:
            comes_or_goes = type(effect) is Drop or (type(effect) is Put and effect.before is None)
            (moved if comes_or_goes else altered).add(effect.record)
        altered -= moved
        if self.allowance and len(changes := _encode_changes(state, altered, moved)) < self.allowance:
            return Saved(frozenset(altered), frozenset(moved), self.allowance - len(changes)), None, changes
        whole = encode_state(state)
        return Saved(allowance=len(whole)), whole, None


def _encode_changes(state: State, altered: set[str], moved: set[str]) -> bytes:
    records = state._records
    inserted: list[tuple[int, Record]] = []
    wanted = sum(key in records for key in moved)
    # From the end, where what was made lately is.
    for position, key in zip(reversed(range(len(records))), reversed(records), strict=True):
        if len(inserted) == wanted:
            break
        if key in moved:
            inserted.append((position, records[key]))
    replaced = {key: records[key] for key in altered}
    return msgspec.json.encode({"replaced": replaced, "removed": moved, "inserted": inserted[::-1]})


def with_changes(whole: bytes, changes: bytes) -> bytes:
    """The whole state as it is after those changes, if there are any."""
    if not changes:
        return whole
    since = msgspec.json.decode(changes, type=_Changes)
    ids = [record.id for record in msgspec.json.decode(whole, type=list[_Identified])]
    by_id = dict(zip(ids, msgspec.json.decode(whole, type=list[Raw]), strict=True)) | since.replaced
    for key in since.removed:
        by_id.pop(key, None)
    records = list(by_id.values())
    for position, record in since.inserted:
        records.insert(position, record)
    return msgspec.json.encode(records)
