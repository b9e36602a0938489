"""What a large campaign costs: `python -m benchmarks.campaign [GAME] [STORE]`.

Three servers have the game's sample: one with nothing more, one with 2,000 pages, 500 pictures and 10,000
library items, and one with a tenth of that. They take turns at the same work over HTTP. A figure is the CPU
time of the server and of its PostgreSQL, as the median of the turns; a ratio is the median of their ratios.

- command: seeded random play, with the streams of a desk and four phones open.
- desk: the page and the first event of its stream. "cold" is the same with the table not in memory.
- search: the index is up to date. "first" makes it, and "after a command" has one entry to catch up on.
"""

import io
import itertools
import random
import re
import signal
import statistics
import sys
import tempfile
import threading
import time
from contextlib import ExitStack, closing, suppress
from pathlib import Path

import httpx
from PIL import Image

from benchmarks.harness import PLAYERS, cpu_seconds, cpu_seconds_of
from stolik.core.actions.dice import Chance
from stolik.core.game import game_ids
from stolik.pictures.reader import PictureReader
from stolik.table.service import Tables
from tests.server import Client, random_command
from tests.storage.cluster import Cluster
from tests.storage.places import Place

PAGES, PICTURES, ITEMS = 2000, 500, 10_000
WORDS_ON_A_PAGE = 200
TURNS = 9

# A signal makes it forget its tables, as five minutes with no request would.
_SERVE = """
import functools, signal, stolik.cli, stolik.table.cache as cache, stolik.table.service as service
service.Chance = functools.partial(service.Chance, 1)
def remembered(*args, make=cache.TableCache):
    tables = make(*args)
    signal.signal(signal.SIGUSR1, lambda *_: tables.forget_idle(0, ()))
    return tables
service.TableCache = remembered
stolik.cli.main()
"""

_SYLLABLES = [
    first + second for first in "bdfgklmnprstvz" for second in ("a", "e", "i", "o", "u", "ar", "en")
]
_WORDS = [
    "the",
    "road",
    *map("".join, random.Random(1).sample(list(itertools.product(_SYLLABLES, repeat=3)), 20_000)),
]
_ZIPF = list(itertools.accumulate(1 / rank for rank in range(1, len(_WORDS) + 1)))

SOUGHT = {
    "a word on one page": "innkeeper",
    "a word on every page": "the",
    "two common words": "the road",
    "one letter": "t",
    "two kanji on every page": "街道",
    "no hit": "the nowhere",
}


def words(rng, count):
    return " ".join(rng.choices(_WORDS, cum_weights=_ZIPF, k=count))


def write_notebook(tables, gm, share, reader):
    rng = random.Random(2)
    for number in range(int(PAGES * share)):
        text = f"{words(rng, WORDS_ON_A_PAGE)} 北の街道を行く{' innkeeper' * (number == 7)}"
        page = {"title": f"{words(rng, 2)} {number}", "text": text, "tags": [f"tag{number % 12}"]}
        if number < PICTURES * share:
            Image.frombytes("RGB", (32, 32), rng.randbytes(3072)).save(file := io.BytesIO(), "PNG")
            file.seek(0)
            tables.seated(*gm).blobs.bring_picture(picture := reader.read(file).blob)
            page["picture"] = picture.id
        tables.send(*gm, {"type": "core-write-page", "to": ("gm", "all")[number % 2], **page})


