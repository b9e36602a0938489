"""When backups are made, what they are called, and how many are kept."""

import re
import threading
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Literal, NamedTuple, cast

from stolik.i18n import msg
from stolik.storage.files import DRAFT_SUFFIX, FileTaken, writing_in
from stolik.storage.store import StorageError, Store

Reason = Literal["daily", "manual", "migration"]

KEPT: dict[Reason, int] = {"daily": 14, "manual": 10, "migration": 3}
"""Each kind is counted apart, so pressing the button never pushes out last week's backup."""

_DAY = timedelta(days=1)
_STAMP = "%Y-%m-%dT%H%M%S.%fZ"
_NAME = re.compile(rf"stolik-(.+)-({'|'.join(KEPT)})\.db")

_one_at_a_time = threading.RLock()


class Backup(NamedTuple):
    made: datetime
    reason: Reason
    path: Path
    size: int


def backups_in(folder: Path) -> list[Backup]:
    """The newest first. Files with other names are not ours to count or delete."""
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
    with _one_at_a_time, writing_in(store.backups):
        # Only a coarse clock, or a second server on this folder, asks twice for the same moment.
        with suppress(FileTaken):
            store.backup(target)
        others = [old for old in list_backups(store) if old.reason == reason and old.path != target]
        for old in others[KEPT[reason] - 1 :]:
            old.path.unlink(missing_ok=True)
        for draft in store.backups.glob(f"stolik-*{DRAFT_SUFFIX}"):
            with suppress(FileNotFoundError):
                if draft.stat().st_mtime < (now - _DAY).timestamp():
                    draft.unlink()
    return target


def back_up_if_due(store: Store, now: datetime | None = None) -> Path | None:
    """The daily backup, unless there is one from the last 24 hours or nothing to keep. Call it often."""
    now = now or datetime.now(UTC)
    with _one_at_a_time:
        fresh = any(old.reason == "daily" and abs(now - old.made) < _DAY for old in list_backups(store))
        if store.backups is None or fresh or not store.tables():
            return None
        return back_up(store, "daily", now)
