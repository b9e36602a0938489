"""An evening's log as Markdown."""

import re
from collections.abc import Iterable, Mapping

from stolik.core import Words
from stolik.i18n import say
from stolik.i18n.invisible import harmless
from stolik.table.log import LogItem
from stolik.table.long_entries import brief_lines

EVENING_GAP_SECONDS = 6 * 3600

_MARKUP = re.compile(r"[\\`*_\[\]<>#|~&]|^[-+=]|(?<=^\d)[.)]|(?<=^\d\d)[.)]")


def evening(newest_first: Iterable[LogItem]) -> list[LogItem]:
    """The entries since the last long break, oldest first."""
    items: list[LogItem] = []
    for item in newest_first:
        if items and items[-1].at - item.at > EVENING_GAP_SECONDS:
            break
        items.append(item)
    return items[::-1]


def recap(title: str, items: Iterable[LogItem], names: Mapping[str, Words], language: str) -> str:
    """What was undone or withdrawn, the undoing itself and whispers are left out."""
    lines = [f"# {_as_text(title)}", ""]
    for item in items:
        if item.undone or item.kind in ("undo", "redo") or item.to != "all":
            continue
        author = f"**{_as_text(say(names.get(item.seat, ''), language))}:** " if item.kind == "chat" else ""
        for report in brief_lines(item.reports, language):
            first, *rest = map(_as_text, report)
            lines += [f"- {author}{first}", *(f"  - {line}" for line in rest)]
    return "\n".join(lines) + "\n"


def _as_text(typed: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", " ".join(harmless(" ".join(typed.split())).split()))
