"""Cancelling open rolls when what they belong to ends, and giving back what was paid for them."""

from collections import Counter
from typing import get_args

from stolik.core.abilities.clauses import CoreUse
from stolik.core.abilities.lasting import pass_time
from stolik.core.abilities.vocabulary import vocabulary_at
from stolik.core.actions.notes import note_about
from stolik.core.actions.open_rolls import OpenRoll, Period
from stolik.core.actions.turn import Turn
from stolik.core.model.records import Piece, Record
from stolik.core.model.seats import GM_SEAT, Seat
from stolik.core.model.state import State
from stolik.i18n import Words, msg

_PERIODS: tuple[Period, ...] = get_args(Period)
_Sums = Counter[tuple[str, str]]
"""Amounts, by the id of a record and the name of its counter."""


def ending_with(state: State, period: Period) -> list[OpenRoll]:
    """The rolls that cannot outlast that period. A child goes with its parent, and is not listed."""
    ended = _PERIODS[: _PERIODS.index(period) + 1]
    rolls = {roll.id: roll for roll in state.all(OpenRoll) if roll.ends_with in ended}
    return [roll for roll in rolls.values() if roll.parent not in rolls]


def end_period(turn: Turn, period: Period) -> None:
    """End the rolls and effects that cannot outlast a round, conflict, scene or act, before any reset."""
    if turn.state.all(OpenRoll):
        _cancel_together(turn, ending_with(turn.state, period))
    pass_time(turn, period)


def cancel_roll(turn: Turn, roll: OpenRoll) -> None:
    """Close a roll and its children with no result, give back what was paid, and say so in the log."""
    _cancel_together(turn, [roll])


def _cancel_together(turn: Turn, rolls: list[OpenRoll]) -> None:
    secret, told = turn.secret, len(turn.notes)
    owed = [(roll, _cancel(turn, roll)) for roll in rolls if turn.state.maybe(OpenRoll, roll.id)]
    # What a bound kept out may fit by now, if one of the rolls had lowered that bound.
    for roll, sums in owed:
        turn.secret = roll.secret
        for (record, counter), amount in sums.items():
            if amount:
                _give_back(turn, record, counter, amount)
    turn.secret = secret
    # An action is known by its first note, which must be what was done and not what that cut off.
    if not told:
        turn._last_notes += turn.notes
        turn.notes.clear()


def _cancel(turn: Turn, roll: OpenRoll) -> _Sums:
    # The roll is named as it stood before this command, which may have taken away what it was about.
    state = turn._start if turn._start.maybe(OpenRoll, roll.id) else turn.state

    def title(seat: Seat) -> Words:
        return state.get(OpenRoll, roll.id).report(state, seat).title

    turn.secret = roll.secret
    # The GM cannot be asked about a roll that only this command opened.
    if not turn.quiet and state is turn._start:
        turn._cancelled[roll.id] = title(GM_SEAT)
    turn.note(lambda seat: msg("roll-cancelled", what=title(seat)))
    return _close(turn, roll)


def _close(turn: Turn, roll: OpenRoll) -> _Sums:
    """Gives what could not be given back yet."""
    sums: _Sums = Counter()
    for child in roll.children(turn.state):
        sums.update(_close(turn, child))
    roll = turn.fresh(roll)
    for paid in () if roll.has_paid_off(turn.state) else roll.refundable or ():
        sums[paid.record, paid.counter] += paid.amount
    for (record, counter), amount in sums.items():
        sums[record, counter] -= _give_back(turn, record, counter, amount)
    roll.on_cancelled(turn)
    turn.drop(roll)
    return sums


def give_back(turn: Turn, record: Record, counter: int, amount: int) -> None:
    """The reverse of `turn.pay`, with a line in the log."""
    _give_back(turn, record.id, counter.__name__, amount)  # type: ignore[attr-defined]


def _give_back(turn: Turn, record_id: str, counter: str, amount: int) -> int:
    record = turn.state.maybe(Record, record_id)
    if isinstance(record, CoreUse):
        turn.drop(record)
        return amount
    if record and amount and counter.startswith("pay:"):
        if undo := vocabulary_at(turn.state)._currency[counter.removeprefix("pay:")].give_back:
            undo(turn, record, amount)
        return amount
    if record is None or counter not in record.bounds():
        return 0
    before = getattr(record, counter)
    if added := turn.add_named(record_id, counter, amount):
        change = msg(
            "adjusted", counter=turn.game.counter_label(counter), before=before, after=before + added
        )
        said = msg("given-back", what=change)
        if isinstance(record, Piece):
            note_about(turn, record, said, numbers=True)
        else:
            turn.note(said, to=())
    return added
