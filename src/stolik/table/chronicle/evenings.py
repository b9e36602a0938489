"""A table's evenings. They are cut from what all may know, so no secret moves where one begins or ends."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import NamedTuple

from stolik.core import ONLOOKER, Seat, Words
from stolik.core.history.journal import Entry
from stolik.storage.store import Logged
from stolik.table.chronicle.scenes import scene_change
from stolik.table.chronicle.sorting import sort_entry
from stolik.table.snapshot import Snapshot

GAP_SECONDS = 6 * 3600
"""A longer break parts two evenings."""

REACH = 5000
"""How many entries are read at most, to find the latest evenings or to sum one up."""

UNDER_WAY = 5
"""After so many rolls, an evening is under way for everybody."""

FULL = 20
"""The weight of a change of scene, or of a roll by the game's rules. Any other entry weighs 1."""


class Evening(NamedTuple):
    """A run of entries between the positions `first` and `last`, with no long break. `id` is the first's.

    played: whether dice were rolled or anything worth a summary happened, unlike in a word between evenings.
    weight: how much happened. One of less than `FULL` may be only an errand between evenings.
    until: the time of the last such errand that is told with it, or else `ended`.
    rolls: the seat of each of its first few rolls.
    opening: the title of the scene that it began in, or `None` if it never left that scene.
    """

    id: str
    first: int
    last: int
    began: int
    ended: int
    until: int
    played: bool
    weight: int
    rolls: tuple[str, ...]
    opening: Words | None

    def then(self, later: "Evening") -> "Evening":
        return self._replace(
            last=later.last,
            ended=later.ended,
            until=later.until,
            played=self.played or later.played,
            weight=self.weight + later.weight,
            rolls=(self.rolls + later.rolls)[:UNDER_WAY],
            opening=later.opening if self.opening is None else self.opening,
        )


def rows_back(snapshot: Snapshot, seat: Seat, through: int, after: int = 0) -> Iterator[Logged]:
    """What reached the seat between two positions, newest first."""
    wanted = 16
    while through > after:
        rows = snapshot.store.log(snapshot.info.id, seat.audiences, through, min(wanted, through - after))
        yield from (row for row in reversed(rows) if row.position > after)
        through, wanted = rows[0].position - 1 if rows else 0, min(wanted * 2, 128)


def counts(row: Logged) -> bool:
    return not row.undone and not row.entry.takes


def has_dice(entry: Entry, seat: Seat) -> bool:
    return any(working.dice for report in entry.reports_for(seat) for working in report.workings)


def _alone(snapshot: Snapshot, row: Logged) -> Evening:
    entry, stands = row.entry, counts(row)
    rolled = stands and has_dice(entry, ONLOOKER)
    change = scene_change(entry) if stands else None
    return Evening(
        id=entry.id,
        first=row.position,
        last=row.position,
        began=entry.at,
        ended=entry.at,
        played=rolled or bool(change) or (stands and any(sort_entry(snapshot, entry, ONLOOKER))),
        until=entry.at,
        weight=FULL if change or (rolled and entry.kind != "chat") else int(stands),
        rolls=(entry.seat,) if rolled else (),
        opening=change.left_title if change else None,
    )


def _joined(newest_first: Iterable[Evening]) -> Iterator[Evening]:
    later = None
    for each in newest_first:
        if later and later.began - each.ended > GAP_SECONDS:
            yield later
            later = None
        later = each.then(later) if later else each
    if later:
        yield later


def all_evenings(snapshot: Snapshot, reach: int) -> Iterator[Evening]:
    """Newest first, as far as so many entries go."""
    rows = islice(rows_back(snapshot, ONLOOKER, snapshot.length), reach)
    return _joined(_alone(snapshot, row) for row in rows)


def latest_evenings(snapshot: Snapshot) -> tuple[Evening, ...]:
    """The latest run of entries, and those that were played before it, back to a full one."""
    through, known = snapshot.chronicle.get("evenings", (0, ()))
    if through == snapshot.length:
        return tuple(known)
    if through > snapshot.length:
        through, known = 0, ()
    rows = islice(rows_back(snapshot, ONLOOKER, snapshot.length, through), REACH)
    pieces = chain(
        (_alone(snapshot, row) for row in rows), known if snapshot.length - through <= REACH else ()
    )
    evenings = _joined(pieces)
    found = list(islice(evenings, 1))
    for each in evenings:
        if each.played:
            found.append(each)
            if each.weight >= FULL:
                break
    snapshot.chronicle["evenings"] = snapshot.length, tuple(found)
    return tuple(found)
