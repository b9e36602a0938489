import pytest

from stolik.core.commands.pieces import SitOut
from stolik.games.vazhno.characters.change_scene import ChangeScene
from stolik.games.vazhno.characters.sheet import Hero
from stolik.games.vazhno.gm_moves.facts import Fact
from tests.games.vazhno.helpers import HARM_AYA


@pytest.mark.rule("vazhno", "token-scene")
def test_the_scene_changes_for_a_token_and_every_players_yes(table):
    table.do(ChangeScene(actor="aya", fact="A rope hangs here"), table.ann)
    assert (table.options(table.ann), table.names(Fact), table.aya.tokens) == (["withdraw"], [], 6)
    table.answer("agree", table.bob)
    assert (table.rolls, table.names(Fact), table.aya.tokens) == ([], ["A rope hangs here"], 5)


def test_a_refused_change_costs_nothing(table):
    table.do(ChangeScene(actor="aya", fact="The dragon dies"), table.ann)
    table.answer("refuse", table.bob)
    assert (table.rolls, table.names(Fact), table.aya.tokens) == ([], [], 6)


def test_the_gm_records_a_spoken_yes_and_nobody_waits_for_the_absent(table):
    table.put(Hero(id="cid", name="Cid", seat=table.join().id))
    table.do(ChangeScene(actor="aya", fact="It rains"), table.ann)
    table.do(SitOut(actor="cid"))
    table.answer("agree", who="bor")
    assert table.names(Fact) == ["It rains"]


def test_a_change_that_can_no_longer_be_paid_for_does_not_happen(table):
    table.edit(table.aya, tokens=1)
    table.do(ChangeScene(actor="aya", fact="It rains"), table.ann)
    table.do(HARM_AYA)
    table.answer("agree", table.bob)
    assert (table.rolls, table.names(Fact)) == ([], [])
