"""A command with its odds when each of ten fighters has 40 rules, against the same with none.

Five heroes fight five foes of a game's sample, by the simulator's tactics. Each has 40 more rules: those of
the game's pack `abilities`, round and round. With `--random` they are drawn from the whole vocabulary
instead, and a third of them have no condition, so every roll sets off several and has many more answers. Each
of the fight's commands and answers is timed on its own state, and on a twin without those rules. What is
timed is the command's odds, carrying it out, and the odds of every answer that it leads to. Nothing is
remembered from an earlier state but the odds of dice steps and the state's indexes, of pieces and rules.
"""

import argparse
import cProfile
import random
from contextlib import suppress
from functools import partial
from itertools import cycle, islice

from benchmarks.timing import best_seconds
from stolik.analysis import hint
from stolik.analysis.simulator.setup import main_fight
from stolik.core import GM_SEAT, Actor, Answer, CoreEffect, OpenRoll, StolikError, replace, views
from stolik.core.abilities.copying import examples
from stolik.core.actions.dice import Chance
from stolik.core.actions.effects import Draft
from stolik.core.commands.settings import Configure
from stolik.core.game import installed_games
from stolik.core.model.state import Memory
from stolik.core.play import play
from stolik.testing import Sandbox
from stolik.testing.abilities import RandomRules

SIDE, RULES, FIGHTS, MOST_STEPS = 5, 40, 3, 100


def ten_fighters(game, seed):
    fight, table = main_fight(game), Sandbox(game, None, seed)
    table.state = fight.state
    for command in fight.opening:
        table.do(command)
    for side in (fight.party, fight.foes):
        actors = [table.state.get(Actor, fighter.id) for fighter in side]
        for extra in actors[SIDE:]:
            table.edit(extra, gone=True)
        for number, actor in enumerate(islice(cycle(actors), max(0, SIDE - len(actors)))):
            table.put(replace(actor.as_new(), id="", name=f"Extra {number}"))
    return table


def with_examples(words, actor, rng):
    """The examples that have rules, round and round, each under a name of its own."""
    lines = [
        (key, line) for key, line in dict.fromkeys(examples(words)) if line.rules and hasattr(actor, key)
    ]
    rng.shuffle(lines)
    sheet, lacking = {key: getattr(actor, key) for key, _ in lines}, RULES
    for key, line in cycle(lines):
        if lacking <= 0:
            break
        sheet[key] += (replace(line, name=f"Example {lacking}", rules=line.rules[:lacking]),)
        lacking -= len(line.rules)
    return sheet


def with_random_rules(words, actor, rng):
    home, draw = words.homes[0], RandomRules(words, rng, actor)
    lines = [
        replace(home.new(f"Gift {n}"), rules=(draw.rule(home), draw.rule(home))) for n in range(RULES // 2)
    ]
    return {home.key: (*getattr(actor, home.key), *lines)}


def next_move(table):
    state, tactics = table.state, table.game.tactics
    if rolls := state.all(OpenRoll):
        options = [option for option in rolls[-1].options(state) if option.available(state)]
        return Answer.to(rolls[-1], tactics.choose(state, rolls[-1], options))
    return None if tactics.winner(state) else tactics.command(state)


def carry_out(game, cases):
    for number, state, command in cases:
        state._memory = Memory()
        command.admit(state, GM_SEAT)
        if forecast := command.forecast(state, GM_SEAT):
            hint(forecast)
        views.prompts(
            game, play(game, state, GM_SEAT, command, Chance(f"timed {number}"), ()).state, GM_SEAT, hint
        )


def without_rules(state, bare):
    """It keeps the state's indexes, and is as much at rest, so that only the rules tell the two apart."""
    draft = Draft(state, quiet=True)
    draft.drop_all(state.all(CoreEffect))
    for actor, lines in bare.items():
        for home, old in lines.items():
            draft.set_named(actor, home, old)
    draft.state._changed = state._changed
    return draft.state


def twins(game, written):
    """The same commands on states without the rules and with them. Those that need a rule are left out."""
    plain, able = [], []
    for seed in range(FIGHTS):
        table, rng, bare = ten_fighters(game, seed), random.Random(seed), {}
        for actor in table.state.present(Actor):
            lines = written(game.vocabulary, actor, rng)
            bare[actor.id] = {key: getattr(actor, key) for key in lines}
            table.edit(actor, **lines)
        # What the mere meeting of the two sides sets off is settled before the fight.
        table.do(Configure(option="odds", value=True))
        while table.rolls:
            table.do(next_move(table))
        for command in islice(iter(partial(next_move, table), None), MOST_STEPS):
            state = table.state
            twin = without_rules(state, bare)
            with suppress(StolikError):
                carry_out(game, [(len(plain), twin, command)])
                plain.append((len(plain), twin, command))
                able.append((len(able), state, command))
            table.do(command)
    return plain, able


def seconds_for(game, *lists):
    """For each list, the sum of its commands' best times. A busy spell rarely falls on one every time."""
    works = [partial(carry_out, game, [case]) for twins in zip(*lists, strict=True) for case in twins]
    best = best_seconds(*works, repeats=7)
    return [sum(best[place :: len(lists)]) for place in range(len(lists))]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*")
    parser.add_argument("--random", action="store_true", help="draw the rules from the whole vocabulary")
    parser.add_argument("--profile", action="store_true", help="show where the time goes with rules")
    asked = parser.parse_args()
    for game in installed_games():
        if game.vocabulary and game.id in (asked.games or [game.id]):
            plain, able = twins(game, with_random_rules if asked.random else with_examples)
            none, many = seconds_for(game, plain, able)
            print(
                f"{game.id:5} {many / len(able) * 1000:.2f} ms against {none / len(plain) * 1000:.2f} ms: "
                f"{many / none:.2f} times ({len(able)} commands)"
            )
            if asked.profile:
                with cProfile.Profile() as profile:
                    carry_out(game, able)
                profile.print_stats("cumtime")


if __name__ == "__main__":
    main()
