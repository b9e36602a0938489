"""The log, its latest entries, its search and the chat box."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

from msgspec.structs import replace

from stolik.core import Button, Part, Report, Seat, State, Words, msg, views
from stolik.i18n import Message
from stolik.table.chat import CoreWithdraw, may_withdraw
from stolik.table.log import LogItem, is_roll
from stolik.table.long_entries import abridged
from stolik.web.pages.render.context import PageContext
from stolik.web.pages.render.stories import Story
from stolik.web.pages.render.telling import source_of, tell

_FOLD = "edits "


class Passage(Part):
    """What an entry goes on to tell. `private` is said only where the entry as a whole is not."""

    title: Words
    reports: tuple[Report, ...]
    undone: bool = False
    private: bool = False
    aside: bool = False


class Entry(Part):
    """One action or one line of chat.

    hearer: whom it was kept to.
    why, whole: the action, if there is more to say of it, or more dice than are shown.
    """

    id: str
    title: Words
    passages: tuple[Passage, ...] = ()
    author: Words = ""
    hearer: Words = ""
    undone: bool = False
    withdrawn: bool = False
    gm: bool = False
    why: str | None = None
    whole: str | None = None
    withdraw: Button | None = None
    rolled: bool = False


class Edits(Part):
    """A run of edits, as its latest. It has `entries` only on a page that has opened its `key`."""

    id: str
    key: str
    latest: Words
    hearer: Words
    undone: bool
    count: int
    entries: tuple[Entry, ...]


class Stretch(Part):
    id: str
    entries: tuple[Part, ...]


class Log(Part):
    """`before` asks for older entries. A page that `looks_back` shows those, or a search."""

    before: str | None
    looks_back: bool
    stretches: tuple[Part, ...]


class Latest(Part):
    entries: tuple[Part, ...]


class Search(Part):
    words: str


class Chat(Part):
    """`players` are those to whom the GM can whisper, each as an id and a name."""

    gm: bool
    players: tuple[tuple[str, Words], ...]


def log(page: PageContext) -> Part:
    stories, before = page.screen.reader.shown(page.seated, page.names)
    for key, stretch in stories.stretches.items():
        if stretch.part is None:
            stretch.part = Stretch(
                id=key, entries=tuple([_part_of(page, story) for story in stretch.stories])
            )
    stretches = tuple([stretch.part for stretch in stories.stretches.values() if stretch.part])
    return Log(before=before, looks_back=page.screen.reader.looks_back, stretches=stretches)


def latest(page: PageContext, count: int) -> Part:
    """The scene's last few entries, but for those that an open roll's card shows anyway."""
    open_actions = page.make(_open_actions)
    stories = (story for story in recent(page) if story.items[-1].action not in open_actions)
    return Latest(entries=tuple([latest_of(page, story) for story in islice(stories, count)][::-1]))


def search(page: PageContext) -> Part:
    return Search(words=page.query.search)


def chat(page: PageContext) -> Part:
    players = page.players if page.seat.is_gm else ()
    return Chat(gm=page.seat.is_gm, players=tuple([(player.id, player.name) for player in players]))


def recent(page: PageContext) -> Iterator[Story]:
    """The open scene's stories that still count, newest first."""
    for story in page.screen.reader.latest(page.seated, page.names).newest_first():
        first, last = story.items[0], story.items[-1]
        if last.undone and last.kind != "chat":
            continue
        if last.kind != "undo" and _is(first.text, "scene-opens"):
            # The scene's title is shown anyway, but a player must see that its opening cut their roll off.
            if any(_is(report.title, "roll-cancelled") for report in first.reports):
                yield story
            return
        yield story


def has_play_begun(page: PageContext) -> bool:
    """Making characters and talking are not play yet. Opening a scene and rolling for an action are."""
    return page.seated.has_older_entries or any(
        _is(item.text, "scene-opens") or any(report.workings for report in item.reports)
        for item in page.seated.log
        if item.kind != "chat"
    )


def latest_of(page: PageContext, story: Story) -> Entry:
    """Its entry; or for a run of edits, which unfolds in the log alone, that of the last."""
    part = None if _is_a_run(story) else _part_of(page, story)
    return part if isinstance(part, Entry) else _entry(page, story.id, story.items[-1:])


def _part_of(page: PageContext, story: Story) -> Part:
    if story.part is None:
        story.part = _edits(page, story) if _is_a_run(story) else _entry(page, story.id, story.items)
    return story.part


def _is_a_run(story: Story) -> bool:
    return story.edits and len(story.items) > 1


def _is(title: Words, message_id: str) -> bool:
    return isinstance(title, Message) and title.id == message_id


def _open_actions(state: State, seat: Seat) -> frozenset[str]:
    return frozenset(roll.action for roll in views.rolls_known(state, seat))


def _edits(page: PageContext, story: Story) -> Edits:
    """Its key names one of its edits, by which a page that connects again finds it however it has grown."""
    last = story.items[-1]
    asked = [key for key in page.screen.opened if key.startswith(_FOLD)]
    opened = [key for key in sorted(asked) if any(key == _FOLD + item.id for item in story.items)]
    return Edits(
        id=story.id,
        key=opened[0] if opened else _FOLD + last.id,
        latest=last.text,
        hearer=page.names.get(last.to, ""),
        undone=last.undone,
        count=len(story.items),
        entries=tuple([_entry(page, item.id, (item,)) for item in story.items] if opened else ()),
    )


def _entry(page: PageContext, name: str, items: tuple[LogItem, ...]) -> Entry:
    first = items[0]
    hearer = page.names.get(first.to, "") if all(item.to == first.to for item in items) else ""
    if first.kind != "chat":
        return _action(name, items, hearer, page.seat.is_gm)
    withdrawable = not first.undone and may_withdraw(page.seat, first.seat, is_roll(first))
    return _line(first, page.names.get(first.seat, ""), hearer, withdrawable)


# Both are made once for all the pages of a table that read them alike, which are drawn one after another.
@lru_cache(128)
def _action(name: str, items: tuple[LogItem, ...], hearer: Words, gm: bool) -> Entry:
    brief = tuple([replace(item, reports=abridged(item.reports)) for item in items])
    title, told = tell([source_of(item) for item in brief])
    counting = [item for item in items if not item.undone and item.kind in ("action", "answer")]
    explained = gm or any(report.rules or report.why for item in counting for report in item.reports)
    cut = [item.action for item, shown in zip(items, brief, strict=True) if item != shown]
    passages = [
        Passage(
            title=each.title,
            reports=each.reports,
            undone=each.undone,
            private=each.private and not hearer,
            aside=each.aside,
        )
        for each in told
    ]
    return Entry(
        id=name,
        title=title,
        passages=tuple(passages),
        hearer=hearer,
        undone=all(item.undone for item in items),
        gm=gm,
        why=counting[-1].action if counting and explained else None,
        whole=cut[-1] if cut else None,
    )


@lru_cache(64)
def _line(item: LogItem, author: Words, hearer: Words, withdrawable: bool) -> Entry:
    first, *others = brief = abridged(item.reports)
    rolled = is_roll(item)
    body = (replace(first, title=""),) if first.workings or first.lines else ()
    label = msg("withdraw-roll" if rolled else "withdraw-line")
    return Entry(
        id=item.id,
        title=first.title,
        passages=(Passage(title="", reports=(*body, *others)),) if body or others else (),
        author=author,
        hearer=hearer,
        withdrawn=item.undone,
        whole=item.action if brief != item.reports else None,
        withdraw=Button(label=label, command=CoreWithdraw(entry=item.id)) if withdrawable else None,
        rolled=rolled,
    )
