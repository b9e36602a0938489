import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest

from stolik.web import streams


@pytest.mark.parametrize("client", ["leaves", "takes nothing more"])
def test_a_stream_ends_with_its_client_and_closes_its_source(client, monkeypatch):
    if client != "leaves":
        monkeypatch.setattr(streams, "_SEND_SECONDS", 0.01)
    happened = []

    async def chunks():
        try:
            yield b"first"
            yield b"second"
            await asyncio.Event().wait()
        finally:
            happened.append("closed")

    async def follow():
        left = asyncio.Event()

        async def receive():
            await left.wait()
            return {"type": "http.disconnect"}

        async def send(message):
            happened.append(message.get("body"))
            if message.get("body") == b"second":
                left.set() if client == "leaves" else await asyncio.Event().wait()

        await (await streams.stream_of(chunks())).to_asgi_response()({}, receive, send)

    with ThreadPoolExecutor(1) as apart:  # Playwright may hold this thread's loop.
        apart.submit(asyncio.run, asyncio.wait_for(follow(), 30)).result()
    assert happened == [None, b"first", b"second", "closed"]
