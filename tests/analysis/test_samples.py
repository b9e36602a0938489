"""Every installed game's sample, in the simulator."""

import pickle
import random
from contextlib import suppress

import pytest

from stolik.analysis.simulator import main_fight, scene_fight, simulate
from stolik.analysis.simulator.fights import play_fights
from stolik.analysis.simulator.results import summarise
from stolik.analysis.simulator.setup import lean
from stolik.core import BadInput, StolikError
from stolik.core.commands.pieces import Copy
from stolik.core.game import game_ids, load_game
from stolik.i18n import LANGUAGES, localise
from stolik.testing import Sandbox
from stolik.testing.abilities import equip
from stolik.testing.players import meddling, sensible_move


@pytest.fixture(params=game_ids())
def game(request):
    return load_game(request.param)


def played(fight, fights, clever=False):
    return summarise(fight, 1, play_fights(fight, 1, range(fights), clever=clever), clever=clever)


@pytest.mark.slow
def test_the_party_wins_the_main_fight_from_50_to_95_times_in_100(game):
    result = played(main_fight(game), 300)
    assert 0.5 <= result.win.estimate <= 0.95
    assert result.cut_off <= 3
    assert any(histogram.mean > 0 for histogram in result.spent)
    for language in LANGUAGES:
        assert localise(result, language)["tactics"]


@pytest.mark.slow
def test_other_processes_get_the_same_result_with_random_abilities(game):
    table = Sandbox(game, None)
    table.state = main_fight(game).state
    if game.vocabulary:
        equip(table, random.Random(1), 2)
    fight = scene_fight(game, table.state)
    here = played(fight, 10)
    assert simulate(fight, 10, seed=1, jobs=2) == here


def test_a_table_in_mid_fight_can_be_sent_to_a_worker(game):
    table, fight = Sandbox(game), main_fight(game)
    table.state = fight.state
    for command in fight.opening:
        table.do(command)
    table.do(game.tactics.command(table.state))
    table.do(Copy(piece=fight.foes[0].id, scene="library", count=20))
    here = played(fight := scene_fight(game, table.state), 2)
    assert played(pickle.loads(pickle.dumps(fight)), 2) == played(lean(fight), 2) == here
    assert len(lean(fight).state) <= len(fight.state) - 20


@pytest.mark.slow
def test_twice_the_foes_are_harder_to_beat(game):
    fight = main_fight(game)
    doubled = scene_fight(game, fight.state, add=[foe.id for foe in fight.foes])
    assert len(doubled.foes) == 2 * len(fight.foes)
    assert played(doubled, 25).won < played(fight, 25).won


@pytest.mark.slow
def test_the_tactics_carry_on_from_any_moment_of_play(game):
    simulated = 0
    for seed in range(6):
        table, rng = Sandbox(game, seed=seed), random.Random(seed)
        for _ in range(1 + seed % 4):
            table.join()
        for step in range(80):
            seat, command = sensible_move(table, rng)
            table.do(command, seat)
            if step % 8 == 7:
                with suppress(StolikError):
                    table.do(meddling(table, rng))
                with suppress(BadInput):
                    fight = scene_fight(game, table.state)
                    simulated += played(lean(fight), 1).fights + played(lean(fight), 1, clever=True).fights
    assert simulated >= 20
