"""The simulator: its cost against the first release and a bare loop, its gain from a core, and its memory.

`python -m benchmarks.simulator [release] [cost] [cores] [growth] [memory]` runs the parts named, or all.

release CPU time for a fight of each game's sample, here and in 5cd2d37, which plays its own sample on its own
        source. Two new processes play the same 1,000 fights in turns, a few at a time. No fight is played
        twice, since that would flatter what is cached. It stops unless both count the same winners, rounds,
        falls and spending. The target is 4 times faster.
cost    CPU time for a fight of Torg's sample in one process, against a bare loop in plain Python in which the
        same sides, with the same numbers and targets, only attack and count damage. It has no cards,
        Possibilities, soak or conditions, so its fights differ in length, and the ratio for each attack is
        given too. The target is at most 28 times.
cores   Wall time with one job and with two, starting the processes included. The target is 1.8 times.
growth  The peak resident size of one process as it plays 2,000 fights of each game. It should level off.
        This part runs on Linux.
memory  The peak resident size of the parent and of its largest worker, at 10,000 fights and at 100,000, each
        in a new process. It should be flat. This part takes minutes, and runs on Linux, where a worker starts
        with the peak of its parent.
"""

import os
import random
import re
import resource
import subprocess
import sys
import time
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from subprocess import PIPE
from unittest import mock

from benchmarks.side_by_side import HERE, unpacked
from benchmarks.timing import best_seconds
from stolik.analysis.simulator import main_fight, simulate
from stolik.analysis.simulator.fights import play_fights
from stolik.analysis.simulator.harm import WATCHED_ONE_IN
from stolik.analysis.simulator.setup import lean
from stolik.core.actions.dice import Chance
from stolik.core.engine import apply
from stolik.core.game import load_game
from stolik.core.model.seats import GM_SEAT
from stolik.games.torg import game
from stolik.games.torg.abilities.around_tests import prepared
from stolik.games.torg.abilities.numbers import shock_limit_of
from stolik.games.torg.abilities.on_hits import Cause, reckon
from stolik.games.torg.abilities.on_tests import tags_of
from stolik.games.torg.characters.character import Character
from stolik.games.torg.combat.action_roll import ActionRoll
from stolik.games.torg.combat.actions import Attack
from stolik.games.torg.combat.attacks import attacks_of
from stolik.games.torg.combat.damage_table import harm_of
from stolik.games.torg.records import zone_of
from stolik.games.torg.skill_tests.charts import bonus

FIRST_RELEASE = "5cd2d37"
GAMES = ("drd2", "torg", "vazhno")
# A batch has its share of the fights that are watched for harm.
BATCHES, BATCH = 1000 // WATCHED_ONE_IN, WATCHED_ONE_IN
# So that a batch of either kind takes about as long, and meets as much noise.
BARE_REPEATS = 60


@dataclass
class Fighter:
    name: str
    blows: dict[str, tuple[int, int]]
    """For each target: skill less defense, and damage less Toughness."""
    shock_limit: int
    wound_limit: int
    shock: int = 0
    wounds: int = 0


def bare_sides(fight):
    """The heroes, and the foes with the weakest first, as the real engine reckons their numbers."""
    state = fight.state
    for command in fight.opening:
        state = apply(game, state, GM_SEAT, command, Chance(1)).state
    zone, everyone = zone_of(state), state.present(Character)

    def blow(actor, target):
        attack = Attack(actor=actor.id, using=attacks_of(actor, zone)[0][0], targets=(target.id,))
        (part,) = prepared(state, attack.test(state))[0].parts
        cause = Cause(attacker=actor.id, tags=tuple(tags_of(part)), using=part.basis.using)
        hit = reckon(state, cause, target, part.piercing, part.strike)
        return part.value - part.difficulty(state), part.damage + hit.folded - hit.toughness

    def fighter(one):
        blows = {other.id: blow(one, other) for other in everyone if other.playable != one.playable}
        return Fighter(one.id, blows, shock_limit_of(state, one), one.wound_limit)

    foes = sorted((one for one in everyone if not one.playable), key=lambda foe: foe.wound_limit)
    return [fighter(one) for one in everyone if one.playable], [fighter(one) for one in foes]


