"""Play fights, and count how they end."""

from collections import Counter
from collections.abc import Iterable

from stolik.analysis.simulator.setup import Fight
from stolik.core import GM_SEAT, Command, OpenRoll, Option, Refusal, State, StolikError, Turn, msg
from stolik.core.actions.answers import take
from stolik.core.actions.dice import Chance
from stolik.core.engine import apply

CUT_OFF = 50
"""A fight that nobody has won after this many rounds is counted as cut off."""

# Far more than the largest round needs: reaching it means that the tactics go in a circle.
_MOST_MOVES_IN_A_ROUND = 5000

Counts = Counter[tuple[str, str, int]]
"""How many fights had each `(measure, key, value)`. It grows with their variety, not their number."""


class _Take(Command):
    """An `Answer` that holds its option, fresh from the roll, and so need not look it up again."""

    roll: OpenRoll
    option: Option

    def run(self, turn: Turn) -> None:
        take(turn, self.roll, self.option)


def play_fights(fight: Fight, seed: int, numbers: Iterable[int]) -> Counts:
    """Each fight's chance comes from the seed and its own number, so it is the same whoever plays it."""
    counts: Counts = Counter()
    tactics = fight.tactics
    for number in numbers:
        chance = Chance(f"{seed} {number}")
        start = fight.state
        try:
            for command in fight.opening:
                start = apply(fight.game, start, GM_SEAT, command, chance, quiet=True).state
            end, winner, rounds = _fight_out(fight, start, chance)
        except StolikError as error:
            raise Refusal(msg("error-tactics-stuck", reason=error.message)) from error
        down = tactics.down(end)
        counts.update([("winner", winner, 0), ("rounds", "", rounds), ("casualties", "", len(down))])
        counts.update([("down", hero, 0) for hero in down])
        spent = tactics.spent(start, end)
        counts.update([("spent", resource, spent.get(resource, 0)) for resource in tactics.resources])
    return counts


def _fight_out(fight: Fight, state: State, chance: Chance) -> tuple[State, str, int]:
    """The last state, who won (nobody, if the fight was cut off), and its length."""
    game, tactics = fight.game, fight.tactics
    # A fight that is under way at the table is measured from its present round.
    earlier = max(tactics.rounds(state, 0) - 1, 0)
    commands = rounds = moves = 0
    while (moves := moves + 1) <= _MOST_MOVES_IN_A_ROUND:
        if rolls := state.all(OpenRoll):
            # A child is newer than its parent, so the newest roll waits for nothing.
            roll = rolls[-1]
            options = [option for option in roll.options(state) if option.available(state)]
            answer = _Take(roll=roll, option=tactics.choose(state, roll, options))
            state = apply(game, state, GM_SEAT, answer, chance, quiet=True).state
            continue
        if (reached := tactics.rounds(state, commands) - earlier) > rounds:
            rounds, moves = reached, 0
        if (winner := tactics.winner(state)) or rounds > CUT_OFF:
            return state, winner or "", min(rounds, CUT_OFF)
        state = apply(game, state, GM_SEAT, tactics.command(state), chance, quiet=True).state
        commands += 1
    raise Refusal(msg("error-endless-round"))
