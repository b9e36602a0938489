import pytest

from stolik.core import Answer, Forbidden, replace
from stolik.core.piece_commands import Adjust, SitOut
from stolik.core.scene_commands import NextScene
from stolik.core.settings import Configure
from stolik.games.vazhno.calls import Strike
from stolik.games.vazhno.characters import Hero
from stolik.games.vazhno.facts import ChangeScene
from stolik.games.vazhno.lines import Line
from stolik.games.vazhno.moves import Act, Attack, Boost, Defend, Rest
from stolik.games.vazhno.sheets import AddLine, WriteLine
from stolik.games.vazhno.story import Fact, Threat
from stolik.games.vazhno.tokens import AwardToken, PassToken, RallyParty, RetireParty, Wake

HARM_AYA = Strike(targets=("aya",), unavoidable=True)


@pytest.mark.rule("vazhno", "harm")
def test_harm_takes_one_token(table):
    table.do(HARM_AYA)
    assert (table.aya.tokens, table.bor.tokens) == (5, 6)


@pytest.mark.rule("vazhno", "token-reroll")
def test_a_reroll_keeps_the_terms_and_the_new_result_stands(table):
    table.edit(table.aya, tokens=2, strengthened_once=1)
    table.do(Act(actor="aya", lines=(1,)), table.ann, [6, 6, 1, 1, 6])
    table.answer("reroll", table.ann, [1, 1, 2, 2, 1])
    assert (table.attempt_open.kept, table.aya.tokens) == ((2, 2), 1)
    table.answer("reroll", table.ann, [3, 4, 1, 1, 1])
    assert (table.attempt_open.kept, table.aya.tokens) == ((3, 4), 0)
    table.refuses(Answer(roll=table.attempt_open.id, who="aya", option="reroll", step=2), "token-reroll")


@pytest.mark.rule("vazhno", "token-step")
def test_each_token_before_the_roll_is_a_step(table):
    table.refuses(Act(actor="aya", tokens=7), "token-step")
    table.do(Act(actor="aya", tokens=2), table.ann, [1, 1, 5, 6])
    assert (table.attempt_open.kept, table.aya.tokens) == ((5, 6), 4)


@pytest.mark.rule("vazhno", "token-madness")
@pytest.mark.parametrize(
    ("option", "face", "outcome"),
    [
        ("partial", 1, "partial"),
        ("partial", 6, "partial"),
        ("lift-cap", 1, "failure"),
        ("lift-cap", 6, "success"),
    ],
)
def test_a_token_buys_success_at_madness_and_is_no_step(table, option, face, outcome):
    table.do(Configure(option="mad_success", value=option))
    table.refuses(Act(actor="aya", doubt=2, madness=True), "token-madness")
    change = table.do(Act(actor="aya", doubt=3, madness=True), table.ann, [face] * 5)
    open_cards = [roll.report for roll in table.view().rolls]
    card = (open_cards or change.entries[0].reports_for(table.ann))[-1]
    assert (card.workings[-1].outcome.key, table.aya.tokens) == (outcome, 5)


@pytest.mark.rule("vazhno", "token-amplify")
def test_a_token_widens_an_attack(table):
    orcs = (table.foe(2), table.foe(6))
    targets = tuple(orc.id for orc in orcs)
    table.refuses(Attack(actor="aya", targets=targets), "token-amplify")
    table.play(Attack(actor="aya", targets=targets, amplify=True), [6, 6])
    assert ([table.fresh(orc).tokens for orc in orcs], table.aya.tokens) == ([1, 5], 5)


@pytest.mark.rule("vazhno", "token-amplify")
@pytest.mark.parametrize(("dice", "left", "waiting"), [([6, 6], 5, []), ([1, 1], 3, ["bor"])])
def test_total_defence_holds_off_every_blow_or_takes_all_of_its_own(table, dice, left, waiting):
    table.do(Strike(targets=("aya", "bor")))
    table.do(Strike(targets=("aya",)))
    table.play(Defend(actor="aya", amplify=True), dice)
    assert (table.aya.tokens, table.bor.tokens) == (left, 6)
    assert [call.intent.actor for call in table.rolls] == waiting


