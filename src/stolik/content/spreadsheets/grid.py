"""A sheet of cells as text, whichever kind of file it came from."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from stolik.content.faults import BadFile, Fault
from stolik.content.limits import (
    CELL_LIMIT,
    COLUMN_LIMIT,
    HEADER_ROWS,
    MEGABYTE,
    PART_LIMIT,
    ROW_LIMIT,
    UNPACKED_LIMIT,
)
from stolik.core.formats.cells import quoted, tidy
from stolik.i18n import Words, joined, msg

_ROWS_NAMED = 10
_FORMULA = re.compile(r"'*+\s*+[=+\-@＝＋－＠]")


def guarded(cell: str) -> str:
    """With an apostrophe before it, if a spreadsheet would run it as a formula."""
    return f"'{cell}" if _FORMULA.match(cell) else cell


def unguarded(cell: str) -> str:
    """A spreadsheet keeps the apostrophe, whichever kind of file it then saves."""
    return cell[1:] if cell[:1] == "'" and _FORMULA.match(cell) else cell


class Row(NamedTuple):
    """A row that is not blank, with its `cells` tidied, and the `number` that a spreadsheet shows for it."""

    number: int
    cells: list[str]


class Grid(NamedTuple):
    """A sheet's rows. A workbook's has a `title`, and a text's a `separator`. A `hidden` one is not read."""

    rows: list[Row]
    title: str = ""
    separator: str = ""
    hidden: bool = False

    def place(self, row: Row, column: int | None = None, heading: str = "") -> Words:
        if column is None:
            place = msg("file-at-row", row=str(row.number))
        else:
            cell = f"{column_letters(column)}{row.number}"
            place = msg("file-at-cell", row=str(row.number), cell=cell, heading=quoted(heading))
        return self._in_sheet(place)

    def place_of_rows(self, rows: Sequence[Row]) -> Words:
        if len(rows) == 1:
            return self.place(rows[0])
        numbers = [str(row.number) for row in rows]
        if len(numbers) > _ROWS_NAMED:
            numbers[_ROWS_NAMED - 1 : -1] = ["…"]
        return self._in_sheet(msg("file-at-rows", rows=joined(numbers)))

    def _in_sheet(self, place: Words) -> Words:
        return msg("file-in-sheet", sheet=quoted(self.title), place=place) if self.title else place


def column_letters(index: int) -> str:
    before, last = divmod(index, 26)
    return (column_letters(before - 1) if before else "") + chr(ord("A") + last)


class Allowance:
    """How many more rows, cells and characters a file may have, over all its sheets."""

    def __init__(self) -> None:
        self._rows = ROW_LIMIT + HEADER_ROWS
        self._cells = CELL_LIMIT
        # A workbook can store a long text once, and show it in every cell.
        self._characters = UNPACKED_LIMIT

    def rows(self, raw: Iterable[list[str]]) -> Iterator[Row]:
        """The rows that are not empty."""
        for number, cells in enumerate(raw, 1):
            self._cells -= len(cells) or 1
            if self._cells < 0:
                raise too_many_cells()
            if not any(cells):
                continue
            self._characters -= sum(map(len, cells))
            if self._characters < 0:
                raise unpacks_too_large()
            cells = [cell and tidy(cell) for cell in cells]
            if any(cells[COLUMN_LIMIT:]):
                place = msg("file-at-row", row=str(number))
                raise BadFile(Fault(msg("file-too-many-columns", limit=COLUMN_LIMIT), place))
            if any(cells):
                self._rows -= 1
                if self._rows < 0:
                    raise too_many_rows()
                yield Row(number, cells[:COLUMN_LIMIT])


def unpacks_too_large() -> BadFile:
    return BadFile(Fault(msg("file-unpacks-too-large", limit=UNPACKED_LIMIT // MEGABYTE, parts=PART_LIMIT)))


def too_many_cells() -> BadFile:
    return BadFile(Fault(msg("file-too-many-cells", limit=CELL_LIMIT)))


def too_many_rows() -> BadFile:
    return BadFile(Fault(msg("file-too-many-rows", limit=ROW_LIMIT)))
