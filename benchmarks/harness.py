"""What the servers' benchmarks share. CPU and memory are read from /proc, so they run on Linux."""

import os
import selectors
import socket
import tempfile
import threading
from contextlib import contextmanager
from pathlib import Path

from tests.server import Server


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
    fields = Path(f"/proc/{server.process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def memory_bytes(server):
    pages = Path(f"/proc/{server.process.pid}/statm").read_text().split()[1]
    return int(pages) * os.sysconf("SC_PAGE_SIZE")


@contextmanager
def listening(clients):
    """Hold each client's event stream open and read it. Yields each one's count of events, as it grows."""
    counts = [0] * len(clients)
    selector, stop = selectors.DefaultSelector(), threading.Event()
    for index, client in enumerate(clients):
        connection = socket.create_connection(("127.0.0.1", client.server.port), timeout=60)
        connection.sendall(
            f"GET /api/v1/tables/{client.table}/events HTTP/1.1\r\n"
            f"Host: 127.0.0.1\r\nAuthorization: Bearer {client.token}\r\n\r\n".encode()
        )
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
