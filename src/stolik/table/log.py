"""The journal as one seat reads it."""

from collections.abc import Iterable, Iterator
from typing import Any

from msgspec.structs import replace

from stolik.core import GM, Data, NotFound, Report, Seat, Words, msg
from stolik.core.journal import Entry, Kind
from stolik.core.plain import report_lines
from stolik.core.turn import Amendable
from stolik.i18n.searching import searchable
from stolik.storage.store import Store

WINDOW = 60
"""How many of its latest entries a seat's view holds, and how many a page of older ones does."""

SEARCH_REACH = 3000
"""How many entries one request of a search reads, before it hands back a place to go on from."""

SEARCH_CHARACTERS = 300_000
"""The same for their text, since an entry can be a hundred times as long as most."""


class LogItem(Data):
    """What one seat may read of an entry.

    text: the first report's title; for chat, what was said.
    seat: who sent the command.
    to: `all`, or whom it was kept to: `gm`, or a seat's id.
    terms: what the GM can amend.
    """

    id: str
    action: str
    kind: Kind
    at: int
    seat: str
    to: str
    text: Words
    reports: tuple[Report, ...]
    undone: bool
    terms: tuple[Amendable, ...]


class LogPage(Data):
    """Oldest first. `before` asks for the next older page, if there may be one."""

    entries: tuple[LogItem, ...]
    before: str | None


class SeatLog(Data):
    """A seat's latest entries, with the commands of its own actions among them, as it sent them."""

    items: tuple[LogItem, ...] = ()
    undone: tuple[str, ...] = ()
    sent: dict[str, dict[str, Any]] = {}

    def after(self, entries: Iterable[Entry], seat: Seat) -> "SeatLog":
        items, undone, sent = self.items, self.undone, self.sent
        for entry in entries:
            if marks := entry.marks:
                items = tuple(replace(i, undone=marks[i.id]) if i.id in marks else i for i in items)
                undone = _undone(items)
            if item := item_for(entry, seat):
                if len(items) == WINDOW and items[0].undone:
                    undone = undone[1:]
                items = (*items[1 - WINDOW :], item)
                if _is_own_action(entry, seat):
                    sent = {i.id: sent[i.id] for i in items if i.id in sent} | {entry.id: entry.command}
        return self if items is self.items else SeatLog(items=items, undone=undone, sent=sent)

    @property
    def mark(self) -> tuple[str, ...]:
        """Changes whenever the items do: the last one's id settles which they are."""
        return (self.items[-1].id, *self.undone) if self.items else ()


def _undone(items: Iterable[LogItem]) -> tuple[str, ...]:
    return tuple(item.id for item in items if item.undone)


def _is_own_action(entry: Entry, seat: Seat) -> bool:
    return entry.kind == "action" and entry.seat == seat.id and not entry.amended


def item_for(entry: Entry, seat: Seat, undone: bool = False) -> LogItem | None:
    reports = entry.reports_for(seat)
    if not reports:
        return None
    if entry.kind == "chat":
        to = entry.command.get("to", "all")
    else:
        # Only the GM learns that an entry was private: to a player, that would tell of a fuller version.
        to = GM if seat.is_gm and entry.audiences == {GM} else "all"
    return LogItem(
        id=entry.id,
        action=entry.action,
        kind=entry.kind,
        at=entry.at,
        seat=entry.seat,
        to=to,
        text=reports[0].title,
        reports=reports,
        undone=undone,
        terms=entry.terms if seat.is_gm and entry.kind == "action" else (),
    )


def read_latest(store: Store, table: str, seat: Seat, through: int, others: Iterable[SeatLog]) -> SeatLog:
    """What is the same in other seats' logs is shared with them, which saves most of a table's memory."""
    shared = {item.id: item for log in others for item in log.items}
    rows = store.log(table, seat.audiences, through, WINDOW)
    read = [item for row in rows if (item := item_for(row.entry, seat, row.undone))]
    items = tuple(_sharing(item, shared.get(item.id)) for item in read)
    return SeatLog(
        items=items,
        undone=_undone(items),
        sent={row.entry.id: row.entry.command for row in rows if _is_own_action(row.entry, seat)},
    )


def _sharing(item: LogItem, other: LogItem | None) -> LogItem:
    if other is None or other.reports != item.reports:
        return item
    return other if other == item else replace(item, text=other.text, reports=other.reports)


def read_back(store: Store, table: str, seat: Seat, through: int) -> Iterator[LogItem]:
    """All that the seat may read up to a position, newest first."""
    while rows := store.log(table, seat.audiences, through, WINDOW + 1):
        yield from (item for row in reversed(rows) if (item := item_for(row.entry, seat, row.undone)))
        through = rows[0].position - 1


def position_before(store: Store, table: str, seat: Seat, entry_id: str) -> int:
    """Positions are never shown, because their gaps would count the entries that a seat may not read."""
    position = store.position(table, entry_id) if entry_id.isascii() and entry_id.isprintable() else None
    if position is None or not any(e.reports_for(seat) for e in store.entries(table, position - 1, position)):
        raise NotFound(msg("error-no-such-thing", id=entry_id[:80]))
    return position - 1


def page_of(items: Iterator[LogItem], search: str, language: str) -> LogPage:
    wanted = searchable(search).split()
    found: list[LogItem] = []
    characters = 0
    for read, item in enumerate(items, 1):
        text = _text_of(item, language) if wanted else ""
        characters += len(text)
        plain = searchable(text)
        if all(word in plain for word in wanted):
            found.append(item)
        if len(found) == WINDOW or read == SEARCH_REACH or characters >= SEARCH_CHARACTERS:
            return LogPage(entries=tuple(reversed(found)), before=item.id if next(items, None) else None)
    return LogPage(entries=tuple(reversed(found)), before=None)


def _text_of(item: LogItem, language: str) -> str:
    return " ".join(line for report in item.reports for line in report_lines(report, language))
