import pytest

from stolik.core.play import Amend
from stolik.games.vazhno.gm_moves.ask_for_roll import CallDoubt
from stolik.games.vazhno.player_moves.moves import Act, Attack
from stolik.games.vazhno.quick_rolls import QuickMove
from tests.games.vazhno.helpers import rolled


def level_and_edge(table, **terms):
    fork = table.fork()
    fork.do(Act(actor="aya", **terms), table.ann)
    return fork.attempt_open.reckoning.plan[:2]


@pytest.mark.rule("vazhno", "skill-dice")
@pytest.mark.parametrize(("words", "extra"), [(2, 1), (3, 2), (4, 3), (9, 3)])
def test_each_word_after_the_first_is_a_die_up_to_three(words, extra):
    assert rolled([1, 1] + [1] * (extra - 1) + [6], words=words)[1] == 7


@pytest.mark.rule("vazhno", "net-level")
def test_the_level_is_clamped_once_after_everything_is_added():
    assert QuickMove(words=4, strengthened=3, doubt=3).terms.plan.level == 2
    assert QuickMove(words=4, strengthened=3).terms.plan.level == 3
    assert QuickMove(weakened=4, doubt=3).terms.plan.level == -3


@pytest.mark.rule("vazhno", "stacking")
@pytest.mark.parametrize(
    ("up", "down", "level_and_edge"), [(2, 0, (1, 1)), (3, 1, (1, 1)), (1, 4, (-2, -1)), (2, 2, (0, 0))]
)
def test_they_cancel_and_then_stack(up, down, level_and_edge):
    assert QuickMove(strengthened=up, weakened=down).terms.plan[:2] == level_and_edge


@pytest.mark.rule("vazhno", "new-line")
def test_one_word_strengthens_and_two_give_a_die_instead(table):
    assert level_and_edge(table, lines=(0,)) == (0, 1)
    assert level_and_edge(table, lines=(1,)) == (1, 0)


@pytest.mark.rule("vazhno", "two-lines")
def test_lines_together_give_the_better_dice_and_one_strengthening(table):
    assert level_and_edge(table, lines=(1, 2)) == (2, 1)
    assert level_and_edge(table, lines=(0, 1)) == (1, 1)
    assert level_and_edge(table, lines=(0, 1, 2)) == (2, 1)
    assert level_and_edge(table, lines=(0, 1), strengthened=1) == (2, 1)
    assert level_and_edge(table, lines=(1, 1)) == (1, 0)


@pytest.mark.rule("vazhno", "doubt-dice")
def test_called_doubt_binds_the_next_roll_only(table):
    table.do(CallDoubt(doubt=2))
    table.refuses(Act(actor="aya", doubt=1), "doubt-dice")
    table.do(Act(actor="aya"), table.ann, [6, 6, 1, 2])
    assert table.attempt_open.kept == (1, 2)
    assert level_and_edge(table) == (0, 0)


def test_an_opponent_brings_its_own_doubt(table):
    dragon = table.foe(6, doubt=1)
    table.do(Attack(actor="aya", targets=(dragon.id,)), table.ann, [6, 6, 1])
    assert table.attempt_open.kept == (1, 6)


def test_the_gm_amends_doubt_on_the_same_dice(table):
    table.do(CallDoubt(doubt=1))
    table.do(Act(actor="aya"), table.ann, [6, 5, 1])
    table.do(Amend(terms={"doubt": 0}))
    assert table.attempt_open.kept == (5, 6)
