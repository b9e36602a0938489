"""Python's cycle collector, run at the server's own pace.

Tables in memory are millions of objects with no cycle among them. Left alone, the collector walks them again
and again, and every table waits meanwhile. Cycles do come from errors, templates and files, but slowly.
"""

import gc
import sys
import time
from typing import Self

_SHARE_OF_TIME = 0.001


class Collector:
    """Within `with`, nothing is collected but by `collect_if_due`."""

    def __init__(self) -> None:
        self._due = 0.0
        self._blocks_left = 0

    def __enter__(self) -> Self:
        gc.freeze()  # Modules are here to stay.
        gc.disable()
        return self

    def __exit__(self, *_: object) -> None:
        gc.enable()

    def collect_if_due(self) -> None:
        """As often as its share of the time allows, and whenever the heap has doubled."""
        started = time.monotonic()
        if started >= self._due or sys.getallocatedblocks() >= 2 * self._blocks_left:
            gc.collect()
            self._due = started + (time.monotonic() - started) / _SHARE_OF_TIME
            self._blocks_left = sys.getallocatedblocks()
