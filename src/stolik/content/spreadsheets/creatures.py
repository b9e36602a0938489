"""Tables of creatures: from rows to a game's records, and back."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from stolik.content.contents import ParsedFile, pack_of
from stolik.content.faults import Fault, refuse_any
from stolik.content.limits import ROW_LIMIT
from stolik.content.spreadsheets.grid import Grid, Row, too_many_rows
from stolik.content.spreadsheets.headers import (
    GM_NOTES,
    NAME,
    NOTES,
    HeaderRow,
    columns_of,
    find_header,
    has_own_columns,
    nearest_heading,
)
from stolik.content.validation import faults_of_record, path_text
from stolik.core.errors import BadInput
from stolik.core.formats.cells import fold, quoted, tidy
from stolik.core.formats.files import FAULT_LIMIT, Column, CreatureTable
from stolik.core.game import Game
from stolik.core.model.records import Piece
from stolik.core.model.values import NAME_LIMIT, PROSE_LIMIT
from stolik.i18n import Words, msg, say

_TOTALS = frozenset(map(fold, ("total", "totals", "sum", "celkem", "součet", "итого", "всего", "合計")))
_CELLS_OF_A_TITLE = 2
_ROWS_ABOVE = 50
_MOST_HINTS = 100
_SPLIT_DECIMAL = re.compile(r"\d\n00?(?:\n|$)")


def read_creatures(grids: Sequence[Grid], game: Game, table: CreatureTable[Any]) -> ParsedFile:
    """Every sheet that has a table of the game's, as one pack."""
    headers = [find_header(grid.rows, game) for grid in grids]
    telling = [header if has_own_columns(header) else None for header in headers]
    creatures: list[Piece] = []
    warnings: list[Words] = []
    sheets = []
    for grid, header in zip(grids, telling if any(telling) else headers, strict=True):
        if header:
            sheets.append(_Sheet(grid, header, game, table, creatures, warnings))
        elif grid.hidden:
            warnings.append(msg("file-sheet-hidden", sheet=quoted(grid.title)))
        elif grid.rows:
            warnings.append(msg("file-sheet-skipped", sheet=quoted(grid.title)))
    if sum(len(sheet.body) for sheet in sheets) > ROW_LIMIT:
        raise too_many_rows()
    refuse_any(fault for sheet in sheets for fault in sheet.read())
    refuse_any([] if creatures else [Fault(msg("file-no-rows"))])
    if len(warnings) > FAULT_LIMIT:
        warnings[FAULT_LIMIT:] = [msg("file-more-warnings", count=len(warnings) - FAULT_LIMIT)]
    return ParsedFile(game=game, kind="spreadsheet", pack=pack_of(game, creatures), warnings=tuple(warnings))


