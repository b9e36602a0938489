"""A phone's first load, in bytes. The target is 150 kB, and 400 kB with a backdrop and five portraits.

Chromium with an empty cache opens the invitation, joins, and waits until its seat is live. Counted is all
that it receives meanwhile, with headers, as its own network log reports it: both doors, the page, styles,
scripts, icons, the stream so far and the odds. It is done in Russian, whose text is the longest in UTF-8.

The pictures are made-up photographs with detail at every scale: a backdrop of 4000×2250 and portraits of
1500×2000. The phone then reloads, and what it receives for pictures, styles and scripts is counted again.
"""

from benchmarks.harness import stolik_server
from stolik.core.game import game_ids
from tests import photographs
from tests.browser.fixtures import Evening, chromium
from tests.server import Client


def add_pictures(gm: Client, backdrop: bytes, portraits: list[bytes]) -> None:
    def stored(picture: bytes) -> str:
        return str(gm.post("/pictures", content=picture).json()["id"])

    gm.do({"type": "core-set-backdrop", "picture": stored(backdrop)})
    heroes = [piece for piece in gm.view()["game"]["scene"]["pieces"] if piece["playable"]]
    for hero, portrait in zip(heroes[: len(portraits)], portraits, strict=True):
        gm.do({"type": "core-set-portrait", "piece": hero["id"], "picture": stored(portrait)})
        if hero is not heroes[0]:
            gm.do({"type": "sit-out", "actor": hero["id"], "away": False})


def first_load(evening: Evening, gm: Client) -> str:
    link = gm.links["join_url"]
    phone = evening.open("/healthz", language="ru")
    network = phone.page.context.new_cdp_session(phone.page)
    received: dict[str, int] = {}
    addresses: dict[str, str] = {}

    def add(request: str, size: int) -> None:
        received[request] = received.get(request, 0) + size

    def sizes(*marks: str) -> list[int]:
        return [size for key, size in received.items() if any(mark in addresses[key] for mark in marks)]

    network.on("Network.requestWillBeSent", lambda e: addresses.update({e["requestId"]: e["request"]["url"]}))
    # A stream never finishes, so its parts are added up; for all else the final figure takes their place.
    network.on("Network.responseReceived", lambda e: add(e["requestId"], e["response"]["encodedDataLength"]))
    network.on("Network.dataReceived", lambda e: add(e["requestId"], e["encodedDataLength"]))
    network.on("Network.loadingFinished", lambda e: received.update({e["requestId"]: e["encodedDataLength"]}))
    network.send("Network.enable")
    phone.page.goto(phone.page.url.replace("/healthz", link[link.index("/join/") :]))
    phone.page.locator("[name=name]").fill("Аня")
    phone.page.keyboard.press("Enter")
    phone.wait_until_live().page.wait_for_timeout(1500)
    phone.page.evaluate("Promise.all([...document.images].map((image) => image.decode()))")
    pictures = sizes("/pictures/")
    first = f"{sum(received.values()) / 1000:6.1f} kB ({len(pictures)} pictures: {sum(pictures) / 1000:.1f})"
    received.clear()
    phone.reload().page.wait_for_timeout(1500)
    again = sum(sizes("/pictures/", "/static/"))
    evening.close()
    return f"{first}; a reload {sum(received.values()) / 1000:.1f} kB, {again} bytes of it had before"


def main() -> None:
    backdrop = photographs.landscape(1, 4000, 2250)
    portraits = [photographs.face(seed, 1500, 2000) for seed in range(5)]
    with stolik_server() as server, chromium() as browser:
        evening = Evening(browser, server)
        for game in game_ids():
            plain, pictured = evening.table(game).gm, evening.table(game).gm
            add_pictures(pictured, backdrop, portraits)
            for gm in (plain, pictured):
                print(f"{game:8} {first_load(evening, gm)}")


if __name__ == "__main__":
    main()
