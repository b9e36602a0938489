"""The forms behind the pencil of an open roll: another way to roll, to pay, or to aim a consequence."""

from collections.abc import Callable
from typing import Final, NamedTuple

from msgspec import UNSET, convert

from stolik.core import Answer, Choice, Part, Seat, State, Words, msg, panel, replace
from stolik.games.drd2.actions.contest import Contest
from stolik.games.drd2.actions.costs.payments import Payment
from stolik.games.drd2.actions.sides import Approach
from stolik.games.drd2.characters.sheets import Character
from stolik.games.drd2.conflict.counter_actions import CounterAction
from stolik.games.drd2.records import quick_game
from stolik.games.drd2.ui.questions import QuestionView, question_of
from stolik.games.drd2.ui.screens.fields import (
    ApproachFields,
    Chips,
    WayChips,
    approach_fields,
    named,
    way_chips,
)
from stolik.games.drd2.ui.view import sheet_for, sheet_of

_PAYMENTS: Final = ("scar", "money", "exhaust", "damage")
"""The form starts as the first of these that is on offer."""

_BOONS: Final = (
    ("calm", msg("drd2-ui-lower-threat")),
    ("advantage", msg("drd2-counter-advantage")),
    ("ease", msg("drd2-counter-ease")),
)


class Otherwise(NamedTuple):
    id: str
    title: Words
    panel: Part


class RollForm(Part):
    """There are no `ways` where the GM has fixed the way. A bystander `guards` one of several targets."""

    id: str
    command: Answer
    ways: WayChips
    way: str
    presne: bool
    finish: bool
    guards: Chips
    approach: ApproachFields


class PaymentForm(Part):
    id: str
    command: Answer
    given: Payment
    deepest_scar: int
    gear: Chips
    groschen: int
    advantage: bool


class ConsequenceForm(Part):
    """`boons` are the `verbs` that one of the `helped` can have in the winner's place."""

    id: str
    command: Answer
    verbs: Chips
    gear: Chips
    boons: tuple[str, ...]
    helped: Chips


class FactForm(Part):
    command: Answer


def verb_of(choice: Choice) -> str:
    return choice.command.option.partition(":")[0]


def another_way(state: State, seat: Seat, choices: tuple[Choice, ...]) -> Otherwise | None:
    """For one chooser's answers."""
    by_verb = {verb_of(choice): choice for choice in reversed(choices)}
    sheet = sheet_for(state, seat, choices[0].command.who)
    if sheet and (choice := by_verb.get("counter") or by_verb.get("roll")):
        return _otherwise("drd2-ui-another-way", _roll_form, choice)
    payment = next((by_verb[verb] for verb in _PAYMENTS if verb in by_verb), None)
    if sheet and payment and (sheet.advantage or by_verb.keys() & {"scar", "money", "damage"}):
        return _otherwise("drd2-ui-pay-otherwise", _payment_form, payment)
    if "nothing" in by_verb and _aims(_question(state, seat, choices[0].command)):
        return _otherwise("drd2-ui-aim", _consequence_form, by_verb["nothing"])
    return None


def _otherwise(title: str, make: Callable[[State, Seat, str, Choice], Part], choice: Choice) -> Otherwise:
    key = f"{choice.command.roll} {choice.command.who} {title}"
    return Otherwise(key, msg(title), panel(key, msg(title), make, key, choice))


def _question(state: State, seat: Seat, answer: Answer) -> QuestionView:
    return question_of(state, state.get(Contest, answer.roll), seat)


def _people(state: State, ids: tuple[str, ...]) -> Chips:
    return named([state.get(Character, who) for who in ids])


def _roll_form(state: State, seat: Seat, key: str, choice: Choice) -> RollForm:
    answer, counters = choice.command, verb_of(choice) == "counter"
    sheet, question = sheet_of(state, answer.who), _question(state, seat, answer)
    how = convert(answer.details, CounterAction) if counters else convert(answer.details, Approach)
    return RollForm(
        id=key,
        command=answer,
        ways=() if question.fixed else way_chips(sheet.ways),
        way=how.skill,
        presne=not quick_game(state),
        finish=counters,
        guards=_people(state, question.targets) if choice.chip_in and question.targets[1:] else (),
        approach=approach_fields(state, seat, "details", answer.who, scar=how.scar),
    )


def _payment_form(state: State, seat: Seat, key: str, choice: Choice) -> PaymentForm:
    answer = choice.command
    sheet = sheet_of(state, answer.who)
    (payer,) = [each for each in _question(state, seat, answer).payers if each.id == answer.who]
    return PaymentForm(
        id=key,
        command=answer,
        given=convert(answer.details, Payment),
        deepest_scar=payer.scar,
        gear=tuple([(place, sheet.items[place].name) for place in payer.gear]),
        groschen=payer.groschen,
        advantage=sheet.advantage > 0,
    )


def _aims(question: QuestionView) -> Chips:
    """The consequences of which there is more to say than their buttons do."""
    wound = [("wound", msg("drd2-ui-a-scar"))] if "wound" in question.verbs else []
    damage = [("break", msg("drd2-offer-break"))] if question.gear else []
    return (*wound, *damage, *(_BOONS if question.helped else ()))


def _consequence_form(state: State, seat: Seat, key: str, choice: Choice) -> ConsequenceForm:
    question = _question(state, seat, choice.command)
    verbs = _aims(question)
    return ConsequenceForm(
        id=key,
        command=replace(choice.command, option=verbs[0][0], details=UNSET),
        verbs=verbs,
        gear=question.gear,
        boons=tuple([verb for verb, _ in _BOONS]),
        helped=_people(state, question.helped),
    )
