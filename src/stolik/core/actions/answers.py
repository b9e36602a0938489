"""Answering open rolls, and skipping the questions that have only one answer."""

from operator import attrgetter
from typing import Annotated, Any

import msgspec
from msgspec import UNSET, Meta, UnsetType
from msgspec.structs import replace

from stolik.core.actions.cancelling import cancel_roll
from stolik.core.actions.forecast import Forecast
from stolik.core.actions.open_rolls import OpenRoll, Option, SpareFaces
from stolik.core.actions.turn import Turn
from stolik.core.commands.base import Command
from stolik.core.commands.names import check_names
from stolik.core.errors import BadInput, Forbidden, Refusal, Stale
from stolik.core.formats.decoding import convert
from stolik.core.model.memo import remembered
from stolik.core.model.seats import Seat
from stolik.core.model.state import State
from stolik.core.model.values import Id, Key
from stolik.i18n import msg

# Far more than any action needs: reaching it means that a game's rolls answer each other for ever.
_MOST_SKIPS = 2000
_PARENT = attrgetter("parent")


@remembered
def listed_options(state: State, roll_id: str) -> list[Option]:
    """A roll's options, worked out once for showing it and for answering it."""
    return state.get(OpenRoll, roll_id).listed(state)


class Answer(Command):
    """Take an option of an open roll. `step` counts this chooser's earlier answers, so a repeat is stale."""

    roll: Id
    who: Id
    option: Key
    step: Annotated[int, Meta(ge=0, le=100_000)]
    details: dict[str, Any] | UnsetType = UNSET

    @classmethod
    def to(cls, roll: OpenRoll, option: Option) -> "Answer":
        details = UNSET if option.details is None else msgspec.to_builtins(option.details)
        step = roll.answered_by(option.who)
        return cls(roll=roll.id, who=option.who, option=option.key, step=step, details=details)

    def chosen(self, state: State, seat: Seat) -> tuple[OpenRoll, Option]:
        roll = state.maybe(OpenRoll, self.roll)
        if roll is None or (roll.secret and not seat.is_gm):
            raise Stale(msg("error-roll-closed"))
        if not seat.speaks_for(state.seat_of(self.who)):
            raise Forbidden(msg("error-not-your-question"))
        if self.step != roll.answered_by(self.who):
            raise Stale(msg("error-answered"))
        for option in listed_options(state, roll.id):
            if option.who == self.who and option.key == self.option and not option.barred:
                if not option.available(state):
                    raise Refusal(msg("error-cannot-afford"))
                return roll, self._with_details(option)
        raise Refusal(msg("error-not-on-offer"))

    def run(self, turn: Turn) -> None:
        try:
            roll, option = self.chosen(turn.state, turn.seat)
        except Refusal as refusal:
            refusal.rule = self._rule_in_the_way(turn)
            raise
        take(turn, roll, option)

    def forecast(self, state: State, seat: Seat) -> Forecast | None:
        roll, option = self.chosen(state, seat)
        return roll.forecast(state, option, seat)

    def _rule_in_the_way(self, turn: Turn) -> str:
        verb = self.option.partition(":")[0]
        roll = turn.state.maybe(OpenRoll, self.roll)
        rule = roll.rule_against(turn.state, verb) if roll and (turn.seat.is_gm or not roll.secret) else ""
        return rule or turn.game.answer_rules.get(verb, "")

    def _with_details(self, option: Option) -> Option:
        if not self.details:
            return option
        if option.details is None:
            raise BadInput(msg("error-no-details"))
        details = convert(msgspec.to_builtins(option.details) | self.details, type(option.details))
        check_names(details)
        return replace(option, details=details)


def take(turn: Turn, roll: OpenRoll, option: Option) -> None:
    if not turn.quiet:
        turn._enter(roll, option.who, option.key)
    turn.action, turn.secret = roll.action, roll.secret
    if cost := option.cost:
        turn.pay_named(cost.record, cost.counter.__name__, cost.amount)
    following = roll.answer(turn, option)
    if following is not None:
        following = replace(following, answers=(*roll.answers, (option.who, option.key)))
        turn._store(following)
    elif not turn.quiet and roll.children(turn.state):
        raise RuntimeError(f"{type(roll).__name__} closed while a child of it was open")
    else:
        turn.drop(roll)
    if turn._paid:
        if option.final and not option.refundable:
            turn._paid.clear()
        turn._end_step(following)
    turn._opened.clear()


def settle(turn: Turn, *, skip: bool = True) -> bool:
    """Skip this action's foregone questions, and close rolls that nobody can answer. True if any went.

    One that another action has left with no answer is cancelled; without `skip`, as in an undo, dropped.
    """
    state, passes = turn.state, 0
    while (rolls := state._rolls) and (
        _move_on(turn, state._records[rolls[0]], skip) if len(rolls) == 1 else _move_any_on(turn, skip)
    ):
        if (passes := passes + 1) == _MOST_SKIPS:
            raise RuntimeError("the open rolls never come to rest")
    if state._by_kind.get(SpareFaces) != ():
        _drop_spare_faces(turn)
    return passes > 0


def _move_any_on(turn: Turn, skip: bool) -> bool:
    rolls = turn.state._with_ids(turn.state._rolls)
    parents = set(map(_PARENT, rolls))
    for roll in rolls:  # noqa: SIM110 - a generator costs more than the few rolls
        if roll.id not in parents and _move_on(turn, roll, skip):
            return True
    return False


def _move_on(turn: Turn, roll: OpenRoll, skip: bool) -> bool:
    """Take a roll's only answer, or close one that has none. False if it is a question, which waits.

    It works out no more of the options than it takes to see that. Another action's roll is never answered.
    """
    state, own = turn.state, roll.action == turn.action
    only: Option | None = None
    waits, offered, options = not (skip and own), [], iter(roll.options(state))
    for option in options:
        if option.barred or (option.cost is not None and not option.cost.affordable(state)):
            waits = waits or option.barred or option.chip_in
        else:
            offered.append(option)
            if option.chip_in:
                waits = True
            elif only is None and not (waits or option.waits or option.cost):
                only = option
            else:
                break
        if waits and only:
            break
    else:
        if only:
            take(turn, roll, only)
        elif skip and not own:
            cancel_roll(turn, roll)
        else:
            turn.drop(roll)
        return True
    turn._begun = roll, state._version, offered, options
    return False


def _drop_spare_faces(turn: Turn) -> None:
    """Those of an action whose last roll has closed."""
    for spare in turn.state.all(SpareFaces):
        if all(roll.action != spare.action for roll in turn.state.all(OpenRoll)):
            turn.drop(spare)
