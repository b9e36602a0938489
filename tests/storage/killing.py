"""Kill a server at random while clients play and retry, and then audit what it kept."""

import base64
import random
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import cycle

import httpx
import msgspec

from stolik.core.formats.codec import record_kinds, to_record
from stolik.core.game import game_ids, load_game
from tests.pictures.files import noise, saved, stored, zipped
from tests.server import random_command

_PATIENCE_SECONDS = 120
_ADVENTURE = """[pack]
format = 1
game = "{game}"
title = "{title}"

[[scene]]
title = "{title}"
core_backdrop = "backdrop.webp"
"""


class Group:
    """One table's players. They send one command at a time, so they know what its journal must hold."""

    def __init__(self, server, game, seed):
        self.game, self.host, self.gm = game, server.host, server.new_table(game)
        self.seats = [self.gm, self.gm.join("Anna"), self.gm.join("Boris")]
        self.rng = random.Random(seed)
        self.start = self.gm.get("/export").json()
        self.acknowledged = []
        self.tally = Counter()
        self.texts, self.pictures, self.adventures = set(), {}, {}
        self.host.request("PUT", f"/tables/{self.gm.table}/library/access", json={"whole": True})
        chores = [self.write_page, self.stock_library, self.write_page_with_picture]
        self.chores = cycle(chores[(first := game_ids().index(game) % 3) :] + chores[:first])
        self.turns = 0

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

    def _answer(self, request, status=200):
        answer, retried = self._insist(request)
        assert answer.status_code == status, answer.text
        self.tally.update(retried=retried)
        return answer

    def _send(self, seat, command):
        key = f"key-{len(self.acknowledged)}"
        self.acknowledged.append((seat, command, key, self._answer(lambda: seat.send(command, key)).json()))
        self.tally.update(commands=1)

    def write_page(self, seat=None, **more):
        text = f"Трактир, krčma, 酒場 {self.turns}. " * 200 + "The end."
        self._send(seat or self.gm, {"type": "core-write-page", "title": "Inn", "text": text, **more})
        self.texts.add(text)
        self.tally.update(pages=1)

    def write_page_with_picture(self):
        seat, file = self.rng.choice(self.seats), saved(noise(seed=self.turns))
        picture = self._answer(lambda: seat.post("/pictures", content=file), 201).json()["id"]
        self.pictures[picture] = self._answer(lambda: seat.get(f"/pictures/{picture}")).content
        self.write_page(seat, picture=picture)
        self.tally.update(pictures=1)

    def stock_library(self):
        title, picture = f"Adventure {self.turns}", stored(self.turns)
        text = _ADVENTURE.format(game=self.game, title=title)
        file = zipped({"pack.toml": text, "backdrop.webp": picture.data})
        for item in self._answer(lambda: self.host.post("/library", content=file)).json()["items"]:
            self.adventures[item["id"]] = picture
        self.tally.update(adventures=1)

    def keep_counts(self):
        """A search writes to the index, so a kill may cut that short too."""
        clocks = self._answer(lambda: self.gm.get("/view")).json()["game"]["clocks"]
        tick = clocks and {"type": "core-tick-clock", "clock": clocks[0]["id"], "by": 1}
        self._send(self.gm, tick or {"type": "core-set-clock", "name": "Days", "size": 0})
        self._send(self.rng.choice(self.seats), {"type": "core-move-money", "amount": self.turns})
        self._answer(lambda: self.gm.get("/search?q=krcma"))
        self._answer(lambda: self.host.get("/library?search=adventure"))

    def turn(self):
        self.turns += 1
        if self.turns % 8 == 1:
            next(self.chores)()
            self.keep_counts()
            return
        seat = self.rng.choice(self.seats)
        view = self._insist(lambda: seat.get("/view"))[0].json()
        luck = self.rng.random()
        if luck < 0.1 or not (view["offers"] or view["prompts"]):
            command = {"type": "say", "text": f"Turn {self.turns}"}
        elif (
            luck < 0.3
            and seat is self.gm
            and any(i["kind"] == "action" and not i["undone"] for i in view["log"])
        ):
            command = {"type": "undo"}
        else:
            command = random_command(view, self.rng)
        self._send(seat, command)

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
        assert {each["data"] for each in end.get("texts", ())} == self.texts | {
            each["data"] for each in self.start.get("texts", ())
        }
        assert {
            each["id"]: base64.b64decode(each["data"]) for each in end.get("pictures", ())
        } == self.pictures
        self._audit_search({record["id"] for record in end["state"] if record.get("title") == "Inn"})
        self._audit_library()

    def _listed(self, client, path, what, **asked):
        listed, before = [], "0"
        while before:
            page = self._answer(partial(client.get, path, params=asked | {"before": before})).json()
            listed, before = listed + [each["id"] for each in page[what]], page["before"]
        return sorted(listed)

    def _audit_search(self, pages):
        assert self._listed(self.gm, "/notebook", "pages", search="krcma 酒場") == sorted(pages)

    def _audit_library(self):
        """It holds what was acknowledged, once each, and every item still has its picture."""
        for search in ("", "adventure"):
            listed = self._listed(self.host, "/library", "items", game=self.game, search=search)
            assert listed == sorted(self.adventures)
        for item, picture in self.adventures.items():
            self._answer(partial(self.gm.post, "/library", json={"type": "copy-item", "item": item}))
            assert self._answer(partial(self.gm.get, f"/pictures/{picture.id}")).content == picture.data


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
