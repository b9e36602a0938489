"""Opening and restoring the store that the host asked for: SQLite or PostgreSQL."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

import platformdirs

from stolik.core.errors import BadInput
from stolik.i18n import msg
from stolik.storage.sqlite import SqliteStore, read_backup
from stolik.storage.store import Store

if TYPE_CHECKING:
    from stolik.storage.postgres import PostgresStore


def data_folder(data: Path | None = None) -> Path:
    return platformdirs.user_data_path("stolik", appauthor=False) if data is None else data.absolute()


def open_store(data: Path | None = None, database: str | None = None) -> Store:
    """SQLite in the data folder; or PostgreSQL at a URL, with backups in that folder or `STOLIK_BACKUPS`."""
    if database is None:
        return SqliteStore(data_folder(data))
    return _postgres(database)(
        database, Path(os.environ.get("STOLIK_BACKUPS") or data_folder(data) / "backups")
    )


def restore(backup: Path, data: Path | None = None, database: str | None = None) -> Path | None:
    """Make a backup of either store the contents of this one, on which no server may be running.

    A SQLite database that was there is set aside, in the folder returned. PostgreSQL must have no tables.
    """
    with read_backup(backup) as source:
        if database is None:
            return SqliteStore.restore(source, data_folder(data))
        _postgres(database).restore(source, database)
        return None


def _postgres(url: str) -> "type[PostgresStore]":
    if not url.startswith(("postgresql://", "postgres://")):
        raise BadInput(msg("storage-bad-url"))
    try:
        from stolik.storage.postgres import PostgresStore
    except ImportError:
        raise BadInput(msg("storage-no-driver")) from None
    return PostgresStore
