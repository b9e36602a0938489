"""A dramatic skill resolution's steps and clock."""

from stolik.core import Data, Part, Seat, State, Text, Words
from stolik.games.torg.cards.skill_resolution import Task
from stolik.games.torg.characters.traits import label_of
from stolik.games.torg.ui.view import StepView, task_view


class ShownStep(Data):
    step: StepView
    skill: Words


class Steps(Part):
    """`name` is given where nothing around it names the task."""

    id: str
    name: Text | None
    steps: tuple[ShownStep, ...]
    rounds_left: int
    complications: int
    solved: bool


def steps_of(state: State, seat: Seat, task: Task, *, named: bool = False) -> Steps:
    view = task_view(state, task, seat)
    return Steps(
        id=task.id,
        name=task.name if named else None,
        steps=tuple([ShownStep(step=step, skill=label_of(step.skill)) for step in view.steps]),
        rounds_left=view.rounds_left,
        complications=view.complications,
        solved=view.solved,
    )


class TaskLine(Part):
    steps: tuple[StepView, ...]
    rounds_left: int
    solved: bool


def task_line(state: State, seat: Seat, piece: str) -> Part:
    view = task_view(state, state.get(Task, piece), seat)
    return TaskLine(steps=view.steps, rounds_left=view.rounds_left, solved=view.solved)
