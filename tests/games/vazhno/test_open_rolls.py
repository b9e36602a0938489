"""What happens to an open roll when the scene ends, its target falls, or its maker would rest."""

import pytest

from stolik.core import Answer, OpenRoll, Refusal, replace
from stolik.core.piece_commands import Adjust, Remove
from stolik.core.scene_commands import NextScene
from stolik.games.vazhno.calls import AskRoll, Strike
from stolik.games.vazhno.moves import Act, Attack, Boost, Defend, Influence, Rest, Weaken
from stolik.games.vazhno.story import Threat
from stolik.games.vazhno.threats import AddThreat
from stolik.games.vazhno.tokens import RallyParty, RetireParty

FAILURE, PARTIAL, SUCCESS = [1, 2], [4, 4], [5, 6]


def as_first_saved(table):
    """The first release kept no account of what a roll had cost."""
    for roll in table.state.all(OpenRoll):
        table.edit(roll, refundable=None)


@pytest.mark.rule("vazhno", "gm-scene")
@pytest.mark.parametrize("old", [False, True])
def test_the_scenes_end_cancels_an_attack_and_gives_back_its_tokens(table, old):
    table.do(Attack(actor="aya", targets=(table.foe(1).id,), tokens=2), table.ann, [1] * 4)
    table.answer("reroll", table.ann, [6] * 4)
    table.answer("help:none", table.bob, [1] * 3, tokens=1)
    if old:
        as_first_saved(table)
    assert (table.aya.tokens, table.bor.tokens) == (3, 5)
    assert len(table.do(NextScene()).cancelled) == 1
    assert (table.aya.tokens, table.bor.tokens, table.rolls) == (6, 6, [])
    assert "Cancelled: Aya: Attack → Orc" in table.log(table.bob)


@pytest.mark.parametrize("old", [False, True])
def test_help_that_stood_is_given_back_with_the_roll_that_it_joined(table, old):
    table.do(Act(actor="aya", tokens=1), table.ann, [1] * 3)
    if old:
        as_first_saved(table)
    table.answer("help:none", table.bob, [1] * 3, tokens=1)
    table.answer("reroll", table.bob, [6] * 3)
    table.answer("accept", table.bob)
    table.answer("reroll", table.ann, [1] * 3)
    assert (table.aya.tokens, table.bor.tokens) == (4, 4)
    table.do(NextScene())
    assert (table.aya.tokens, table.bor.tokens) == (6, 6)


def test_a_cancelled_roll_that_took_the_last_token_knocks_nobody_out(table):
    table.edit(table.aya, tokens=1)
    table.do(Act(actor="aya", tokens=1), table.ann)
    table.do(NextScene())
    assert (table.aya.tokens, table.aya.unconscious) == (1, False)


def test_a_roll_that_stood_stays_paid_when_its_cost_is_cancelled(table):
    table.play(Attack(actor="aya", targets=(table.foe(6).id,), tokens=1), [4, 4, 1])
    table.do(NextScene())
    assert (table.aya.tokens, table.rolls) == (5, [])


@pytest.mark.parametrize("move", [Attack, Weaken])
def test_a_move_on_a_foe_who_has_just_fallen_is_cancelled(table, move):
    imp = table.foe(1, "Imp")
    table.edit(table.bor, strengthened_once=1)
    table.do(move(actor="bor", targets=(imp.id,)), table.bob, FAILURE * 2)
    table.answer("reroll", table.bob, PARTIAL * 2)
    table.play(Attack(actor="aya", targets=(imp.id,)), SUCCESS)
    assert (table.rolls, table.aya.tokens, table.bor.tokens, table.bor.strengthened_once) == ([], 7, 6, 1)
    assert "Cancelled: Bor" in table.log(table.bob)
    table.undo()
    assert (len(table.rolls), table.bor.tokens) == (1, 5)


def test_an_attack_goes_on_while_one_of_its_targets_stands(table):
    imp, orc = table.foe(1), table.foe(6)
    table.do(Attack(actor="bor", targets=(imp.id, orc.id), amplify=True), table.bob, SUCCESS)
    table.play(Attack(actor="aya", targets=(imp.id,)), SUCCESS)
    table.answer("accept", table.bob)
    assert (table.fresh(orc).tokens, table.bor.tokens) == (5, 5)


def test_a_move_on_a_threat_that_is_gone_or_a_friend_who_is_out_is_cancelled(table):
    table.do(AddThreat(name="Trap"))
    trap = table.newest(Threat)
    table.do(Influence(actor="aya", targets=(trap.id,), tokens=1), table.ann)
    table.do(Boost(actor="aya", targets=("bor",), tokens=1), table.ann)
    table.do(Remove(piece=trap.id))
    table.do(Adjust(record="bor", counter="tokens", to=0))
    assert (table.rolls, table.aya.tokens) == ([], 6)


@pytest.mark.rule("vazhno", "move-rest")
def test_nobody_rests_in_the_middle_of_their_own_roll(table):
    table.do(Act(actor="aya"), table.ann, FAILURE)
    table.answer("reroll", table.ann, FAILURE)
    table.refuses(Rest(actor="aya"), "move-rest")
    table.do(Rest(actor="bor"), table.bob)
    table.answer("accept", table.ann)
    table.do(Rest(actor="aya"), table.ann)
    assert table.aya.tokens == 6


@pytest.mark.rule("vazhno", "move-rest")
def test_nobody_rests_under_a_blow_or_before_the_foe_hits_back(table):
    table.do(Strike(targets=("aya",)))
    table.refuses(Rest(actor="aya"), "move-rest")
    table.play(Attack(actor="bor", targets=(table.foe(6).id,)), PARTIAL, table.bob)
    table.refuses(Rest(actor="bor"), "move-rest", table.bob)
    table.answer("harm")
    table.do(Rest(actor="bor"), table.bob)
    assert table.bor.tokens == 6


def test_a_rest_that_the_gm_asks_for_waits_for_the_open_roll(table):
    table.do(Act(actor="aya"), table.ann, FAILURE)
    table.do(AskRoll(actors=("aya",), move="rest"))
    rest = Answer(roll=table.rolls[-1].id, who="aya", option="roll:none", step=0)
    with pytest.raises(Refusal) as refused:
        table.do(rest, table.ann)
    assert (refused.value.rule, table.options(table.ann)) == ("move-rest", ["reroll", "accept"])
    table.answer("accept", table.ann)
    table.do(rest, table.ann)
    assert table.attempt_open.intent.move == "rest"


def test_a_secret_blow_is_not_given_away_by_a_refused_rest(table):
    table.edit(table.aya, tokens=2)
    table.do(Strike(targets=("aya",), secret=True))
    table.do(Rest(actor="aya"), table.ann)
    assert table.aya.tokens == 6


@pytest.mark.parametrize("command", [RallyParty(), RetireParty()])
def test_a_fallen_party_settles_its_rolls_before_it_goes_on(table, command):
    table.do(Act(actor="aya"), table.ann, SUCCESS)
    for hero in (table.aya, table.bor):
        table.edit(hero, tokens=0, unconscious=True)
    table.refuses(command, "all-down", table.bob)


@pytest.mark.parametrize(("dice", "left"), [(FAILURE, 4), (SUCCESS, 5)])
def test_a_total_defence_saved_without_its_blows_takes_them_as_one(table, dice, left):
    table.do(Defend(actor="aya", amplify=True), table.ann, dice)
    table.edit(table.attempt_open, intent=replace(table.attempt_open.intent, blows=None), refundable=None)
    table.answer("accept", table.ann)
    assert (table.aya.tokens, table.rolls) == (left, [])
