"""Find a table's header row, and tell from it which game the table is for."""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from stolik.content.faults import BadFile, Fault
from stolik.content.grid import Grid, Row
from stolik.content.limits import HEADER_ROWS
from stolik.core.cells import by_spelling, fold
from stolik.core.files import Column
from stolik.core.game import Game
from stolik.i18n import joined, msg

NAME = Column("name", msg("file-column-name"), required=True, aliases=("název", "название", "名称"))
NOTES = Column(
    "notes", msg("file-column-notes"), str, aliases=("note", "poznámka", "примечания", "примечание", "備考")
)

_ASIDE = re.compile(r"[(（\[].*", re.DOTALL)


class Header(NamedTuple):
    """`columns` are the game's, by the index of the cell that heads each."""

    row: Row
    columns: dict[int, Column]


def columns_of(game: Game) -> tuple[Column, ...]:
    table = game.files.creatures
    return (NAME, *table.columns, NOTES) if table else ()


@cache
def _by_heading(game: Game) -> dict[str, Column]:
    columns = {column.key: column for column in columns_of(game)}
    spellings = by_spelling({key: column.label for key, column in columns.items()})
    aliases = {fold(alias): column for column in columns.values() for alias in column.aliases}
    return {word: columns[key] for word, key in spellings.items()} | aliases


def _header(row: Row, game: Game) -> Header:
    known = _by_heading(game)
    headings = {index: cell for index, cell in enumerate(row.cells) if cell}
    columns = {index: column for index, heading in headings.items() if (column := known.get(fold(heading)))}
    exact = list(columns.values())
    for index, heading in headings.items():
        # "Body (limit)" is the body too, unless a plain "Body" stands beside it.
        column = known.get(fold(_ASIDE.sub("", heading)))
        if column and index not in columns and column not in exact:
            columns[index] = column
    return Header(row, dict(sorted(columns.items())))


def find_header(rows: Sequence[Row], game: Game) -> Header | None:
    """The first of the rows near the top that names the most columns."""
    best = max((_header(row, game) for row in rows[:HEADER_ROWS]), key=_likeness, default=None)
    return best if _likeness(best) else None


def has_own_columns(header: Header | None) -> bool:
    """Whether it has more than the name and the notes, which any sheet might happen to have."""
    return header is not None and any(column not in (NAME, NOTES) for column in header.columns.values())


def _likeness(header: Header | None) -> int:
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
