"""The options that say where the tables are kept, and the store that they name."""

from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from stolik.core import BadInput
from stolik.i18n import msg

if TYPE_CHECKING:
    from stolik.storage import Store

DataFolder = Annotated[Path | None, typer.Option(metavar="DIR", help="cli-option-data")]
Database = Annotated[str | None, typer.Option(metavar="URL", help="cli-option-database")]


def check_one_place(data: Path | None, database: str | None) -> None:
    if data is not None and database is not None:
        raise BadInput(msg("cli-error-either", one="--data", other="--database"))


def opened_store(data: Path | None, database: str | None, *, create: bool = False) -> "closing[Store]":
    """Unless told to `create` one, a mistyped folder is refused rather than taken for an empty store."""
    from stolik.storage import open_store

    check_one_place(data, database)
    if data is not None and not create and not data.exists():
        raise BadInput(msg("cli-error-no-folder", path=str(data)))
    return closing(open_store(data, database))
