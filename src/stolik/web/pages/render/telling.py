"""The reports of one story as they are read: under one title, and with no title twice."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from stolik.core import Report, Words, msg
from stolik.table.log import LogItem


class Told(NamedTuple):
    """Reports under one title, which is empty if it is the story's own.

    aside: it came between the story's title and its own dice, as an ally's help does.
    """

    title: Words
    reports: tuple[Report, ...]
    undone: bool
    private: bool
    aside: bool = False


def tell(items: Sequence[LogItem]) -> tuple[Words, list[Told]]:
    """The story's title, and what follows it. If it was taken back, the title says so."""
    undos = [item for item in items[1:] if item.kind == "undo"]
    items, own_title = [item for item in items if item not in undos], items[0].text
    groups: dict[tuple[Words, bool, str, int], list[Report]] = {}
    own = []
    for item in items:
        for report in item.reports:
            if is_own := report.title == own_title:
                own.append(report)
            # The story's own reports stay in their places. Others of one title go to where the last was.
            key = (report.title, item.undone, item.to, len(own) if is_own else 0)
            groups[key] = [*groups.pop(key, ()), report]
    told: list[Told] = []
    for (title, undone, to, _), reports in groups.items():
        bodies = tuple([replace(report, title="") for report in reports if _has_body(report)])
        if title != own_title:
            told.append(Told(title if bodies else _counted(title, len(reports)), bodies, undone, to != "all"))
        elif bodies:
            told = [each._replace(aside=bool(each.title) and each.undone == undone) for each in told]
            told.append(Told("", bodies, undone, to != "all"))
    if undos:
        return undos[-1].text, told
    return _counted(own_title, 1 if any(map(_has_body, own)) else len(own)), told


def _has_body(report: Report) -> bool:
    return bool(report.workings or report.lines)


def _counted(title: Words, times: int) -> Words:
    return msg("several", name=title, count=times) if times > 1 else title
