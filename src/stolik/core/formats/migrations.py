"""The version of a game's own records, and how older records and packs are brought up to it."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from stolik.core.errors import BadInput
from stolik.core.game import Game
from stolik.i18n import msg


def version_of(game: Game) -> int:
    return len(game.migrations) + 1


def migrate_record(game: Game, version: int, record: dict[str, Any]) -> dict[str, Any]:
    """A record of that version in the game's current one. The migrations may change `record` itself."""
    key = record.get("id")
    for migration in game.migrations[version - 1 :]:
        record = migration(record)
        if not isinstance(record, dict) or record.get("id") != key:
            raise ValueError("a migration must return the record, with the same id")
    return record


@contextmanager
def migrating(game: Game, version: int, *passing: type[Exception]) -> Iterator[None]:
    """Refuse data of a newer version. Inside, any error but those `passing` is blamed on the migrations."""
    if version > version_of(game):
        found = min(version, 10**9)
        raise BadInput(msg("error-newer-game", game=game.title, found=found, known=version_of(game)))
    try:
        yield
    except Exception as error:
        if isinstance(error, passing):
            raise
        detail = f"{type(error).__name__}: {error}"[:200]
        raise BadInput(msg("error-game-migration", game=game.title, found=version, detail=detail)) from error


def migrate_pack(game: Game, document: dict[str, Any]) -> dict[str, Any]:
    """Parsed TOML in the game's current version. What is malformed is left for the caller to report."""
    version = document.get("pack", {}).get("game_version", 1)
    if type(version) is not int or version < 1 or version == version_of(game):
        return document
    arrays = {
        tag: rows
        for tag, rows in document.items()
        if isinstance(rows, list) and all(isinstance(row, dict) for row in rows)
    }
    migrated: dict[str, Any] = {}
    with migrating(game, version):
        for tag, rows in arrays.items():
            for row in rows:
                record = migrate_record(game, version, {"record": tag} | row)
                migrated.setdefault(record.pop("record"), []).append(record)
    migrated |= {tag: value for tag, value in document.items() if tag not in arrays}
    return migrated | {"pack": document["pack"] | {"game_version": version_of(game)}}
