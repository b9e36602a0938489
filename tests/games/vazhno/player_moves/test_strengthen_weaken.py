import pytest

from stolik.core import say
from stolik.core.commands.scenes import NextScene
from stolik.games.vazhno.gm_moves.opponents import Opponent
from stolik.games.vazhno.player_moves.moves import Act, Attack, Boost, Weaken
from tests.games.vazhno.helpers import PARTIAL, SUCCESS

TWO_PAIRS = [1, 1, 5, 6]


@pytest.mark.rule("vazhno", "move-boost")
@pytest.mark.parametrize(("dice", "second_roll"), [(SUCCESS, TWO_PAIRS), (PARTIAL, SUCCESS)])
def test_a_boost_lasts_for_the_scene_or_for_one_roll(table, dice, second_roll):
    table.refuses(Boost(actor="aya", targets=("aya",)), "move-boost")
    table.play(Boost(actor="aya", targets=("bor",)), dice)
    table.play(Act(actor="bor"), TWO_PAIRS, table.bob)
    table.play(Act(actor="bor"), second_roll, table.bob)
    table.do(NextScene())
    table.play(Act(actor="bor"), SUCCESS, table.bob)


@pytest.mark.rule("vazhno", "move-weaken")
@pytest.mark.parametrize(("dice", "tokens"), [(SUCCESS, 7), (PARTIAL, 6)])
def test_a_weakened_minion_leaves_with_loot_only_on_a_success(table, dice, tokens):
    table.play(Weaken(actor="aya", targets=(table.foe(1).id,)), dice)
    assert (table.names(Opponent), table.aya.tokens) == ([], tokens)


@pytest.mark.parametrize("tokens", [2, 6])
@pytest.mark.parametrize(("dice", "second_attack"), [(SUCCESS, TWO_PAIRS), (PARTIAL, SUCCESS)])
def test_attacks_on_a_weakened_mob_or_enemy_are_strengthened(table, tokens, dice, second_attack):
    foe = table.foe(tokens)
    table.play(Weaken(actor="aya", targets=(foe.id,)), dice)
    table.play(Act(actor="bor"), SUCCESS, table.bob)
    table.play(Attack(actor="bor", targets=(foe.id,)), TWO_PAIRS, table.bob)
    table.play(Attack(actor="aya", targets=(foe.id,)), second_attack)
    assert table.fresh(foe).tokens == tokens - 2


@pytest.mark.rule("vazhno", "move-weaken")
@pytest.mark.parametrize(
    ("tokens", "dice", "said"),
    [
        (1, SUCCESS, "Orc is defeated, and leaves the scene."),
        (1, PARTIAL, "Orc leaves the scene, with no loot."),
        (2, SUCCESS, "Attacks on Orc are strengthened until the scene ends."),
        (6, PARTIAL, "The next attack on Orc is strengthened."),
    ],
)
def test_what_a_weakening_says_follows_the_targets_rank(table, tokens, dice, said):
    table.do(Weaken(actor="aya", targets=(table.foe(tokens).id,)), table.ann, dice)
    assert [say(line) for line in table.view(table.ann).rolls[0].report.lines] == [said]


def test_a_second_weakening_says_that_it_adds_nothing(table):
    weaken = Weaken(actor="aya", targets=(table.foe(2).id,))
    table.play(weaken, SUCCESS)
    assert "adds nothing" not in table.log()
    table.play(weaken, SUCCESS)
    assert "Orc: weakened already; it adds nothing" in table.log(table.ann)