class Campaign:
    def __init__(self, stack, game, store, share):
        self.cluster = stack.enter_context(Cluster()) if store == "postgres" else None
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        with closing(Place(folder, self.cluster and self.cluster.new_database())) as place:
            tables = Tables(place.open(), chance=Chance(0))
            opened = tables.create(game, "A campaign", "sample")
            with PictureReader() as reader:
                write_notebook(tables, (opened.id, opened.gm_token), share, reader)
        self.server = stack.enter_context(place.server(command=("-c", _SERVE, "serve")))
        self.gm = Client(self.server, opened.id, opened.gm_token)
        self.gm.links = {"invite": opened.invite}
        self.seats = [self.gm, *map(self.gm.join, PLAYERS)]
        self.browser = stack.enter_context(
            httpx.Client(base_url=self.server.url, trust_env=False, timeout=120)
        )
        self.pages = [
            self.browser.post(f"/t/{opened.id}", json={"secret": s.token}).json()["url"] for s in self.seats
        ]
        self.game = game
        if share:
            rng = random.Random(3)
            names = (
                f"{words(rng, 2)} the {'innkeeper' if n == 7 else n}\n" for n in range(int(ITEMS * share))
            )
            body = "Name\n" + "".join(names)
            self.server.host.post(
                "/library", params={"game": game, "name": "a.csv"}, content=body
            ).raise_for_status()

    def _cpu(self):
        if not self.cluster:
            return {0: cpu_seconds(self.server)}
        pid, spent = self.cluster.process.pid, {0: cpu_seconds(self.server)}
        for child in Path(f"/proc/{pid}/task/{pid}/children").read_text().split():
            with suppress(OSError):
                if b" stolik club" in Path(f"/proc/{child}/cmdline").read_bytes():
                    spent[child] = cpu_seconds_of(int(child))
        return spent

    def cost(self, work, times=1):
        before = self._cpu()
        for _ in range(times):
            work(self)
        return sum(spent - before.get(pid, 0) for pid, spent in self._cpu().items()) / times

    def stream(self, page, **query):
        html = self.browser.get(page, params=query).raise_for_status().text
        query |= {
            "drawn": re.search('data-drawn="([^"]*)"', html)[1],
            "have": ".".join(re.findall('data-digest="(\\w*)"', html)),
        }
        return self.browser.stream("GET", f"{page}/stream", params=query)

    def open_desk(self, **query):
        with self.stream(self.pages[0], **query) as events:
            next(line for line in events.iter_lines() if line.startswith("data:"))

    def forget(self):
        time.sleep(0.05)
        self.server.process.send_signal(signal.SIGUSR1)
        time.sleep(0.05)

    def follow(self, stack):
        """Gives each page's latest version."""
        versions = {}

        def read(page, events):
            with suppress(httpx.HTTPError, httpx.StreamError, OSError):
                for line in events.iter_lines():
                    if line.startswith("id:"):
                        versions[page] = line

        for page in self.pages:
            threading.Thread(
                target=read, args=(page, stack.enter_context(self.stream(page))), daemon=True
            ).start()
        return versions

    def search(self, typed, seat=0):
        self.seats[seat].get("/search", params={"q": typed}).raise_for_status()

    def search_library(self, typed):
        self.server.host.get("/library", params={"game": self.game, "search": typed}).raise_for_status()


def report(name, costs):
    base, large = (statistics.median(each) * 1000 for each in zip(*costs, strict=True))
    ratio = statistics.median(second / first for first, second in costs)
    print(f"  {name:44}{base:9.2f} ms {large:9.2f} ms {ratio:6.2f} times", flush=True)


def compare(name, pair, work, times=5, before=lambda campaign: None, turns=TURNS):
    def turn(campaign):
        before(campaign)
        return campaign.cost(work, times)

    report(name, [[turn(campaign) for campaign in pair] for _ in range(turns + 1)][1:])


def play(pair):
    """Each server has the same seed, so the commands that one offers suit the other."""
    rng, costs = random.Random(4), []
    with ExitStack() as stack:
        desks = {campaign: campaign.follow(stack) for campaign in pair}

        def send(campaign, command):
            versions, desk = desks[campaign], campaign.pages[0]
            before, deadline = versions.get(desk), time.monotonic() + 5
            campaign.gm.do(command, key=str(rng.random()))
            while versions.get(desk) == before and time.monotonic() < deadline:
                time.sleep(0.002)
            time.sleep(0.03)  # For the phones' updates.

        for _ in range(TURNS * 10):
            # Both are asked, since a view warms what the command needs.
            view, _ = [campaign.gm.view() for campaign in pair]
            command = random_command(view, rng)
            costs.append(
                [campaign.cost(lambda each, command=command: send(each, command)) for campaign in pair]
            )
    report(
        "a command (the mean of ten)",
        [[sum(c) / 10 for c in zip(*costs[at : at + 10], strict=True)] for at in range(0, len(costs), 10)],
    )


def measure(game, store):
    with ExitStack() as stack:
        none, tenth, large = (Campaign(stack, game, store, share) for share in (0, 0.1, 1))
        print(
            f"{game} on {store}: with none, and with {PAGES:,} pages, {PICTURES} pictures and {ITEMS:,} items"
        )
        play(pair := (none, large))
        compare("opening the desk", pair, Campaign.open_desk)
        compare("opening the desk, cold", pair, Campaign.open_desk, 1, Campaign.forget, 3 * TURNS)
        for tab in ("prep", "notebook"):
            compare(
                f"opening the desk on its {tab} tab", pair, lambda each, tab=tab: each.open_desk(tab=tab), 15
            )
        print("with a tenth of that, and with all")
        pair = (tenth, large)
        for name, work in (("table", Campaign.search), ("library", Campaign.search_library)):
            report(
                f"{name}: the first search",
                [[each.cost(lambda it, work=work: work(it, "road")) for each in pair]],
            )
            for what, typed in SOUGHT.items():
                compare(f"{name}: {what}", pair, lambda each, work=work, typed=typed: work(each, typed))
        compare("table: a player, two common words", pair, lambda each: each.search("the road", 1))
        compare(
            "table: after a command",
            pair,
            lambda each: each.search("road"),
            1,
            lambda each: each.gm.do({"type": "say", "text": "On the road"}),
        )


if __name__ == "__main__":
    for game_id in sys.argv[1:2] or game_ids():
        for name in sys.argv[2:] or ("sqlite", "postgres"):
            measure(game_id, name)
