"""Backups: when they are made, what they are called, and how many are kept."""

import re
import threading
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Literal, NamedTuple, cast

from stolik.i18n import msg
from stolik.storage.files import FileTaken, clear_drafts, writing_in
from stolik.storage.store import StorageError, Store

Reason = Literal["daily", "manual", "migration"]

KEPT: dict[Reason, int] = {"daily": 14, "manual": 10, "migration": 3}
"""How many of each kind are kept. They count apart, so the button never pushes out last week's backup."""

_DAY = timedelta(days=1)
_STAMP = "%Y-%m-%dT%H%M%S.%fZ"
_NAME = re.compile(rf"stolik-(.+)-({'|'.join(KEPT)})\.db")

_lock = threading.RLock()


class Backup(NamedTuple):
    made: datetime
    reason: Reason
    path: Path
    size: int

    @property
    def misdated(self) -> Path:
        """The file that marks a backup seen before its date, lest it pass for fresh on that day."""
        return self.path.with_suffix(".misdated")


def backups_in(folder: Path) -> list[Backup]:
    """The backups in a folder, newest first. Files with other names are not ours to count or delete."""
    found = []
    for path in folder.glob("stolik-*.db"):
        if name := _NAME.fullmatch(path.name):
            with suppress(ValueError, OSError):
                made = datetime.strptime(name[1], _STAMP).replace(tzinfo=UTC)
                found.append(Backup(made, cast(Reason, name[2]), path, path.stat().st_size))
    return sorted(found, reverse=True)


def list_backups(store: Store) -> list[Backup]:
    return [] if store.backups is None else backups_in(store.backups)


def back_up(store: Store, reason: Reason = "manual", now: datetime | None = None) -> Path:
    """Make a backup now. Older ones go only after it has been written and checked."""
    if store.backups is None:
        raise StorageError(msg("storage-no-backups"))
    now = now or datetime.now(UTC)
    target = store.backups / f"stolik-{now.strftime(_STAMP)}-{reason}.db"
    with _lock, writing_in(store.backups):
        # Only a coarse clock, or a second server on this folder, asks twice for the same moment.
        with suppress(FileTaken):
            store.backup(target)
        # Those from the future are neither counted nor deleted: it may be today's clock that is wrong.
        earlier = [old for old in list_backups(store) if old.reason == reason and old.made < now]
        for old in earlier[KEPT[reason] - 1 :]:
            old.path.unlink(missing_ok=True)
            old.misdated.unlink(missing_ok=True)
    return target


def back_up_if_due(store: Store, now: datetime | None = None) -> Path | None:
    """The daily backup, unless there is one from the last 24 hours or nothing to keep. Call it often."""
    if store.backups is None:
        return None
    with _lock:
        clear_drafts(store.backups)
        dailies = [old for old in list_backups(store) if old.reason == "daily"]
        now = now or datetime.now(UTC)
        with suppress(OSError):
            for old in dailies:
                if old.made > now:
                    old.misdated.touch(0o600)
        fresh = any(now - _DAY < old.made <= now and not old.misdated.exists() for old in dailies)
        return (
            None if fresh or not (store.tables() or store.library.stamp()) else back_up(store, "daily", now)
        )
