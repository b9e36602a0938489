import pytest

from stolik.core.commands.pieces import Adjust
from stolik.games.vazhno.characters.advancement import Refine
from stolik.games.vazhno.characters.editing import Describe
from stolik.games.vazhno.player_moves.moves import Act
from tests.games.vazhno.helpers import made


@pytest.mark.rule("vazhno", "token-pool")
def test_the_pool_counts_owed_words_and_may_be_exceeded(table):
    zed = made(table)
    table.do(Refine(hero=zed.id, line=0, word="wood"), table.ann)
    table.do(Adjust(record=zed.id, counter="tokens", to=9))
    assert (zed.pool, table.fresh(zed).pool, table.fresh(zed).tokens) == (6, 6, 9)
    table.do(Adjust(record=zed.id, counter="extra_pool", to=2))
    assert table.fresh(zed).pool == 8


@pytest.mark.rule("vazhno", "description")
def test_a_description_changes_no_dice_and_no_pool(table):
    table.do(Describe(character="aya", description="The greatest swordswoman alive"), table.ann)
    table.do(Act(actor="aya"), table.ann, [1, 2])
    assert (table.aya.description, table.aya.pool) == ("The greatest swordswoman alive", 6)
