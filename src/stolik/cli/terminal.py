"""Write for people, in their language, on whatever terminal they have; or for programs, as JSON."""

import codecs
import io
import json
import os
import re
import sys
import unicodedata
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, TextIO

import typer

from stolik.i18n import Words, say

if TYPE_CHECKING:
    from rich.console import Console

Style = Literal["", "bold", "dim", "green", "yellow", "red", "cyan"]
TONES: dict[str, Style] = {"good": "green", "mixed": "yellow", "bad": "red", "plain": "cyan"}

_CONTEXT = 30
_WIDEST = 110
_BAR_WIDTHS = 8, 32
_GAP = 2

# Control characters but the line feed, marks that reorder text, and bytes that did not decode.
_UNSAFE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_STAND_INS = {
    **dict.fromkeys("█▉▊▋▌", "#"),
    **dict.fromkeys("▍▎▏", "|"),
    **dict.fromkeys("−–—·", "-"),
    **dict.fromkeys("“”„«»", '"'),
    "’": "'",
    "→": "->",
    "▸": ">",
    "≥": ">=",
    "≤": "<=",
    "≠": "!=",
    "×": "x",
}


class Span(NamedTuple):
    words: Words
    style: Style = ""


class TextBar(NamedTuple):
    """A bar at the end of a table's row, which fills this share of the room that is left."""

    share: float
    style: Style = "cyan"


TextCell = Span | Words
TextRow = Sequence[TextCell | TextBar]


class Terminal:
    """An output stream. All passes through `text`, so no user's words become markup or an escape sequence."""

    def __init__(self, language: str, stream: TextIO) -> None:
        self.language = language
        self.stream = stream
        self.is_live = stream.isatty() and os.environ.get("TERM") != "dumb"
        self._coloured = self.is_live and not os.environ.get("NO_COLOR")

    @property
    def errors(self) -> "Terminal":
        return Terminal(self.language, sys.stderr)

    def text(self, words: Words) -> str:
        return _UNSAFE.sub(lambda found: " " if found[0].isspace() else "�", say(words, self.language))

    def line(self, *cells: TextCell) -> None:
        """One line, with spaces between its cells. It does without Rich, which is slow to import."""
        spans = [(self.text(words), style) for words, style in map(_span, cells)]
        line = " ".join(_styled(text, style) for text, style in spans if text)
        typer.echo(line, self.stream, color=self._coloured)

    def heading(self, words: Words) -> None:
        self.line()
        self.line(Span(words, "bold"))

    def table(self, rows: Sequence[TextRow], *, right: Collection[int] = (), indent: int = 2) -> None:
        """Columns that wrap to the terminal's width. Those in `right` hold numbers."""
        from rich.padding import Padding
        from rich.table import Table
        from rich.text import Text

        from stolik.cli.wrapping import JapaneseText

        console = self.console()
        spans = [[_span(cell) for cell in row if not isinstance(cell, TextBar)] for row in rows]
        texts = [[JapaneseText(self.text(words), style) for words, style in row] for row in spans]
        taken = sum(max(text.cell_len for text in column) + _GAP for column in zip(*texts, strict=True))
        room = min(max(console.width - indent - taken, _BAR_WIDTHS[0]), _BAR_WIDTHS[1])
        grid = Table.grid(padding=(0, _GAP))
        for column in range(max(map(len, rows), default=0)):
            grid.add_column(justify="right" if column in right else "left", overflow="fold")
        for row, cells in zip(rows, texts, strict=True):
            bars = [Text(_blocks(cell.share * room), cell.style) for cell in row if isinstance(cell, TextBar)]
            grid.add_row(*cells, *bars)
        with console.capture() as drawn:
            console.print(Padding.indent(grid, indent))
        for line in drawn.get().splitlines():
            typer.echo(line.rstrip(), self.stream, color=self._coloured)

    def paragraph(self, cell: TextCell, indent: int = 0) -> None:
        self.table([[cell]], indent=indent)

    def point_at(self, typed: str, start: int, end: int) -> None:
        """The text around a fault, and a mark under the fault itself."""
        from rich.cells import cell_len

        typed = self.text(typed).replace("\n", " ")
        end = min(end, start + _CONTEXT)
        before, fault, after = typed[:start], typed[start:end], typed[end:]
        before = "  " + (before if len(before) <= _CONTEXT else "..." + before[-_CONTEXT:])
        after = after if len(after) <= _CONTEXT else after[:_CONTEXT] + "..."
        self.line(before + fault + after)
        self.line(Span(" " * cell_len(before) + "^" * max(cell_len(fault), 1), "red"))

    def console(self) -> "Console":
        from rich.console import Console

        console = Console(file=self.stream, markup=False, emoji=False, highlight=False)
        console.width = min(console.width, _WIDEST)
        return console

    def json(self, document: Any) -> None:
        is_utf8 = codecs.lookup(self.stream.encoding or "utf-8").name == "utf-8"
        text = json.dumps(document, ensure_ascii=not is_utf8)
        self.stream.write(_UNSAFE.sub(lambda found: f"\\u{ord(found[0]):04x}", text) + "\n")


def _span(cell: TextCell) -> Span:
    return cell if isinstance(cell, Span) else Span(cell)


def _blocks(width: float) -> str:
    full, eighths = divmod(round(width * 8), 8)
    return "█" * full + " ▏▎▍▌▋▊▉"[eighths].strip()


def _styled(text: str, style: Style) -> str:
    if style == "bold":
        return typer.style(text, bold=True)
    if style == "dim":
        return typer.style(text, dim=True)
    return typer.style(text, fg=style) if style else text


def prepare_streams() -> None:
    """Have the standard streams write the nearest thing to a character that their encoding lacks."""
    codecs.register_error("stolik-stand-in", _stand_in)
    # A stream that was closed before we started is `None`.
    sys.stdout, sys.stderr = (stream or _nowhere() for stream in (sys.stdout, sys.stderr))
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="stolik-stand-in")


def _nowhere() -> TextIO:
    return Path(os.devnull).open("w", encoding="utf-8")


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    character = error.object[error.start]
    unaccented = unicodedata.normalize("NFKD", character).encode("ascii", "ignore").decode("ascii")
    return _STAND_INS.get(character) or unaccented or "?", error.start + 1
