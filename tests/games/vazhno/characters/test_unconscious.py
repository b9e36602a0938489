import pytest

from stolik.analysis.simulator import scene_fight
from stolik.core.commands.pieces import Adjust
from stolik.core.commands.scenes import NextScene
from stolik.games.vazhno.characters.sheet import Hero
from stolik.games.vazhno.characters.unconscious import Wake
from stolik.games.vazhno.player_moves.moves import Act, Attack, Rest
from tests.games.vazhno.helpers import HARM_AYA


@pytest.mark.rule("vazhno", "unconscious")
def test_at_zero_a_hero_is_out_for_the_scene_and_then_one_harm_from_it(table):
    table.edit(table.aya, tokens=1)
    table.do(HARM_AYA)
    table.refuses(Act(actor="aya"), "unconscious")
    table.refuses(Rest(actor="aya"), "unconscious")
    table.do(NextScene())
    table.play(Act(actor="aya"), [6, 6])
    assert (table.aya.tokens, table.aya.unconscious) == (0, False)
    table.do(HARM_AYA)
    assert table.aya.unconscious
    table.do(Wake(actor="aya"))
    assert not table.aya.unconscious


def test_the_last_token_warns_and_lets_the_move_finish(table):
    enemy = table.foe(6)
    table.edit(table.aya, tokens=1)
    table.do(Attack(actor="aya", targets=(enemy.id,), tokens=1), table.ann, [6, 6, 6])
    assert not table.aya.unconscious
    assert "vazhno-last-token" in [line.id for line in table.view(table.ann).rolls[0].report.lines]
    table.answer("accept", table.ann)
    assert (table.fresh(enemy).tokens, table.aya.unconscious) == (5, True)


def test_the_last_token_cannot_be_rested_back_before_its_move_stands(table):
    table.edit(table.aya, tokens=1)
    table.do(Act(actor="aya", tokens=1), table.ann, [6, 6, 6])
    table.refuses(Rest(actor="aya"), "unconscious")
    table.do(Act(actor="bor"), table.bob, [1, 1])
    assert table.options(table.ann) == ["accept"]


@pytest.mark.parametrize("end", ["accepted", "cancelled", "undone"])
def test_one_with_no_tokens_goes_out_however_their_roll_ends(table, end):
    minion = table.foe(1)
    table.do(Attack(actor="aya", targets=(minion.id,)), table.ann, [1, 1])
    attack = table.attempt_open.action
    table.do(Adjust(record="aya", counter="tokens", by=-6))
    assert (table.aya.tokens, table.aya.unconscious) == (0, False)
    if end == "accepted":
        table.answer("accept", table.ann)
    elif end == "cancelled":
        table.do(Adjust(record=minion.id, counter="tokens", by=-1))
    else:
        table.undo(attack)
        table.do(Act(actor="bor"), table.bob, [6, 6])
    assert table.aya.unconscious


def test_one_with_no_tokens_is_out_of_a_simulated_fight_which_leaves_their_roll_out(table):
    table.foe(6)
    table.edit(table.aya, tokens=1)
    table.do(Act(actor="aya", tokens=1), table.ann, [6, 6, 6])
    assert not table.aya.unconscious
    assert scene_fight(table.game, table.state).state.get(Hero, "aya").unconscious
