"""Files that appear whole or not at all, and the clearing of the drafts that a killed process leaves.

Whoever writes a draft holds a shared lock on its folder, which ends with the process. Windows has no such
lock, and needs none: it does not delete an open file.
"""

import errno
import os
import re
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from stolik.i18n import msg
from stolik.storage.store import StorageError

_SQLITE_SUFFIX = "(-journal|-wal|-shm)?"
_DRAFT = re.compile(rf"(.+\.stolik|stolik\.db\.\w+|.+\.stolik\.json\.\w{{8}})\.draft{_SQLITE_SUFFIX}")
# Stolik 0.1 takes no lock, and may share a folder of backups with us, so only age tells of its drafts.
_UNLOCKED_DRAFT = re.compile(rf"stolik-.+\.draft{_SQLITE_SUFFIX}")
_DAY = 86_400
_TRIES = 50


@contextmanager
def writing_in(folder: Path) -> Iterator[None]:
    """Make the folder if need be. Any `OSError` inside is put down to it."""
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        yield
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            raise StorageError(msg("storage-full")) from error
        raise StorageError(
            msg("storage-unwritable", path=str(folder), detail=error.strerror or "")
        ) from error


@contextmanager
def new_file(target: Path) -> Iterator[Path]:
    """An empty draft that only its owner can read. It takes the target's name once it is on the disk."""
    clear_drafts(target.parent)
    with writing_in(target.parent), _protecting_drafts(target.parent):
        descriptor, name = tempfile.mkstemp(".stolik.draft", f"{target.name}.", target.parent)
        os.close(descriptor)
        draft = Path(name)
        try:
            yield draft
            _flush(draft, os.O_RDWR)
            _publish(draft, target)
        finally:
            draft.unlink(missing_ok=True)
        if os.name == "posix":
            _flush(target.parent, os.O_RDONLY)


def _flush(path: Path, flags: int) -> None:
    descriptor = os.open(path, flags)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def _publish(draft: Path, target: Path) -> None:
    try:
        os.link(draft, target)  # Unlike a rename, it never replaces what somebody else has just put there.
    except OSError:
        if target.exists():
            raise FileTaken(msg("storage-file-exists", path=str(target))) from None
        draft.rename(target)  # Not every file system has links.


class FileTaken(StorageError):
    """The error for a name that a file has already. That file is left alone."""


@contextmanager
def _protecting_drafts(folder: Path) -> Iterator[None]:
    """Keep the folder's drafts from being cleared away."""
    with ExitStack() as held:
        # A clearing is over in a moment. Another program's lock may last, but it keeps clearings out too.
        for _ in range(_TRIES):
            try:
                held.enter_context(_locked(folder, exclusive=False))
            except BlockingIOError:
                time.sleep(0.02)
                continue
            except OSError:
                pass  # Where nothing can be locked, nothing is cleared.
            break
        yield


def clear_drafts(folder: Path) -> None:
    """Delete a folder's drafts, unless one is being written. What cannot go is left for the next time."""
    with suppress(OSError):
        if drafts := [path for path in folder.glob("*.draft*") if _is_draft(path)]:
            with _locked(folder, exclusive=True):
                for draft in drafts:
                    with suppress(OSError):
                        draft.unlink()


def _is_draft(path: Path) -> bool:
    if _DRAFT.fullmatch(path.name):
        return True
    return bool(_UNLOCKED_DRAFT.fullmatch(path.name)) and abs(time.time() - path.stat().st_mtime) > _DAY


@contextmanager
def _locked(folder: Path, *, exclusive: bool) -> Iterator[None]:
    with ExitStack() as held:
        if sys.platform != "win32":
            import fcntl

            held.callback(os.close, descriptor := os.open(folder, os.O_RDONLY))
            fcntl.flock(descriptor, (fcntl.LOCK_EX if exclusive else fcntl.LOCK_SH) | fcntl.LOCK_NB)
        yield
