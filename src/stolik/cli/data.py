"""The options that say where the tables are kept."""

from pathlib import Path
from typing import Annotated

import typer

from stolik.core import BadInput
from stolik.i18n import msg

Data = Annotated[Path | None, typer.Option(metavar="DIR", readable=False, help="cli-option-data")]
Database = Annotated[str | None, typer.Option(metavar="URL", help="cli-option-database")]


def check_one_place(data: Path | None, database: str | None) -> None:
    if data is not None and database is not None:
        raise BadInput(msg("cli-error-either", one="--data", other="--database"))
