"""The journal as one seat reads it."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import chain
from typing import Any, TypeVar

from msgspec.structs import astuple, replace

from stolik.core import GM, Data, NotFound, Report, Seat, Words, msg
from stolik.core.actions.turn import Amendable
from stolik.core.history.journal import Entry, Kind
from stolik.i18n import say
from stolik.i18n.search import searchable
from stolik.i18n.words import with_shared_messages
from stolik.storage.store import Logged, Store
from stolik.table.long_entries import brief_lines

T = TypeVar("T")

WINDOW = 60
"""How many of its latest entries a seat's view holds, and how many a page of older ones does."""

SEARCH_REACH = 3000
"""How many entries one request of a search reads, before it hands back a place to go on from."""

SEARCH_CHARACTERS = 300_000
"""The same for their text, since an entry can be a hundred times as long as most."""

_ROLL_WITHDRAWN = Report(title=msg("roll-withdrawn"))


class LogItem(Data):
    """What one seat may read of an entry.

    text: the first report's title; for chat, what was said.
    seat: who sent the command.
    to: `all`, or whom it was kept to: `gm`, or a seat's id.
    undone: for chat, it marks the place of a withdrawn roll.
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
    """A page of the log, oldest first. `before` asks for the next older page, if there may be one."""

    entries: tuple[LogItem, ...]
    before: str | None


class SeatLog(Data):
    """A seat's latest entries, with the commands of its own actions among them, as it sent them.

    window: the latest entries that reached the seat. Withdrawn talk and withdrawals have no reports there.
    items: those that it is shown.
    withdrawn: for each withdrawal in the window, the line that it took, however old.
    """

    window: tuple[LogItem, ...] = ()
    items: tuple[LogItem, ...] = ()
    undone: tuple[str, ...] = ()
    sent: dict[str, dict[str, Any]] = {}
    withdrawn: dict[str, str] = {}

    def after(self, entries: Iterable[Entry], seat: Seat) -> "SeatLog":
        log = self
        for entry in entries:
            if entry.takes or entry.restores:
                log = log._marked(entry.marks)
            if item := item_for(entry, seat):
                log = log._with(item, entry, seat)
        return log

    def _marked(self, marks: dict[str, bool]) -> "SeatLog":
        window = tuple(marked(item, marks[item.id]) if item.id in marks else item for item in self.window)
        return _seat_log(window, self.sent, self.withdrawn)

    def _with(self, item: LogItem, entry: Entry, seat: Seat) -> "SeatLog":
        """One item comes and the oldest may go. The others are not read, as this runs for each seat."""
        window, items, undone, sent, withdrawn = astuple(self)
        if len(window) == WINDOW:
            oldest, window = window[0], window[1:]
            items, undone = items[bool(oldest.reports) :], undone[oldest.undone :]
            sent, withdrawn = _without(sent, oldest.id), _without(withdrawn, oldest.id)
        return SeatLog(
            window=(*window, item),
            items=(*items, item) if item.reports else items,
            undone=(*undone, item.id) if item.undone else undone,
            sent=sent | {entry.id: entry.command} if _is_own_action(entry, seat) else sent,
            withdrawn=withdrawn | {entry.id: entry.takes[0]} if _is_withdrawal(entry) else withdrawn,
        )

    @property
    def mark(self) -> tuple[str, ...]:
        """Changes whenever the items do: the last one's id settles which they are."""
        return (self.window[-1].id, *self.undone) if self.window else ()


def _seat_log(
    window: tuple[LogItem, ...], sent: dict[str, dict[str, Any]], withdrawn: dict[str, str]
) -> SeatLog:
    items = tuple([item for item in window if item.reports])
    undone = tuple([item.id for item in window if item.undone])
    return SeatLog(window=window, items=items, undone=undone, sent=sent, withdrawn=withdrawn)


def _without(by_id: dict[str, T], entry_id: str) -> dict[str, T]:
    return {key: value for key, value in by_id.items() if key != entry_id} if entry_id in by_id else by_id


