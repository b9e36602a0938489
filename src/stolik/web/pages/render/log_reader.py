"""The log of one page: its latest entries, or what its reader has searched for or looked back at.

A page's `before` is an entry's id (none for the latest), and after a `~` how many pages to show from there.
After another `~` it names the page's oldest stretch, which is kept as it is. Older entries are thus added
above those that the reader has, and the reader's place stays on the screen.
"""

from collections.abc import Mapping

from msgspec.structs import replace

from stolik.core import Words
from stolik.table.log import LogItem, LogPage, marked
from stolik.table.snapshot import Seated
from stolik.web.pages.render.stories import Stories

FROM = "@"
"""In front of the id, it shows that entry too, as the newest."""

_MOST_PAGES = 8
_ONE_PAGE_BACK = "~2"

_COUNTS = {str(count): count for count in range(1, _MOST_PAGES + 1)}


class LogReader:
    """A search or older entries are read from the store once, and then kept up with play."""

    def __init__(self, seated: Seated, before: str, search: str, language: str) -> None:
        start, _, rest = before.partition("~")
        count, _, cut = rest.partition("~")
        self._older = _look_back(seated, start, count, search, language)
        self.looks_back = self._older is not None
        self._reaches_the_latest = before.startswith("~") and not search.strip()
        self._names: Mapping[str, Words] = {}
        self._latest = Stories(seated.game.edit_messages)
        # What a search has found is not put out of sight.
        self._earlier = Stories(seated.game.edit_messages, cut, folds=not search.strip())

    def latest(self, seated: Seated, names: Mapping[str, Words]) -> Stories:
        self._note(names)
        self._latest.follow(seated.log)
        return self._latest

    def shown(self, seated: Seated, names: Mapping[str, Words]) -> tuple[Stories, str | None]:
        """The page's stories, and the `before` that asks for older ones if there may be any."""
        if self._older is None:
            return _with_place(
                self.latest(seated, names), _ONE_PAGE_BACK if seated.has_older_entries else None
            )
        gone = seated.withdrawn
        items = {item.id: marked(item, True) if item.id in gone else item for item in self._older.entries}
        items |= {item.id: item for item in seated.log if self._reaches_the_latest or item.id in items}
        self._older = replace(self._older, entries=tuple(item for item in items.values() if item.reports))
        self._note(names)
        self._earlier.follow(self._older.entries)
        return _with_place(self._earlier, self._older.before)

    def _note(self, names: Mapping[str, Words]) -> None:
        """The stories' parts hold the names of seats."""
        if names != self._names:
            self._names = names
            self._latest.follow(())
            self._earlier.follow(())


def _with_place(stories: Stories, before: str | None) -> tuple[Stories, str | None]:
    return stories, before and f"{before}~{next(iter(stories.stretches), '')}"


def _look_back(seated: Seated, start: str, written: str, search: str, language: str) -> LogPage | None:
    """`None` for just the latest entries. The result's `before` asks for one page more."""
    if not search.strip() and not start and not written:
        return None
    count = _COUNTS.get(written, 1)
    entries: tuple[LogItem, ...] = ()
    starts = [start]
    for _ in range(count):
        entry = starts[-1].removeprefix(FROM)
        page = seated.log_page(entry or None, search[:200], language, with_it=entry != starts[-1])
        entries = page.entries + entries
        if page.before is None:
            return LogPage(entries=entries, before=None)
        starts.append(page.before)
    # At the limit, the newest page makes room for the next.
    return LogPage(
        entries=entries, before=f"{start}~{count + 1}" if count < _MOST_PAGES else f"{starts[1]}~{count}"
    )
