"""The log of a page whose reader searches it, or looks further back than its latest entries.

A page's `before` is an entry's id (none for the latest), and after a `~` how many pages to show from there.
Older entries are thus added above those that the reader has, and the reader's place stays on the screen.
"""

from stolik.table.log import LogItem, LogPage
from stolik.table.snapshot import Seated

MOST_PAGES = 8

ONE_PAGE_BACK = "~2"

_COUNTS = {str(count): count for count in range(1, MOST_PAGES + 1)}


def look_back(seated: Seated, before: str, search: str, language: str) -> LogPage | None:
    """`None` for just the latest entries. The result's `before` asks for one page more."""
    if not search.strip() and not before:
        return None
    start, _, written = before.partition("~")
    count = _COUNTS.get(written, 1)
    entries: tuple[LogItem, ...] = ()
    starts = [start]
    for _ in range(count):
        page = seated.log_page(starts[-1] or None, search[:200], language)
        entries = page.entries + entries
        if page.before is None:
            return LogPage(entries=entries, before=None)
        starts.append(page.before)
    # At the limit, the newest page makes room for the next.
    return LogPage(
        entries=entries, before=f"{start}~{count + 1}" if count < MOST_PAGES else f"{starts[1]}~{count}"
    )


def reaches_the_latest(before: str, search: str) -> bool:
    return before.startswith("~") and not search.strip()
