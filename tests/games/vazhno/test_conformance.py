from pathlib import Path

import pytest

from stolik.games.vazhno import game
from stolik.games.vazhno.characters import Mover, Opponent
from stolik.testing import check_declarations, check_game, record_playthrough


def invariant(state):
    for mover in state.all(Mover):
        assert all(line.bond != mover.id for line in mover.lines)
        assert all(len(line.words) == 1 for line in mover.lines if line.owed)
    for opponent in state.all(Opponent):
        assert opponent.seat is None


def test_what_the_game_declares_is_sound():
    check_declarations(game)


def test_random_play_of_the_sample_keeps_every_promise():
    coverage = check_game(game, invariant=invariant)
    print(sorted(coverage))
