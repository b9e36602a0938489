"""Dramatic skill resolution: a task of up to four steps, against the rounds and the Drama cards."""

from collections.abc import Iterator
from itertools import accumulate, takewhile
from typing import Annotated, ClassVar, Final, Self

from msgspec import Meta

from stolik.core import (
    Bounds,
    Count,
    Data,
    GmCommand,
    Id,
    Label,
    Name,
    Option,
    Piece,
    Placing,
    Refusal,
    Scene,
    Seat,
    State,
    Term,
    Translations,
    Turn,
    Words,
    msg,
    note_about,
    note_on,
    replace,
    set_given,
)
from stolik.games.torg.cards.approved_actions import is_approved
from stolik.games.torg.characters.character import Character
from stolik.games.torg.characters.traits import AnyTrait, Dn
from stolik.games.torg.combat.action_roll import ActionRoll
from stolik.games.torg.combat.actions import ActionCommand
from stolik.games.torg.combat.turns import due_actor, turn_to_spend
from stolik.games.torg.records import LETTERS, Clock, Dilemma, Letter, Round, clock_of, zone_of
from stolik.games.torg.skill_tests.action_total import basis_of, plain_part
from stolik.games.torg.skill_tests.charts import STANDARD_DN, SUCCESSES
from stolik.games.torg.skill_tests.modifiers import extra_actions, nonzero_terms

ROUNDS: Final = 5
LAST_DITCH: Final = -2


class Step(Data):
    name: Label | Translations = ""
    skill: AnyTrait
    dn: Dn = STANDARD_DN


TaskSteps = Annotated[tuple[Step, ...], Meta(min_length=1, max_length=4)]


class Task(Piece):
    """A dramatic skill resolution. It runs in rounds, unless it is hidden. Masking hides only its DNs."""

    steps: TaskSteps
    done: Count = 0
    rounds_left: Count = ROUNDS
    complications: Count = 0
    tried_in: Round = 0

    def bounds(self) -> Bounds:
        return {"done": (0, len(self.steps)), "rounds_left": (0, 99), "complications": (0, 99)}

    def shows_numbers_to(self, seat: Seat) -> bool:
        return seat.is_gm or not self.hidden

    def as_new(self) -> Self:
        return replace(self, done=0, complications=0, tried_in=0, rounds_left=self.rounds_left or ROUNDS)

    @property
    def remaining(self) -> int:
        return len(self.steps) - self.done

    @property
    def running(self) -> bool:
        return self.remaining > 0 and self.rounds_left > 0 and not self.hidden

    def opened_by(self, clock: Clock) -> int:
        """How many of its next steps the round's card allows."""
        if clock.card.dilemma:
            return min(1, self.remaining)
        ahead = LETTERS[self.done : len(self.steps)]
        return len(list(takewhile(lambda letter: letter in clock.card.steps, ahead)))

    def allows(self, count: int, clock: Clock) -> bool:
        return count <= self.opened_by(clock) or (self.rounds_left == 1 and count == self.remaining)

    def step_label(self, index: int) -> Words:
        letter, step = LETTERS[index], self.steps[index]
        return msg("about", name=letter, what=step.name) if step.name else letter


def _pay(turn: Turn, task: Task, dilemma: Dilemma) -> None:
    if dilemma == "complication":
        turn.add(task, Task.complications, 1)
    else:
        turn.add(task, Task.done, -1 if dilemma == "setback" else -task.done)
    note_about(turn, task, msg(f"torg-dilemma-{dilemma}"))


def count_task_round(turn: Turn, clock: Clock, scene: Scene) -> None:
    for task in turn.state.all(Task):
        if task.running and not task.gone and task.scene in (None, scene.id):
            if clock.card.dilemma and task.tried_in != clock.round:
                _pay(turn, task, clock.card.dilemma)
            turn.add(task, Task.rounds_left, -1)
            if task.rounds_left == 1:
                note_on(turn, task, msg("torg-task-failed", name=task.name))


