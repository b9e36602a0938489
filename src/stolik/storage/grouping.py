"""Let threads that would queue for the disk share one trip to it."""

import threading
from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

T = TypeVar("T")


class _Job(Generic[T]):
    __slots__ = ("done", "failure", "item")

    def __init__(self, item: T) -> None:
        self.item = item
        self.done = False
        self.failure: BaseException | None = None


class Grouped(Generic[T]):
    """Whoever finds the way free does the work of all who are waiting. Nobody waits for company.

    `work` returns each item's failure, or `None`. What it raises is the failure of them all.
    """

    def __init__(self, work: Callable[[list[T]], Sequence[BaseException | None]]) -> None:
        self._work = work
        self._turn = threading.Condition()
        self._waiting: list[_Job[T]] = []
        self._busy = False

    def do(self, item: T) -> None:
        job, group = _Job(item), []
        with self._turn:
            self._waiting.append(job)
            while self._busy and not job.done:
                self._turn.wait()
            if not job.done:
                group, self._waiting, self._busy = self._waiting, [], True
        if group:
            self._do_all(group)
        if job.failure is not None:
            raise job.failure

    def _do_all(self, group: list[_Job[T]]) -> None:
        try:
            failures = self._work([job.item for job in group])
        except BaseException as failure:
            failures = [failure] * len(group)
        with self._turn:
            for job, fault in zip(group, failures, strict=True):
                job.done, job.failure = True, fault
            self._busy = False
            self._turn.notify_all()
