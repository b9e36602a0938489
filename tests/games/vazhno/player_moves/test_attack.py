import pytest

from stolik.games.vazhno.gm_moves.opponents import Opponent
from stolik.games.vazhno.gm_moves.threats import Threat
from stolik.games.vazhno.player_moves.moves import Attack
from tests.games.vazhno.helpers import FAILURE, PARTIAL


@pytest.mark.rule("vazhno", "move-attack")
@pytest.mark.parametrize(
    ("cost", "paid"),
    [
        ("harm", lambda table: table.aya.tokens == 5),
        ("weakening", lambda table: table.aya.weakened_once == 1),
        ("threat", lambda table: len(table.names(Threat)) == 1),
        ("opponent", lambda table: len(table.names(Opponent)) == 2),
    ],
)
def test_a_partial_attack_harms_and_the_gm_picks_one_cost(table, cost, paid):
    orc = table.foe(6)
    table.play(Attack(actor="aya", targets=(orc.id,)), PARTIAL)
    assert (table.fresh(orc).tokens, table.options(table.ann), paid(table)) == (5, [], False)
    table.answer(cost)
    assert paid(table)
    assert table.rolls == []


def test_the_gm_may_write_the_cost(table):
    table.play(Attack(actor="aya", targets=(table.foe(6).id,)), PARTIAL)
    table.answer("narrate", text="The bowstring snaps")
    assert "The bowstring snaps" in table.log(table.bob)


def test_a_failed_attack_hands_the_gm_a_move_that_can_be_met(table):
    orc = table.foe(6)
    table.play(Attack(actor="aya", targets=(orc.id,)), FAILURE)
    table.answer("strike")
    assert (table.fresh(orc).tokens, table.aya.tokens) == (6, 6)
    assert "suffer" in table.options(table.ann)


@pytest.mark.rule("vazhno", "token-amplify")
def test_a_token_widens_an_attack(table):
    orcs = (table.foe(2), table.foe(6))
    targets = tuple(orc.id for orc in orcs)
    table.refuses(Attack(actor="aya", targets=targets), "token-amplify")
    table.play(Attack(actor="aya", targets=targets, amplify=True), [6, 6])
    assert ([table.fresh(orc).tokens for orc in orcs], table.aya.tokens) == ([1, 5], 5)


@pytest.mark.rule("vazhno", "token-amplify")
@pytest.mark.parametrize(("held", "left", "own"), [(6, 4, 5), (2, 0, 7), (1, 0, 6)])
def test_a_strengthened_attack_on_one_target_does_two_harm(table, held, left, own):
    foe = table.foe(held)
    table.play(Attack(actor="aya", targets=(foe.id,), amplify=True), [6, 6])
    assert (table.fresh(foe).tokens, table.aya.tokens, table.rolls) == (left, own, [])
