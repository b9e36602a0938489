"""The summary of the last evening: a card for a seat that has come back, and its place in the notebook."""

from stolik.core import Data, Part, Words, joined, msg
from stolik.table.chronicle.summaries import Passage, is_play_resumed, rolls_while_greeted, summary
from stolik.web.pages.render.context import PageContext

_LINES_ON_A_CARD = 3


class Row(Data):
    title: Words
    text: Words
    private: bool


class Greeting(Part):
    """`text` is the GM's wording. The GM `edits` it. It comes last in a feed while it is `fresh`."""

    evening: str
    text: str | None
    rows: tuple[Row, ...]
    edits: bool
    fresh: bool


class Previously(Part):
    """The summary on the TV."""

    text: str | None
    rows: tuple[Row, ...]


class LastTime(Part):
    """The button that opens the summary, which is put together only then."""


def greeting(page: PageContext) -> Greeting | None:
    if page.screen.greeting is None or (rolls := rolls_while_greeted(page.seated)) is None:
        return None
    told = summary(page.seated, page.screen.greeting)
    rows = [row for passage in told.passages for private in (False, True) if (row := _row(passage, private))]
    if not rows and not told.text:
        return None
    return Greeting(
        evening=told.evening, text=told.text, rows=tuple(rows), edits=page.seat.is_gm, fresh=not rolls
    )


def previously(page: PageContext) -> Previously | None:
    """Nobody can close it there, so the first thing that happens does."""
    card = None if page.screen.greeting is None or is_play_resumed(page.seated) else greeting(page)
    return Previously(text=card.text, rows=card.rows) if card else None


def _row(passage: Passage, private: bool) -> Row | None:
    lines = [line.text for line in passage.lines if line.private == private]
    if (more := len(lines) - _LINES_ON_A_CARD) > 1:
        lines[_LINES_ON_A_CARD:] = [msg("last-time-more", count=more)]
    return Row(title=passage.title, text=joined(lines, " · "), private=private) if lines else None
