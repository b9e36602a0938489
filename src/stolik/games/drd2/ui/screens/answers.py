"""The answers to an open roll. Those of a crowd are behind one heading, and are made when it is opened."""

from typing import Final

from stolik.core import GM, Choice, Data, Message, Part, Seat, State, Term, Words, disclosure, msg, replace
from stolik.games.drd2.actions.contest import Contest
from stolik.games.drd2.characters.sheets import Character
from stolik.games.drd2.ui.screens.answer_forms import FactForm, another_way, verb_of

_MOST_SHOWN: Final = 3
"""Of the GM's creatures that one roll waits for."""

_NOTES: Final = {
    **{verb: msg(f"drd2-answer-{verb}.text") for verb in ("accept", "allow", "allow-money", "decline")},
    **{verb: msg(f"drd2-means-{verb}") for verb in ("third", "mocne", "lstive", "rychle", "hasten")},
}
_NAMING_THEIR_PRICE: Final = frozenset(
    (
        "counter",
        "roll",
        "pounce",
        "exhaust",
        "scar",
        "money",
        "damage",
        "third",
        "mocne",
        "lstive",
        "rychle",
        "hasten",
        "lend",
    )
)
_PAYMENTS: Final = ("exhaust", "scar", "money", "damage", "lend")
_NEVER_NAMED: Final = (msg("drd2-counter-materials"), msg("drd2-counter-threat"))

Choices = tuple[Choice, ...]


class Offered(Data):
    choice: Choice
    note: Words | None


class Chooser(Part):
    """One character's answers. The `pencil` has the id and the title of the panel with its `other` ways."""

    id: str
    name: Words | None
    offered: tuple[Offered, ...]
    pencil: tuple[str, Words] | None
    other: Part | None
    form: FactForm | None


class Choosers(Part):
    crowd: bool = False
    note: Words | None = None
    shown: tuple[Chooser, ...]
    folded: tuple[Part, ...] = ()


def answers(state: State, seat: Seat, roll: str, choices: Choices) -> Choosers:
    by_chooser: dict[str, Choices] = {}
    for choice in choices:
        by_chooser[choice.command.who] = (*by_chooser.get(choice.command.who, ()), choice)
    named = len(by_chooser) > 1 or (seat.is_gm and choices[0].seat != GM)
    folded = []
    for title, note, crowd in _crowds(by_chooser):
        theirs = tuple([by_chooser.pop(who) for who in crowd])
        heading = msg(title, count=len(crowd))
        folded.append(
            disclosure(f"{roll} {title} {theirs[0][0].seat}", heading, _crowd, theirs, note, icon="people")
        )
    shown = [_chooser(state, seat, theirs, named and who != GM) for who, theirs in by_chooser.items()]
    return Choosers(shown=tuple(shown), folded=tuple(folded))


def _crowds(by_chooser: dict[str, Choices]) -> list[tuple[str, Words | None, list[str]]]:
    """Each heading, with a note and those whose answers go under it."""
    first = {who: theirs[0] for who, theirs in by_chooser.items() if who != GM}
    bystanders = [who for who, choice in first.items() if choice.chip_in and verb_of(choice) != "lend"]
    awaited = [who for who, choice in first.items() if not choice.chip_in and choice.seat == GM]
    crowds: list[tuple[str, Words | None, list[str]]] = []
    if any(choice.command.option == "roll-mine" for choice in by_chooser.get(GM, ())):
        crowds.append(("drd2-ui-one-by-one", None, awaited))
    elif len(awaited) > _MOST_SHOWN:
        crowds.append(("drd2-ui-the-others", None, awaited[_MOST_SHOWN - 1 :]))
    if len(bystanders) > 1:
        crowds.append(("drd2-ui-bystanders", msg("drd2-ui-bystanders.text") if awaited else None, bystanders))
    return [crowd for crowd in crowds if crowd[2]]


def _crowd(state: State, seat: Seat, crowd: tuple[Choices, ...], note: Words | None) -> Choosers:
    return Choosers(
        crowd=True, note=note, shown=tuple([_chooser(state, seat, theirs, True) for theirs in crowd])
    )


def _chooser(state: State, seat: Seat, choices: Choices, named: bool) -> Chooser:
    if verb_of(choices[-1]) == "accept" and choices[2:]:
        # To pay as usual and to accept stay in sight, however many other ways to pay there are.
        choices = (choices[0], choices[-1], *choices[1:-1])
    choices = tuple([_as_sent(choice) for choice in choices])
    other = another_way(state, seat, choices)
    return Chooser(
        id=choices[0].command.who,
        name=choices[0].chooser if named else None,
        offered=tuple([Offered(choice=choice, note=_note(state, seat, choice)) for choice in choices]),
        pencil=(other.id, other.title) if other else None,
        other=other.panel if other else None,
        form=FactForm(command=choices[0].command) if verb_of(choices[0]) == "state" else None,
    )


def _named_in(label: Words) -> list[tuple[object, object]]:
    """The amounts that a label names, each with what it is of."""
    if not isinstance(label, Message):
        return []
    if label.id == "drd2-amount":
        return [((args := dict(label.args))["of"], args["amount"])]
    return [each for _, value in label.args if isinstance(value, Message) for each in _named_in(value)]


def _is_fee(term: Term, named: list[tuple[object, object]]) -> bool:
    """Whether an ability takes it, or a part of it, beyond what the label names."""
    if term.value is None:
        return isinstance(term.label, Message) and term.label.id == "ability-uses-left"
    return (term.label, term.value) not in named


def _as_sent(choice: Choice) -> Choice:
    verb, command = verb_of(choice), choice.command
    if verb in _NAMING_THEIR_PRICE:
        named = _named_in(choice.label)
        fees = verb not in _PAYMENTS and not (choice.command.details or {}).get("scar")
        unnamed = [t for t in choice.price if t.label in _NEVER_NAMED or (fees and _is_fee(t, named))]
        choice = replace(choice, price=tuple(unnamed))
    if verb in ("counter", "allow") and not choice.chip_in:
        # Whoever answers for a target has had their own bystanders' buttons before them.
        choice = replace(choice, command=replace(command, details={**(command.details or {}), "alone": True}))
    return choice


def _note(state: State, seat: Seat, choice: Choice) -> Words | None:
    if verb_of(choice) != "calm":
        return _NOTES.get(verb_of(choice))
    helped = state.get(Character, state.get(Contest, choice.command.roll).reward(state).helped[0])
    return msg("drd2-ui-lowest-threat") if helped.id == choice.command.who and helped.threat == 1 else None
