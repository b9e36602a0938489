"""Let threads that would queue for the disk share one trip to it."""

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from typing import Generic, TypeVar

T = TypeVar("T")


class Grouped(Generic[T]):
    """Whoever finds the way free does the work of all who are waiting. Nobody waits for company.

    `work` returns each item's failure, or `None`. What it raises is the failure of them all.
    """

    def __init__(self, work: Callable[[list[T]], Sequence[BaseException | None]]) -> None:
        self._work = work
        self._turn = threading.Condition()
        self._waiting: list[tuple[T, Future[None]]] = []
        self._busy = False

    def do(self, item: T) -> None:
        outcome: Future[None] = Future()
        with self._turn:
            self._waiting.append((item, outcome))
            self._turn.wait_for(lambda: outcome.done() or not self._busy)
            if outcome.done():
                return outcome.result()
            group, self._waiting, self._busy = self._waiting, [], True
        try:
            failures = self._work([each for each, _ in group])
        except BaseException as failure:
            failures = [failure] * len(group)
        with self._turn:
            for (_, theirs), fault in zip(group, failures, strict=True):
                if fault is None:
                    theirs.set_result(None)
                else:
                    theirs.set_exception(fault)
            self._busy = False
            self._turn.notify_all()
        return outcome.result()
