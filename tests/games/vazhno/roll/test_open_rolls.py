import pytest

from stolik.core import Answer, OpenRoll, say
from stolik.core.commands.pieces import Adjust, Remove
from stolik.core.commands.scenes import NextScene
from stolik.core.errors import NeedsDice
from stolik.games.vazhno.gm_moves.threats import AddThreat, Threat
from stolik.games.vazhno.player_moves.moves import Act, Attack, Boost, Influence, Weaken
from tests.games.vazhno.helpers import FAILURE, PARTIAL, SUCCESS


def as_first_saved(table):
    """The first release kept no account of what a roll had cost."""
    for roll in table.state.all(OpenRoll):
        table.edit(roll, refundable=None)


def test_real_dice_are_asked_for_by_the_name_of_the_move(table):
    with pytest.raises(NeedsDice) as asked:
        table.do(Attack(actor="aya", targets=(table.foe(1).id,)), table.ann, [])
    assert say(asked.value.purpose) == "Attack"


@pytest.mark.rule("vazhno", "gm-scene")
@pytest.mark.parametrize("old", [False, True])
def test_the_scenes_end_cancels_an_attack_and_gives_back_its_tokens(table, old):
    table.do(Attack(actor="aya", targets=(table.foe(1).id,), tokens=2), table.ann, [1] * 4)
    table.answer("reroll", table.ann, [6] * 4)
    table.answer("help:none", table.bob, [1] * 3, tokens=1)
    if old:
        as_first_saved(table)
    assert (table.aya.tokens, table.bor.tokens) == (3, 5)
    assert len(table.do(NextScene()).cancelled) == 1
    assert (table.aya.tokens, table.bor.tokens, table.rolls) == (6, 6, [])
    assert "Cancelled: Aya: Attack → Orc" in table.log(table.bob)


@pytest.mark.parametrize("old", [False, True])
def test_help_that_stood_is_given_back_with_the_roll_that_it_joined(table, old):
    table.do(Act(actor="aya", tokens=1), table.ann, [1] * 3)
    if old:
        as_first_saved(table)
    table.answer("help:none", table.bob, [1] * 3, tokens=1)
    table.answer("reroll", table.bob, [6] * 3)
    table.answer("accept", table.bob)
    table.answer("reroll", table.ann, [1] * 3)
    assert (table.aya.tokens, table.bor.tokens) == (4, 4)
    table.do(NextScene())
    assert (table.aya.tokens, table.bor.tokens) == (6, 6)


def test_a_cancelled_roll_that_took_the_last_token_knocks_nobody_out(table):
    table.edit(table.aya, tokens=1)
    table.do(Act(actor="aya", tokens=1), table.ann)
    table.do(NextScene())
    assert (table.aya.tokens, table.aya.unconscious) == (1, False)


def test_a_roll_that_stood_stays_paid_when_its_cost_is_cancelled(table):
    table.play(Attack(actor="aya", targets=(table.foe(6).id,), tokens=1), [4, 4, 1])
    table.do(NextScene())
    assert (table.aya.tokens, table.rolls) == (5, [])


@pytest.mark.parametrize("move", [Attack, Weaken])
def test_a_move_on_a_foe_who_has_just_fallen_is_cancelled(table, move):
    imp = table.foe(1, "Imp")
    table.edit(table.bor, strengthened_once=1)
    table.do(move(actor="bor", targets=(imp.id,)), table.bob, FAILURE * 2)
    table.answer("reroll", table.bob, PARTIAL * 2)
    table.play(Attack(actor="aya", targets=(imp.id,)), SUCCESS)
    assert (table.rolls, table.aya.tokens, table.bor.tokens, table.bor.strengthened_once) == ([], 7, 6, 1)
    assert "Cancelled: Bor" in table.log(table.bob)
    table.undo()
    assert (len(table.rolls), table.bor.tokens) == (1, 5)


def test_an_attack_goes_on_while_one_of_its_targets_stands(table):
    imp, orc = table.foe(1), table.foe(6)
    table.do(Attack(actor="bor", targets=(imp.id, orc.id), amplify=True), table.bob, SUCCESS)
    table.play(Attack(actor="aya", targets=(imp.id,)), SUCCESS)
    table.answer("accept", table.bob)
    assert (table.fresh(orc).tokens, table.bor.tokens) == (5, 5)


def test_a_move_on_a_threat_that_is_gone_or_a_friend_who_is_out_is_cancelled(table):
    table.do(AddThreat(name="Trap"))
    trap = table.newest(Threat)
    table.do(Influence(actor="aya", targets=(trap.id,), tokens=1), table.ann)
    table.do(Boost(actor="aya", targets=("bor",), tokens=1), table.ann)
    table.do(Remove(piece=trap.id))
    table.do(Adjust(record="bor", counter="tokens", to=0))
    assert (table.rolls, table.aya.tokens) == ([], 6)


@pytest.mark.rule("vazhno", "token-reroll")
def test_a_reroll_keeps_the_terms_and_the_new_result_stands(table):
    table.edit(table.aya, tokens=2, strengthened_once=1)
    table.do(Act(actor="aya", lines=(1,)), table.ann, [6, 6, 1, 1, 6])
    table.answer("reroll", table.ann, [1, 1, 2, 2, 1])
    assert (table.attempt_open.kept, table.aya.tokens) == ((2, 2), 1)
    table.answer("reroll", table.ann, [3, 4, 1, 1, 1])
    assert (table.attempt_open.kept, table.aya.tokens) == ((3, 4), 0)
    table.refuses(Answer(roll=table.attempt_open.id, who="aya", option="reroll", step=2), "token-reroll")
