"""`stolik check`: say what a file holds, or every fault in it."""

from collections import defaultdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from stolik.cli.files import read_users_file
from stolik.cli.parameters import Json
from stolik.cli.terminal import Span, Terminal
from stolik.core.formats.charsets import encoding_name
from stolik.core.game import game_ids, load_game
from stolik.i18n import Message, localise, msg

if TYPE_CHECKING:
    from stolik.content import ParsedFile


def run(
    ctx: typer.Context,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="cli-argument-content")],
    game: Annotated[
        str | None, typer.Option("--game", metavar="GAME", autocompletion=game_ids, help="cli-option-game")
    ] = None,
    encoding: Annotated[
        str | None, typer.Option("--encoding", metavar="NAME", help="cli-option-encoding")
    ] = None,
    json: Json = False,
) -> None:
    terminal: Terminal = ctx.obj
    reading = read_users_file(file, None if game is None else load_game(game), terminal, encoding or "")
    if json:
        said = localise({"left_out": reading.left_out, "warnings": reading.warnings}, terminal.language)
        items = reading.items(terminal.language)
        terminal.json({"game": reading.game.id, "encoding": reading.encoding, "items": items, **said})
    else:
        _show(terminal, reading)


def _show(terminal: Terminal, reading: "ParsedFile") -> None:
    terminal.line(Span(msg("cli-no-faults"), "green"), reading.game.title)
    if reading.encoding:
        terminal.line(
            Span(msg("about", name=msg("file-encoding"), what=encoding_name(reading.encoding)), "dim")
        )
    if reading.pictures:
        terminal.line(Span(msg("pack-pictures", count=len(reading.pictures)), "dim"))
    if reading.warnings:
        terminal.line(Span(msg("file-warning-count", count=len(reading.warnings)), "yellow"))
    kinds: defaultdict[Message, list[dict[str, Any]]] = defaultdict(list)
    for record, item in zip(reading.pack.records, reading.items(terminal.language), strict=True):
        kinds[reading.game.record_label(record)].append(item)
    for label, items in kinds.items():
        terminal.heading(msg("cli-kind-count", kind=label, count=len(items)))
        for item in items:
            terminal.line(
                " ", item["name"], Span(_columns(item) if reading.kind == "spreadsheet" else "", "dim")
            )
    if reading.left_out:
        terminal.heading(msg("cli-left-out"))
        for part in reading.left_out:
            terminal.line(" ", part)


def _columns(item: dict[str, Any]) -> str:
    """How a row was read, so that a column taken for another shows."""
    shown = {key: value for key, value in item.items() if key not in ("record", "name", "notes", "gm_notes")}
    said = (f"{key} {value}" for key, value in shown.items() if value not in (None, ""))
    return ", ".join(said).replace("\n", "; ")
