"""Timing of work that is compared within one process."""

import time


def best_seconds(*works, repeats, before=lambda: None):
    """Each work's least CPU time. They take turns, so that a busy spell falls on all of them alike."""
    best = [float("inf")] * len(works)
    for _ in range(repeats):
        for index, work in enumerate(works):
            before()
            started = time.process_time()
            work()
            best[index] = min(best[index], time.process_time() - started)
    return best
