"""The suite passes a sound game, and catches each kind of fault that it promises to."""

import pytest

from stolik.core import ONLOOKER, OpenRoll, Option, Part, Refusal, Screens, Term, msg, panel, replace
from stolik.core.commands import scenes as scene_commands
from stolik.testing import Sandbox, check_declarations, check_game
from stolik.testing.secrets import check_parts_keep_secrets
from stolik_lantern import Lantern, game, rules

OIL = msg("lantern-counter-oil")


def purse(state, seat):
    return {OIL: sum(each.oil for each in state.all(rules.Explorer) if each.seat == seat.id)}


@pytest.mark.slow
def test_the_example_game_conforms():
    check_declarations(game)
    coverage = check_game(game, purse=purse)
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


def drop_in_silence(turn, period):
    for roll in turn.state.all(OpenRoll):
        turn.drop(roll)


@pytest.mark.parametrize(
    ("end", "fault"), [(lambda turn, period: None, "outlive their scene"), (drop_in_silence, "unannounced")]
)
def test_a_roll_that_is_left_behind_or_cut_off_in_silence_is_caught(monkeypatch, end, fault):
    monkeypatch.setattr(scene_commands, "end_period", end)
    with pytest.raises(AssertionError, match=fault):
        check_game(game, seeds=range(10))


def test_a_roll_that_outlives_a_games_own_period_is_caught():
    with pytest.raises(AssertionError, match="outlive their round"):
        check_game(game, seeds=range(10), periods=lambda state: {"round": len(state.all(rules.Shadow))})


@pytest.fixture
def braving_takes_oil(monkeypatch):
    run = rules.Brave.run

    def costly(self, turn):
        turn.pay(turn.state.get(rules.Explorer, self.explorer), rules.Explorer.oil, 1)
        run(self, turn)

    monkeypatch.setattr(rules.Brave, "run", costly)


def test_a_price_that_is_not_shown_is_caught(braving_takes_oil):
    with pytest.raises(AssertionError, match=r"takes more than its button shows: Oil 1 \(shown: 0\)"):
        check_game(game, purse=purse)


def test_a_price_that_is_shown_passes(braving_takes_oil, monkeypatch):
    monkeypatch.setattr(rules.Brave, "price_tag", lambda self, state, seat: [Term(OIL, 1)])
    assert "brave" in check_game(game, seeds=[0], purse=purse)


class Dreads(Part):
    dreads: tuple[int, ...]


def every_dread(state, seat):
    return Dreads(dreads=tuple(shadow.dread for shadow in state.here(rules.Shadow)))


def test_a_closed_panel_that_shows_a_hidden_number_is_caught(monkeypatch):
    screens = Screens(status=lambda state, seat: panel("dreads", "Dreads", every_dread))
    monkeypatch.setattr(Lantern, "screens", screens)
    with pytest.raises(AssertionError, match="can tell what is secret"):
        check_game(game, seeds=range(10))


def test_a_foes_line_that_shows_the_tv_a_masked_number_is_caught(monkeypatch):
    def dread(state, seat, piece):
        return Dreads(dreads=(state.get(rules.Shadow, piece).dread,))

    monkeypatch.setattr(Lantern, "screens", Screens(piece=dread))
    table = Sandbox(game, "sample")
    check_parts_keep_secrets(game, table.state, ONLOOKER, None)
    table.edit(table.state.get(rules.Shadow, "creeper"), masked=True)
    with pytest.raises(AssertionError, match="can tell what is secret"):
        check_parts_keep_secrets(game, table.state, ONLOOKER, None)
