import pytest

from stolik.core.commands.pieces import Copy
from stolik.games.vazhno.characters.editing import WriteLine
from stolik.games.vazhno.gm_moves.opponents import Opponent, RateOpponent
from stolik.games.vazhno.player_moves.moves import Attack
from tests.games.vazhno.helpers import standing


@pytest.mark.rule("vazhno", "gm-opponent")
@pytest.mark.parametrize(
    ("lines", "tokens", "rank", "held"),
    [
        ((("red", "dragon"),), 0, "minion", 1),
        ((("orc",), ("berserk",)), 0, "mob", 2),
        ((("a",), ("b",), ("c",)), 0, "enemy", 6),
        ((("a", "b", "c"),) * 3, 0, "enemy", 9),
        ((), 1, "minion", 1),
        ((), 2, "mob", 2),
        ((), 3, "mob", 3),
        ((), 8, "enemy", 8),
    ],
)
def test_lines_or_one_number_give_the_rank(table, lines, tokens, rank, held):
    foe = table.foe(tokens, lines=lines)
    assert (foe.rank, foe.tokens, foe.loot) == (rank, held, held)


def test_a_copy_of_a_wounded_opponent_is_whole(table):
    mob = table.foe(2)
    table.play(Attack(actor="aya", targets=(mob.id,)), [6, 6])
    table.do(Copy(piece=mob.id))
    assert table.newest(Opponent).tokens == 2


@pytest.mark.rule("vazhno", "gm-opponent")
def test_rank_and_tokens_follow_the_lines_as_they_are_written(table):
    foe = table.foe(0, lines=(("orc",),))
    table.do(WriteLine(character=foe.id, words=("berserk",)))
    assert standing(table, foe) == ("mob", 2, 2)
    table.play(Attack(actor="aya", targets=(foe.id,)), [6, 6])
    table.do(WriteLine(character=foe.id, words=tuple("abcde")))
    assert standing(table, foe) == ("enemy", 6, 7)
    for _ in range(2):
        table.do(WriteLine(character=foe.id, line=0))
    assert standing(table, foe) == ("minion", 1, 1)


@pytest.mark.rule("vazhno", "gm-opponent")
def test_what_the_gm_has_set_stays(table):
    tough, rated = table.foe(4, lines=(("troll",),)), table.foe(0, lines=(("orc",),))
    table.do(RateOpponent(opponent=rated.id, rank="enemy"))
    for foe in (tough, rated):
        table.do(WriteLine(character=foe.id, words=("brute",)))
    assert (standing(table, tough), standing(table, rated)) == (("mob", 4, 4), ("enemy", 6, 6))


@pytest.mark.rule("vazhno", "token-loot")
def test_the_last_blow_takes_all_the_starting_tokens(table):
    mob = table.foe(2)
    table.play(Attack(actor="aya", targets=(mob.id,)), [6, 6])
    table.play(Attack(actor="bor", targets=(mob.id,)), [6, 6], table.bob)
    assert (table.aya.tokens, table.bor.tokens) == (6, 8)
    table.refuses(Attack(actor="aya", targets=(mob.id,)), "gm-opponent")
