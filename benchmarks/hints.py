"""All the hints on one open roll, against a command without hints. The target is at most 2 times, warm.

Seeded random play of each sample is searched for commands that leave a roll open with odds on its buttons.
The baseline is that command alone, in memory: no request, store, view or page. Against it stands the
forecast and the hint of every button on the roll, as the GM sees it, who sees them all. Cold is with every
cache of odds emptied first, for each roll. Each figure is the least CPU time of several runs.
"""

import random
import statistics
import sys
from functools import partial
from itertools import islice

from benchmarks.timing import best_seconds
from stolik.analysis import hint
from stolik.analysis.exact import known_steps
from stolik.core import GM_SEAT
from stolik.core.actions.dice import Chance
from stolik.core.game import game_ids, load_game
from stolik.core.play import play
from stolik.testing import Sandbox
from stolik.testing.players import sensible_move

ROLLS = 150
BATCH = 10


def all_hints(state, roll, options):
    return [hint(forecast) for option in options if (forecast := roll.forecast(state, option, GM_SEAT))]


def open_rolls(game):
    """Pairs of works: a command, and the hints on the roll that it opened or changed."""
    for seed in range(100):
        table, rng = Sandbox(game, seed=seed), random.Random(seed)
        for _ in range(4):
            table.join()
        for _ in range(60):
            seat, command = sensible_move(table, rng)
            before, earlier = table.state, table.rolls
            state = table.do(command, seat).state
            for roll in table.rolls:
                hints = partial(all_hints, state, roll, [o for o in roll.listed(state) if o.available(state)])
                if roll not in earlier and hints():
                    yield partial(play, game, before, seat, command, Chance("timed"), ()), hints


def batch(work):
    return lambda: [work() for _ in range(BATCH)]


def forget():
    hint.cache_clear()
    known_steps.clear()


def measure(game):
    commands, warm, cold, buttons = [], [], [], []
    for command, hints in islice(open_rolls(game), ROLLS):
        cold += best_seconds(hints, repeats=3, before=forget)
        bare, hinted = best_seconds(batch(command), batch(hints), repeats=3)
        commands.append(bare / BATCH)
        warm.append(hinted / BATCH)
        buttons.append(len(hints()))
    print(f"{game.id}: {len(commands)} rolls with {statistics.mean(buttons):.1f} hints each")
    print(f"  command {statistics.mean(commands) * 1e6:7.0f} µs")
    for title, seconds in (("warm", warm), ("cold", cold)):
        ratio = sum(seconds) / sum(commands)
        worst = max(spent / command for spent, command in zip(seconds, commands, strict=True))
        print(
            f"  {title:7} {statistics.mean(seconds) * 1e6:7.0f} µs: {ratio:5.2f} times "
            f"(the worst roll {worst:.2f} times; the slowest {max(seconds) * 1000:.2f} ms)"
        )


if __name__ == "__main__":
    for game_id in sys.argv[1:] or game_ids():
        measure(load_game(game_id))
