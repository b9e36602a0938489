"""A search: the table's shelves of the index are brought up to date, and then asked."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from itertools import islice
from typing import Literal

import stolik
from stolik.core import Actor, Data, Game, Piece, Record, Scene
from stolik.core.formats.migrations import version_of
from stolik.core.notebook.pages import CorePage
from stolik.i18n import say
from stolik.storage.schema import BATCH
from stolik.storage.search import Document, Query, Update
from stolik.table.search import entries, things
from stolik.table.snapshot import Seated, Snapshot

PAGE_SIZE = 20

Kind = Literal["page", "scene", "character", "piece", "chat", "log"]

_TITLE_LENGTH = 100


class Hit(Data):
    """A thing that was found. For the log, `id` is the action's, and `entry` its latest entry that was read.

    text: all of it that the seat may know, as it was searched.
    """

    kind: Kind
    id: str
    title: str
    text: str
    entry: str = ""


class Hits(Data):
    """`next` is the `start` of the following page, if there may be one."""

    hits: tuple[Hit, ...]
    next: int | None


def search(seated: Seated, query: Query, language: str, start: int = 0, limit: int = PAGE_SIZE) -> Hits:
    """It blocks. With a blank query it finds nothing, but leaves the next search nothing to catch up on."""
    snapshot = seated._snapshot
    found = snapshot.store.index.find(
        [_things(snapshot, language), _log(snapshot, language)],
        query,
        audiences=things.audiences_of(snapshot.state, seated.seat),
        start=start,
        limit=limit + 1,
    )
    hits = (_hit(seated, document, language) for document in found[:limit])
    return Hits(hits=tuple(filter(None, hits)), next=start + limit if found[limit:] else None)


def find_pages(seated: Seated, typed: str, start: int, limit: int) -> list[str]:
    """The ids of the pages that the seat may read, best first. It blocks."""
    snapshot, query = seated._snapshot, Query(typed)
    found = snapshot.store.index.find(
        [_things(snapshot, seated.language(""))],
        query,
        audiences=seated.seat.audiences,
        labels=[[things.PAGE]],
        start=start,
        limit=limit,
    )
    pages = (snapshot.state.maybe(CorePage, document.key) for document in found)
    return [page.id for page in pages if page and page.read_by(seated.seat)]


def _hit(seated: Seated, document: Document, language: str) -> Hit | None:
    """The index may be a command ahead of this snapshot, so the state has the last word."""
    state, seat, key, sections = seated.state, seated.seat, document.key, document.sections
    if not sections:
        return None
    text = "\n".join(dict.fromkeys(section.text for section in sections if section.text))
    if entries.SCENE in document.labels:
        # The open scene is found by its record.
        told = next((each for each in reversed(sections) if each.text), sections[-1])
        title = sections[-1].title or told.text[:_TITLE_LENGTH]
        return (
            None
            if key == state.scene.id
            else Hit(kind="scene", id=key, title=title, text=text, entry=told.source)
        )
    if sections[0].source:
        kind: Kind = "chat" if entries.CHAT in document.labels else "log"
        title = text.strip().partition("\n")[0][:_TITLE_LENGTH]
        return Hit(kind=kind, id=key, title=title, text=text, entry=sections[-1].source)
    match record := state.maybe(Record, key):
        case CorePage() if record.read_by(seat):
            return Hit(kind="page", id=key, title=record.title, text=text)
        case Scene() if seat.is_gm or key == state.scene.id:
            return Hit(kind="scene", id=key, title=say(record.label, language), text=text)
        case Piece() if state.knows(seat, record):
            kind = "character" if isinstance(record, Actor) else "piece"
            return Hit(kind=kind, id=key, title=say(record.name, language), text=text)
    return None


def _things(snapshot: Snapshot, language: str) -> str:
    shelf = f"{snapshot.info.id} {language} things"
    with _catching_up(snapshot, shelf) as (update, done):
        if update and done is None:
            things.put_all(update, snapshot, language)
        elif update and done is not None:
            since = snapshot.store.entries(snapshot.info.id, done, snapshot.length)
            things.put_changed(update, snapshot, since, language)
    return shelf


def _log(snapshot: Snapshot, language: str) -> str:
    shelf = f"{snapshot.info.id} {language} log"
    with _catching_up(snapshot, shelf) as (update, done):
        since = snapshot.store.entries(snapshot.info.id, done := done or 0, snapshot.length)
        while update and (some := list(islice(since, BATCH))):
            entries.put_entries(update, snapshot, some, language)
            update.finish(_stamp(snapshot.game, done := done + len(some)))
    return shelf


@contextmanager
def _catching_up(snapshot: Snapshot, shelf: str) -> Iterator[tuple[Update | None, int | None]]:
    """An update if the shelf is behind, and the position in the journal that it has reached, if any."""
    index, length = snapshot.store.index, snapshot.length
    if (done := _position(snapshot.game, index.stamp(shelf))) is not None and done >= length:
        yield None, done
        return
    with index.updating(shelf) as update:
        if (done := _position(snapshot.game, update.stamp)) is None:
            update.clear()
        elif done >= length:
            yield None, done
            return
        yield update, done
        update.finish(_stamp(snapshot.game, length))


@cache
def _edition(game: Game) -> str:
    """Another version may word the log differently, or have rewritten the journal."""
    return f"{stolik.__version__} {version_of(game)}"


def _stamp(game: Game, position: int) -> str:
    return f"{_edition(game)} {position}"


def _position(game: Game, stamp: str) -> int | None:
    edition, _, position = stamp.rpartition(" ")
    return int(position) if edition == _edition(game) else None
