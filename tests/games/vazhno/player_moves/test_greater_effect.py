import pytest

from stolik.core import replace
from stolik.core.commands.scenes import NextScene
from stolik.games.vazhno.player_moves.moves import Act, Boost, Defend


@pytest.mark.rule("vazhno", "token-amplify")
@pytest.mark.parametrize(
    "move", [Act(actor="aya"), Boost(actor="aya", targets=("bor",)), Defend(actor="aya")]
)
def test_the_gm_names_what_a_token_adds_to_any_other_move(table, move):
    table.play(replace(move, amplify=True), [6, 6])
    assert (table.options(table.ann), table.options()) == ([], ["effect"])
    table.answer("effect", text="The whole wall falls")
    assert ("The whole wall falls" in table.log(table.bob), table.rolls, table.aya.tokens) == (True, [], 5)


def test_a_greater_effect_needs_the_move_to_work_and_is_paid_back_if_it_is_never_named(table):
    table.play(Act(actor="aya", amplify=True), [1, 1])
    assert table.rolls == []
    table.play(Act(actor="aya", amplify=True), [4, 4])
    table.do(NextScene())
    assert table.aya.tokens == 5
