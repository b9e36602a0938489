"""A table's log as documents of the search index: one for each action or line of chat.

What the players were told of a scene is filed under that scene's id, since its record may have changed since.
"""

from collections.abc import Iterator, Sequence

from stolik.core import PLAYERS, Report, Words
from stolik.core.history.journal import Entry
from stolik.core.model.seats import EVERYONE
from stolik.i18n import Message, say
from stolik.storage.search import Document, Section, Update
from stolik.table.chronicle.scenes import scene_change
from stolik.table.long_entries import brief_lines
from stolik.table.snapshot import Snapshot

SCENE, CHAT, LOG = "scene", "chat", "log"

# These only announce something that is found by itself.
_ANNOUNCEMENTS = ("page-", "piece-prepared", "notes-written", "sheet-changed", "scene-opens", "last-time-")


def put_entries(update: Update, snapshot: Snapshot, entries: Sequence[Entry], language: str) -> None:
    """What is undone or withdrawn leaves its document empty, which keeps its place for a redo."""
    at_hand = {entry.id: entry for entry in entries}
    changes: list[tuple[str, Document, bool]] = []
    for entry in entries:
        for entry_id, undone in {**entry.marks, entry.id: False}.items():
            if marked := at_hand.get(entry_id) or _stored(snapshot, entry_id):
                changes += [(entry_id, document, undone) for document in _documents(marked, language)]
    documents = update.get(list({document.key for _, document, _ in changes}))
    for entry_id, new, undone in changes:
        old = documents.get(new.key)
        others = [section for section in (old.sections if old else ()) if section.source != entry_id]
        documents[new.key] = Document(new.key, (*others, *(() if undone else new.sections)), new.labels)
    update.put(documents.values())


def _stored(snapshot: Snapshot, entry_id: str) -> Entry | None:
    position = snapshot.store.position(snapshot.info.id, entry_id)
    return next(snapshot.store.entries(snapshot.info.id, position - 1, position)) if position else None


def _documents(entry: Entry, language: str) -> Iterator[Document]:
    if entry.takes:
        return
    if (change := scene_change(entry)) and {EVERYONE, PLAYERS} & entry.audiences:
        for scene, title, text in (
            (change.left, change.left_title, ""),
            (change.opened, change.title, change.text),
        ):
            if title or text:
                told = Section(say(title, language), say(text, language), (PLAYERS,), entry.id)
                yield Document(scene, (told,), (SCENE,))
    by_audience: dict[tuple[str, ...], list[Report]] = {}
    for note in entry.notes:
        if not _only_announces(note.report.title):
            by_audience.setdefault(note.to, []).append(note.report)
    if by_audience:
        sections = (
            Section("", _text(reports, language), to, entry.id) for to, reports in by_audience.items()
        )
        yield Document(entry.action, tuple(sections), (CHAT if entry.kind == "chat" else LOG,))


def _only_announces(title: Words) -> bool:
    return isinstance(title, Message) and title.id.startswith(_ANNOUNCEMENTS)


def _text(reports: Sequence[Report], language: str) -> str:
    return "\n".join(line for lines in brief_lines(reports, language) for line in lines if line)