def marked(item: LogItem, undone: bool) -> LogItem:
    """The item as undone, or not. Of withdrawn talk no report is left, and of a withdrawn roll a mark."""
    if item.kind != "chat" or not undone:
        return replace(item, undone=undone)
    reports = (_ROLL_WITHDRAWN,) if is_roll(item) else ()
    return replace(item, undone=True, reports=reports, text=reports[0].title if reports else "")


def is_roll(line: LogItem) -> bool:
    """Talk is a bare title, as typed."""
    return any(report.workings or not isinstance(report.title, str) for report in line.reports)


def _is_withdrawal(entry: Entry) -> bool:
    return entry.kind == "chat" and bool(entry.takes)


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
    item = LogItem(
        id=entry.id,
        action=entry.action,
        kind=entry.kind,
        at=entry.at,
        seat=entry.seat,
        to=to,
        text=reports[0].title,
        reports=reports,
        undone=False,
        terms=entry.terms if seat.is_gm and entry.kind == "action" else (),
    )
    return marked(item, True) if undone or _is_withdrawal(entry) else item


def read_latest(store: Store, table: str, seat: Seat, through: int, others: Iterable[SeatLog]) -> SeatLog:
    """What is the same in other seats' logs is shared with them, which saves most of a table's memory."""
    shared = {item.id: item for log in others for item in log.window}
    rows = store.log(table, seat.audiences, through, WINDOW)
    read = [item for row in rows if (item := item_for(row.entry, seat, row.undone))]
    return _seat_log(
        tuple(_sharing(item, shared.get(item.id)) for item in read),
        {row.entry.id: row.entry.command for row in rows if _is_own_action(row.entry, seat)},
        {row.entry.id: row.entry.takes[0] for row in rows if _is_withdrawal(row.entry)},
    )


def _sharing(item: LogItem, other: LogItem | None) -> LogItem:
    if other is None or other.reports != item.reports:
        shared: LogItem = with_shared_messages(item)
        return shared
    return other if other == item else replace(item, text=other.text, reports=other.reports)


def read_back(store: Store, table: str, seat: Seat, through: int) -> Iterator[LogItem]:
    """All that the seat may read up to a position, newest first."""
    while rows := store.log(table, seat.audiences, through, WINDOW + 1):
        items = (item_for(row.entry, seat, row.undone) for row in reversed(rows))
        yield from (item for item in items if item and item.reports)
        through = rows[0].position - 1


def position_before(store: Store, table: str, seat: Seat, entry_id: str) -> int:
    """Positions are never shown, because their gaps would count the entries that a seat may not read."""
    return find_entry(store, table, seat, entry_id).position - 1


def find_entry(store: Store, table: str, seat: Seat, entry_id: str) -> Logged:
    """One that the seat may not read is refused in the same words as a missing one."""
    position = store.position(table, entry_id) if entry_id.isascii() and entry_id.isprintable() else None
    for row in store.log(table, seat.audiences, position or 0, 1):
        if row.position == position:
            return row
    raise NotFound(msg("error-no-such-thing", id=entry_id[:80]))


def page_of(items: Iterator[LogItem], search: str, language: str, names: Mapping[str, Words]) -> LogPage:
    """A search reads an entry's text, and the `names` of the seats that sent it and that it was kept to."""
    wanted = searchable(search).split()
    found: list[LogItem] = []
    characters = 0
    for read, item in enumerate(items, 1):
        text = _text_of(item, language, names) if wanted else ""
        characters += len(text)
        plain = searchable(text)
        if all(word in plain for word in wanted):
            found.append(item)
        if len(found) == WINDOW or read == SEARCH_REACH or characters >= SEARCH_CHARACTERS:
            return LogPage(entries=tuple(reversed(found)), before=item.id if next(items, None) else None)
    return LogPage(entries=tuple(reversed(found)), before=None)


def _text_of(item: LogItem, language: str, names: Mapping[str, Words]) -> str:
    seats = (say(names.get(seat, ""), language) for seat in (item.seat, item.to))
    return " ".join(chain(seats, *brief_lines(item.reports, language)))
