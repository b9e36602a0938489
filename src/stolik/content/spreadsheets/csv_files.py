"""Delimited text, as spreadsheets in any locale read and write it."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice

from stolik.content.faults import BadFile, Fault, at_line
from stolik.content.limits import CELL_LENGTH_LIMIT, HEADER_ROWS
from stolik.content.spreadsheets.grid import Allowance, Grid, Row, guarded, unguarded
from stolik.i18n import msg

SEPARATORS = ",;\t|"
_SEMICOLON_LANGUAGES = ("ru", "cs")
_HEAD = 100_000

_DECLARED = re.compile(r'\s*"?sep=(.)"?[,;\t ]*$', re.IGNORECASE | re.MULTILINE)


def read_csv(text: str, likeness: Callable[[list[Row]], int]) -> Grid:
    """`likeness` says how well some rows do as the top of a table, which tells the separator."""
    if (declared := _DECLARED.match(text)) and declared[1] != '"':
        separator = declared[1]
        text = "\n" * declared[0].count("\n") + text[declared.end() :]
    else:
        separator = max(SEPARATORS, key=lambda candidate: likeness(_top(text[:_HEAD], candidate)))
    return Grid(list(Allowance().rows(_records(text, separator))), separator=separator)


def _top(text: str, separator: str) -> list[Row]:
    rows = Allowance().rows(csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True))
    try:
        return list(islice(rows, HEADER_ROWS))
    except BadFile:
        return []


def _records(text: str, separator: str) -> Iterator[list[str]]:
    lines: list[str] = []

    def remembered() -> Iterator[str]:
        # The last line is ours, so that a quote left open on the file's last line takes more than one.
        for line in io.StringIO(f"{text}\n\n"):
            lines.append(line)
            yield line

    reader = csv.reader(remembered(), delimiter=separator, skipinitialspace=True)
    try:
        for cells in reader:
            if len(lines) > 1:
                _check_quotes(lines, separator)
            lines.clear()
            yield [unguarded(cell) for cell in cells]
    except csv.Error:
        what = (
            msg("file-open-quote") if len(lines) > 1 else msg("file-cell-too-long", limit=CELL_LENGTH_LIMIT)
        )
        raise BadFile(Fault(what, at_line(reader.line_num - len(lines) + 1))) from None


def _check_quotes(lines: list[str], separator: str) -> None:
    """A lenient reader would let a stray quote swallow the rows below it."""
    snug = (re.sub('" +', '"', line) for line in lines)
    next(csv.reader(snug, delimiter=separator, skipinitialspace=True, strict=True))


def write_csv(rows: Iterable[Sequence[str | int]], language: str) -> bytes:
    """With the mark and the separator that Excel expects where that language is spoken."""
    out = io.StringIO()
    separator = ";" if language in _SEMICOLON_LANGUAGES else ","
    csv.writer(out, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC).writerows(
        [guarded(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    return out.getvalue().encode("utf-8-sig")
