"""Tables of creatures: from rows to a game's records, and back."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from stolik.content.faults import Fault, refuse_any
from stolik.content.grid import Grid, Row, too_many_rows
from stolik.content.headers import NAME, NOTES, Header, columns_of, find_header, has_own_columns
from stolik.content.limits import ROW_LIMIT
from stolik.content.reading import Reading, pack_of
from stolik.content.validation import faults_of_record, path_text
from stolik.core.cells import fold, quoted, tidy
from stolik.core.errors import BadInput
from stolik.core.files import CreatureTable
from stolik.core.game import Game
from stolik.core.records import Piece
from stolik.core.values import NAME_LIMIT, PROSE_LIMIT
from stolik.i18n import Words, msg, say

_TOTALS = frozenset(map(fold, ("total", "totals", "sum", "celkem", "součet", "итого", "всего", "合計")))
_CELLS_OF_A_TITLE = 2
_SPLIT_DECIMAL = re.compile(r"\d\n00?(?:\n|$)")


def read_creatures(grids: Sequence[Grid], game: Game, table: CreatureTable[Any]) -> Reading:
    """Every sheet that has a table of the game's, as one pack."""
    headers = [find_header(grid.rows, game) for grid in grids]
    telling = [header if has_own_columns(header) else None for header in headers]
    creatures: list[Piece] = []
    warnings: list[Words] = []
    sheets = []
    for grid, header in zip(grids, telling if any(telling) else headers, strict=True):
        if header:
            sheets.append(_Sheet(grid, header, game, table, creatures, warnings))
        elif grid.rows:
            warnings.append(msg("file-sheet-skipped", sheet=quoted(grid.title)))
    if sum(len(sheet.body) for sheet in sheets) > ROW_LIMIT:
        raise too_many_rows()
    refuse_any(fault for sheet in sheets for fault in sheet.read())
    refuse_any([] if creatures else [Fault(msg("file-no-rows"))])
    return Reading(game=game, kind="spreadsheet", pack=pack_of(game, creatures), warnings=tuple(warnings))


class _Sheet:
    """One table, which adds to the file's `creatures` and `warnings` as it is read."""

    def __init__(
        self,
        grid: Grid,
        header: Header,
        game: Game,
        table: CreatureTable[Any],
        creatures: list[Piece],
        warnings: list[Words],
    ) -> None:
        self.grid, self.header, self.game, self.table = grid, header, game, table
        self.creatures, self.warnings = creatures, warnings
        self.headings = header.row.cells
        self.body = [
            row for row in grid.rows if row.number > header.row.number and row.cells != self.headings
        ]
        self.even = len({len(row.cells) for row in self.body}) == 1 and len(self.body) > 1

    def read(self) -> Iterator[Fault]:
        header_faults = list(self._header_faults())
        yield from header_faults
        above = self.grid.rows[: self.grid.rows.index(self.header.row)]
        if any(sum(map(bool, row.cells)) > _CELLS_OF_A_TITLE for row in above):
            self.warnings.append(Fault(msg("file-top-skipped"), self.grid.place(self.header.row)).message)
        for row in self.body:
            if row is self.body[-1] and self._is_total(row):
                self.warnings.append(Fault(msg("file-total-skipped"), self.grid.place(row)).message)
            elif self._has_slipped(row):
                yield Fault(msg("file-row-too-long", separator=self.grid.separator), self.grid.place(row))
            else:
                cells: dict[str, Any] = {}
                faults = list(self._read_cells(row, cells))
                yield from faults if faults or header_faults else self._make(row, cells)

    def _header_faults(self) -> Iterator[Fault]:
        row, seen = self.header.row, set()
        for index, column in self.header.columns.items():
            if column.key in seen and column is not NOTES:
                yield Fault(msg("file-column-twice", column=column.label), self._place(row, index))
            seen.add(column.key)
        for column in columns_of(self.game):
            if column.required and column.key not in seen:
                own = say(column.label, self.game.files.language).lower()
                names = column.key if fold(own) == fold(column.key) else f"{column.key} / {own}"
                yield Fault(msg("file-column-missing", column=names), self.grid.place(row))

    def _is_total(self, row: Row) -> bool:
        names = [cell for index, cell in enumerate(row.cells) if self.header.columns.get(index) is NAME]
        return len(self.body) > 1 and fold(next(filter(None, (*names, *row.cells)))) in _TOTALS

    def _has_slipped(self, row: Row) -> bool:
        """Whether a separator without quotes, as in `3,0`, has pushed cells out from under their headings."""
        extra = row.cells[len(self.headings) :]
        if not extra or not self.grid.separator:
            return False
        split = self.grid.separator == "," and not self.even and _SPLIT_DECIMAL.search("\n".join(row.cells))
        return bool(any(extra) or split)

    def _read_cells(self, row: Row, cells: dict[str, Any]) -> Iterator[Fault]:
        for index, column in self.header.columns.items():
            cell = row.cells[index] if index < len(row.cells) else ""
            if cell:
                try:
                    cells[column.key] = column.read(cell)
                except BadInput as error:
                    yield Fault(error.message, self._place(row, index))
            elif column.required:
                yield Fault(msg("fault-blank"), self._place(row, index))
        cells["notes"] = self._notes(row)
        if len(cells["notes"]) > PROSE_LIMIT:
            yield Fault(msg("file-notes-too-long", limit=PROSE_LIMIT), self.grid.place(row))

    def _notes(self, row: Row) -> str:
        """The notes, and then each unknown column under its heading."""
        columns = self.header.columns
        notes, others = [], []
        for index, cell in enumerate(row.cells):
            if cell and columns.get(index) is NOTES:
                notes.append(cell)
            elif cell and index not in columns:
                heading = self.headings[index] if index < len(self.headings) else ""
                others.append(f"{heading[:NAME_LIMIT]}: {cell}" if heading else cell)
        return "\n".join(notes + others)

    def _make(self, row: Row, cells: dict[str, Any]) -> Iterator[Fault]:
        try:
            creature = self.table.read(cells)
        except BadInput as error:
            yield Fault(error.message, self.grid.place(row))
            return
        for path, what in faults_of_record(creature):
            yield Fault(msg("error-in-field", field=path_text(path), fault=what), self.grid.place(row))
        self.creatures.append(creature)

    def _place(self, row: Row, index: int) -> Words:
        return self.grid.place(row, index, self.headings[index])


def creature_rows(
    game: Game, table: CreatureTable[Any], creatures: Iterable[Piece], language: str
) -> list[list[str | int]]:
    """A header, and a row for each creature."""
    columns = columns_of(game)
    rows: list[list[str | int]] = [[say(column.label, language) for column in columns]]
    for creature in creatures:
        cells = {"name": creature.name, "notes": creature.notes, **table.write(creature, language)}
        values = (cells.get(column.key) for column in columns)
        rows.append([cell if isinstance(cell, int) else tidy(say(cell or "", language)) for cell in values])
    return rows
