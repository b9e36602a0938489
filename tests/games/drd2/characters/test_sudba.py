from stolik.core.commands.pieces import Adjust, Conceal, Remove
from stolik.games.drd2.conflict.rounds import EndConflict
from tests.games.drd2.tables import rule


@rule("sudba")
def test_creatures_share_one_pool_a_conflict(table):
    table.add_creature("cub", sudba=4)
    table.add_creature("dam", sudba=4)
    assert table.pool == 8
    table.fight("cub", "wolf", "dam", "hero")
    table.act("cub", "hero", how={"presne": True})
    table.do(Adjust(record="conflict", counter="extra_sudba", by=3))
    table.do(Remove(piece="wolf"))
    assert table.pool == 10
    table.do(EndConflict())
    assert table.pool == 5


@rule("sudba")
def test_a_hidden_creature_joins_the_pool_only_when_it_is_revealed(table):
    table.add_creature("bear", sudba=9, hidden=True)
    table.act("bear", difficulty=8)
    assert table.pool == 6
    table.do(Conceal(piece="bear", hidden=False))
    assert table.pool == 9 + 1 - 8
