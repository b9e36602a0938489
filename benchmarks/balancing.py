"""Clever tactics and balancing, against plain fights of each game's sample in the same process.

`python -m benchmarks.balancing [clever] [balance] [first] [GAME…]` runs the parts and games named, or all.

clever  CPU time for 200 fights with each tactics, in turns of 20. Nothing is warm at the start, so the exact
        odds are counted. The target is at most 5 times the cost of plain, with at least as many wins.
balance CPU time of all that `--balance` does, against that of the 1,000 plain fights which it begins with.
        The target is at most 5 times. The first suggestion then plays 1,000 fights with another seed.
first   Wall time until the desk has a figure, against the time until a worker has played its first fights.
        The target is a second, with the quarter of a second that a page waits between its looks.
"""

import sys
import time

from stolik.analysis.simulator import main_fight
from stolik.analysis.simulator.comparing import DeskSimulations
from stolik.analysis.simulator.fights import play_fights
from stolik.analysis.simulator.study import Study, plan_for
from stolik.analysis.simulator.workers import Batch
from stolik.core.game import load_game
from stolik.i18n import say

WANTED = {"drd2": 70, "torg": 70, "vazhno": 40}
"""The sample of ВАЖНО! is at 70 already."""


def clever(game_id):
    fight, seconds, won = main_fight(load_game(game_id)), [0, 0], [0, 0]
    for start in range(0, 200, 20):
        for is_clever in (False, True):
            started = time.process_time()
            counts = play_fights(fight, 1, range(start, start + 20), clever=is_clever)
            seconds[is_clever] += time.process_time() - started
            won[is_clever] += counts["winner", "party", 0]
    print(
        f"{game_id:7} clever: {seconds[1] / seconds[0]:.2f} times; wins {won[1] / 2}% against {won[0] / 2}%"
    )


def balance(game_id):
    fight, plain = main_fight(load_game(game_id)), 0

    def play(batches):
        nonlocal plain
        for batch in batches:
            started = time.process_time()
            counts = batch.play(fight)
            plain += (time.process_time() - started) * (batch.numbers.stop <= 1000 and not batch.change)
            yield batch, counts

    started = time.process_time()
    found = Study(fight, plan_for(fight, 1000, 1, "plain", WANTED[game_id]), play, lambda _: None).run()
    ratio, first = (time.process_time() - started) / plain, found.suggestions[0]
    again = Batch(2, range(1000), False, first.command).play(fight)["winner", "party", 0] / 1000
    print(
        f"{game_id:7} {found.win.estimate:.0%} to {found.wanted:.0%}: {ratio:.2f} times; {again:.1%} afresh"
    )
    for each in found.suggestions:
        print(f"        {each.win.estimate:.1%}", *map(say, each.changes), sep="  ")


def first(game_id):
    game, simulations, seconds = load_game(game_id), DeskSimulations(jobs=1), []
    fight, started = main_fight(game), time.perf_counter()
    simulations.compare("desk", fight, game_id, clever=False, balance=None)
    for has_come in (lambda run: run.so_far, lambda run: run.done):
        while not (has_come(run := simulations.progress("desk")) or run.finished):
            time.sleep(0.01)
        seconds.append(time.perf_counter() - started)
    simulations.close()
    print(f"{game_id:7} a first figure in {seconds[0]:.2f} s, and a worker's in {seconds[1]:.2f} s")


if __name__ == "__main__":
    parts = (clever, balance, first)
    for part in [each for each in parts if each.__name__ in sys.argv] or parts:
        for game_id in [each for each in WANTED if each in sys.argv] or WANTED:
            part(game_id)
