"""Rounds, the Drama deck, skill resolution, scenes and acts."""

from collections import Counter

import pytest

from stolik.analysis import hint
from stolik.core import GM_SEAT, Forbidden
from stolik.core.piece_commands import Conceal, SitOut
from stolik.core.scene_commands import NextScene
from stolik.core.settings import Configure
from stolik.games.torg.cards.destiny_effects import PlayCard
from stolik.games.torg.cards.skill_resolution import EditTask, Step, Task, TryStep
from stolik.games.torg.combat.actions import Attack
from stolik.games.torg.combat.actions_without_roll import EndTurn
from stolik.games.torg.combat.movement import Move
from stolik.games.torg.combat.rounds import EndRounds, NextRound, SkipSide
from stolik.games.torg.records import Drama, FaceUp, Zone
from stolik.games.torg.scenes_and_acts import NextAct, SetZone
from stolik.i18n import say
from tests.games.torg.fight import chances

SHOT = Attack(actor="aya", using="weapon-0", targets=("foe",))


def acting(fight):
    return fight.view().own.acting


@pytest.mark.rule("torg", "drama-card")
def test_the_card_says_which_side_goes_first(fight):
    fight.next_round(first="villains")
    fight.refuses(SHOT, "drama-card")
    fight.do(EndTurn(actor="foe"))
    assert SHOT.allowed(fight.state, fight.ann)
    fight.do(SkipSide())
    assert acting(fight) is None


@pytest.mark.parametrize("kind", ["standard", "dramatic"])
def test_forty_rounds_turn_every_card_once_and_read_the_scenes_line(fight, kind):
    fight.do(SetZone(dramatic=kind == "dramatic"))
    cards = {card.title: getattr(card, kind) for card in fight.state.all(Drama)}
    for _ in range(40):
        fight.do(NextRound())
        shown, line = fight.clock.card, cards.pop(fight.clock.card.title)
        assert (shown.first, shown.heroes, shown.villains) == (line.first, line.heroes, line.villains)
    fight.do(NextRound())
    assert fight.view().own.drama_left == 39


def test_the_drama_deck_has_the_stated_mix(fight):
    deck = fight.state.all(Drama)
    assert sum(card.standard.first == "heroes" for card in deck) == 20
    lines = [line for card in deck for line in (card.standard, card.dramatic)]
    assert 36 <= sum(line.heroes is None for line in lines) <= 48
    assert 50 <= sum(line.villains is None for line in lines) <= 60
    harms = ("confused", "fatigued", "stymied", "setback", "surge")
    assert sum(card.dramatic.heroes in harms for card in deck) > sum(
        card.standard.heroes in harms for card in deck
    )
    approved = Counter(action for card in deck for action in card.approved)
    assert [approved.pop(action) for action in ("attack", "any", "multi")] == [6, 2, 2]
    assert (len(approved), set(approved.values()) - {10, 11, 12}) == (5, set())
    assert Counter((bool(card.steps), bool(card.dilemma)) for card in deck) == {
        (True, False): 34,
        (False, True): 6,
    }


def test_nobody_waits_for_the_absent_or_the_hidden(fight):
    fight.next_round()
    fight.do(SitOut(actor="bruno"))
    fight.do(EndTurn(actor="aya"), fight.ann)
    assert acting(fight) == "villains"
    fight.do(Conceal(piece="foe", hidden=True))
    assert acting(fight) is None


@pytest.mark.parametrize(("hurry", "left_open"), [(SkipSide(), 1), (NextRound(card=FaceUp()), 0)])
def test_a_turn_ends_once_if_the_gm_moves_on_while_its_roll_is_open(fight, hurry, left_open):
    fight.edit(fight.aya, stymied=1)
    fight.next_round(heroes="fatigued")
    fight.do(Move(actor="aya", metres=20), fight.ann)
    fight.test(7)
    fight.do(hurry)
    assert len(fight.rolls) == left_open
    if left_open:
        fight.accept()
    assert (fight.aya.shock, fight.aya.stymied, fight.aya.moved, fight.aya.acted_in) == (2, 0, 0, 1)


def test_a_prepared_foe_enters_as_the_gm_left_it(fight):
    fight.put(Zone(id="lair"))
    fight.add_foe("sleeper", scene="lair", shock=3, vulnerable=2)
    fight.edit(fight.foe, shock=3)
    fight.do(NextScene(scene="lair"))
    assert (fight["sleeper"].shock, fight["sleeper"].vulnerable, fight.foe.shock) == (3, 2, 0)


