"""A change of scene, as the journal tells it."""

from typing import Any, NamedTuple

from stolik.core import Words, msg
from stolik.core.actions.effects import Set
from stolik.core.history.journal import Entry
from stolik.core.model.records import STAGE
from stolik.i18n import Message


class SceneChange(NamedTuple):
    """The ids of both scenes, with what all were told of them. A title that was not told is empty."""

    left: str
    left_title: Words
    opened: str
    title: Words
    text: Words


def argument(told: Words, message_id: str, name: str) -> Any:
    """That argument, if the words are that message."""
    return dict(told.args).get(name) if isinstance(told, Message) and told.id == message_id else None


def scene_change(entry: Entry) -> SceneChange | None:
    for report in (note.report for note in entry.notes):
        if title := argument(report.title, "scene-opens", "title"):
            moves = (each for each in entry.effects if type(each) is Set and each.record == STAGE)
            if move := next(moves, None):
                left = next((argument(line, "scene-left", "title") for line in report.why), None) or ""
                title = "" if title == msg("untitled-scene") else title
                return SceneChange(move.before, left, move.after, title, next(iter(report.lines), ""))
    return None
