"""The reports of one story as they are read: under one title, and with no title twice."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from stolik.core import Report, Words, msg
from stolik.i18n import Message
from stolik.table.log import LogItem


class Source(NamedTuple):
    """The reports of one item of the log, or of open rolls. An `undo` takes the others back."""

    reports: tuple[Report, ...]
    undone: bool = False
    private: bool = False
    undo: bool = False


class Told(NamedTuple):
    """Reports under one title, which is empty if it is the story's own.

    aside: it came between the story's title and its own dice, as an ally's help does.
    """

    title: Words
    reports: tuple[Report, ...]
    undone: bool
    private: bool
    aside: bool = False


def source_of(item: LogItem) -> Source:
    return Source(item.reports, item.undone, item.to != "all", item.kind == "undo")


def tell(sources: Sequence[Source]) -> tuple[Words, list[Told]]:
    """The story's title, and what follows it. If it was taken back, the title says so."""
    first, *others = sources
    own_title = first.reports[0].title
    undos = [source for source in others if source.undo]
    groups: dict[tuple[Words, bool, bool, int], list[Report]] = {}
    own = []
    for source in (first, *(each for each in others if not each.undo)):
        for report in source.reports:
            if is_own := report.title == own_title:
                own.append(report)
            # The story's own reports stay in their places. Others of one title go to where the last was.
            key = (report.title, source.undone, source.private, len(own) if is_own else 0)
            groups[key] = [*groups.pop(key, ()), report]
    told: list[Told] = []
    fellow_titles = [report.title for report in first.reports if _is_like(report.title, own_title)]
    for (title, undone, private, _), reports in groups.items():
        bodies = tuple([replace(report, title="") for report in reports if _has_body(report)])
        if title != own_title:
            told.append(Told(title if bodies else _counted(title, len(reports)), bodies, undone, private))
        elif bodies:
            # The attacks of the others in a group are no asides, so the dice stay under their own title.
            fellows = [each for each in told if each.title in fellow_titles]
            told = [
                each._replace(aside=bool(each.title) and each.undone == undone)
                for each in told
                if each.title not in fellow_titles
            ]
            told += [Told("", bodies, undone, private), *fellows]
    if undos:
        return undos[-1].reports[0].title, told
    return _counted(own_title, 1 if any(map(_has_body, own)) else len(own)), told


def _is_like(title: Words, other: Words) -> bool:
    return isinstance(title, Message) and isinstance(other, Message) and title.id == other.id


def _has_body(report: Report) -> bool:
    return bool(report.workings or report.lines)


def _counted(title: Words, times: int) -> Words:
    return msg("several", name=title, count=times) if times > 1 else title
