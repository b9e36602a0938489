"""Play fights, and count how they end."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

from stolik.analysis.exact import distribution
from stolik.analysis.simulator.harm import WATCHED_ONE_IN, HarmWatch
from stolik.analysis.simulator.setup import Fight
from stolik.core import GM_SEAT, Forecast, Refusal, State, StolikError, Tactics, msg
from stolik.core.actions.dice import CountingChance
from stolik.core.engine import apply
from stolik.core.scratch import Scratch

CUT_OFF = 50
"""A fight that nobody has won after this many rounds is counted as cut off."""

# Far more than the largest round needs: reaching it means that the tactics go in a circle.
_MOST_MOVES_IN_A_ROUND = 5000

Counts = Counter[tuple[str, str, int]]
"""How many fights had each `(measure, key, value)`. It grows with their variety, not their number."""


@lru_cache(maxsize=4096)
def exact_odds(forecast: Forecast) -> Mapping[Any, float]:
    odds = distribution(forecast.step, *forecast.args)
    return {result: count / odds.denominator for result, count in odds.counts.items()}


def has_clever_tactics(tactics: Tactics) -> bool:
    return tactics.clever(exact_odds) is not None


def play_fights(fight: Fight, seed: int, numbers: Iterable[int], *, clever: bool = False) -> Counts:
    """Each fight's chance comes from the seed and its own number, so it is the same whoever plays it."""
    counts: Counts = Counter()
    for number in numbers:
        tactics = (fight.tactics.clever(exact_odds) if clever else None) or fight.tactics
        chance = CountingChance(f"{seed} {number}")
        start = fight.state
        try:
            for command in fight.opening:
                start = apply(fight.game, start, GM_SEAT, command, chance, quiet=True).state
            watch = HarmWatch(fight, start) if fight.opponents and not number % WATCHED_ONE_IN else None
            end, winner, rounds = _fight_out(tactics, Scratch(fight.game, start, chance), watch)
        except StolikError as error:
            raise Refusal(msg("error-tactics-stuck", reason=error.message)) from error
        down = tactics.down(end)
        counts.update([("winner", winner, 0), ("rounds", "", rounds), ("casualties", "", len(down))])
        counts.update([("down", hero, 0) for hero in down])
        spent = tactics.spent(start, end)
        counts.update([("spent", resource, spent.get(resource, 0)) for resource in tactics.resources])
        if watch:
            counts.update({("harm", foe, 0): harm for foe, harm in watch.done.items()})
    return counts


def _fight_out(tactics: Tactics, scratch: Scratch, watch: HarmWatch | None) -> tuple[State, str, int]:
    """The last state, who won (nobody, if the fight was cut off), and its length."""
    state, pick = scratch.state, tactics.pick
    # A fight that is under way at the table is measured from its present round.
    earlier = max(tactics.rounds(state, 0) - 1, 0)
    commands = rounds = moves = 0
    while (moves := moves + 1) <= _MOST_MOVES_IN_A_ROUND:
        if state._rolls:
            roll = scratch.answer(pick)
            if watch:
                watch.after(roll, state)
            continue
        if (reached := tactics.rounds(state, commands) - earlier) > rounds:
            rounds, moves = reached, 0
        if (winner := tactics.winner(state)) or rounds > CUT_OFF:
            return state, winner or "", min(rounds, CUT_OFF)
        command = tactics.command(state)
        if not tactics.checks_its_commands:
            command.admit(state, GM_SEAT)
        scratch.do(command)
        if watch:
            watch.after(command, state)
        commands += 1
    raise Refusal(msg("error-endless-round"))
