"""What one change costs with a desk and four phones open: the server's CPU, and the bytes to each page.

Five pages are open in Chromium at a game's sample, with 30 more foes in the scene, each under a name of its
own, and one of them picked on the desk. The GM changes a number of each foe and hero in turn, by one up or
down. CPU is all that the server takes, with the odds that the pages then ask for. Bytes are those of a page's
stream, for its largest change.

Three servers take turns: the first release and this checkout, both with 100 foes in the library and 30
prepared scenes, and this checkout with 1,000 and 300. Last, a Dračí doupě II hero attacks one of the foes.
Each game takes about four minutes.
"""

import argparse
import os
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path
from statistics import median

from benchmarks.harness import PLAYERS, cpu_seconds
from benchmarks.side_by_side import unpacked
from stolik.core.game import game_ids
from tests.browser.fixtures import Evening, chromium
from tests.server import Server

FOES = 30
_MAKE_A_FOE = {
    "drd2": {"type": "add-creature", "characteristic": 3},
    "torg": {"type": "add-threat", "rank": "elite"},
    "vazhno": {"type": "add-opponent", "tokens": 8},
}

_COUNT_BYTES = """
window.received = 0;
window.EventSource = class extends EventSource {
    constructor(address) {
        super(address);
        this.addEventListener("message", ({ data }) => (received += new Blob([data]).size));
    }
};
"""


class CrowdedTable:
    def __init__(self, browser, server, game, library, scenes):
        self.server, self.evening = server, Evening(browser, server)
        self.table = self.evening.table(game)
        self.gm = gm = self.table.gm
        self.players = [gm.join(name) for name in PLAYERS]
        for number in range(FOES + library):
            place = {} if number < FOES else {"scene": "library"}
            gm.do(_MAKE_A_FOE[game] | {"name": f"Foe{number}"} | place)
        for number in range(scenes):
            gm.do({"type": "prepare-scene", "title": f"Scene {number}", "text": "It rains. " * 20})
        pieces = gm.view()["game"]["scene"]["pieces"]
        self.foes = [piece for piece in pieces if piece["name"].startswith("Foe")]
        self.numbers = [_a_number_of(piece) for piece in (*self.foes, *(p for p in pieces if p["seat"]))]
        self.pages = []

    def open_pages(self):
        links = [self.gm.links["gm_url"], *(player.links["url"] for player in self.players)]
        for link in links:
            page = self.evening.open(link, **{} if self.pages else {"size": {"width": 1366, "height": 768}})
            page.wait_until_live().page.add_init_script(_COUNT_BYTES)
            page.page.goto(page.page.url + ("" if self.pages else f"?me={self.foes[0]['id']}"))
            self.pages.append(page.wait_until_live().page)

    def close_pages(self):
        self.evening.close()
        self.pages.clear()

    def cost_of(self, sender, command):
        """CPU seconds, and the bytes to each page."""
        for page in self.pages:
            page.evaluate("received = 0")
        before = cpu_seconds(self.server)
        sender.do(command)
        for page in self.pages:
            page.wait_for_function("() => received", polling=20)
        return _when_idle(self.server) - before, [page.evaluate("received") for page in self.pages]

    def change_every_number(self):
        costs = [self.cost_of(self.gm, command) for command in self.numbers]
        self.numbers = [command | {"by": -command["by"]} for command in self.numbers]
        return sum(cpu for cpu, _ in costs) / len(costs), max(max(sizes) for _, sizes in costs)


def _a_number_of(piece):
    """The first that all can see change."""
    counter = next(c for c in piece["counters"] if c["name"] in ("shock", "tokens", "sudba", "threat"))
    by = 1 if counter["value"] < counter["high"] else -1
    return {"type": "adjust", "record": piece["id"], "counter": counter["name"], "by": by}


def _when_idle(server):
    """Its CPU time, once it has taken next to none for longer than a page waits to ask for odds."""
    now = cpu_seconds(server)
    for _ in range(100):
        time.sleep(0.15)
        before, now = now, cpu_seconds(server)
        if now - before <= 0.0005:
            return now
    raise SystemExit("The server was not idle once in 15 seconds. Run this again on a quieter machine.")


def open_attack(table):
    """The bytes to the desk."""
    offers = (offer["command"] for offer in table.players[0].view()["offers"])
    hero = next(command["actor"] for command in offers if command["type"] == "act")
    attack = {"type": "act", "actor": hero, "targets": [table.foes[0]["id"]]}
    return table.cost_of(table.players[0], attack)[1][0]


def compare(browser, servers, game, rounds):
    sizes = ((100, 30), (100, 30), (1000, 300))
    tables = [CrowdedTable(browser, server, game, *size) for server, size in zip(servers, sizes, strict=True)]
    times, most, attack = [[] for _ in tables], [0] * len(tables), [0] * len(tables)
    for turn in range(rounds):
        for place, table in enumerate(tables):
            table.open_pages()
            cpu, size = table.change_every_number()
            times[place].append(cpu * 1000)
            most[place] = max(most[place], size)
            if game == "drd2" and turn == rounds - 1:
                attack[place] = open_attack(table)
            table.close_pages()
    old, new, large = map(median, times)
    print(f"{game}: {new:.1f} ms against {old:.1f}, a ratio of {new / old:.2f}")
    print(f"  at most {most[1] / 1000:.1f} kB to a page, against {most[0] / 1000:.0f}")
    print(
        f"  with ten times the preparation: {large / new:.2f} times, and {most[2] / 1000:.1f} kB", flush=True
    )
    if game == "drd2":
        print(f"  an open attack: {attack[1] / 1000:.1f} kB to the desk, against {attack[0] / 1000:.0f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("games", nargs="*", default=[game for game in game_ids() if game in _MAKE_A_FOE])
    parser.add_argument("--against", default="5cd2d37", help="the commit to compare with")
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    with ExitStack() as stack:
        old = {"PYTHONPATH": os.fspath(stack.enter_context(unpacked(options.against)) / "src")}
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        servers = [
            stack.enter_context(Server("--data", folder / str(place), env=env))
            for place, env in enumerate((old, None, None))
        ]
        browser = stack.enter_context(chromium())
        for game in options.games:
            compare(browser, servers, game, options.rounds)


if __name__ == "__main__":
    main()