@pytest.mark.rule("vazhno", "token-scene")
def test_the_scene_changes_for_a_token_and_every_players_yes(table):
    table.do(ChangeScene(actor="aya", fact="A rope hangs here"), table.ann)
    assert (table.options(table.ann), table.names(Fact), table.aya.tokens) == (["withdraw"], [], 6)
    table.answer("agree", table.bob)
    assert (table.rolls, table.names(Fact), table.aya.tokens) == ([], ["A rope hangs here"], 5)


def test_a_refused_change_costs_nothing(table):
    table.do(ChangeScene(actor="aya", fact="The dragon dies"), table.ann)
    table.answer("refuse", table.bob)
    assert (table.rolls, table.names(Fact), table.aya.tokens) == ([], [], 6)


def test_the_gm_records_a_spoken_yes_and_nobody_waits_for_the_absent(table):
    table.put(Hero(id="cid", name="Cid", seat=table.join().id))
    table.do(ChangeScene(actor="aya", fact="It rains"), table.ann)
    table.do(SitOut(actor="cid"))
    table.answer("agree", who="bor")
    assert table.names(Fact) == ["It rains"]


def test_a_change_that_can_no_longer_be_paid_for_does_not_happen(table):
    table.edit(table.aya, tokens=1)
    table.do(ChangeScene(actor="aya", fact="It rains"), table.ann)
    table.do(HARM_AYA)
    table.answer("agree", table.bob)
    assert (table.rolls, table.names(Fact)) == ([], [])


@pytest.mark.rule("vazhno", "token-roleplay")
def test_only_the_gm_awards_a_token(table):
    table.do(AwardToken(hero="aya"))
    with pytest.raises(Forbidden):
        table.do(AwardToken(hero="aya"), table.ann)
    assert table.aya.tokens == 7


@pytest.mark.rule("vazhno", "token-loot")
def test_the_last_blow_takes_all_the_starting_tokens(table):
    mob = table.foe(2)
    table.play(Attack(actor="aya", targets=(mob.id,)), [6, 6])
    table.play(Attack(actor="bor", targets=(mob.id,)), [6, 6], table.bob)
    assert (table.aya.tokens, table.bor.tokens) == (6, 8)
    table.refuses(Attack(actor="aya", targets=(mob.id,)), "gm-opponent")


@pytest.mark.rule("vazhno", "token-bond")
def test_a_token_passes_only_along_the_givers_own_bond(table):
    table.refuses(PassToken(actor="aya", to="bor"), "token-bond")
    table.edit(table.aya, earned_words=1)
    table.do(AddLine(hero="aya", word="Bor's friend", bond="bor"), table.ann)
    table.do(PassToken(actor="aya", to="bor"), table.ann)
    assert (table.aya.tokens, table.bor.tokens) == (5, 7)
    table.refuses(PassToken(actor="bor", to="aya"), "token-bond", table.bob)


@pytest.mark.rule("vazhno", "unconscious")
def test_at_zero_a_hero_is_out_for_the_scene_and_then_one_harm_from_it(table):
    table.edit(table.aya, tokens=1)
    table.do(HARM_AYA)
    table.refuses(Act(actor="aya"), "unconscious")
    table.refuses(Rest(actor="aya"), "unconscious")
    table.do(NextScene())
    table.play(Act(actor="aya"), [6, 6])
    assert (table.aya.tokens, table.aya.unconscious) == (0, False)
    table.do(HARM_AYA)
    assert table.aya.unconscious
    table.do(Wake(actor="aya"))
    assert not table.aya.unconscious


def test_the_last_token_warns_and_lets_the_move_finish(table):
    enemy = table.foe(6)
    table.edit(table.aya, tokens=1)
    table.do(Attack(actor="aya", targets=(enemy.id,), tokens=1), table.ann, [6, 6, 6])
    assert not table.aya.unconscious
    assert "vazhno-last-token" in [line.id for line in table.view(table.ann).rolls[0].report.lines]
    table.answer("accept", table.ann)
    assert (table.fresh(enemy).tokens, table.aya.unconscious) == (5, True)


