"""Python's cycle collector, run at the server's own pace.

Tables in memory are millions of objects with no cycle among them. Left alone, the collector walks them again
and again, and every table waits meanwhile. Cycles come from templates, errors and files, and die young.
"""

import gc
import sys
import time
from typing import Self

TICK_SECONDS = 0.2

_SHARE_FOR_ALL = 0.001
_SHARE_IN_VAIN = 0.005
"""The shares of the time that may go to walking all objects, and to walking new ones that hold no garbage."""


class Collector:
    """Within `with`, nothing is collected but by `tick`."""

    def __init__(self) -> None:
        self._all_due = self._new_due = 0.0
        self._blocks_left = 0

    def __enter__(self) -> Self:
        gc.disable()
        return self

    def __exit__(self, *_: object) -> None:
        gc.unfreeze()
        gc.enable()

    def tick(self) -> None:
        started = time.monotonic()
        if started >= self._all_due or sys.getallocatedblocks() > 2 * self._blocks_left:
            gc.unfreeze()
            gc.collect()
            self._all_due = started + (time.monotonic() - started) / _SHARE_FOR_ALL
            self._blocks_left = sys.getallocatedblocks()
        elif started >= self._new_due and not gc.collect(0):
            self._new_due = started + (time.monotonic() - started) / _SHARE_IN_VAIN
        gc.freeze()  # What has lived this long is passed over until all are walked.
