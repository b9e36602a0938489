"""`stolik export`: save one campaign as a file."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from stolik.cli.data import Database, DataFolder, opened_store
from stolik.cli.files import report_saved
from stolik.cli.parameters import Json
from stolik.core import BadInput, NotFound
from stolik.i18n import joined, msg

if TYPE_CHECKING:
    from stolik.storage import Store


def run(
    ctx: typer.Context,
    table: Annotated[str, typer.Argument(metavar="TABLE", help="cli-argument-table")],
    file: Annotated[Path | None, typer.Argument(metavar="FILE", help="cli-argument-export")] = None,
    data: DataFolder = None,
    database: Database = None,
    json: Json = False,
) -> None:
    from stolik.storage.export import EXPORT_SUFFIX, write_export
    from stolik.storage.files import new_file

    with opened_store(data, database) as store:
        table_id = _find(store, table)
        target = file or Path(table_id + EXPORT_SUFFIX)
        with new_file(target) as draft, draft.open("wb") as written:
            written.writelines(write_export(store, table_id))
    report_saved(ctx.obj, target, json)


def _find(store: "Store", wanted: str) -> str:
    tables = [table.info for table in store.tables()]
    found = [info.id for info in tables if info.id == wanted] or [
        info.id for info in tables if info.name == wanted
    ]
    if not found:
        raise NotFound(msg("cli-error-no-table", name=wanted[:100]))
    if len(found) > 1:
        raise BadInput(msg("cli-error-which-table", name=wanted, ids=joined(found)))
    return found[0]
