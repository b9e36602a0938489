import pytest

from stolik.core import Answer, Refusal
from stolik.core.play import Amend
from stolik.games.vazhno.gm_moves.ask_for_roll import AskRoll
from stolik.games.vazhno.gm_moves.chance_to_react import Strike
from stolik.games.vazhno.player_moves.moves import Act, Attack, Rest
from tests.games.vazhno.helpers import FAILURE, PARTIAL, SUCCESS


@pytest.mark.rule("vazhno", "move-rest")
@pytest.mark.parametrize(("held", "after"), [(2, 7), (9, 9)])
def test_rest_needs_no_dice_refills_the_pool_and_leaves_a_surplus(table, held, after):
    table.edit(table.aya, tokens=held, earned_words=1)
    table.do(Rest(actor="aya"), table.ann, [])
    assert (table.aya.pool, table.aya.tokens) == (7, after)


@pytest.mark.parametrize(
    ("dice", "tokens", "threat"), [(SUCCESS, 6, False), (PARTIAL, 6, True), (FAILURE, 2, True)]
)
def test_rest_is_rolled_when_the_gm_asks(table, dice, tokens, threat):
    table.edit(table.aya, tokens=2)
    table.do(AskRoll(actors=("aya",), move="rest"))
    table.play(Rest(actor="aya"), dice)
    assert (table.aya.tokens, "threat" in table.options()) == (tokens, threat)


def test_the_gm_can_amend_a_rest_into_a_roll(table):
    table.edit(table.aya, tokens=2)
    table.do(Rest(actor="aya"), table.ann)
    table.do(Amend(terms={"rolled": True}))
    assert (table.aya.tokens, table.attempt_open.intent.move) == (2, "rest")


@pytest.mark.rule("vazhno", "move-rest")
def test_nobody_rests_in_the_middle_of_their_own_roll(table):
    table.do(Act(actor="aya"), table.ann, FAILURE)
    table.answer("reroll", table.ann, FAILURE)
    table.refuses(Rest(actor="aya"), "move-rest")
    table.do(Rest(actor="bor"), table.bob)
    table.answer("accept", table.ann)
    table.do(Rest(actor="aya"), table.ann)
    assert table.aya.tokens == 6


@pytest.mark.rule("vazhno", "move-rest")
def test_nobody_rests_under_a_blow_or_before_the_foe_hits_back(table):
    table.do(Strike(targets=("aya",)))
    table.refuses(Rest(actor="aya"), "move-rest")
    table.play(Attack(actor="bor", targets=(table.foe(6).id,)), PARTIAL, table.bob)
    table.refuses(Rest(actor="bor"), "move-rest", table.bob)
    table.answer("harm")
    table.do(Rest(actor="bor"), table.bob)
    assert table.bor.tokens == 6


def test_a_rest_that_the_gm_asks_for_waits_for_the_open_roll(table):
    table.do(Act(actor="aya"), table.ann, FAILURE)
    table.do(AskRoll(actors=("aya",), move="rest"))
    rest = Answer(roll=table.rolls[-1].id, who="aya", option="roll:none", step=0)
    with pytest.raises(Refusal) as refused:
        table.do(rest, table.ann)
    assert (refused.value.rule, table.options(table.ann)) == ("move-rest", ["reroll", "accept"])
    table.answer("accept", table.ann)
    table.do(rest, table.ann)
    assert table.attempt_open.intent.move == "rest"


def test_a_secret_blow_is_not_given_away_by_a_refused_rest(table):
    table.edit(table.aya, tokens=2)
    table.do(Strike(targets=("aya",), secret=True))
    table.do(Rest(actor="aya"), table.ann)
    assert table.aya.tokens == 6
