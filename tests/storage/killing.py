"""Kill a server at random while clients play and retry, and then audit what it kept."""

import random
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import httpx
import msgspec

from stolik.core.formats.codec import record_kinds, to_record
from stolik.core.game import game_ids, load_game
from tests.server import random_command

_PATIENCE_SECONDS = 120


class Group:
    """One table's players. They send one command at a time, so they know what its journal must hold."""

    def __init__(self, server, game, seed):
        self.gm = server.new_table(game)
        self.seats = [self.gm, self.gm.join("Anna"), self.gm.join("Boris")]
        self.rng = random.Random(seed)
        self.start = self.gm.get("/export").json()
        self.acknowledged = []
        self.tally = Counter()

    def _insist(self, request):
        """The answer, however many tries it takes, and whether it took more than one."""
        deadline, retried = time.monotonic() + _PATIENCE_SECONDS, False
        while time.monotonic() < deadline:
            try:
                if (answer := request()).status_code not in (429, 503):
                    return answer, retried
            except httpx.TransportError:
                pass
            retried = True
            time.sleep(0.05)
        raise TimeoutError("the server never came back")

    def turn(self):
        seat = self.rng.choice(self.seats)
        view = self._insist(lambda: seat.get("/view"))[0].json()
        luck, key = self.rng.random(), f"key-{len(self.acknowledged)}"
        if luck < 0.1 or not (view["offers"] or view["prompts"]):
            command = {"type": "say", "text": key}
        elif (
            luck < 0.3
            and seat is self.gm
            and any(i["kind"] == "action" and not i["undone"] for i in view["log"])
        ):
            command = {"type": "undo"}
        else:
            command = random_command(view, self.rng)
        answer, retried = self._insist(lambda: seat.send(command, key))
        assert answer.status_code == 200, (command, answer.text)
        self.acknowledged.append((seat, command, key, answer.json()))
        self.tally.update(commands=1, retried=retried)

    def audit(self):
        """The journal is what was acknowledged, once each and in order, and the state is its sum."""
        for seat, command, key, first in self.rng.sample(self.acknowledged, min(len(self.acknowledged), 30)):
            assert self._insist(lambda s=seat, c=command, k=key: s.send(c, k))[0].json() == first
        end = self._insist(lambda: self.gm.get("/export"))[0].json()
        played = end["journal"][len(self.start["journal"]) :]
        sent = [entry["id"] for entry in played if not _fits_foes(entry)]
        assert sent == [answer["id"] for *_, answer in self.acknowledged]
        game = load_game(end["table"]["game"])
        assert replayed(game, self.start["state"], played) == replayed(game, end["state"], [])


def _fits_foes(entry):
    """The table's own entry, stored with a command that changed the party's size."""
    fields = {effect[2] for effect in entry.get("effects", ()) if effect[0] == "set"}
    return entry["kind"] == "seat" and "command" not in entry and bool(fields & {"heroes", "applied"})


def replayed(game, state, entries):
    """Effects applied to plain records, as docs/storage.md describes them."""
    defaults = {
        kind.__struct_config__.tag: {field.name: field.default for field in msgspec.structs.fields(kind)}
        for kind in record_kinds(game)
    }
    records = {record["id"]: dict(record) for record in state}
    for entry in entries:
        for kind, key, *details in entry.get("effects", ()):
            match kind, details:
                case "add", [field, amount]:
                    record = records[key]
                    record[field] = record.get(field, defaults[record["record"]][field]) + amount
                case "set", [field, _, after]:
                    records[key][field] = after
                case "put", [_, after]:
                    records[key] = dict(after)
                case "drop", _:
                    del records[key]
    # As the game's own records, because one may leave out the fields that are at their defaults.
    return {key: to_record(game, record) for key, record in records.items()}


def play_through_kills(server, kills, seed, cluster=None):
    """With a `cluster`, PostgreSQL itself crashes too, at every tenth kill. Returns the tallies."""
    rng, stop = random.Random(seed), threading.Event()
    groups = [Group(server, game, f"{seed} {game}") for game in game_ids()]

    def play(group):
        while not stop.is_set():
            group.turn()

    def commands():
        return sum(len(group.acknowledged) for group in groups)

    with ThreadPoolExecutor(len(groups)) as pool:
        playing = [pool.submit(play, group) for group in groups]
        try:
            for kill in range(1, kills + 1):
                goal = commands() + rng.randint(5, 40)
                while commands() < goal and not any(each.done() for each in playing):
                    time.sleep(0.002)
                time.sleep(rng.random() * 0.02)
                if crash := cluster and kill % 10 == 0:
                    cluster.crash()
                server.kill()
                if crash:
                    cluster.start()
                server.start()
                if any(each.done() for each in playing):
                    break
        finally:
            stop.set()
        for each in playing:
            each.result()
    for group in groups:
        group.audit()
    return sum((group.tally for group in groups), Counter())
