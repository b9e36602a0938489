"""The files that commands read and write."""

from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

from stolik.cli.terminal import Span, Terminal
from stolik.core import BadInput, Game
from stolik.i18n import msg

if TYPE_CHECKING:
    from stolik.content import ParsedFile


def open_file(path: Path) -> BinaryIO:
    if path.is_dir():
        raise BadInput(msg("cli-error-folder", path=str(path)))
    try:
        return path.open("rb")
    except FileNotFoundError:
        raise BadInput(msg("cli-error-no-file", path=str(path))) from None


def read_users_file(path: Path, game: Game | None, terminal: Terminal, encoding: str = "") -> "ParsedFile":
    """A pack, a spreadsheet or another tool's file. Remarks on how it was understood go to stderr."""
    from stolik.content import SIZE_LIMIT, read_file

    with open_file(path) as file:
        reading = read_file(file if file.seekable() else file.read(SIZE_LIMIT + 1), path.name, game, encoding)
    for warning in reading.warnings:
        terminal.errors.line(Span(msg("cli-warning"), "yellow"), warning)
    return reading


def report_saved(terminal: Terminal, path: Path, json: bool) -> None:
    if json:
        terminal.json({"file": str(path)})
    else:
        terminal.line(msg("cli-saved", path=str(path)))
