"""The baseline: a server that only stores each body durably and broadcasts it.

It has Stolik's routes, on the same uvicorn and the same SQLite settings, with no framework, no tokens and
no rules. Its view is the latest body.
"""

import argparse
import asyncio
import socket
import sqlite3
from collections import defaultdict
from pathlib import Path

import uvicorn


def application(folder):
    database = sqlite3.connect(Path(folder) / "bare.sqlite3", isolation_level=None)
    database.execute("PRAGMA journal_mode=WAL")
    database.execute("PRAGMA synchronous=FULL")
    database.execute("CREATE TABLE IF NOT EXISTS bodies (table_id TEXT, body BLOB)")
    listeners, latest = defaultdict(set), {}

    async def follow(table, send):
        queue = asyncio.Queue()
        listeners[table].add(queue)
        queue.put_nowait(b": \n\n")
        while True:
            await send({"type": "http.response.body", "body": await queue.get(), "more_body": True})

    async def app(scope, receive, send):
        table, _, route = scope["path"].removeprefix("/api/v1/tables/").partition("/")
        if route == "commands":
            latest[table] = body = (await receive())["body"]
            row = database.execute("INSERT INTO bodies VALUES (?, ?)", (table, body)).lastrowid
            for queue in listeners[table]:
                queue.put_nowait(b"id: %d\ndata: %s\n\n" % (row, body))
        if route == "events":
            await send({"type": "http.response.start", "status": 200, "headers": []})
            await follow(table, send)
        answer = latest.get(table, b"{}")
        headers = [(b"content-length", b"%d" % len(answer))]
        await send({"type": "http.response.start", "status": 200, "headers": headers})
        await send({"type": "http.response.body", "body": answer})

    return app


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--data")
    parser.add_argument("--port", type=int)
    options, _ = parser.parse_known_args()
    listener = socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    listener.bind(("127.0.0.1", options.port))
    listener.listen(2048)
    print(f"http://127.0.0.1:{listener.getsockname()[1]}/", flush=True)
    config = uvicorn.Config(
        application(options.data), lifespan="off", ws="none", log_level="error", timeout_keep_alive=75
    )
    uvicorn.Server(config).run([listener])


if __name__ == "__main__":
    main()
