"""Find a table's header row, and tell from it which game the table is for."""

import difflib
import re
from collections.abc import Container, Sequence
from functools import cache
from typing import NamedTuple

from stolik.content.faults import BadFile, Fault
from stolik.content.limits import HEADER_ROWS
from stolik.content.spreadsheets.grid import Grid, Row
from stolik.core.formats.cells import by_spelling, fold, prose
from stolik.core.formats.files import Column
from stolik.core.game import Game
from stolik.i18n import LANGUAGES, joined, msg, say
from stolik.i18n.catalog import common_spellings

NAME = Column("name", msg("file-column-name"), required=True, aliases=("název", "название", "名称"))
NOTES = Column(
    "notes", msg("file-column-notes"), str, aliases=("note", "poznámka", "примечания", "примечание", "備考")
)
GM_NOTES = Column("gm_notes", msg("file-column-gm-notes"), prose)

_ASIDE = re.compile(r"[(（\[].*", re.DOTALL)
_LEAST_LIKENESS = 0.4


class HeaderRow(NamedTuple):
    """The row of headings, with the game's `columns` by the index of the cell that heads each.

    Those in `guessed` have a heading that no download has, so their cells may turn out to be something else.
    """

    row: Row
    columns: dict[int, Column]
    guessed: frozenset[int] = frozenset()

    def without(self, indexes: Container[int]) -> "HeaderRow":
        return self._replace(columns={at: column for at, column in self.columns.items() if at not in indexes})


def columns_of(game: Game) -> tuple[Column, ...]:
    """Those that a download can have."""
    table = game.files.creatures
    return (NAME, *table.columns, NOTES, GM_NOTES) if table else ()


def _also_read(game: Game) -> tuple[Column, ...]:
    return game.files.creatures.also_read if game.files.creatures else ()


def _by_heading(columns: Sequence[Column]) -> dict[str, Column]:
    by_key = {column.key: column for column in columns}
    spellings = by_spelling({column.key: column.label for column in columns})
    aliases = {fold(alias): column for column in columns for alias in column.aliases}
    return {word: by_key[key] for word, key in spellings.items()} | aliases


@cache
def _headings(game: Game) -> tuple[dict[str, Column], dict[str, Column]]:
    """Columns by their own headings, and by those that are only a good guess."""
    own, others = columns_of(game), _also_read(game)
    common = {fold(word): column for column in (*others, *own) for word in common_spellings(column.label)}
    return _by_heading(own), common | _by_heading(others)


@cache
def printed_labels(game: Game) -> dict[str, Column]:
    """Columns by each folded word that may stand before a colon in a stat block."""
    known, guesses = _headings(game)
    return guesses | known | _by_heading(game.files.creatures.printed if game.files.creatures else ())


def _header(row: Row, game: Game) -> HeaderRow:
    known, guesses = _headings(game)
    headings = {index: cell for index, cell in enumerate(row.cells) if cell}
    columns = {index: column for index, heading in headings.items() if (column := known.get(fold(heading)))}
    exact = {column.key for column in columns.values()}
    # "Body (limit)" is the body too, unless a plain "Body" stands beside it.
    bare = {index: fold(_ASIDE.sub("", cell)) for index, cell in headings.items() if index not in columns}
    columns |= {
        index: known[word] for index, word in bare.items() if word in known and known[word].key not in exact
    }
    taken, guessed = {column.key for column in columns.values()}, set()
    for index, word in bare.items():
        column = None if index in columns else guesses.get(word)
        if column and (column.repeats or column.key not in taken):
            columns[index] = column
            taken.add(column.key)
            guessed.add(index)
    return HeaderRow(row, dict(sorted(columns.items())), frozenset(guessed))


@cache
def _worded(game: Game) -> dict[str, str]:
    columns = (*columns_of(game), *_also_read(game))
    words = (say(column.label, language) for language in LANGUAGES for column in columns)
    return {fold(word): word for word in words}


def nearest_heading(heading: str, game: Game) -> str | None:
    """The known heading that is most like it, unless none is at all."""
    close = difflib.get_close_matches(fold(_ASIDE.sub("", heading)), _worded(game), 1, _LEAST_LIKENESS)
    return _worded(game)[close[0]] if close else None


def find_header(rows: Sequence[Row], game: Game) -> HeaderRow | None:
    """The first of the rows near the top that names the most columns."""
    best = max((_header(row, game) for row in rows[:HEADER_ROWS]), key=_likeness, default=None)
    return best if _likeness(best) else None


def has_own_columns(header: HeaderRow | None) -> bool:
    """Whether it has more than the name and the notes, which any sheet might happen to have."""
    return header is not None and any(
        column not in (NAME, NOTES, GM_NOTES) for column in header.columns.values()
    )


def _likeness(header: HeaderRow | None) -> int:
    return len({column.key for column in header.columns.values()}) if header else 0


def likeness(rows: Sequence[Row], game: Game) -> int:
    """How many of the game's columns the rows have a header for."""
    return _likeness(find_header(rows, game))


def game_of(grids: Sequence[Grid], games: Sequence[Game]) -> Game:
    """The one game whose columns fit best."""
    fits = [max((likeness(grid.rows, game) for grid in grids), default=0) for game in games]
    best = [game for game, fit in zip(games, fits, strict=True) if fit == max(fits)]
    if not any(fits):
        raise BadFile(Fault(msg("file-no-header", column=NAME.label, limit=HEADER_ROWS)))
    if len(best) > 1:
        raise BadFile(Fault(msg("file-which-game", games=joined(game.id for game in best))))
    return best[0]
