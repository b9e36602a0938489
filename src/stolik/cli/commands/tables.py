"""`stolik tables`: list the saved tables."""

from datetime import UTC, datetime
from typing import TYPE_CHECKING, Any

import typer

from stolik.cli.data import Database, DataFolder, opened_store
from stolik.cli.parameters import Json
from stolik.cli.terminal import Span, Terminal, TextCell
from stolik.i18n import joined, msg

if TYPE_CHECKING:
    from stolik.storage.store import Listed

_HEADERS = ("cli-table-id", "cli-table-name", "cli-table-game", "cli-table-played", "cli-table-players")


def run(ctx: typer.Context, data: DataFolder = None, database: Database = None, json: Json = False) -> None:
    terminal: Terminal = ctx.obj
    tables: list[Listed] = []
    # Only looking must not leave a new database in a mistyped folder.
    if data is None or database is not None or data.exists():
        with opened_store(data, database) as store:
            tables = store.tables()
    if json:
        terminal.json({"tables": [_document(table) for table in tables]})
    elif tables:
        terminal.table([[Span(msg(header), "dim") for header in _HEADERS], *map(_row, tables)], indent=0)
    else:
        terminal.line(msg("cli-no-tables"))


def _players(table: "Listed") -> list[str]:
    return [seat.name for seat in table.info.seats[1:] if not seat.removed]


def _played(table: "Listed") -> datetime:
    return datetime.fromtimestamp(table.played, UTC)


def _document(table: "Listed") -> dict[str, Any]:
    info = table.info
    return {
        "id": info.id,
        "name": info.name,
        "game": info.game,
        "played": _played(table).isoformat(),
        "players": _players(table),
        "archived": info.archived,
    }


def _row(table: "Listed") -> list[TextCell]:
    info = table.info
    name = (
        Span(msg("cli-table-archived", name=info.name), "dim") if info.archived else Span(info.name, "bold")
    )
    played = f"{_played(table).astimezone():%Y-%m-%d %H:%M}"
    return [Span(info.id, "cyan"), name, info.game, played, joined(_players(table))]
