import pytest

from stolik.core import Forbidden
from stolik.core.play import Amend
from stolik.games.drd2.actions.sides import Approach
from stolik.games.drd2.conflict.rounds import EndConflict, Hold
from stolik.games.drd2.conflict.surprise import Ambush
from tests.games.drd2.tables import rule


def ambush(table, dice, **terms):
    table.change("wolf", hidden=True)
    table.do(Ambush(actor="wolf", target="hero", attack=Approach(finish=True), **terms), dice=dice)


@rule("surprise")
def test_a_failed_ambusher_is_given_away(table):
    ambush(table, [1, 1])
    assert (table.log(table.ann), table.view(table.ann).rolls) == ("", ())
    table.answer("accept")
    assert (table["wolf"].hidden, table.rolls) == (False, [])


@rule("surprise")
def test_a_declined_challenge_lets_the_ambush_succeed_in_full(table):
    ambush(table, [6, 6])
    assert "Wolf" not in table.card(table.ann)
    table.answer("decline", table.ann)
    table.answer("pounce", dice=[])
    assert table["hero"].out


@rule("surprise")
@pytest.mark.parametrize(("noticed", "threat", "winner"), [(True, 2, "hero"), (False, 3, "wolf")])
def test_a_surprised_target_loses_the_initiative_and_gains_threat(table, noticed, threat, winner):
    ambush(table, [6, 6])
    table.answer("roll", table.ann, dice=[6, 6] if noticed else [1, 1])
    if not noticed:
        table.answer("accept", table.ann)
    table.answer("pounce", dice=[4, 3])
    table.answer("counter", table.ann, dice=[6, 1])
    assert table["hero"].threat == threat
    assert "mocne" in table.options_of(winner)


@rule("surprise")
def test_the_gm_may_limit_a_surprised_targets_counter_action(table):
    ambush(table, [6, 6], shock=2, cornered=True)
    table.add_hero("ally")
    table.answer("roll", table.ann, dice=[1, 1])
    for option in ("accept", "pounce"):
        table.answer(option)
    assert table.options_of("ally") == []
    table.answer("counter", table.ann)
    assert (table["hero"].threat, table["hero"].body_left) == (4, 4)


def surprised(table):
    ambush(table, [6, 6])
    table.answer("roll", table.ann, dice=[1, 1])
    table.answer("accept", table.ann)


@rule("surprise")
@pytest.mark.parametrize("fighting", [True, False])
def test_an_ambush_is_settled_before_anyones_turn(table, fighting):
    table.change("wolf", hidden=True)
    if fighting:
        table.fight("hero")
    surprised(table)
    for step in ("pounce", "allow"):
        assert table.view().own.up is None
        for follows in (False, True):
            with table.refusing("round"):
                table.act("hero", "wolf", follows=follows, seat=table.ann)
        with table.refusing("round"):
            table.do(Hold(actor="hero"), table.ann)
        table.answer(step, dice=[1, 1] if step == "pounce" else [])
    table.answer("accept")
    table.answer("nothing")
    table.act("hero", "wolf", seat=table.ann)


@rule("surprise")
def test_the_strike_is_amended_on_the_same_dice(table):
    surprised(table)
    table.answer("pounce", dice=[4, 3])
    table.answer("counter", table.ann, dice=[5, 3])
    assert "Wolf: [4] [3] +2 Characteristic = 9 → Loss" in table.card()
    table.do(Amend(terms={"bonus": 4}))
    assert "Wolf: [4] [3] +4 set by hand = 11 → Win" in table.card()
    assert table["hero"].threat == 3
    table.do(Amend(terms={"impossible": True}))
    assert (table.rolls, table["hero"].out) == ([], False)


def test_only_the_gm_sets_a_strikes_bonus(table):
    with pytest.raises(Forbidden):
        table.do(Ambush(actor="hero", target="wolf", bonus=9), table.ann)


@rule("surprise")
def test_a_cancelled_ambush_gives_back_the_price_of_every_step(table):
    """Sneaking with přesně costs 1, and so does the strike with it."""
    table.do(Ambush(actor="hero", target="wolf", stealth=Approach(presne=True)), table.ann, [6, 6, 6])
    table.answer("roll", dice=[6, 6])
    table.answer("pounce:presne", table.ann)
    assert table["hero"].body_left == 3
    table.do(EndConflict())
    assert table["hero"].body_left == 5
