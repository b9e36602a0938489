"""A phone's first load, in bytes. The target is 150 kB.

Chromium with an empty cache opens the invitation, joins, and waits until its seat is live. Counted is all
that it receives meanwhile, with headers, as its own network log reports it: both doors, the page, styles,
scripts, icons, the stream so far and the odds. It is done in Russian, whose text is the longest in UTF-8.
"""

from benchmarks.harness import stolik_server
from stolik.core.game import game_ids
from tests.browser.fixtures import Evening, chromium


def first_load(evening: Evening, game: str) -> int:
    link = evening.table(game).gm.links["join_url"]
    phone = evening.open("/healthz", language="ru")
    network = phone.page.context.new_cdp_session(phone.page)
    received: dict[str, int] = {}

    def add(request: str, size: int) -> None:
        received[request] = received.get(request, 0) + size

    # A stream never finishes, so its parts are added up; for all else the final figure takes their place.
    network.on("Network.responseReceived", lambda e: add(e["requestId"], e["response"]["encodedDataLength"]))
    network.on("Network.dataReceived", lambda e: add(e["requestId"], e["encodedDataLength"]))
    network.on("Network.loadingFinished", lambda e: received.update({e["requestId"]: e["encodedDataLength"]}))
    network.send("Network.enable")
    phone.page.goto(phone.page.url.replace("/healthz", link[link.index("/join/") :]))
    phone.page.locator("[name=name]").fill("Аня")
    phone.page.keyboard.press("Enter")
    phone.wait_until_live().page.wait_for_timeout(1500)
    return sum(received.values())


def main() -> None:
    with stolik_server() as server, chromium() as browser:
        for game in game_ids():
            print(f"{game:8} {first_load(Evening(browser, server), game) / 1000:6.1f} kB")


if __name__ == "__main__":
    main()
