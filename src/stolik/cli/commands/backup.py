"""`stolik backup`: copy every table to one file, even while play goes on."""

from pathlib import Path
from typing import Annotated

import typer

from stolik.cli.data import Database, DataFolder, opened_store
from stolik.cli.files import report_saved
from stolik.cli.parameters import Json


def run(
    ctx: typer.Context,
    file: Annotated[Path | None, typer.Argument(metavar="FILE", help="cli-argument-backup")] = None,
    data: DataFolder = None,
    database: Database = None,
    json: Json = False,
) -> None:
    from stolik.storage import back_up

    with opened_store(data, database) as store:
        if file is None:
            file = back_up(store)
        else:
            store.backup(file)
    report_saved(ctx.obj, file, json)