class StepRoll(ActionRoll):
    occasion: ClassVar[tuple[str, ...]] = ("action:step",)

    task: Id
    dilemma: Dilemma | None

    def has_lapsed(self, state: State) -> bool:
        """Also when the GM has changed which steps come next."""
        task = state.get(Task, self.task)
        ahead = [(task.step_label(at), task.steps[at].dn) for at in range(task.done, len(task.steps))]
        tried = [(part.basis.label, part.dn) for part in self.parts]
        return super().has_lapsed(state) or task.gone or tried != ahead[: len(tried)]

    def on_cancelled(self, turn: Turn) -> None:
        task = turn.state.get(Task, self.task)
        if self.turn_of in (None, task.tried_in):
            turn.set(task, Task.tried_in, 0)
        super().on_cancelled(turn)

    def margins(self, state: State) -> tuple[int, ...]:
        """A step counts only if those before it succeed too."""
        return tuple(accumulate(super().margins(state), min))

    def conclude(self, turn: Turn, option: Option) -> None:
        task = turn.state.get(Task, self.task)
        passed = [bool(SUCCESSES[self.level(turn.state, part)]) for part in self.parts]
        if gained := turn.add(task, Task.done, [*passed, False].index(False)):
            said = "torg-task-done" if gained == task.remaining else "torg-task-advances"
            note_on(turn, task, msg(said, name=task.name, step=LETTERS[task.done + gained - 1]))
        elif self.dilemma and task.remaining:
            _pay(turn, task, self.dilemma)
        in_last_round = task.rounds_left == 1 and task.tried_in == clock_of(turn.state).round
        if (in_last_round or not task.rounds_left) and turn.fresh(task).remaining:
            turn.set(task, Task.rounds_left, 0)
            note_on(turn, task, msg("torg-task-failed", name=task.name))
        super().conclude(turn, option)

    def rules_used(self) -> Iterator[str]:
        yield "skill-resolution"
        yield from super().rules_used()


class TryStep(ActionCommand):
    """Try the next `count` steps of a task. With `step`, only if that one is the next."""

    task: Id
    count: Annotated[int, Meta(ge=1, le=4)] = 1
    step: Letter | None = None

    def with_names(self, state: State) -> Self:
        return replace(self, step=LETTERS[state.get(Task, self.task).done])

    def as_repeated(self, state: State) -> Self | None:
        return self if self.step else None

    def check(self, state: State, seat: Seat) -> None:
        actor, clock = due_actor(state, self.actor, seat), clock_of(state)
        task = state.target(Task, self.task, seat)
        if not clock.round or not task.running:
            raise Refusal(msg("torg-task-not-running", name=task.name), rule="skill-resolution")
        if task.tried_in == clock.round:
            raise Refusal(msg("torg-task-tried"), rule="skill-resolution")
        if self.step not in (None, LETTERS[task.done]):
            raise Refusal(msg("torg-step-not-next", step=self.step or ""), rule="skill-resolution")
        if not task.allows(self.count, clock):
            raise Refusal(msg("torg-step-not-open"), rule="skill-resolution")
        for step in task.steps[task.done : task.done + self.count]:
            basis_of(actor, step.skill, zone_of(state))

    def test(self, state: State) -> StepRoll:
        actor, task, clock = state.get(Character, self.actor), state.get(Task, self.task), clock_of(state)
        more: tuple[Term, ...] = (
            *self.own_terms(),
            *extra_actions(self.count),
            *nonzero_terms(
                (msg("torg-counter-complications"), -task.complications),
                (msg("torg-last-ditch"), LAST_DITCH if self.count > task.opened_by(clock) else 0),
            ),
        )
        approved = is_approved(state, actor, "any", self.count)
        parts = []
        for index in range(task.done, task.done + self.count):
            step = task.steps[index]
            basis = replace(basis_of(actor, step.skill, zone_of(state)), label=task.step_label(index))
            parts.append(replace(plain_part(basis, step.dn, more, approved=approved), masked=task.masked))
        return StepRoll(
            actor=actor.id,
            turn_of=turn_to_spend(state, actor),
            parts=tuple(parts),
            up=self.up,
            favored=self.favored,
            task=task.id,
            dilemma=clock.card.dilemma,
        )

    def run(self, turn: Turn) -> None:
        super().run(turn)
        turn.set(turn.state.get(Task, self.task), Task.tried_in, clock_of(turn.state).round)


class AddTask(Placing):
    """Add a task. With no `steps`, it has four, each a test of `skill` against `dn`."""

    name: Name | Translations
    skill: AnyTrait = "mind"
    dn: Dn = STANDARD_DN
    steps: TaskSteps | None = None

    def run(self, turn: Turn) -> None:
        steps = self.steps or (Step(skill=self.skill, dn=self.dn),) * len(LETTERS)
        self.place(turn, Task(name=self.name, steps=steps))


class EditTask(GmCommand):
    task: Id
    steps: TaskSteps

    def run(self, turn: Turn) -> None:
        task = set_given(turn, turn.state.find(Task, self.task, turn.seat), self, "steps")
        note_on(turn, task, msg("sheet-changed", name=task.name))
