import subprocess
import sys
from pathlib import Path

BOT = Path(__file__).parents[2] / "examples" / "bot.py"


def test_the_example_bot_takes_a_seat_and_moves(server, game):
    gm = server.new_table(game)
    subprocess.run([sys.executable, BOT, gm.links["join_url"], "1"], timeout=60, check=True)
    view = gm.view()
    bot = view["table"]["seats"][1]
    assert bot["name"] == "Bot"
    assert (view["log"][-1]["kind"], view["log"][-1]["seat"]) == ("action", bot["id"])
