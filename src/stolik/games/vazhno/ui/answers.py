"""The answers to an open roll."""

from collections.abc import Iterable

from stolik.core import (
    GM,
    Button,
    Choice,
    Command,
    OpenRoll,
    Part,
    Seat,
    State,
    Text,
    Words,
    button,
    disclosure,
    msg,
    panel,
)
from stolik.games.vazhno.characters.sheet import Mover
from stolik.games.vazhno.player_moves.moves import Defend
from stolik.games.vazhno.roll.effort import line_choices
from stolik.games.vazhno.ui.rolling import Means, means_of
from stolik.games.vazhno.ui.shared import Opener, offered
from stolik.games.vazhno.ui.view import waiting_blows

_NOTES = {verb: msg(f"vazhno-answer-{verb}.text") for verb in ("harm", "weakening")}


class AnswerRow(Part):
    """One chooser's answers of one tap, each with its note. A `called` roll has a button for each line."""

    id: str
    name: Words
    called: tuple[Choice, ...]
    plain: tuple[tuple[Choice, Words], ...]
    openers: tuple[Opener, ...]
    panels: tuple[Part, ...]


class InWords(Part):
    """The GM's answers that take a few words. Enter sends the first."""

    id: str
    label: Words
    choices: tuple[Choice, ...]


class RollAnswers(Part):
    id: str
    rows: tuple[AnswerRow, ...]
    in_words: InWords | None
    help: Part | None


class LineForm(Part):
    """A roll with a button for each line. `path` leads to its effort, whose fields may be `folded` away."""

    id: str
    command: Command
    path: str
    lines: tuple[Text, ...]
    means: Means
    buttons: tuple[Button, ...]
    folded: bool


class Helpers(Part):
    """The likeliest helper's form, and a folded one for each of the `others`."""

    name: Words
    first: LineForm | None
    others: tuple[Part, ...]


class TotalDefence(Part):
    form: LineForm
    last_token: bool


def answers(state: State, seat: Seat, roll_id: str, choices: tuple[Choice, ...]) -> Part:
    helping = tuple(choice for choice in choices if _verb(choice) == "help")
    worded = [choice for choice in choices if _verb(choice) in ("narrate", "effect", "threat", "opponent")]
    by_chooser = _by_chooser(choice for choice in choices if _verb(choice) != "help" and choice not in worded)
    rows = [_row(state, seat, roll_id, theirs, len(by_chooser) > 1) for theirs in by_chooser]
    return RollAnswers(
        id=roll_id,
        rows=tuple(rows),
        in_words=_in_words(roll_id, worded) if worded else None,
        help=panel(f"help {roll_id}", msg("vazhno-move-help"), _helpers, helping) if helping else None,
    )


def _verb(choice: Choice) -> str:
    return choice.command.option.partition(":")[0]


def _by_chooser(choices: Iterable[Choice]) -> list[tuple[Choice, ...]]:
    found: dict[str, list[Choice]] = {}
    for choice in choices:
        found.setdefault(choice.command.who, []).append(choice)
    return [tuple(theirs) for theirs in found.values()]


def _row(state: State, seat: Seat, roll_id: str, choices: tuple[Choice, ...], several: bool) -> AnswerRow:
    who, called = choices[0].command.who, tuple(choice for choice in choices if _verb(choice) == "roll")
    openers, panels = [], []
    if called and (mover := state.maybe(Mover, who)):
        openers.append(Opener(panel=f"terms {roll_id}", label=msg("vazhno-ui-improve")))
        panels.append(panel(openers[-1].panel, openers[-1].label, _line_form, called, False))
        # Against a single blow, a total defence would be a plain one.
        if (
            any(_verb(choice) == "suffer" for choice in choices)
            and len(waiting_blows(state)) > 1
            and not state.get(OpenRoll, roll_id).secret
            and Defend(actor=mover.id, amplify=True).allowed(state, seat)
        ):
            openers.append(Opener(panel=f"total {roll_id}", label=msg("vazhno-total-defence")))
            panels.append(panel(openers[-1].panel, openers[-1].label, _total_defence, mover.id))
    return AnswerRow(
        id=who,
        name=choices[0].chooser if several or (seat.is_gm and choices[0].seat != GM) else "",
        called=called,
        plain=tuple((choice, _NOTES.get(_verb(choice), "")) for choice in choices if _verb(choice) != "roll"),
        openers=tuple(openers),
        panels=tuple(panels),
    )


def _in_words(roll_id: str, choices: list[Choice]) -> InWords:
    label = msg("vazhno-ui-effect" if _verb(choices[0]) == "effect" else "vazhno-ui-something-else")
    ordered = sorted(choices, key=lambda choice: _verb(choice) != "narrate")
    return InWords(id=roll_id, label=label, choices=tuple(ordered))


def _line_form(state: State, seat: Seat, choices: tuple[Choice, ...], folded: bool) -> LineForm:
    """`choices` are one chooser's, in the order of `line_choices`."""
    command = choices[-1].command
    mover = state.get(Mover, command.who)
    lines = zip(line_choices(mover.lines), choices, strict=True)
    return LineForm(
        id=f"{command.option} {command.roll} {mover.id}",
        command=command,
        path="details.",
        lines=tuple(line.text for line in mover.lines),
        means=means_of(state, mover, "details."),
        buttons=tuple(Button(label=line, command=choice.command) for (_, line, _), choice in lines),
        folded=folded,
    )


def _helpers(state: State, seat: Seat, choices: tuple[Choice, ...]) -> Part:
    helpers = _by_chooser(choices)
    own = [theirs for theirs in helpers if len(helpers) == 1 or theirs[0].seat == seat.id][:1]
    others = [
        disclosure(
            f"help {theirs[0].command.roll} {theirs[0].command.who}",
            theirs[0].chooser,
            _line_form,
            theirs,
            True,
            icon="person",
        )
        for theirs in helpers
        if theirs not in own
    ]
    return Helpers(
        name=own[0][0].chooser if own else "",
        first=_line_form(state, seat, own[0], True) if own else None,
        others=tuple(others),
    )


def _total_defence(state: State, seat: Seat, mover_id: str) -> Part:
    mover = state.get(Mover, mover_id)
    command = Defend(actor=mover_id, amplify=True)
    buttons = [
        button(state, seat, line, Defend(actor=mover_id, lines=effort.lines, amplify=True))
        for _, line, effort in line_choices(mover.lines)
    ]
    form = LineForm(
        id=f"total {mover_id}",
        command=command,
        path="",
        lines=tuple(line.text for line in mover.lines),
        means=means_of(state, mover, "", paid=1),
        buttons=offered(*buttons),
        folded=True,
    )
    return TotalDefence(form=form, last_token=mover.tokens == 1)