def bare_attack(rng, attacker, target):
    edge, excess = attacker.blows[target.name]
    die = face = rng.randint(1, 20)
    while face in (10, 20):
        face = rng.randint(1, 20)
        die += face
    margin = edge + bonus(die) - attacker.wounds
    if die == 1 or margin < 0:
        return
    for _ in range(min(2, margin // 5)):
        while (face := rng.randint(1, 6)) == 6:
            excess += 5
        excess += face
    wounds, shock = harm_of(excess)
    target.wounds += wounds
    target.shock += shock


def bare_fight(rng, sides):
    """Returns how many attacks it took."""
    heroes, foes = ([Fighter(f.name, f.blows, f.shock_limit, f.wound_limit) for f in side] for side in sides)
    attacks = 0
    while heroes and foes:
        for acting, others in ((heroes, foes), (foes, heroes)):
            for attacker in acting:
                if others:
                    attacks += 1
                    target = others[0 if acting is heroes else attacks % len(others)]
                    bare_attack(rng, attacker, target)
                    if target.wounds > target.wound_limit or target.shock > target.shock_limit:
                        others[:] = [one for one in others if one is not target]
    return attacks


def cost():
    fight = lean(main_fight(game))
    sides = bare_sides(fight)

    def real(batch):
        play_fights(fight, batch, range(BATCH))

    def bare(batch):
        rng = random.Random(batch)
        return sum(bare_fight(rng, sides) for _ in range(BATCH * BARE_REPEATS)) / BARE_REPEATS

    batches, fights = range(BATCHES), BATCHES * BATCH
    times = [best_seconds(partial(real, batch), partial(bare, batch), repeats=1) for batch in batches]
    with mock.patch.object(ActionRoll, "begin", autospec=True, side_effect=ActionRoll.begin) as begun:
        list(map(real, batches))
    attacks, bare_attacks = begun.call_count / fights, sum(map(bare, batches)) / fights
    ours, theirs = (sum(column) / fights for column in zip(*times, strict=True))
    theirs /= BARE_REPEATS
    print(f"engine     {ours * 1e6:6.0f} µs a fight, of {attacks:.1f} attacks")
    print(f"bare loop  {theirs * 1e6:6.0f} µs a fight, of {bare_attacks:.1f} attacks")
    print(
        f"{ours / theirs:.0f} times for a fight, {ours / theirs * bare_attacks / attacks:.0f} for an attack"
    )


PLAYER = """
import sys, time
from stolik.analysis.simulator import main_fight
from stolik.core.game import load_game
fight = main_fight(load_game("{game}"))
{as_a_worker}
for seed in sys.stdin:
    started = time.process_time()
    counts = play_fights(fight, int(seed), range({fights}))
    ends = sorted(each for each in counts.items() if each[0][0] != "harm")
    print(time.process_time() - started, ends, flush=True)
"""
THEN = "from stolik.analysis.simulator.fighting import play_fights"
NOW = """
from stolik.analysis.simulator.fights import play_fights
from stolik.analysis.simulator.setup import lean
fight = lean(fight)
"""


def start_player(tree, as_a_worker, game_id):
    code = PLAYER.format(as_a_worker=as_a_worker, game=game_id, fights=BATCH)
    env = os.environ | {"PYTHONPATH": str(tree / "src")}
    return subprocess.Popen([sys.executable, "-c", code], stdin=PIPE, stdout=PIPE, text=True, env=env)


def seconds_of(players, seed):
    told = []
    for player in players:
        print(seed, file=player.stdin, flush=True)
        told.append(player.stdout.readline().split(" ", 1))
    seconds, ends = zip(*told, strict=True)
    assert len(set(ends)) == 1, f"the fights differ: {ends}"
    return map(float, seconds)


def against_release(folder, game_id):
    with start_player(folder, THEN, game_id) as old, start_player(HERE, NOW, game_id) as new:
        times = [seconds_of((old, new), seed) for seed in range(BATCHES)]
    then, now = (sum(column) / BATCHES / BATCH * 1000 for column in zip(*times, strict=True))
    print(f"{game_id:7} {now:5.2f} ms a fight, against {then:5.2f} ms: {then / now:.2f} times faster")


def release():
    with unpacked(FIRST_RELEASE) as folder:
        for game_id in GAMES:
            against_release(folder, game_id)


def cores():
    fight, seconds, results = main_fight(game), [], []
    for jobs in (1, 2):
        started = time.perf_counter()
        results.append(simulate(fight, 5000, seed=1, jobs=jobs))
        seconds.append(time.perf_counter() - started)
    assert results[0] == results[1]
    print(f"{seconds[0]:.1f} s on one core, {seconds[1]:.1f} s on two: {seconds[0] / seconds[1]:.2f} times")


def print_growth(game_id):
    fight, peaks = main_fight(load_game(game_id)), []
    for first in range(0, 2000, 500):
        play_fights(fight, 1, range(first, first + 500))
        # Unlike `ru_maxrss`, this does not start at the peak of the parent.
        peak = re.search(r"VmHWM:\s*(\d+) kB", Path("/proc/self/status").read_text())[1]
        peaks.append(f"{int(peak) / 1024:.1f}")
    print(f"{game_id:7} {', '.join(peaks)} MB, after each 500 fights", flush=True)


def growth():
    for game_id in GAMES:
        code = f"from benchmarks.simulator import print_growth; print_growth('{game_id}')"
        subprocess.run([sys.executable, "-c", code], check=True)


def print_peaks(fights):
    simulate(main_fight(game), fights, seed=1, jobs=2)
    own, worker = (
        resource.getrusage(who).ru_maxrss for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN)
    )
    print(f"{fights:7,} fights: {own / 1024:.1f} MB in the parent, {worker / 1024:.1f} MB in a worker")


def memory():
    for fights in (10_000, 100_000):
        code = f"from benchmarks.simulator import print_peaks; print_peaks({fights})"
        subprocess.run([sys.executable, "-c", code], check=True)


if __name__ == "__main__":
    parts = {part.__name__: part for part in (release, cost, cores, growth, memory)}
    for name in sys.argv[1:] or parts:
        parts[name]()
