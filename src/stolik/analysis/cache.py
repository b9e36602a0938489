"""The tallies of steps that have been worked out."""

import threading
from collections import OrderedDict
from collections.abc import Hashable

from stolik.analysis.tallies import Tally

# A key and an empty tally take about as much room as this many results.
_OVERHEAD = 8


class TallyCache:
    """A cache bounded by the results that it holds in all, since tallies differ a thousandfold in size.

    The least recently used go first. Any thread may use it.
    """

    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        self.size = 0
        self._tallies: OrderedDict[Hashable, Tally] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, key: Hashable) -> Tally | None:
        with self._lock:
            tally = self._tallies.get(key)
            if tally is not None:
                self._tallies.move_to_end(key)
            return tally

    def put(self, key: Hashable, tally: Tally) -> None:
        with self._lock:
            if key not in self._tallies:
                self._tallies[key] = tally
                self.size += len(tally.counts) + _OVERHEAD
            while self.size > self.capacity:
                self.size -= len(self._tallies.popitem(last=False)[1].counts) + _OVERHEAD

    def clear(self) -> None:
        with self._lock:
            self._tallies.clear()
            self.size = 0
