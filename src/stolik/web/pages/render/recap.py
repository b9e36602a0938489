"""A table's story as Markdown, evening by evening, with the log and its dice as an appendix."""

import re
from collections.abc import Iterable, Iterator, Mapping
from datetime import date
from itertools import islice

from stolik.core import Words, msg
from stolik.i18n import say
from stolik.i18n.invisible import harmless
from stolik.table.chronicle.evenings import GAP_SECONDS, REACH, counts, rows_back
from stolik.table.chronicle.summaries import Summary, recall_all, summary
from stolik.table.log import LogItem, item_for
from stolik.table.long_entries import brief_lines
from stolik.table.snapshot import Seated
from stolik.web.pages.render.telling import source_of, tell

_MARKUP = re.compile(r"[\\`*_\[\]<>#|~&]|^[-+=]|(?<=^\d)[.)]|(?<=^\d\d)[.)]")


def recap(seated: Seated, language: str) -> str:
    """The appendix has the latest entries only, as a campaign's dice would fill a book."""

    def words(message_id: str, **args: Words | int) -> str:
        return _as_text(say(msg(message_id, **args), language))

    snapshot, names = seated._snapshot, {seat.id: seat.name for seat in seated.table.seats}
    evenings, whole = recall_all(seated)
    blocks = [f"# {_as_text(seated.table.name)}", *([] if whole else [words("recap-cut")])]
    for recalled in reversed(evenings):
        blocks += [f"## {words('recap-evening', date=_day(recalled.evening.began))}"]
        blocks += _story(summary(seated, recalled), language) or [words("last-time.only-dice")]
    rows = list(islice(rows_back(snapshot, seated.seat, snapshot.length), REACH + 1))
    blocks += [f"## {words('recap-appendix')}", *([words("recap-cut")] if rows[REACH:] else [])]
    items = [
        item for row in reversed(rows[:REACH]) if counts(row) and (item := item_for(row.entry, seated.seat))
    ]
    for run in _runs(items):
        if lines := log_lines(run, names, language):
            blocks += [f"### {_day(run[0].at)}", "\n".join(lines)]
    return "\n\n".join(blocks) + "\n"


def _day(at: int) -> str:
    """In the server's time zone. An imported journal may hold any number."""
    return date.fromtimestamp(max(2 * 86_400, min(at, 2**34))).isoformat()


def _runs(items: Iterable[LogItem]) -> list[list[LogItem]]:
    runs: list[list[LogItem]] = []
    for item in items:
        if not runs or item.at - runs[-1][-1].at > GAP_SECONDS:
            runs.append([])
        runs[-1].append(item)
    return runs


def _story(told: Summary, language: str) -> list[str]:
    blocks = [_as_text(line) for line in (told.text or "").splitlines() if line.strip()]
    for passage in told.passages:
        lines = (f"- {_as_text(say(line.text, language))}" for line in passage.lines)
        blocks += [f"**{_as_text(say(passage.title, language))}**", "\n".join(lines)]
    return blocks


def log_lines(items: Iterable[LogItem], names: Mapping[str, Words], language: str) -> list[str]:
    """What was undone or withdrawn, the undoing itself and whispers are left out."""
    lines: list[str] = []
    actions: dict[str, list[LogItem]] = {}
    for item in items:
        if not item.undone and item.kind not in ("undo", "redo") and item.to == "all" and item.reports:
            # As in the log, an action stands where it ended.
            actions[item.action] = [*actions.pop(item.action, ()), item]
    for action in actions.values():
        if (item := action[0]).kind == "chat":
            author = _as_text(say(names.get(item.seat, ""), language))
            for first, *rest in brief_lines(item.reports, language):
                lines += [f"- **{author}:** {_as_text(first)}", *(f"  - {_as_text(line)}" for line in rest)]
        else:
            lines += _told(action, language)
    return lines


def _told(action: list[LogItem], language: str) -> Iterator[str]:
    """Its title once, and under it all that came of it."""
    title, passages = tell([source_of(item) for item in action])
    yield f"- {_as_text(say(title, language))}"
    for passage in passages:
        if passage.title:
            yield f"  - {_as_text(say(passage.title, language))}"
        indent = "    " if passage.title else "  "
        for _, *rest in brief_lines(passage.reports, language):
            yield from (f"{indent}- {_as_text(line)}" for line in rest)


def _as_text(typed: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", " ".join(harmless(" ".join(typed.split())).split()))
