"""The panels for a plain test, several actions at once, a task's steps, and moving."""

from stolik.core import Button, Part, Seat, State, Words, button, joined, msg
from stolik.games.torg.abilities.numbers import in_play
from stolik.games.torg.cards.skill_resolution import Task, TryStep
from stolik.games.torg.characters.character import Character
from stolik.games.torg.characters.traits import ATTRIBUTES, INTERACTIONS
from stolik.games.torg.combat.action_plan import Action
from stolik.games.torg.combat.actions import MakeTest, MultiAction
from stolik.games.torg.combat.attacks import attacks_of
from stolik.games.torg.combat.movement import Move
from stolik.games.torg.combat.turns import has_turn
from stolik.games.torg.powers.aiming import possible_targets, takes_targets
from stolik.games.torg.records import LETTERS, clock_of, zone_of
from stolik.games.torg.skill_tests.charts import STANDARD_DN
from stolik.games.torg.ui.arms.circumstances import Picks, picks_for
from stolik.games.torg.ui.parts.controls import Control, Labelled, Look, sender, why_not
from stolik.games.torg.ui.parts.sheets import trained_traits
from stolik.games.torg.ui.parts.targets import named, rivals_of
from stolik.games.torg.ui.parts.tasks import Steps, steps_of
from stolik.games.torg.ui.powers.using import usable_powers
from stolik.games.torg.ui.sheet_view import sheet_view
from stolik.games.torg.ui.view import TurnView, turn_view


class TraitsForm(Part):
    """`barred` names the skills that cannot be tried without training."""

    command: MakeTest
    dn: int
    can_be_free: bool
    trained: tuple[Button, ...]
    untrained: tuple[Button, ...]
    barred: tuple[Words, ...]


def traits_form(state: State, seat: Seat, piece: str) -> Part | None:
    one = state.get(Character, piece)
    if (sheet := sheet_view(state, one, seat)) is None:
        return None

    def buttons(keys: list[str]) -> tuple[Button, ...]:
        labels = {key: joined((one.rating(key).label, str(sheet.values[key])), " ") for key in keys}
        tests = [
            button(state, seat, label, MakeTest(actor=piece, using=key)) for key, label in labels.items()
        ]
        return tuple(filter(None, tests))

    trained = [*trained_traits(sheet), *ATTRIBUTES]
    ratings = map(
        one.rating, (*one.listed_skills(), *(f"own-{index}" for index in range(len(one.own_skills))))
    )
    return TraitsForm(
        command=MakeTest(actor=piece, using=trained[0]),
        dn=STANDARD_DN,
        can_be_free=clock_of(state).round > 0,
        trained=buttons(trained),
        untrained=buttons([key for key in sheet.values if key not in trained]),
        barred=tuple([rating.label for rating in ratings if rating.barred]),
    )


class MultiForm(Part):
    """Of its `options`, the `aimed` ones take targets and the `plain` ones a DN. It opens on `usual`."""

    command: MultiAction
    options: Labelled
    aimed: tuple[str, ...]
    plain: tuple[str, ...]
    usual: tuple[str, str, str]
    rivals: Labelled
    reach: tuple[tuple[str, Labelled], ...]
    """For each power that takes targets, whom it can be used on."""
    picks: tuple[tuple[str, Picks], ...]
    dn: int


def multi_form(state: State, seat: Seat, piece: str) -> Part | None:
    one = state.get(Character, piece)
    if (sheet := sheet_view(state, one, seat)) is None:
        return None
    rivals = named(rivals_of(state, seat, one.side))
    attacks = {attack.using: attack.label for attack in sheet.attacks if rivals and attack.ready}
    traits = {key: one.rating(key).label for key in sheet.values}
    reach = {
        using: named(possible_targets(state, seat, one, power))
        for using, power in usable_powers(state, one, sheet)
        if takes_targets(power)
    }
    powers = {
        using: power.name for using, power in usable_powers(state, one, sheet) if reach.get(using, True)
    }
    aimed = (*attacks, *INTERACTIONS) if rivals else ()
    usual = ("trick", aimed[0], "taunt") if rivals else ("find", "stealth", "dexterity")
    return MultiForm(
        command=MultiAction(actor=piece, deeds=(Action(using=usual[0]), Action(using=usual[1]))),
        options=(*attacks.items(), *traits.items(), *powers.items()),
        aimed=aimed,
        plain=tuple([key for key in traits if key not in aimed]),
        usual=usual,
        rivals=rivals,
        reach=tuple([(using, pieces) for using, pieces in reach.items() if pieces]),
        picks=tuple(
            [
                (using, picks_for(state, gear))
                for using, gear in attacks_of(one, zone_of(state))
                if using in attacks
            ]
        ),
        dn=STANDARD_DN,
    )


class TaskForm(Part):
    """With no `tries`, it says `why` not."""

    steps: Steps
    tries: tuple[Button, ...]
    why: Words | None


def task_form(state: State, seat: Seat, piece: str, task_id: str) -> Part:
    task, tries = state.get(Task, task_id), []
    for count in range(1, task.remaining + 1):
        label = msg("torg-ui-try", steps=" + ".join(LETTERS[task.done : task.done + count]))
        tries.append(button(state, seat, label, TryStep(actor=piece, task=task_id, count=count)))
    why = None if any(tries) else why_not(state, seat, TryStep(actor=piece, task=task_id))
    return TaskForm(steps=steps_of(state, seat, task), tries=tuple(filter(None, tries)), why=why)


def run_control(state: State, seat: Seat, one: Character, turn: TurnView) -> Control | None:
    if turn.run <= turn.walk:
        return None
    hampers = has_turn(one, clock_of(state))
    note = msg("torg-ui-run-note", metres=in_play(state, one, seat).move(zone_of(state))) if hampers else None
    run = Move(actor=one.id, metres=turn.run)
    return sender(state, seat, msg("torg-run", metres=turn.run), run, Look(note=note))


class MoveForm(Part):
    """`walk` goes the whole way, and a field shortens it."""

    walk: Move | None
    run: Control | None


def move_form(state: State, seat: Seat, piece: str) -> Part | None:
    one = state.get(Character, piece)
    if (turn := turn_view(state, one, seat)) is None:
        return None
    walk = Move(actor=piece, metres=turn.walk) if turn.walk else None
    return MoveForm(walk=walk, run=run_control(state, seat, one, turn))
