"""Checks that no roll is cut off unannounced, and no price is taken that its button did not show."""

from collections import Counter
from collections.abc import Callable, Hashable, Mapping

from stolik.core import GM_SEAT, Actor, Command, Game, Message, OpenRoll, Seat, State, Words, say
from stolik.core.actions.cancelling import ending_with
from stolik.core.actions.dice import Chance
from stolik.core.actions.open_rolls import Period
from stolik.core.actions.prices import price_of
from stolik.core.engine import apply
from stolik.core.history.journal import Change

Periods = Callable[[State], Mapping[Period, Hashable]]
"""Which round, conflict and act it is. A period that is not under way is `None`, or left out."""

Purse = Callable[[State, Seat], Mapping[Words, int]]
"""What a seat has to pay with, under the labels of its price tags. What rises when paid with is negative."""

_TRIES = 60


def _periods_of(state: State, periods: Periods | None) -> dict[Period, Hashable]:
    return {"scene": state.scene.id, **(periods(state) if periods else {})}


def check_ended_rolls(before: State, change: Change, periods: Periods | None) -> None:
    """No roll outlives its period, and the log names each one that the end cut off."""
    after = change.state
    old, new = _periods_of(before, periods), _periods_of(after, periods)
    told = [report.title for entry in change.entries for report in entry.reports_for(GM_SEAT)]
    announced = sum(isinstance(title, Message) and title.id == "roll-cancelled" for title in told)
    for period in [period for period, which in old.items() if which is not None and new.get(period) != which]:
        rolls = ending_with(before, period)
        if left := [roll for roll in rolls if after.maybe(OpenRoll, roll.id)]:
            raise AssertionError(f"these rolls outlive their {period}: {left}")
        # The answer that ends a period settles its own action's roll.
        cut_off = [roll for roll in rolls if roll.action != change.entries[0].action]
        if announced < len(cut_off) or any(roll.id not in change.cancelled for roll in cut_off):
            raise AssertionError(f"the {period} ends these rolls unannounced: {cut_off}")


def _played_by(seat: Seat, state: State) -> set[str]:
    return {actor.id for actor in state.all(Actor) if actor.seat == seat.id}


def check_price_was_shown(game: Game, state: State, seat: Seat, command: Command, purse: Purse) -> None:
    """What the command takes from its sender however the dice fall is on its price tag."""
    shown: Counter[Words] = Counter()
    for term in price_of(game, state, seat, command):
        shown[term.label] += abs(term.value or 0)
    held = purse(state, seat)
    hidden = dict(held)
    for seed in range(_TRIES):
        after = apply(game, state, seat, command, Chance(f"price {seed}"), quiet=True).state
        if _played_by(seat, after) != _played_by(seat, state):
            return  # Swapping a hero or handing one back changes the purse, and is no payment.
        left = purse(after, seat)
        taken = {label: held[label] - left.get(label, held[label]) for label in hidden}
        if not (hidden := {label: amount for label, amount in taken.items() if amount > shown[label]}):
            return
    what = ", ".join(f"{say(label)} {amount} (shown: {shown[label]})" for label, amount in hidden.items())
    raise AssertionError(f"{command} takes more than its button shows: {what}")
