"""An evening's log as Markdown."""

import re
from collections.abc import Iterable, Iterator, Mapping

from stolik.core import Words
from stolik.i18n import say
from stolik.i18n.invisible import harmless
from stolik.table.log import LogItem
from stolik.table.long_entries import brief_lines
from stolik.web.pages.render.telling import source_of, tell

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
    return "\n".join(lines) + "\n"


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
