"""Taking actions back, with whatever was built on them."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import islice

import msgspec

from stolik.core.answers import settle
from stolik.core.codec import field_types, to_record
from stolik.core.decoding import convert
from stolik.core.effects import Add, Drop, Effect, Put, Set
from stolik.core.errors import Refusal
from stolik.core.journal import Entry
from stolik.core.records import Piece, Record
from stolik.core.seats import Seat
from stolik.core.turn import Turn
from stolik.i18n import Words, msg

UNDO_REACH = 1000
"""How many live entries back an action can start, and still be undone."""


def plan_undo(past: Iterable[Entry], action: str | None = None) -> list[Entry]:
    """The entries that go with an action (by default the latest), oldest first.

    `past` holds the live entries, newest first, and is read no further than the action's start.
    """
    later: list[Entry] = []
    for entry in islice(past, UNDO_REACH):
        if entry.kind == "action" and action in (None, entry.action):
            return _with_dependants(entry, later[::-1])
        if entry.kind != "undo":
            later.append(entry)
    raise Refusal(msg("error-nothing-to-undo") if action is None else msg("error-cannot-undo"))


def _with_dependants(first: Entry, later: list[Entry]) -> list[Entry]:
    taken: list[Entry] = []
    written: dict[str, list[Effect]] = {}
    created: set[str] = set()
    for entry in (first, *later):
        if (
            entry.action == first.action
            or any(_collide(old, new) for new in entry.effects for old in written.get(new.record, ()))
            or (created and not created.isdisjoint(_texts(msgspec.to_builtins(entry.effects))))
        ):
            taken.append(entry)
            for effect in entry.effects:
                written.setdefault(effect.record, []).append(effect)
                if isinstance(effect, Put) and effect.before is None:
                    created.add(effect.record)
    return taken


def _collide(old: Effect, new: Effect) -> bool:
    if isinstance(old, (Put, Drop)) or isinstance(new, (Put, Drop)):
        return True
    return old.field == new.field and not (isinstance(old, Add) and isinstance(new, Add))


def _texts(value: object) -> Iterator[str]:
    """Every text in plain JSON values, to look among them for the ids of records that undo would remove."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, (list, tuple, dict)):
        for inner in value.items() if isinstance(value, dict) else value:
            yield from _texts(inner)


def reverse(turn: Turn, entries: Sequence[Entry]) -> None:
    """Reverse the entries' effects, newest first, and only then bring the counters within bounds."""
    touched: dict[str, None] = {}
    for entry in reversed(entries):
        for effect in reversed(entry.effects):
            _reverse(turn, effect)
            touched[effect.record] = None
    for record_id in touched:
        record = turn.state.maybe(Record, record_id)
        for clamp in turn._clamp(record_id) if record else ():
            value = getattr(turn.state.get(Record, record_id), clamp.field)
            said = msg("undo-clamped", counter=turn.game.counter_label(clamp.field), value=value)
            turn.note(msg("about", name=record.name, what=said) if isinstance(record, Piece) else said, to=())
    settle(turn, skip=False)


def _reverse(turn: Turn, effect: Effect) -> None:
    """A counter may be out of bounds on the way. It is never overwritten so, or redo could not read it."""
    record = turn.state.maybe(Record, effect.record)
    if isinstance(effect, Drop):
        turn._store(to_record(turn.game, effect.before), effect.position)
    elif record is None:
        return  # An earlier undo left this roll with no answer, and dropped it.
    elif isinstance(effect, Add):
        turn._shift(record.id, effect.field, -effect.amount)
    elif isinstance(effect, Set):
        before = convert(msgspec.to_builtins(effect.before), field_types(type(record))[effect.field])
        if effect.field in record.bounds():
            turn._shift(record.id, effect.field, before - getattr(record, effect.field))
        else:
            turn._assign(record.id, effect.field, before)
    else:
        turn._clamp(record.id)
        if effect.before is None:
            turn.drop(record)
        else:
            turn._store(to_record(turn.game, effect.before))


def headlines(entries: Sequence[Entry], seat: Seat) -> list[Words]:
    """For each action among the entries, the first thing that the seat read of it."""
    titles: dict[str, Words] = {}
    for entry in entries:
        for report in entry.reports_for(seat):
            titles.setdefault(entry.action, report.title)
    return list(titles.values())


def announce(turn: Turn, entries: Sequence[Entry], message_id: str) -> None:
    """Tell the GM of every action among the entries, and the players of those that they saw."""
    for action in dict.fromkeys(entry.action for entry in entries):
        turn.note(partial(_announcement, [entry for entry in entries if entry.action == action], message_id))


def _announcement(action: Sequence[Entry], message_id: str, seat: Seat) -> Words | None:
    return next((msg(message_id, what=title) for title in headlines(action, seat)), None)
