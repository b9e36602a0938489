"""Put a file in place whole or not at all, and say what went wrong with the disk."""

import errno
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from stolik.i18n import msg
from stolik.storage.drafts import DRAFT_SUFFIX, clear_drafts, drafting_in
from stolik.storage.store import StorageError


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
    with writing_in(target.parent), drafting_in(target.parent):
        descriptor, name = tempfile.mkstemp(DRAFT_SUFFIX, f"{target.name}.", target.parent)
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
    """There is a file of that name already, and it has been left alone."""
