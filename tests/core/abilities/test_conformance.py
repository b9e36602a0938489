"""The suite passes a sound game with random abilities, and catches what it promises to."""

import dataclasses

import pytest

from stolik.core import Clause, Deed, DeedKind, Pattern
from stolik.testing import check_declarations, check_game
from tests.core.abilities import duel

RUN = {"abilities": True, "languages": ["en"], "steps": 120}


def test_a_sound_game_conforms():
    check_declarations(duel.game, ["en"])
    coverage = check_game(duel.game, seeds=[0], **RUN)
    reached = {"answer:ability", "core-use-ability", "core-add-effect", "core-set-switch", "odds checked"}
    assert reached <= (+coverage).keys()


def test_odds_that_are_not_those_of_play_are_caught(monkeypatch):
    plain = duel.Forecast(duel.level_of, (-3, 0), duel.LEVELS)
    monkeypatch.setattr(duel.Strike, "forecast", lambda *_: plain)
    with pytest.raises(AssertionError, match="promises"):
        check_game(duel.game, seeds=range(10), **RUN)


def test_odds_that_count_hidden_abilities_are_caught(monkeypatch):
    found = duel.Strike._found
    monkeypatch.setattr(duel.Duel, "view", lambda _, state, seat: _bonuses(found, state))
    with pytest.raises(AssertionError, match="can tell what is secret"):
        check_game(duel.game, seeds=range(10), **RUN)


def _bonuses(found, state):
    return [found(duel.Strike(actor=who, target=who), state).total("add") for who in ("ann", "bob")]


def test_a_card_that_names_a_hidden_ability_is_caught(monkeypatch):
    monkeypatch.setattr(duel, "shown_to", lambda state, seat, told: tuple(told))
    with pytest.raises(AssertionError, match="reads of hidden"):
        check_game(duel.game, seeds=range(10), **RUN)


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"deeds": (*duel.WORDS.deeds, DeedKind("sing"))}, "at no moment"),
        ({"patterns": (Pattern("odd", (Clause(on="strike", do=(Deed(deed="steel"),)),)),)}, "never apply"),
        ({"periods": ("turn", "winter")}, "duel-period-winter"),
    ],
)
def test_a_vocabulary_that_is_at_odds_with_itself_is_caught(monkeypatch, changes, fault):
    monkeypatch.setattr(duel.Duel, "vocabulary", dataclasses.replace(duel.WORDS, **changes))
    with pytest.raises((AssertionError, LookupError), match=fault):
        check_declarations(duel.game, ["en"])
