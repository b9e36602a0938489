import pytest

from stolik.core.commands.pieces import Copy, Remove
from stolik.games.vazhno.gm_moves.chance_to_react import Strike
from stolik.games.vazhno.gm_moves.opponents import Opponent
from stolik.games.vazhno.gm_moves.talk_and_sides import ChangeSides
from stolik.games.vazhno.player_moves.moves import Attack


@pytest.mark.rule("vazhno", "gm-chance-to-react")
def test_a_blow_waits_and_a_mobs_first_is_never_unavoidable(table):
    mob, enemy = table.foe(2), table.foe(6)
    sure = Strike(opponent=mob.id, targets=("aya",), unavoidable=True)
    table.gm_refused(sure, "gm-chance-to-react")
    table.do(Strike(opponent=mob.id, targets=("aya",)))
    assert table.aya.tokens == 6
    table.answer("suffer", table.ann)
    table.do(sure)
    table.do(Strike(opponent=enemy.id, targets=("aya",), unavoidable=True))
    assert (table.aya.tokens, table.rolls) == (3, [])


@pytest.mark.rule("vazhno", "gm-chance-to-react")
def test_a_blow_ends_when_its_striker_is_defeated(table):
    imp, orc = table.foe(1, "Imp"), table.foe(2)
    for striker in (imp, orc):
        table.do(Strike(opponent=striker.id, targets=("bor",)))
    table.play(Attack(actor="aya", targets=(imp.id,)), [6, 6])
    assert ([call.opponent for call in table.rolls], table.bor.tokens) == ([orc.id], 6)
    assert "Withdrawn: Imp" in table.log(table.bob)
    table.undo()
    assert [call.opponent for call in table.rolls] == [imp.id, orc.id]


@pytest.mark.parametrize("secret", [False, True])
@pytest.mark.parametrize("leave", [lambda who: Remove(piece=who), lambda who: ChangeSides(character=who)])
def test_a_blow_ends_when_its_striker_leaves(table, leave, secret):
    enemy = table.foe(6)
    table.do(Strike(opponent=enemy.id, targets=("aya",), secret=secret))
    table.do(leave(enemy.id))
    assert (table.rolls, "Withdrawn" in table.log(table.ann)) == ([], not secret)


def test_a_hidden_opponent_strikes_unnamed(table):
    table.do(Strike(opponent=table.foe(1, "Assassin", hidden=True).id, targets=("aya",)))
    assert "Assassin" not in table.log(table.ann) + repr(table.view(table.ann))


@pytest.mark.rule("vazhno", "gm-chance-to-react")
def test_each_hero_has_a_chance_against_a_minions_first_blow(table):
    imp = table.foe(1)
    table.do(Strike(opponent=imp.id, targets=("aya",)))
    for targets in (("bor",), ("aya", "bor")):
        table.gm_refused(Strike(opponent=imp.id, targets=targets, unavoidable=True), "gm-chance-to-react")
    table.do(Strike(opponent=imp.id, targets=("bor",)))
    table.do(Strike(opponent=imp.id, targets=("aya", "bor"), unavoidable=True))
    assert (table.aya.tokens, table.bor.tokens) == (5, 5)
    table.do(Copy(piece=imp.id))
    twin = Strike(opponent=table.newest(Opponent).id, targets=("aya",), unavoidable=True)
    table.gm_refused(twin, "gm-chance-to-react")
