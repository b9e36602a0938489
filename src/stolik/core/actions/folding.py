"""Folding the like notes about several pieces into one, which counts them."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from msgspec.structs import replace

from stolik.core.actions.turn import Turn
from stolik.core.model.groups import named_together
from stolik.core.model.reports import Note, Report
from stolik.i18n import Message, Text

_Told = list[tuple[Note, Sequence[Text]]]


@contextmanager
def folding_notes(turn: Turn) -> Iterator[Callable[..., None]]:
    """Gives a function to call after each piece's notes, with its name: before and after, if it changed.

    Only notes with one audience are folded, so no count tells of a piece that its reader does not know.
    """
    start = done = len(turn.notes)
    alike: dict[Hashable, _Told] = {}

    def were_about(*names: Text) -> None:
        nonlocal done
        blanks = {name: Message("", (("name", place),)) for place, name in enumerate(names)}
        said: Counter[Hashable] = Counter()
        for place, note in enumerate(turn.notes[done:], done):
            form = _reworded(note.report, blanks)
            said[form, note.to] += 1
            folds = form != note.report and not form.workings
            key = (form, note.to, said[form, note.to]) if folds else place
            alike.setdefault(key, []).append((note, names))
        done = len(turn.notes)

    yield were_about
    turn.notes[start:done] = [_folded(told) for told in alike.values()]


def _folded(told: _Told) -> Note:
    (note, names), everyones = told[0], zip(*(names for _, names in told), strict=True)
    if len(told) == 1:
        return note
    return Note(
        _reworded(note.report, dict(zip(names, map(named_together, everyones), strict=True))), note.to
    )


def _reworded(report: Report, changes: Mapping[Text, Any]) -> Report:
    def reworded(words: Any) -> Any:
        if isinstance(words, Message):
            return Message(words.id, tuple([(key, reworded(value)) for key, value in words.args]))
        return changes.get(words, words)

    lines, why = (tuple(map(reworded, told)) for told in (report.lines, report.why))
    return replace(report, title=reworded(report.title), lines=lines, why=why)
