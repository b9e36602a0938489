"""What the servers' benchmarks share. CPU and memory are read from /proc, so they run on Linux."""

import os
import re
import selectors
import socket
import tempfile
import threading
import time
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import quote

from stolik.i18n import localise
from tests.server import Server, random_command

PLAYERS = ("Anna", "Boris", "Cyril", "Daichi")


@contextmanager
def stolik_server(*flags):
    """On a new SQLite database, unless flags name another store."""
    with tempfile.TemporaryDirectory() as folder, Server(*(flags or ("--data", folder))) as server:
        yield server


@contextmanager
def bare_server():
    with (
        tempfile.TemporaryDirectory() as folder,
        Server("--data", folder, command=("-m", "benchmarks.bare")) as server,
    ):
        yield server


def cpu_seconds(server):
    """User and system time of all its threads."""
    return cpu_seconds_of(server.process.pid)


def cpu_seconds_of(pid):
    return time.clock_gettime(~pid << 3 | 2)  # What clock_getcpuclockid(3) gives on Linux.


def stolen_seconds():
    """How long a virtual machine's cores have waited for its host, added up."""
    return int(Path("/proc/stat").read_text().split()[8]) / os.sysconf("SC_CLK_TCK")


def memory_bytes(server):
    pages = Path(f"/proc/{server.process.pid}/statm").read_text().split()[1]
    return int(pages) * os.sysconf("SC_PAGE_SIZE")


def rehearse(tables, game, rng, count):
    """Seat four players at a new sample, and play at random as its GM. Returns its id and the commands."""
    opened, commands = tables.create(game, "A table", "sample"), []
    for name in PLAYERS:
        tables.join(opened.id, opened.invite, name)
    for _ in range(count):
        commands.append(random_command(localise(tables.seated(opened.id, opened.gm_token).view, "en"), rng))
        tables.send(opened.id, opened.gm_token, commands[-1])
    return opened.id, commands


def api_stream(client):
    return f"/api/v1/tables/{client.table}/events", f"Authorization: Bearer {client.token}"


def page_stream(client):
    """The stream that the seat's own page opens."""
    page, cookie = f"/t/{client.table}/{client.seat}", f"stolik={client.token}"
    html = client.server.http.get(client.server.url + page, headers={"Cookie": cookie}).text
    drawn = re.search('data-drawn="([^"]*)"', html)[1]
    return f"{page}/stream?drawn={quote(drawn)}", f"Cookie: {cookie}"


@contextmanager
def listening(clients, stream=api_stream):
    """Hold each client's event stream open and read it. Yields each one's count of events, as it grows."""
    counts = [0] * len(clients)
    selector, stop = selectors.DefaultSelector(), threading.Event()
    for index, client in enumerate(clients):
        connection = socket.create_connection(("127.0.0.1", client.server.port), timeout=60)
        path, header = stream(client)
        connection.sendall(f"GET {path} HTTP/1.1\r\nHost: 127.0.0.1\r\n{header}\r\n\r\n".encode())
        assert connection.recv(4096).startswith(b"HTTP/1.1 200")
        selector.register(connection, selectors.EVENT_READ, index)

    def read():
        while not stop.is_set():
            for key, _ in selector.select(0.1):
                if received := key.fileobj.recv(65536):
                    counts[key.data] += received.count(b"\ndata: ")
                else:
                    selector.unregister(key.fileobj)
                    key.fileobj.close()

    reader = threading.Thread(target=read)
    reader.start()
    try:
        yield counts
    finally:
        stop.set()
        reader.join()
        for key in list(selector.get_map().values()):
            key.fileobj.close()
        selector.close()
