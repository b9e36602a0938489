"""An index of pieces by their place: a scene, the library, or `None` for those that go with the party."""

from collections.abc import Mapping
from itertools import compress, count
from typing import Any, final

from stolik.core.model.records import Piece
from stolik.structs import Frozen

Place = str | None

LONGEST_PATCHED = 256
"""A longer index is dropped on a change and made anew when asked for, so that a large import stays linear."""

# A piece that is made later has a higher rank, which puts the pieces of several places in the state's order.
_ranks = count()


@final
class Placed(Frozen):
    """A kind of piece, and the places to list it from."""

    kind: type
    places: tuple[Place, ...]


def ids_of(kind: type, records: Mapping[str, Any]) -> tuple[str, ...]:
    """Each class is asked once, and not each of thousands of records."""
    classes = list(map(type, records.values()))
    fitting = {each for each in set(classes) if issubclass(each, kind)}
    return tuple(compress(records, map(fitting.__contains__, classes))) if fitting else ()


class Places:
    """Which pieces lie where. States share one for as long as no piece comes, moves or goes."""

    __slots__ = ("_listed", "_ranked")

    def __init__(self, ranked: dict[Place, dict[str, int]]) -> None:
        self._ranked = ranked
        self._listed: dict[Placed, tuple[str, ...]] = {}

    @classmethod
    def of(cls, records: Mapping[str, Any]) -> "Places":
        ranked: dict[Place, dict[str, int]] = {}
        for key in ids_of(Piece, records):
            ranked.setdefault(records[key].scene, {})[key] = next(_ranks)
        return cls(ranked)

    def ids(self, placed: Placed, records: Mapping[str, Any]) -> tuple[str, ...]:
        ids = self._listed.get(placed)
        if ids is None:
            kind, places = placed.kind, placed.places
            found = sorted((rank, key) for at in places for key, rank in self._ranked.get(at, {}).items())
            ids = self._listed[placed] = tuple([key for _, key in found if isinstance(records[key], kind)])
        return ids

    def after(self, old: Piece | None, new: Piece | None) -> "Places | None":
        """The index once a piece has come, moved or gone; or `None`, if it is better made anew."""
        ranked, rank = self._ranked.copy(), next(_ranks)
        if any(piece and len(ranked.get(piece.scene, ())) >= LONGEST_PATCHED for piece in (old, new)):
            return None
        if old:
            left = ranked[old.scene] = ranked[old.scene].copy()
            rank = left.pop(old.id)
        if new:
            ranked[new.scene] = ranked.get(new.scene, {}) | {new.id: rank}
        return Places(ranked)
