"""A seat's log grouped for reading: one story for each action, and one for each run of edits."""

import zlib
from collections.abc import Container, Iterator
from typing import Any

import msgspec
from msgspec.structs import replace

from stolik.core import Part, Report, Words
from stolik.i18n import Message
from stolik.table.log import LogItem

_EDIT_MESSAGES = frozenset({"adjusted", "renamed", "notes-written", "sheet-changed"})
_USUAL_STRETCH = 8


class Story(msgspec.Struct, gc=False, eq=False):
    """The items of one action, or of one author's run of `edits`. `part` is kept until they change.

    If the action was taken back, the undo is among them, and after it whatever an amendment made of it.
    """

    id: str
    stretch: str
    items: tuple[LogItem, ...]
    edits: bool = False
    part: Part | None = None


class Stretch(msgspec.Struct, gc=False):
    """Some stories in a row, so that a page need not be told of all when one comes or goes."""

    stories: tuple[Story, ...] = ()
    part: Part | None = None


class Stories:
    """The stories of one page, each where its latest item is. A stretch begins at the item `cut`."""

    def __init__(self, edit_messages: Container[str], cut: str = "", *, folds: bool = True) -> None:
        self._cut = cut
        self._folds = folds
        self.stretches: dict[str, Stretch] = {}
        self._edit_messages = edit_messages
        self._items: tuple[LogItem, ...] = ()
        self._by_action: dict[str, Story] = {}
        self._newest_stretch = ""

    def follow(self, items: tuple[LogItem, ...]) -> None:
        """Only the items that came and went are looked at, unless one of the others has changed."""
        known, self._items = self._items, items
        if items is known:
            return
        stay = len(items) if known else 0
        while stay and items[stay - 1].id != known[-1].id:
            stay -= 1
        if stay and known[-stay:] == items[:stay]:
            self._forget({item.id for item in known[:-stay]})
        else:
            stay, self.stretches, self._by_action, self._newest_stretch = 0, {}, {}, ""
        for item in items[stay:]:
            self._add(item)

    def newest_first(self) -> Iterator[Story]:
        for stretch in reversed(self.stretches.values()):
            yield from reversed(stretch.stories)

    def _forget(self, gone: set[str]) -> None:
        """An action stays whole as long as any of it is on the page."""
        while gone and self.stretches:
            oldest = next(iter(self.stretches.values())).stories[0]
            if oldest.items[-1].id not in gone:
                if oldest.edits and (past := sum(item.id in gone for item in oldest.items[: len(gone)])):
                    self._change(oldest, oldest.items[past:])
                return
            self._take_out(oldest)
            self._by_action.pop(oldest.items[-1].action, None)

    def _add(self, item: LogItem) -> None:
        last = next(self.newest_first(), None)
        edit = self._is_edit(item)
        if edit and last and last.edits and last.items[-1].seat == item.seat:
            self._change(last, (*last.items, item))
            return
        story = self._by_action.get(item.action) or self._amended_into(item)
        if (story is None or story is not last) and self._begins_a_stretch(item):
            self._newest_stretch = item.id
        if item.kind == "undo" and not item.undone:
            self._add_undo(item)
            return
        story = self._go_on(story, item)
        story.edits = edit
        if item.kind in ("action", "answer") and not edit:
            self._by_action[item.action] = story

    def _begins_a_stretch(self, item: LogItem) -> bool:
        """It goes by the id, so that a page that connects again has most of its stretches already."""
        by_chance = zlib.crc32(item.id.encode()) % _USUAL_STRETCH == 0
        return by_chance or item.id == self._cut or not self._newest_stretch

    def _add_undo(self, undo: LogItem) -> None:
        """Each line that tells of an action goes to that action's story."""
        others = []
        for report in undo.reports:
            what = _told(report.title, "undone") or _told(report.title, "amended")
            if story := next((each for each in self.newest_first() if _was_undone(each, what)), None):
                self._by_action.pop(story.items[-1].action, None)
                self._go_on(story, replace(undo, text=report.title, reports=(report,))).edits = False
            else:
                others.append(report)
        if others:
            self._go_on(None, replace(undo, text=others[0].title, reports=tuple(others)))

    def _amended_into(self, item: LogItem) -> Story | None:
        """The amendment that this item is the outcome of. Only talk and undoing can have come since."""
        for story in self.newest_first() if item.kind in ("action", "answer") else ():
            latest = story.items[-1]
            if latest.kind not in ("chat", "undo"):
                break
            if latest.kind == "undo" and not latest.undone and _told(latest.text, "amended") == item.text:
                return story
        return None

    def _is_edit(self, item: LogItem) -> bool:
        return self._folds and item.kind == "action" and all(map(self._tells_an_edit, item.reports))

    def _tells_an_edit(self, report: Report) -> bool:
        what = _told(report.title, "about") or report.title
        known = isinstance(what, Message) and (what.id in _EDIT_MESSAGES or what.id in self._edit_messages)
        return known and not report.workings

    def _go_on(self, story: Story | None, item: LogItem) -> Story:
        if story and story is next(self.newest_first()):
            self._change(story, (*story.items, item))
            return story
        if story:
            self._take_out(story)
        name, items = (story.id, story.items) if story else (item.action, ())
        story = Story(name, self._newest_stretch, (*items, item))
        stretch = self.stretches.setdefault(story.stretch, Stretch())
        stretch.stories += (story,)
        stretch.part = None
        return story

    def _change(self, story: Story, items: tuple[LogItem, ...]) -> None:
        story.items = items
        story.part = self.stretches[story.stretch].part = None

    def _take_out(self, story: Story) -> None:
        stretch = self.stretches[story.stretch]
        stretch.stories = tuple([each for each in stretch.stories if each is not story])
        stretch.part = None
        if not stretch.stories:
            del self.stretches[story.stretch]


def _told(title: Words, message_id: str) -> Any:
    """The `what` of that message, if the title is one."""
    return dict(title.args).get("what") if isinstance(title, Message) and title.id == message_id else None


def _was_undone(story: Story, title: Words | None) -> bool:
    """A seat is told of an undo by the first thing that it read of the action, and never by an id."""
    action = [item for item in story.items if item.action == story.items[-1].action]
    if (story.edits and story.items[1:]) or action[0].kind not in ("action", "answer"):
        return False
    return action[0].text == title and all(item.undone for item in action)
