"""The suite passes a sound game, and catches each kind of fault that it promises to."""

import pytest

from stolik.core import Option, Refusal, msg, replace
from stolik.testing import check_declarations, check_game
from stolik_lantern import Lantern, game, rules


def test_the_example_game_conforms():
    check_declarations(game)
    coverage = check_game(game)
    assert {"brave", "answer:burn", "answer:accept", "undo", "amend", "adjust"} <= coverage.keys()


def test_an_empty_table_conforms():
    assert "brave" in check_game(game, pack=None, seeds=[0])


def test_a_view_that_shows_a_hidden_number_is_caught(monkeypatch):
    view = Lantern.view

    def leaky(self, state, seat):
        shown = view(self, state, seat)
        dreads = [replace(s, dread=state.get(rules.Shadow, s.id).dread) for s in shown.shadows]
        return replace(shown, shadows=dreads)

    monkeypatch.setattr(Lantern, "view", leaky)
    with pytest.raises(AssertionError, match="can tell what is secret"):
        check_game(game, seeds=range(10))


def test_a_log_that_names_a_hidden_piece_is_caught(monkeypatch):
    run = rules.Brave.run

    def blurting(self, turn):
        run(self, turn)
        turn.note(turn.state.get(rules.Shadow, self.shadow).name)

    monkeypatch.setattr(rules.Brave, "run", blurting)
    with pytest.raises(AssertionError, match="of hidden"):
        check_game(game, seeds=range(10))


def test_an_offer_that_is_refused_is_caught(monkeypatch):
    def refuse(self, turn):
        raise Refusal(msg("lantern-no-nerve"))

    monkeypatch.setattr(rules.Brave, "run", refuse)
    with pytest.raises(AssertionError, match="an offer was refused"):
        check_game(game)


def test_a_roll_that_never_ends_is_caught(monkeypatch):
    options = [Option("gm", "burn"), Option("gm", "accept")]
    monkeypatch.setattr(rules.Braving, "options", lambda self, state: options)
    monkeypatch.setattr(rules.Braving, "answer", lambda self, turn, option: self)
    with pytest.raises(AssertionError, match="never end"):
        check_game(game)


def test_a_change_that_bypasses_effects_is_caught(monkeypatch):
    run = rules.AddShadow.run

    def unrecorded(self, turn):
        run(self, turn)
        turn.effects.clear()

    monkeypatch.setattr(rules.AddShadow, "run", unrecorded)
    with pytest.raises(AssertionError, match="undo did not restore"):
        check_game(game)