@pytest.mark.rule("torg", "conflict-line")
def test_flurry_gives_two_turns(fight):
    fight.next_round(heroes="flurry")
    for _ in range(2):
        fight.do(EndTurn(actor="aya"), fight.ann)
    fight.refuses(SHOT, "drama-card")


def test_inspiration_stymied_and_fatigue_reach_only_their_side(fight):
    fight.edit(fight.aya, shock=5)
    fight.next_round(heroes="inspiration", villains="stymied")
    assert (fight.aya.shock, fight.aya.stymied, fight.foe.stymied) == (3, 0, 1)
    fight.next_round(heroes="fatigued", villains="setback")
    assert (fight.aya.shock, fight.foe.stymied) == (3, 0)
    assert "Villains: Setback" in fight.log()
    fight.do(EndTurn(actor="aya"), fight.ann)
    assert (fight.aya.shock, fight.bruno.shock) == (5, 0)


def test_up_is_for_the_first_test_alone(fight):
    fight.next_round(heroes="up")
    for faces in ([5, 6], [11]):
        fight.test(*faces, free=True)
        assert fight.die == 11
        fight.accept()


def test_the_confused_play_no_cards(fight):
    fight.give(fight.aya, "plus-any", "extra-turn", pooled=True)
    fight.next_round(heroes="confused")
    fight.refuses(PlayCard(hero="aya", effect="extra-turn"), "conflict-line")
    fight.test(7)
    assert fight.options() == ["possibility", "accept"]


@pytest.mark.rule("torg", "approved-action")
@pytest.mark.parametrize(
    ("option", "approved", "die", "cards"),
    [
        ("on-success", "trick", 11, 1),
        ("on-success", "any", 11, 1),
        ("on-success", "trick", 2, 0),
        ("on-attempt", "trick", 2, 1),
        ("on-attempt", "attack", 11, 0),
        ("on-attempt", "multi", 11, 0),
    ],
)
def test_an_approved_action_earns_a_card(fight, option, approved, die, cards):
    fight.do(Configure(option="approved_draw", value=option))
    fight.next_round(approved=(approved,))
    fight.trick(die)
    fight.accept()
    assert len(fight.aya.hand) == cards


def task(fight, **fields):
    fight.edit(fight.aya, possibilities=0)
    fight.put(
        Task(id="bomb", name="Bomb", steps=tuple(Step(skill="find", dn=dn) for dn in (8, 8, 12, 8)), **fields)
    )


def attempt(count=1, actor="aya"):
    return TryStep(actor=actor, task="bomb", count=count)


@pytest.mark.rule("torg", "skill-resolution")
def test_steps_go_in_order_as_the_card_allows_and_one_hero_tries_a_round(fight):
    task(fight)
    fight.refuses(attempt(), "skill-resolution")
    fight.next_round(steps=("B", "C"))
    fight.refuses(attempt(), "skill-resolution")
    fight.next_round(steps=("A", "B", "D"))
    fight.refuses(attempt(3), "skill-resolution")
    fight.do(attempt(2), fight.ann, [11])
    assert (fight.results, fight["bomb"].done, fight["bomb"].rounds_left) == ([(9, "standard")] * 2, 2, 4)
    fight.next_round(steps=("C", "D"))
    fight.do(attempt(2), fight.ann, [11])
    assert fight["bomb"].done == 2
    fight.refuses(attempt(actor="bruno"), "skill-resolution", fight.bob)


@pytest.mark.parametrize("faces", [None, [2]])
@pytest.mark.parametrize(
    ("dilemma", "after"), [("complication", (2, 1)), ("setback", (1, 0)), ("collapse", (0, 0))]
)
def test_a_dilemma_failed_or_ignored_costs_once(fight, dilemma, after, faces):
    task(fight, done=2)
    fight.next_round(dilemma=dilemma)
    if faces:
        fight.do(attempt(), fight.ann, faces)
    fight.next_round()
    assert (fight["bomb"].done, fight["bomb"].complications) == after


def test_the_last_round_allows_all_steps_at_a_further_minus_two(fight):
    task(fight, done=2, complications=1)
    for _ in range(5):
        fight.next_round()
    late = fight.fork()
    late.next_round()
    late.refuses(attempt(2), "skill-resolution")
    assert "time has run out" in late.log()
    fight.refuses(attempt(1), "skill-resolution")
    fight.do(attempt(2), fight.ann, [19])
    assert (fight.results, fight["bomb"].done) == ([(12, "standard")] * 2, 4)


