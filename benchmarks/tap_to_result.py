"""From a tap on one phone to the dice on another, against a bare page. The target is 3 times or less.

Two phones in Chromium sit at a game's sample. One taps a roll; the clock stops when the other has put the
roll's card into its page and laid it out. The roll is then undone, off the clock.

The bare pages use the same server and the same table, and none of Stolik's script or templates. One posts a
`say` to the JSON API; the other reads the API's event stream and writes the event into its page. The two
kinds take turns, each with only its own pair of streams open. Both pages read the machine's one clock.
Given are the medians.

Two more phones sit behind an nginx that holds every stream, and so use long polling. The target is 2 times
the stream's, which goes through no proxy. They take their turn with the other two. The fallback is the time
from the start of such a phone's first load of its seat until it is live; its target is 5 seconds.
"""

import argparse
from statistics import median

from benchmarks.harness import stolik_server
from stolik.core.game import game_ids
from tests.browser.fixtures import Device, Evening, Table, chromium
from tests.browser.play import open_a_roll
from tests.nginx import HOLDING, nginx

WARM_UP = 3
BLOCK = 10

_WATCH = """selector => {
    window.seenAt = new Promise((resolve) => new MutationObserver((_, observer) => {
        if (!document.querySelector(selector)?.getBoundingClientRect()) return;
        observer.disconnect();
        resolve(performance.timeOrigin + performance.now());
    }).observe(document.body, { childList: true, subtree: true }));
}"""

_TAP = """command => {
    const button = document.body.appendChild(document.createElement("button"));
    button.dataset.command = JSON.stringify(command);
    const at = performance.timeOrigin + performance.now();
    button.click();
    button.remove();
    return at;
}"""

_BARE_PAGE = """async ([api, token]) => {
    const headers = { Authorization: `Bearer ${token}`, "Content-Type": "application/json" };
    document.onclick = ({ target }) => {
        headers["Idempotency-Key"] = String(Math.random());
        fetch(`${api}/commands`, { method: "POST", headers, body: target.dataset.command });
    };
    const stream = await fetch(`${api}/events`, { headers });
    stream.body.pipeThrough(new TextDecoderStream()).pipeTo(new WritableStream({
        write(text) {
            if (!text.includes("data:")) return;
            document.body.appendChild(document.createElement("output")).append(text);
        },
    })).catch(() => {});
}"""


def once(sender: Device, watcher: Device, command: dict, result: str) -> float:
    watcher.page.evaluate(_WATCH, result)
    tapped = sender.page.evaluate(_TAP, command)
    return watcher.page.evaluate("seenAt") - tapped


def rolls(table: Table, phones: list[Device], command: dict) -> list[float]:
    times = []
    for _ in range(WARM_UP + BLOCK):
        times.append(once(*phones, command, ".roll"))
        phones[0].page.wait_for_timeout(150)
        table.gm.do({"type": "undo"})
        phones[1].page.locator(".roll").first.wait_for(state="detached")
        phones[0].page.wait_for_timeout(250)
    return times[WARM_UP:]


def leave(phone: Device) -> None:
    phone.page.goto(phone.page.url.partition("/t/")[0] + "/healthz")


def rolls_at(table: Table, phones: list[Device], seats: list[str], command: dict) -> list[float]:
    for phone, seat in zip(phones, seats, strict=True):
        phone.page.goto(seat)
        phone.wait_until_live()
    times = rolls(table, phones, command)
    for phone in phones:
        leave(phone)
    return times


def echoes(table: Table, phones: list[Device]) -> list[float]:
    for phone in phones:
        phone.page.evaluate(_BARE_PAGE, [f"/api/v1/tables/{table.gm.table}", phone.api.token])
    times = []
    for _ in range(WARM_UP + BLOCK):
        times.append(once(*phones, {"type": "say", "text": "echo"}, "output"))
        phones[1].page.evaluate("document.querySelector('output').remove()")
        phones[0].page.wait_for_timeout(250)
    for phone in phones:
        leave(phone)
    return times[WARM_UP:]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--blocks", type=int, default=3)
    blocks = parser.parse_args().blocks
    with stolik_server() as server, chromium() as browser, nginx(server, HOLDING) as proxy:
        evening = Evening(browser, server)
        for game in game_ids():
            table, evening.port = evening.table(game), None
            phones = [table.phone("Ann"), table.phone("Bob")]
            evening.port, far, fallback = proxy, [], 0
            for phone in phones:
                far.append(evening.open(phone.api.links["url"]).wait_until_live())
                fallback = max(fallback, far[-1].page.evaluate("performance.now()"))
            command = open_a_roll(table.gm, phones[0].api)
            table.gm.do({"type": "undo"})
            seats = [phone.page.url for phone in phones + far]
            for phone in phones + far:
                leave(phone)
            ours, polled, bare = [], [], []
            for _ in range(blocks):
                ours += rolls_at(table, phones, seats[:2], command)
                polled += rolls_at(table, far, seats[2:], command)
                bare += echoes(table, phones)
            evening.close()
            ours_ms, polled_ms, bare_ms = median(ours), median(polled), median(bare)
            print(
                f"{game:8} {ours_ms:6.1f} ms, bare {bare_ms:5.1f} ms: {ours_ms / bare_ms:.1f} times; "
                f"polling {polled_ms:6.1f} ms: {polled_ms / ours_ms:.2f} times the stream's, "
                f"after a fallback of {fallback / 1000:.1f} s"
            )


if __name__ == "__main__":
    main()
