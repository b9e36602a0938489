"""Dramatic skill resolution."""

import pytest

from stolik.analysis import hint
from stolik.core import GM_SEAT, Forbidden
from stolik.core.commands.scenes import NextScene
from stolik.games.torg.cards.skill_resolution import EditTask, Step, Task
from stolik.games.torg.combat.rounds import EndRounds
from stolik.games.torg.scenes_and_acts import NextAct
from stolik.i18n import say
from tests.games.torg.fight import attempt, chances, task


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
