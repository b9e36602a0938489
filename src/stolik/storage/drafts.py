"""Clear away the half-written files that a killed restore, backup or export leaves.

Whoever writes a draft holds a shared lock on its folder, which ends with the process. Windows has no such
lock, and needs none: it does not delete an open file.
"""

import os
import re
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

DRAFT_SUFFIX = ".stolik.draft"

_SQLITES_OWN = "(-journal|-wal|-shm)?"
_DRAFT = re.compile(rf"(.+\.stolik|stolik\.db\.\w+|.+\.stolik\.json\.\w{{8}})\.draft{_SQLITES_OWN}")
# Stolik 0.1 takes no lock, and may share a folder of backups with us, so only age tells of its drafts.
_UNLOCKED_DRAFT = re.compile(rf"stolik-.+\.draft{_SQLITES_OWN}")
_DAY = 86_400
_TRIES = 50


@contextmanager
def drafting_in(folder: Path) -> Iterator[None]:
    """Keep the folder's drafts from being cleared away."""
    with ExitStack() as held:
        # A clearing is over in a moment. Another program's lock may last, but it keeps clearings out too.
        for _ in range(_TRIES):
            try:
                held.enter_context(_locked(folder, alone=False))
            except BlockingIOError:
                time.sleep(0.02)
                continue
            except OSError:
                pass  # Where nothing can be locked, nothing is cleared.
            break
        yield


def clear_drafts(folder: Path) -> None:
    """Unless one is being written there. Whatever cannot be deleted is left for the next time."""
    with suppress(OSError):
        if drafts := [path for path in folder.glob("*.draft*") if _is_draft(path)]:
            with _locked(folder, alone=True):
                for draft in drafts:
                    with suppress(OSError):
                        draft.unlink()


def _is_draft(path: Path) -> bool:
    if _DRAFT.fullmatch(path.name):
        return True
    return bool(_UNLOCKED_DRAFT.fullmatch(path.name)) and abs(time.time() - path.stat().st_mtime) > _DAY


@contextmanager
def _locked(folder: Path, *, alone: bool) -> Iterator[None]:
    with ExitStack() as held:
        if sys.platform != "win32":
            import fcntl

            held.callback(os.close, descriptor := os.open(folder, os.O_RDONLY))
            fcntl.flock(descriptor, (fcntl.LOCK_EX if alone else fcntl.LOCK_SH) | fcntl.LOCK_NB)
        yield
