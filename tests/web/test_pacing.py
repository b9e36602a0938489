import asyncio
import threading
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


def test_a_command_of_several_steps_does_not_wait_for_a_view_at_each():
    finished = []

    async def command():
        for _ in range(5):
            await asyncio.sleep(0)
        finished.append("command")

    async def crowd():
        seated = SimpleNamespace(table=SimpleNamespace(id="t"), seat=SimpleNamespace(id="gm"), size=10)
        pace = computing.Computing(None)
        await asyncio.gather(*(pace.run(seated, "view", finished.append, n) for n in range(3)), command())

    with ThreadPoolExecutor(1) as apart:
        apart.submit(asyncio.run, crowd()).result()
    assert finished == ["command", 0, 1, 2]


def test_the_collector_keeps_to_its_shares_of_the_time(monkeypatch):
    world = SimpleNamespace(now=0.0, heap=0, garbage=0, walked=None)

    def collect(generation=2):
        world.now += 0.1 if generation else 0.01
        world.walked = "all" if generation else "new"
        return world.garbage

    monkeypatch.setattr(collector, "time", SimpleNamespace(monotonic=lambda: world.now))
    monkeypatch.setattr(collector, "sys", SimpleNamespace(getallocatedblocks=lambda: world.heap))
    monkeypatch.setattr(collector, "gc", SimpleNamespace(collect=collect, freeze=list, unfreeze=list))
    own = collector.Collector()

    def walked(now, heap=1000, garbage=0):
        vars(world).update(now=now, heap=heap, garbage=garbage, walked=None)
        own.tick()
        return world.walked

    # 0.1 s is a thousandth of 100 s, and 0.01 s in vain earns a rest of 2 s.
    assert [walked(0), walked(1, garbage=5), walked(1.2), walked(3), walked(3.3)] == [
        "all",
        "new",
        "new",
        None,
        "new",
    ]
    assert [walked(99), walked(101)] == ["new", "all"]
    assert [walked(102, heap=2000), walked(103, heap=2001)] == ["new", "all"]