def test_the_odds_of_several_steps_count_them_in_order(fight):
    task(fight, done=2)
    fight.next_round(steps=("C", "D"))
    # 11 − 2 needs a die of 16 for C, and D is of no use without it. A 10 and then 6 or more will do too.
    odds = hint(attempt(2).forecast(fight.state, fight.ann))
    assert chances(odds) == {"0": 0.7125, "1": 0, "2": 0.2875}
    fight.do(attempt(2), fight.ann, [16])
    assert [working.title for working in fight.card().workings[1:]] == ["C", "D"]


@pytest.mark.rule("torg", "skill-resolution")
@pytest.mark.parametrize("faces", [None, [2]])
@pytest.mark.parametrize("ending", [EndRounds(), NextAct(), NextScene()])
def test_a_task_is_over_with_its_last_round_however_that_ends(fight, ending, faces):
    task(fight, rounds_left=1)
    fight.next_round(steps=("A",))
    if faces:
        fight.do(attempt(), fight.ann, faces)
    fight.do(ending)
    fight.next_round(steps=("A",))
    fight.refuses(attempt(), "skill-resolution")
    assert (fight["bomb"].rounds_left, fight.log().count("time has run out")) == (0, 1)


def test_a_try_that_is_cancelled_leaves_the_dilemma_ignored(fight):
    task(fight, done=2)
    fight.edit(fight.aya, possibilities=1)
    fight.next_round(dilemma="setback")
    fight.do(attempt(), fight.ann, [2])
    fight.do(EndRounds())
    assert (fight["bomb"].done, fight["bomb"].rounds_left) == (1, 4)


def test_a_try_goes_if_its_step_is_taken_out(fight):
    task(fight, done=2)
    fight.edit(fight.aya, possibilities=1)
    fight.next_round(steps=("C",))
    fight.do(attempt(), fight.ann, [15])
    fight.do(EditTask(task="bomb", steps=(Step(skill="find", dn=8),) * 3))
    assert (fight.rolls, fight["bomb"].done) == ([], 2)
    assert attempt().allowed(fight.state, fight.ann)


def test_a_task_tells_each_hero_what_they_can_try_or_why_not(fight):
    def lines():
        return [say(one.chances.tasks["bomb"]) for one in fight.view().own.characters[:2]]

    fight.put(Task(id="bomb", name="Bomb", steps=(Step(skill="science"),) * 2))
    fight.edit(fight.bruno, skills={"science": 1}, possibilities=0)
    fight.next_round(steps=("A", "B"))
    assert lines() == ["Science cannot be tried unskilled.", "Step A can be tried"]
    fight.do(attempt(actor="bruno"), fight.bob, [15])
    assert lines()[0] == "Someone has tried it this round already."
    assert [step.open for step in fight.view().own.tasks[0].steps] == [False, False]


def test_the_gm_alone_rewrites_a_tasks_steps(fight):
    task(fight, done=3)
    edit = EditTask(task="bomb", steps=(Step(name="Cut", skill="science", dn=14),) * 2)
    with pytest.raises(Forbidden):
        fight.do(edit, fight.ann)
    fight.do(edit, GM_SEAT)
    shown = fight.view(fight.ann).own.tasks[0]
    assert [(step.name, step.skill, step.dn) for step in shown.steps] == [("Cut", "science", 14)] * 2
    assert (fight["bomb"].done, shown.solved) == (2, True)


def test_a_new_scene_ends_the_fight_and_a_new_act_restores_the_heroes(fight):
    fight.edit(fight.aya, shock=3, wounds=2, possibilities=7, disconnected=True)
    fight.next_round(heroes="stymied")
    fight.do(NextScene())
    aya = fight.aya
    assert (fight.clock.round, aya.shock, aya.stymied, aya.wounds, aya.possibilities, len(aya.hand)) == (
        0,
        0,
        0,
        2,
        7,
        4,
    )
    fight.do(NextAct())
    aya = fight.aya
    assert (fight.clock.act, aya.wounds, aya.possibilities, aya.disconnected, len(aya.hand)) == (
        2,
        0,
        3,
        False,
        4,
    )
    assert fight.view().own.destiny_left == 60 - 16