def fell(table, *heroes):
    for hero in heroes:
        table.do(Adjust(record=hero, counter="tokens", to=0))


@pytest.mark.rule("vazhno", "all-down")
def test_a_fallen_party_wakes_rested_to_a_serious_threat(table):
    fell(table, "aya")
    table.refuses(RallyParty(), "all-down")
    fell(table, "bor")
    table.do(RallyParty(), table.ann)
    assert [(hero.tokens, hero.unconscious) for hero in (table.aya, table.bor)] == [(6, False)] * 2
    assert table.newest(Threat).serious


def test_a_fallen_party_may_retire_and_make_new_heroes(table):
    fell(table, "aya", "bor")
    table.do(RetireParty(), table.bob)
    assert table.names(Hero) == []
    assert "AddHero" in [type(offer.command).__name__ for offer in table.offers(table.ann)]


def test_the_last_token_cannot_be_rested_back_before_its_move_stands(table):
    table.edit(table.aya, tokens=1)
    table.do(Act(actor="aya", tokens=1), table.ann, [6, 6, 6])
    table.refuses(Rest(actor="aya"), "unconscious")
    table.do(Act(actor="bor"), table.bob, [1, 1])
    assert table.options(table.ann) == ["accept"]


def test_a_player_names_a_blank_bond_but_cannot_move_it_to_another(table):
    table.put(Hero(id="cid", name="Cid"))
    table.edit(table.aya, lines=(Line(words=("friend",), kind="bond"),) * 6)
    table.do(WriteLine(character="aya", line=0, words=("friend",), bond="bor"), table.ann)
    moved = WriteLine(character="aya", line=0, words=("friend",), bond="cid")
    table.refuses(moved, "token-bond")
    table.do(moved)
    assert table.aya.lines[0].bond == "cid"


@pytest.mark.rule("vazhno", "token-amplify")
@pytest.mark.parametrize(("held", "left", "own"), [(6, 4, 5), (2, 0, 7), (1, 0, 6)])
def test_a_strengthened_attack_on_one_target_does_two_harm(table, held, left, own):
    foe = table.foe(held)
    table.play(Attack(actor="aya", targets=(foe.id,), amplify=True), [6, 6])
    assert (table.fresh(foe).tokens, table.aya.tokens, table.rolls) == (left, own, [])


@pytest.mark.rule("vazhno", "token-amplify")
@pytest.mark.parametrize(
    "move", [Act(actor="aya"), Boost(actor="aya", targets=("bor",)), Defend(actor="aya")]
)
def test_the_gm_names_what_a_token_adds_to_any_other_move(table, move):
    table.play(replace(move, amplify=True), [6, 6])
    assert (table.options(table.ann), table.options()) == ([], ["effect"])
    table.answer("effect", text="The whole wall falls")
    assert ("The whole wall falls" in table.log(table.bob), table.rolls, table.aya.tokens) == (True, [], 5)


def test_a_greater_effect_needs_the_move_to_work_and_is_paid_back_if_it_is_never_named(table):
    table.play(Act(actor="aya", amplify=True), [1, 1])
    assert table.rolls == []
    table.play(Act(actor="aya", amplify=True), [4, 4])
    table.do(NextScene())
    assert table.aya.tokens == 5


def test_a_failed_total_defence_lands_each_kind_of_blow_and_none_meant_for_others(table):
    table.do(Strike(targets=("aya",)))
    table.do(Strike(targets=("aya",), blow="weaken"))
    table.play(Defend(actor="aya", amplify=True), [1, 1])
    assert (table.aya.tokens, table.aya.weakened) == (4, 1)
    table.do(Strike(targets=("aya",)))
    table.play(Defend(actor="bor", amplify=True), [1, 1], table.bob)
    assert (table.bor.tokens, table.aya.tokens, "suffer" in table.options(table.ann)) == (5, 4, True)
