"""`stolik restore`: go back to a backup."""

from pathlib import Path
from typing import Annotated

import typer

from stolik.cli.data import Database, DataFolder, check_one_place
from stolik.cli.parameters import Json
from stolik.cli.terminal import Terminal
from stolik.i18n import msg


def run(
    ctx: typer.Context,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="cli-argument-restore")],
    data: DataFolder = None,
    database: Database = None,
    json: Json = False,
) -> None:
    from stolik.storage import restore

    terminal: Terminal = ctx.obj
    check_one_place(data, database)
    set_aside = restore(file, data, database)
    if json:
        terminal.json({"set_aside": None if set_aside is None else str(set_aside)})
        return
    terminal.line(msg("cli-restored"))
    if set_aside is not None:
        terminal.line(msg("cli-set-aside", path=str(set_aside)))
