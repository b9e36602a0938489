"""Whatever ends a scene names the open rolls, cancels them, and gives back what was paid."""

import pytest

from stolik.core import GM_SEAT, ONLOOKER, GmCommand, end_period, replace
from stolik.core.commands.pieces import Adjust, Conceal
from stolik.core.commands.scenes import NextScene
from stolik.core.errors import RollsOpen
from stolik.core.play import check_cancelled, would_cancel
from stolik_lantern import game
from stolik_lantern.rules import Brave, Braving, Explorer, Shadow

BRAVE = Brave(explorer="ida", shadow="creeper")


class EndRound(GmCommand):
    def run(self, turn):
        end_period(turn, "round")
        turn.note("The round ends")


def oil(table):
    return table.state.get(Explorer, "ida").oil


@pytest.fixture
def burnt(table, ida):
    """Ida has paid 1 of her 2 oil for a roll that is still open."""
    table.do(BRAVE, ida, dice=[1, 1])
    table.answer("burn", ida, dice=[1])
    assert oil(table) == 1
    return table.rolls[0]


def test_the_end_of_a_scene_gives_back_what_was_paid_and_says_so(table, ida, burnt):
    table.do(NextScene())
    assert (table.rolls, oil(table), table.state.get(Explorer, "ida").nerve) == ([], 2, 3)
    assert "Cancelled: Ida braves Creeper" in table.log(ida)
    assert "Ida: given back: Oil 1 → 2" in table.log(ida)


def test_undo_brings_a_cancelled_roll_back_with_its_payment(table, burnt):
    table.do(NextScene())
    table.undo()
    assert "Undone: Scene: New scene" in table.log()
    assert (table.rolls, oil(table)) == ([burnt], 1)
    table.do(NextScene())
    assert oil(table) == 2


def test_a_refund_stops_at_the_counters_bound(table, burnt):
    table.do(Adjust(record="ida", counter="oil", to=5))
    table.do(NextScene())
    assert oil(table) == 5
    assert "given back" not in table.log()


def test_a_roll_that_was_settled_gives_nothing_back(table, ida, burnt):
    table.answer("accept", ida)
    table.do(NextScene())
    assert oil(table) == 1
    assert "Cancelled" not in table.log()


def test_a_roll_outlasts_periods_shorter_than_its_own(table, burnt, monkeypatch):
    assert table.attempt(EndRound()).state.all(Braving) == []
    monkeypatch.setattr(Braving, "ends_with", "conflict")
    assert table.attempt(EndRound()).state.all(Braving) == [burnt]
    assert table.attempt(NextScene()).state.all(Braving) == []


def test_a_secret_roll_is_cancelled_in_secret(table, ida, tom):
    table.do(replace(BRAVE, secret=True), dice=[1, 1])
    table.answer("burn", dice=[1])
    table.do(NextScene())
    assert "Cancelled" in table.log(GM_SEAT)
    assert "braves" not in table.log(tom) + table.log(ONLOOKER)
    assert oil(table) == 2


def test_cancelling_does_not_name_a_piece_that_has_been_hidden(table, tom, burnt):
    table.do(Conceal(piece="creeper", hidden=True))
    said = table.do(NextScene()).entries[0].reports_for(tom)
    assert said
    assert str(table.state.get(Shadow, "creeper").name) not in str(said)


def test_a_roll_that_another_action_leaves_with_no_answer_is_cancelled(table, burnt, monkeypatch):
    options = Braving.options

    def while_she_dares(self, state):
        return options(self, state) if state.get(Explorer, "ida").nerve else ()

    monkeypatch.setattr(Braving, "options", while_she_dares)
    change = table.do(Adjust(record="ida", counter="nerve", to=0))
    assert (table.rolls, oil(table), list(change.cancelled)) == ([], 2, [burnt.id])


def test_the_gm_is_told_which_rolls_would_go_and_agrees_to_each(table, tom, burnt):
    assert would_cancel(game, table.state, NextScene()) == (burnt.report(table.state, GM_SEAT).title,)
    check_cancelled(table.attempt(NextScene()), GM_SEAT, NextScene(), [burnt.id])
    table.do(Brave(explorer="tom", shadow="creeper"), tom, dice=[1, 1])
    with pytest.raises(RollsOpen, match=r"Ida braves Creeper; Tom braves Creeper"):
        check_cancelled(table.attempt(NextScene()), GM_SEAT, NextScene(), [burnt.id])
