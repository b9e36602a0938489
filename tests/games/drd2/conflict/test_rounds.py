import pytest

from stolik.core.commands.pieces import Adjust, SitOut
from stolik.core.commands.scenes import NextScene
from stolik.games.drd2.conflict.rounds import EndConflict, Hold, NextRound, SetHazard, StartConflict
from tests.games.drd2.tables import rule


def order(table):
    return [each.id for each in table.view().own.order]


@rule("round")
def test_initiative_then_the_environment_then_actions_in_order(table):
    table.do(SetHazard(hazard="Smoke", attribute="soul"))
    assert table.view().own.hazard_attribute == "soul"
    table.do(SetHazard(hazard="Smoke"))
    table.do(StartConflict())
    table.answer("initiative", table.ann, dice=[6, 1])
    table.answer("initiative", dice=[4, 3])
    assert order(table) == ["hero", "wolf"]
    with table.refusing("round"):
        table.act("hero", seat=table.ann)
    table.answer("roll", table.ann, dice=[6, 6])
    assert table.view().own.up == "hero"
    table.do(Hold(actor="hero"), table.ann)
    assert table.view().own.up == "wolf"
    with table.refusing("round"):
        table.act("hero", seat=table.ann)
    table.act("wolf", "hero", dice=[1, 1])
    table.answer("counter", table.ann, dice=[6, 6])
    assert table["hero"].body_left == 5
    assert table.view().own.done
    table.do(NextRound())
    assert (table.view().own.round, order(table)) == (2, [])


@rule("round")
def test_an_action_that_follows_takes_no_turn(table):
    table.fight("wolf", "hero")
    table.act("hero", follows=True, seat=table.ann)
    assert not table["hero"].footing.acted


def test_level_initiatives_go_by_lot(table):
    firsts = set()
    for _ in range(12):
        again = table.fork()
        again.do(StartConflict())
        again.answer("roll-rest", dice=[4, 3, 3, 4])
        firsts.add(order(again)[0])
    assert firsts == {"hero", "wolf"}


def test_initiative_does_not_wait_for_one_who_sits_out(table):
    table.do(SitOut(actor="hero"))
    table.fight("wolf")
    assert (order(table), table.rolls) == (["wolf"], [])


@rule("threat")
@pytest.mark.parametrize("ending", [EndConflict(), NextScene()])
def test_threat_is_set_at_the_start_and_ends_with_the_conflict(table, ending):
    table.do(StartConflict(threat=3))
    assert (table["hero"].threat, table["wolf"].threat) == (3, 3)
    table.do(Adjust(record="hero", counter="threat", by=-9))
    table.do(Adjust(record="wolf", counter="threat", by=9))
    assert [each.sheet.threat_name.id for each in table.view().own.characters] == [
        "drd2-threat-1",
        "drd2-threat-5",
    ]
    table.do(ending)
    assert (table["hero"].threat, table["wolf"].threat, table.view().own.round, table.rolls) == (2, 2, 0, [])
