import asyncio
import gc
import threading
import weakref
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

from stolik.web import collector, computing


def test_a_large_table_or_a_slow_job_is_kept_off_the_event_loop(monkeypatch):
    clock = [0.0]
    monkeypatch.setattr(computing, "time", SimpleNamespace(thread_time=lambda: clock[0]))

    def on_loop(seconds):
        clock[0] += seconds
        return not threading.current_thread().name.startswith("worker")

    async def places(size, costs):
        seated = SimpleNamespace(table=SimpleNamespace(id="t"), seat=SimpleNamespace(id="gm"), size=size)
        with ThreadPoolExecutor(1, "worker") as threads:
            pace = computing.Computing(threads)
            return [await pace.run(seated, "view", on_loop, cost) for cost in costs]

    with ThreadPoolExecutor(1) as apart:  # Playwright may hold this thread's own loop.
        assert apart.submit(asyncio.run, places(1000, [0])).result() == [False]
        # 50 ms fades to 35, which is still slow, and then to 24.5.
        assert apart.submit(asyncio.run, places(10, [0.05, 0, 0, 0])).result() == [True, False, False, True]


class Cycle:
    def __init__(self):
        self.itself = self


def test_garbage_is_collected_when_its_time_comes_or_the_heap_has_doubled(monkeypatch):
    now, blocks = [0.0], [1000]

    def collect():
        now[0] += 0.01
        gc.collect(0)

    monkeypatch.setattr(collector, "time", SimpleNamespace(monotonic=lambda: now[0]))
    monkeypatch.setattr(collector, "sys", SimpleNamespace(getallocatedblocks=lambda: blocks[0]))
    monkeypatch.setattr(collector, "gc", SimpleNamespace(**vars(gc) | {"collect": collect, "freeze": list}))

    def collects(at, heap):
        now[0], blocks[0], garbage = at, heap, weakref.ref(Cycle())
        own.collect_if_due()
        return garbage() is None

    with collector.Collector() as own:
        # A pause of 10 ms is a thousandth of 10 s.
        assert [collects(0, 1000), collects(9, 1900), collects(11, 1900)] == [True, False, True]
        assert [collects(12, 3700), collects(13, 3800)] == [False, True]
    assert gc.isenabled()
