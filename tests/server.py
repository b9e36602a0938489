"""A real `stolik serve` on 127.0.0.1, and a client of its API. Tests and benchmarks share them."""

import json
import os
import re
import subprocess
import sys
import threading
from contextlib import contextmanager
from operator import itemgetter

import httpx

from stolik.testing.players import pick_by_kind

HOST_KEY = "the-host-key-of-a-test-server"
# Only the tests' tools bring Pydantic. Litestar would load it, which is an eighth of a server's start.
AS_INSTALLED = "import sys; sys.modules['pydantic'] = None; import stolik.cli"
SERVE = ("-c", f"{AS_INSTALLED}; stolik.cli.main()", "serve")


class Server:
    """`Server("--data", folder)`, as a context manager. It keeps its port when it is started again."""

    def __init__(self, *flags, env=None, command=SERVE):
        self._command = [sys.executable, *command, "--host", "127.0.0.1", "--no-browser", *map(str, flags)]
        self._env = os.environ | {"STOLIK_HOST_KEY": HOST_KEY, "LC_ALL": "C.UTF-8"} | (env or {})
        self.port = 0
        self.process = None
        self.output = []
        self.http = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.kill()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def start(self):
        self.process = subprocess.Popen(
            [*self._command, "--port", str(self.port)],
            env=self._env,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
        for line in self.process.stdout:
            self.output.append(line)
            if listening := re.search(r"http://127\.0\.0\.1:(\d+)/", line):
                self.port = int(listening[1])
                break
        else:
            self.kill()
            raise RuntimeError("The server did not start:\n" + "".join(self.output))
        self._reader = threading.Thread(target=self._read, args=(self.process.stdout,), daemon=True)
        self._reader.start()
        self.http = self.http or httpx.Client(
            base_url=f"{self.url}/api/v1", timeout=60, trust_env=False, verify=False
        )
        return self

    def _read(self, lines):
        with lines:
            for line in lines:
                self.output.append(line)

    def kill(self):
        """As `kill -9` does."""
        self.process.kill()
        self.process.wait()

    @property
    def host(self):
        return Client(self, None, HOST_KEY)

    def new_table(self, game, sample=True, name="A table"):
        """The GM's client. It has the answer's fields as `links`."""
        return self.desk(self.host.post("/tables", json={"game": game, "name": name, "sample": sample}))

    def desk(self, created):
        assert created.status_code == 201, created.text
        gm = Client(self, created.json()["id"], created.json()["gm_token"])
        gm.links = created.json()
        return gm


class Client:
    """One token's requests. A path is taken from the table's address, if there is a table."""

    def __init__(self, server, table, token, seat="gm"):
        self.server, self.table, self.token, self.seat = server, table, token, seat
        self.links = {}

    def on(self, server):
        """The same seat, through another server."""
        other = Client(server, self.table, self.token, self.seat)
        other.links = self.links
        return other

    def _addressed(self, path, headers):
        token = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        return {
            "url": f"/tables/{self.table}{path}" if self.table else path,
            "headers": token | (headers or {}),
        }

    def request(self, method, path, headers=None, **options):
        return self.server.http.request(method, **self._addressed(path, headers), **options)

    def get(self, path, **options):
        return self.request("GET", path, **options)

    def post(self, path, **options):
        return self.request("POST", path, **options)

    def join(self, name):
        """A new player at this GM's table."""
        answer = self.post("/seats", json={"invite": self.links["invite"], "name": name})
        assert answer.status_code == 201, answer.text
        player = Client(self.server, self.table, answer.json()["token"], answer.json()["id"])
        player.links = answer.json()
        return player

    def view(self, language="en"):
        answer = self.get("/view", headers={"Accept-Language": language})
        assert answer.status_code == 200, answer.text
        return answer.json()

    def send(self, command, key=None):
        return self.post("/commands", json=command, headers={"Idempotency-Key": key} if key else None)

    def do(self, command, key=None):
        answer = self.send(command, key)
        assert answer.status_code == 200, answer.text
        return answer.json()

    @contextmanager
    def events(self, headers=None):
        """The stream's events as `(id, data)`. It is open by the time that the block begins."""
        with self.server.http.stream("GET", **self._addressed("/events", headers)) as response:
            assert response.status_code == 200, response.read()
            yield parse_events(response.iter_lines())


def parse_events(lines):
    event_id = None
    for line in lines:
        if line.startswith("id: "):
            event_id = line[4:]
        elif line.startswith("data: "):
            yield event_id, json.loads(line[6:])


def random_command(view, rng):
    """An answer if one is due, most of the time; or else an offer, each type as likely as another."""
    answers = [option["command"] for prompt in view["prompts"] for option in prompt["options"]]
    if answers and (rng.random() < 0.85 or not view["offers"]):
        return rng.choice(answers)
    offers = [offer["command"] for offer in view["offers"]]
    # A scene has to last a while, or play never gets deep into one.
    offers = [c for c in offers if c["type"] != "next-scene" or rng.random() < 0.05] or offers
    return pick_by_kind(sorted(offers, key=itemgetter("type")), itemgetter("type"), rng)
