"""A simulated fight, and the same fight as a table would play it, with a journal."""

import random

import pytest

from stolik.analysis.simulator import main_fight
from stolik.analysis.simulator.fights import exact_odds
from stolik.core import GM_SEAT, Answer, OpenRoll, State
from stolik.core.actions.dice import Chance
from stolik.core.game import game_ids, load_game
from stolik.core.play import play
from stolik.core.scratch import Scratch
from stolik.testing import Sandbox
from stolik.testing.abilities import equip

MOST_MOVES = 150


def staged(game, seed, abilities):
    fight, table = main_fight(game), Sandbox(game, None, seed)
    table.state = fight.state
    for command in fight.opening:
        table.do(command)
    if abilities:
        equip(table, random.Random(seed), abilities)
    return table.state


def tactics_of(game, clever):
    return game.tactics.clever(exact_odds) if clever else game.tactics


def quickly(game, start, seed, clever):
    """The state after each move that leaves no roll open. A quiet turn keeps less in the rolls."""
    scratch, tactics = Scratch(game, start, Chance(f"fight {seed}")), tactics_of(game, clever)
    state = scratch.state
    for _ in range(MOST_MOVES):
        if state.all(OpenRoll):
            scratch.answer(tactics.pick)
        elif tactics.winner(state):
            return
        else:
            scratch.do(tactics.command(state))
        yield len(state.all(OpenRoll)) or state.records()


def with_a_journal(game, state, seed, clever):
    chance, tactics = Chance(f"fight {seed}"), tactics_of(game, clever)
    for _ in range(MOST_MOVES):
        if rolls := state.all(OpenRoll):
            options = [option for option in rolls[-1].listed(state) if option.available(state)]
            command = Answer.to(rolls[-1], tactics.choose(state, rolls[-1], options))
        elif tactics.winner(state):
            return
        else:
            command = tactics.command(state)
        # A state made anew has nothing kept or remembered, which could be stale on both paths alike.
        state = State(play(game, state, GM_SEAT, command, chance, ()).state.records())
        yield len(state.all(OpenRoll)) or state.records()


@pytest.mark.parametrize(("seed", "clever"), [*((seed, False) for seed in range(4)), (1, True), (3, True)])
@pytest.mark.parametrize("game_id", game_ids())
def test_the_quick_path_goes_through_the_states_of_a_fight_with_a_journal(game_id, seed, clever):
    game = load_game(game_id)
    start = staged(game, seed, abilities=2 * seed if game.vocabulary else 0)
    before = start.records()
    moves = list(
        zip(quickly(game, start, seed, clever), with_a_journal(game, start, seed, clever), strict=True)
    )
    for quick, full in moves:
        assert quick == full
    assert any(isinstance(full, list) and full != before for _, full in moves)
    assert start.records() == before
