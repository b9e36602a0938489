import pytest

from stolik.analysis import distribution
from stolik.core import say
from stolik.core.play import Amend
from stolik.core.scene_commands import NextScene
from stolik.games.vazhno.calls import AskRoll, Strike
from stolik.games.vazhno.characters import Hero, Opponent
from stolik.games.vazhno.moves import Act, Attack, Boost, Defend, Influence, Rest, Talk, Weaken
from stolik.games.vazhno.story import Threat
from stolik.games.vazhno.threats import AddThreat

FAILURE, PARTIAL, SUCCESS = [1, 2], [4, 4], [5, 6]
TWO_PAIRS = [1, 1, 5, 6]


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


@pytest.mark.rule("vazhno", "move-defend")
@pytest.mark.parametrize(
    ("dice", "tokens", "costs"),
    [(SUCCESS, 6, []), (PARTIAL, 6, ["threat", "weakening", "narrate"]), (FAILURE, 5, [])],
)
def test_defence(table, dice, tokens, costs):
    table.do(Strike(targets=("aya",)))
    table.answer("roll:none", table.ann, dice)
    table.answer("accept", table.ann)
    assert (table.aya.tokens, table.options()) == (tokens, costs)


def test_the_defend_command_answers_a_waiting_blow_on_its_terms(table):
    table.do(Strike(targets=("aya",), blow="weaken", doubt=1))
    table.play(Defend(actor="aya"), [6, 5, 1])
    assert (table.rolls, table.aya.tokens, table.aya.weakened) == ([], 6, 1)


def lend(table, dice, who="bor"):
    table.answer("help:none", dice=dice, who=who)
    table.answer("accept", who=who)


@pytest.mark.rule("vazhno", "move-help")
def test_help_replaces_the_lower_die(table):
    orc = table.foe(6)
    table.do(Attack(actor="aya", targets=(orc.id,)), table.ann, [2, 4])
    lend(table, [6, 4])
    assert (table.attempt_open.outcome.key, table.options(table.bob)) == ("success", [])
    table.answer("accept", table.ann)
    assert (table.fresh(orc).tokens, table.rolls) == (5, [])


@pytest.mark.parametrize(("dice", "outcome"), [([5, 1], "failure"), ([5, 2], "partial")])
def test_failed_help_lends_nothing_and_partial_help_brings_a_threat(table, dice, outcome):
    table.do(Act(actor="aya"), table.ann, [2, 4])
    lend(table, dice)
    assert table.attempt_open.outcome.key == outcome
    assert "threat" in table.options()
    assert "accept" in table.options(table.ann)


def test_only_the_best_helper_counts_and_help_outlasts_a_reroll(table):
    table.put(Hero(id="cid", name="Cid"))
    table.do(Act(actor="aya"), table.ann, [1, 1])
    lend(table, [6, 6])
    lend(table, [5, 5], "cid")
    assert table.view().rolls[0].report.workings[-1].total == 7
    table.answer("reroll", table.ann, [2, 4])
    assert table.view().rolls[0].report.workings[-1].total == 10


def test_help_does_not_lift_the_madness_cap(table):
    table.do(Act(actor="aya", doubt=3), table.ann, [6, 6, 6, 6, 1])
    lend(table, [6, 6])
    assert table.attempt_open.outcome.key == "partial"


def trap(table):
    table.do(AddThreat(name="Trap"))
    return (table.newest(Threat).id,)


@pytest.mark.rule("vazhno", "move-influence")
@pytest.mark.parametrize(
    ("dice", "left"), [(SUCCESS, []), (PARTIAL, ["Alarm"]), (FAILURE, ["Trap", "Alarm"])]
)
def test_influence(table, dice, left):
    table.play(Influence(actor="aya", targets=trap(table)), dice)
    if table.rolls:
        table.answer("threat", text="Alarm")
    assert table.names(Threat) == left


@pytest.mark.rule("vazhno", "move-talk")
@pytest.mark.parametrize(
    ("dice", "left", "said"), [(SUCCESS, [], "get what"), (PARTIAL, ["Trap"], "a part of")]
)
def test_talk(table, dice, left, said):
    table.play(Talk(actor="aya", targets=trap(table)), dice)
    assert (table.names(Threat), table.rolls) == (left, [])
    assert said in table.log(table.ann)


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


@pytest.mark.rule("vazhno", "move-rest")
@pytest.mark.parametrize(("held", "after"), [(2, 7), (9, 9)])
def test_rest_needs_no_dice_refills_the_pool_and_leaves_a_surplus(table, held, after):
    table.edit(table.aya, tokens=held, earned_words=1)
    table.do(Rest(actor="aya"), table.ann, [])
    assert (table.aya.pool, table.aya.tokens) == (7, after)


@pytest.mark.parametrize(
    ("dice", "tokens", "threat"), [(SUCCESS, 6, False), (PARTIAL, 6, True), (FAILURE, 2, True)]
)
def test_rest_is_rolled_when_the_gm_asks(table, dice, tokens, threat):
    table.edit(table.aya, tokens=2)
    table.do(AskRoll(actors=("aya",), move="rest"))
    table.play(Rest(actor="aya"), dice)
    assert (table.aya.tokens, "threat" in table.options()) == (tokens, threat)


def test_the_gm_can_amend_a_rest_into_a_roll(table):
    table.edit(table.aya, tokens=2)
    table.do(Rest(actor="aya"), table.ann)
    table.do(Amend(terms={"rolled": True}))
    assert (table.aya.tokens, table.attempt_open.intent.move) == (2, "rest")


def test_the_gm_asks_all_and_each_rolls_with_one_answer(table):
    table.do(AskRoll(doubt=1))
    table.answer("roll:2", table.ann, [1, 5, 6])
    assert table.attempt_open.kept == (5, 6)
    assert "roll:none" in table.options(table.bob)


def test_the_odds_on_a_help_button_are_the_allys(table):
    """With 2 and 4, a helper's six makes a success (11 ways), and a helper's failure leaves 6 (15 ways)."""
    table.do(Act(actor="aya"), table.ann, [2, 4])
    (helping,) = [
        choice.command for choice in table.choices(table.bob) if choice.command.option == "help:none"
    ]
    forecast = helping.forecast(table.state, table.bob)
    odds = distribution(forecast.step, *forecast.args)
    assert [odds[outcome] * 36 for outcome in ("failure", "partial", "success")] == [15, 10, 11]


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
