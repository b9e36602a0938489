"""`stolik import`: make a new table from an exported campaign."""

from pathlib import Path
from typing import Annotated

import typer

from stolik.cli.data import Database, DataFolder, opened_store
from stolik.cli.files import open_file
from stolik.cli.parameters import Json
from stolik.i18n import msg


def run(
    ctx: typer.Context,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="cli-argument-import")],
    data: DataFolder = None,
    database: Database = None,
    json: Json = False,
) -> None:
    from stolik.table.campaigns import import_table
    from stolik.table.service import Tables

    with open_file(file) as export, opened_store(data, database, create=True) as store:
        opened = import_table(Tables(store), export)
    if json:
        ctx.obj.json({"id": opened.id, "gm_token": opened.gm_token, "invite": opened.invite})
    else:
        ctx.obj.paragraph(msg("cli-imported", id=opened.id))
