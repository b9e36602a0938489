"""Run by scripts/check-package, with an installed Stolik: it hosts each game, with all its files."""

import re
import tempfile
from pathlib import Path

import stolik
from stolik.i18n import LANGUAGES
from tests.server import Server

CHECKOUT = Path(__file__).parent.parent / "src" / "stolik"
INSTALLED = Path(stolik.__file__).parent


def files_in(folder):
    return {f.relative_to(folder) for f in folder.rglob("*") if f.is_file() and "__pycache__" not in f.parts}


def main():
    assert INSTALLED != CHECKOUT
    assert files_in(INSTALLED) == files_in(CHECKOUT), files_in(INSTALLED) ^ files_in(CHECKOUT)
    with (
        tempfile.TemporaryDirectory() as data,
        Server(
            "--data", data, env={"STOLIK_STRICT_MESSAGES": "1"}, command=("-m", "stolik", "serve")
        ) as server,
    ):
        games = [game["id"] for game in server.host.get("/games").json()["games"]]
        assert games == ["drd2", "lantern", "torg", "vazhno"], games
        for game in games:
            gm = server.new_table(game)
            player = gm.join("Anna")
            player.do(player.view()["offers"][0]["command"])
            assert len({gm.view(language)["log"][0]["text"] for language in LANGUAGES}) == len(LANGUAGES)
            for seat in (gm, player):
                door = server.http.post(f"{server.url}/t/{gm.table}", json={"secret": seat.token})
                page = server.http.get(server.url + door.json()["url"])
                assets = re.findall(r'(?:href|src)="(/static/[^"#]+)', page.raise_for_status().text)
                assert "Anna" in page.text
                assert any(game in asset for asset in assets), assets
                for asset in set(assets):
                    server.http.get(server.url + asset).raise_for_status()
    print(f"Stolik {stolik.__version__} hosts {', '.join(games)} outside the checkout.")


if __name__ == "__main__":
    main()
