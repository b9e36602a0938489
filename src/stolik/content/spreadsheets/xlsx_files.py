"""Excel workbooks. openpyxl is slow to import, so this module is imported only when one is met."""

import io
import warnings
from collections.abc import Iterator, Sequence
from datetime import datetime, time
from typing import Any

import openpyxl
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Font

from stolik.content.faults import BadFile, Fault
from stolik.content.limits import CELL_LENGTH_LIMIT
from stolik.content.spreadsheets.grid import Allowance, Grid, column_letters, guarded, unguarded
from stolik.content.spreadsheets.xlsx_census import Census
from stolik.i18n import msg

_WIDEST_COLUMN = 50

# It warns of each feature that it would lose on saving, and we never save what we read.
warnings.filterwarnings("ignore", module=r"openpyxl\.")


def read_xlsx(data: bytes) -> list[Grid]:
    """A hidden sheet is left empty. A formula gives the result saved with it, or else its own text."""
    try:
        has_formulas = Census(data).has_formulas
        sheets = _sheets(data, results=True)
        written = _sheets(data, results=False) if has_formulas else [None] * len(sheets)
        allowance = Allowance()
        return [
            Grid(list(allowance.rows(_rows(sheet, formulas))), sheet.title if len(sheets) > 1 else "")
            if sheet.sheet_state == "visible"
            else Grid([], sheet.title, hidden=True)
            for sheet, formulas in zip(sheets, written, strict=True)
        ]
    except BadFile:
        raise
    except Exception as error:  # zipfile, zlib, the XML parser and openpyxl each fail in their own ways.
        raise BadFile(Fault(msg("file-broken-workbook"))) from error


def _sheets(data: bytes, *, results: bool) -> list[Any]:
    book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=results, keep_links=False)
    sheets: list[Any] = book.worksheets
    for sheet in sheets:
        sheet.reset_dimensions()  # Many writers declare a wrong size, and cells outside it would be lost.
    return sheets


def _rows(sheet: Any, formulas: Any) -> Iterator[list[str]]:
    if formulas is None:
        for values in sheet.iter_rows(values_only=True):
            yield [_text(value) for value in values]
        return
    for cells, written in zip(sheet.iter_rows(), formulas.iter_rows(values_only=True), strict=True):
        yield [
            _text(formula if cell.value is None and cell.data_type == "n" else cell.value)
            for cell, formula in zip(cells, written, strict=True)
        ]


def _text(value: Any) -> str:
    if value is None:
        return ""
    if isinstance(value, str):
        if len(value) > CELL_LENGTH_LIMIT:
            raise BadFile(Fault(msg("file-cell-too-long", limit=CELL_LENGTH_LIMIT)))
        return unguarded(value.replace("_x000D_", ""))
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    return str(getattr(value, "text", value))


def write_xlsx(rows: Sequence[Sequence[str | int]]) -> bytes:
    """One sheet, whose first row is its header. No cell is a formula."""
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet("Stolik")
    sheet.freeze_panes = "B2"
    for index, column in enumerate(zip(*rows[:100], strict=True)):
        width = max(len(str(cell).encode("cp932", "replace")) for cell in column)
        sheet.column_dimensions[column_letters(index)].width = min(width + 3, _WIDEST_COLUMN)
    header, *body = rows
    sheet.append([_cell(sheet, heading, Font(bold=True)) for heading in header])
    for row in body:
        sheet.append([_cell(sheet, value) for value in row])
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


def _cell(sheet: Any, value: str | int, font: Font | None = None) -> Any:
    if isinstance(value, int) or not value:
        return None if value == "" else value
    cell: Any = WriteOnlyCell(sheet, guarded(value) if value[0] == "'" else value)
    cell.data_type = "s"
    if value[0] in "=+-@":
        cell.quotePrefix = True  # So that it is still text after someone edits it.
    if font:
        cell.font = font
    return cell
