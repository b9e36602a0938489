import pytest

from stolik.core import replace
from stolik.games.vazhno.gm_moves.chance_to_react import Strike
from stolik.games.vazhno.player_moves.moves import Defend
from tests.games.vazhno.helpers import FAILURE, PARTIAL, SUCCESS


@pytest.mark.rule("vazhno", "move-defend")
@pytest.mark.parametrize(
    ("dice", "tokens", "costs"),
    [(SUCCESS, 6, []), (PARTIAL, 6, ["threat", "weakening", "narrate"]), (FAILURE, 5, [])],
)
def test_defence(table, dice, tokens, costs):
    table.do(Strike(targets=("aya",)))
    table.answer("roll:none", table.ann, dice)
    table.answer("accept", table.ann)
    assert (table.aya.tokens, table.options()) == (tokens, costs)


def test_the_defend_command_answers_a_waiting_blow_on_its_terms(table):
    table.do(Strike(targets=("aya",), blow="weaken", doubt=1))
    table.play(Defend(actor="aya"), [6, 5, 1])
    assert (table.rolls, table.aya.tokens, table.aya.weakened) == ([], 6, 1)


@pytest.mark.parametrize(("dice", "left"), [(FAILURE, 4), (SUCCESS, 5)])
def test_a_total_defence_saved_without_its_blows_takes_them_as_one(table, dice, left):
    table.do(Defend(actor="aya", amplify=True), table.ann, dice)
    table.edit(table.attempt_open, intent=replace(table.attempt_open.intent, blows=None), refundable=None)
    table.answer("accept", table.ann)
    assert (table.aya.tokens, table.rolls) == (left, [])


@pytest.mark.rule("vazhno", "token-amplify")
@pytest.mark.parametrize(("dice", "left", "waiting"), [([6, 6], 5, []), ([1, 1], 3, ["bor"])])
def test_total_defence_holds_off_every_blow_or_takes_all_of_its_own(table, dice, left, waiting):
    table.do(Strike(targets=("aya", "bor")))
    table.do(Strike(targets=("aya",)))
    table.play(Defend(actor="aya", amplify=True), dice)
    assert (table.aya.tokens, table.bor.tokens) == (left, 6)
    assert [call.intent.actor for call in table.rolls] == waiting


def test_a_failed_total_defence_lands_each_kind_of_blow_and_none_meant_for_others(table):
    table.do(Strike(targets=("aya",)))
    table.do(Strike(targets=("aya",), blow="weaken"))
    table.play(Defend(actor="aya", amplify=True), [1, 1])
    assert (table.aya.tokens, table.aya.weakened) == (4, 1)
    table.do(Strike(targets=("aya",)))
    table.play(Defend(actor="bor", amplify=True), [1, 1], table.bob)
    assert (table.bor.tokens, table.aya.tokens, "suffer" in table.options(table.ann)) == (5, 4, True)