class _Sheet:
    """One table, which adds to the file's `creatures` and `warnings` as it is read."""

    def __init__(
        self,
        grid: Grid,
        header: HeaderRow,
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
        self.remarks: dict[Words, list[Row]] = {}

    def read(self) -> Iterator[Fault]:
        self._give_up_on_other_columns()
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
        self.warnings += [
            Fault(what, self.grid.place_of_rows(rows)).message for what, rows in self.remarks.items()
        ]

    def _cells_under(self, index: int) -> Iterator[str]:
        return (row.cells[index] for row in self.body if index < len(row.cells) and row.cells[index])

    def _give_up_on_other_columns(self) -> None:
        """Warn of each column that goes to the notes."""
        widest = max((len(row.cells) for row in self.body), default=0)
        causes = {index: cause for index in range(widest) if (cause := self._why_to_notes(index))}
        for index, cause in causes.items():
            place = self.grid.place(self.header.row, index, self._heading(index) or "—")
            self.warnings.append(Fault(cause, place).message)
        self.header = self.header.without(causes)

    def _why_to_notes(self, index: int) -> Words | None:
        """It is not known, or its heading was a guess that none of its cells bears out."""
        column, cells = self.header.columns.get(index), self._cells_under(index)
        if column is None:
            return self._unknown(self._heading(index)) if any(cells) else None
        if index not in self.header.guessed or self._is_needed(column):
            return None
        cause = _why_none_reads(column, cells)
        return cause and msg("file-column-unread", cause=cause)

    def _is_needed(self, column: Column) -> bool:
        present = (each.key for each in self.header.columns.values())
        return column.required or bool(column.stands_for and set(column.stands_for).difference(present))

    def _heading(self, index: int) -> str:
        return self.headings[index] if index < len(self.headings) else ""

    def _unknown(self, heading: str) -> Words:
        what = msg("file-column-unknown")
        near = nearest_heading(heading, self.game) if len(self.warnings) < _MOST_HINTS else None
        return msg("file-column-nearest", what=what, column=near) if near else what

    def _header_faults(self) -> Iterator[Fault]:
        row, seen = self.header.row, set()
        for index, column in self.header.columns.items():
            if column.key in seen and column is not NOTES and not column.repeats:
                yield Fault(msg("file-column-twice", column=column.label), self._place(row, index))
            seen.add(column.key)
        seen.update(*(column.stands_for for column in self.header.columns.values()))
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
        columns = self.header.columns
        filled = {index: cell for index, cell in enumerate(row.cells) if cell and index in columns}
        given = {key for index in filled for key in (columns[index].key, *columns[index].stands_for)}
        for index, column in columns.items():
            if index in filled:
                try:
                    value = column.read(filled[index])
                    cells[column.key] = cells.get(column.key, ()) + value if column.repeats else value
                except BadInput as error:
                    yield Fault(error.message, self._place(row, index))
            elif self._is_needed(column) and not given.issuperset(column.stands_for or (column.key,)):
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
                heading = self._heading(index)
                others.append(f"{heading[:NAME_LIMIT]}: {cell}" if heading else cell)
        return "\n".join(notes + others)

    def _make(self, row: Row, cells: dict[str, Any]) -> Iterator[Fault]:
        remarks: list[Words] = []
        gm_notes = cells.pop(GM_NOTES.key, "")
        try:
            creature = self.table.read(
                self.table.interpret(cells, self.creatures[-_ROWS_ABOVE:], remarks.append)
            )
        except BadInput as error:
            yield Fault(error.message, self.grid.place(row))
            return
        for path, what in faults_of_record(self.game, creature):
            labels = (column.label for column in columns_of(self.game) if (column.key,) == path[:1])
            field = next(labels, path_text(path))
            yield Fault(msg("error-in-field", field=field, fault=what), self.grid.place(row))
        self.creatures.append(replace(creature, gm_notes=gm_notes) if gm_notes else creature)
        for what in dict.fromkeys(remarks):
            self.remarks.setdefault(what, []).append(row)

    def _place(self, row: Row, index: int) -> Words:
        return self.grid.place(row, index, self.headings[index])


def _why_none_reads(column: Column, cells: Iterable[str]) -> Words | None:
    cause = None
    for cell in cells:
        try:
            column.read(cell)
        except BadInput as error:
            cause = cause or error.message
        else:
            return None
    return cause


def creature_rows(
    game: Game, table: CreatureTable[Any], creatures: Sequence[Piece], language: str
) -> list[list[str | int]]:
    """A header, and a row for each creature."""
    with_gm_notes = any(creature.gm_notes for creature in creatures)
    columns = [column for column in columns_of(game) if with_gm_notes or column is not GM_NOTES]
    rows: list[list[str | int]] = [[say(column.label, language) for column in columns]]
    for creature in creatures:
        cells = {"name": creature.name, "notes": creature.notes, **table.write(creature, language)}
        cells[GM_NOTES.key] = creature.gm_notes
        values = (cells.get(column.key) for column in columns)
        rows.append([cell if isinstance(cell, int) else tidy(say(cell or "", language)) for cell in values])
    return rows
