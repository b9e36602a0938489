"""Undo: taking actions back, with whatever was built on them."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import islice
from typing import NamedTuple

import msgspec

from stolik.core.actions.answers import settle
from stolik.core.actions.effects import Add, Drop, Effect, Put, Set
from stolik.core.actions.turn import Turn
from stolik.core.errors import Refusal
from stolik.core.formats.codec import field_types, to_record
from stolik.core.formats.decoding import convert
from stolik.core.history.journal import Entry
from stolik.core.history.pruning import PRUNED
from stolik.core.model.records import Piece, Record
from stolik.core.model.seats import Seat
from stolik.i18n import Words, msg

UNDO_REACH = 1000
"""How many live entries back an action can start, and still be undone."""


def since(past: Iterable[Entry], action: str | None = None) -> list[Entry]:
    """The live entries from the start of an action (by default the latest) on, oldest first.

    `past` holds the live entries, newest first, and is read no further than the action's start.
    """
    entries: list[Entry] = []
    for entry in islice(past, UNDO_REACH):
        entries.append(entry)
        if entry.kind == "action" and action in (None, entry.action):
            return entries[::-1]
    raise Refusal(msg("error-nothing-to-undo") if action is None else msg("error-cannot-undo"))


def plan_undo(past: Iterable[Entry], action: str | None = None) -> list[Entry]:
    """The entries that go with an action, oldest first."""
    return with_dependants(since(past, action))


def with_dependants(entries: Sequence[Entry]) -> list[Entry]:
    """The first entry's action, and what the later ones built on it."""
    first = entries[0].action
    taken: list[Entry] = []
    written: dict[str, list[Effect]] = {}
    created: set[str] = set()
    # Only what other actions touch or name is kept track of, which is little even after a large import.
    others = [entry for entry in entries if entry.kind != "undo" and entry.action != first]
    named = {entry.id: set(_texts(msgspec.to_builtins(entry.effects))) for entry in others}
    watched = set().union(*named.values())
    for entry in entries:
        if entry.action == first or (
            entry.id in named
            and (
                any(_collide(old, new) for new in entry.effects for old in written.get(new.record, ()))
                or not created.isdisjoint(named[entry.id])
                or _drops_what_is_named(entry, taken)
            )
        ):
            taken.append(entry)
            for effect in entry.effects:
                if effect.record in watched:
                    written.setdefault(effect.record, []).append(effect)
                    if _creates(effect):
                        created.add(effect.record)
    return taken


def _drops_what_is_named(entry: Entry, taken: Sequence[Entry]) -> bool:
    """Whether it made room by dropping a record whose id the undo may put back into another."""
    if entry.command != PRUNED:
        return False
    dropped = {effect.record for effect in entry.effects}
    return not dropped.isdisjoint(_texts(msgspec.to_builtins([earlier.effects for earlier in taken])))


def _creates(effect: Effect) -> bool:
    return isinstance(effect, Put) and effect.before is None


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


class Reversal(NamedTuple):
    """The clamps that an undo made, and those of earlier undos that it lifted. See `Entry`."""

    clamps: tuple[int, ...]
    lifts: tuple[tuple[str, int], ...]


def take_back(turn: Turn, entries: Sequence[Entry], taken: Sequence[Entry]) -> Reversal:
    """Reverse the `taken` among the entries, and the clamps that undos among them made because of those.

    A clamp made up for what earlier actions had done to a counter or to its bounds. It goes when one of them
    does, so undoing in any order ends where things began.
    """
    going = {entry.id for entry in taken}
    lifted = {lift for entry in entries for lift in entry.lifts}
    effects: list[Effect] = []
    fields: dict[str, set[str | None]] = {}
    lifts: list[tuple[str, int]] = []
    nearby: list[tuple[tuple[str, int], Add]] = []
    last_clamping = max((at for at, entry in enumerate(entries) if entry.clamps), default=0)
    for at, entry in enumerate(entries):
        if entry.id in going:
            effects += entry.effects
            for effect in entry.effects if at < last_clamping else ():
                fields.setdefault(effect.record, set()).add(getattr(effect, "field", None))
        for index in entry.clamps:
            key, clamp = (entry.id, index), entry.effects[index]
            if key not in lifted and isinstance(clamp, Add) and clamp.record in fields:
                if fields[clamp.record] & {clamp.field, None}:
                    effects.append(clamp)
                    lifts.append(key)
                else:
                    nearby.append((key, clamp))
    bounds = [_bounds_of(turn, clamp) for _, clamp in nearby]
    _reverse_all(turn, effects)
    for (key, clamp), old in zip(nearby, bounds, strict=True):
        if _bounds_of(turn, clamp) != old:
            _reverse(turn, clamp)
            lifts.append(key)
    return Reversal(_clamp_and_settle(turn, effects), tuple(lifts))


def _bounds_of(turn: Turn, clamp: Add) -> tuple[int, int] | None:
    record = turn.state.maybe(Record, clamp.record)
    return record.bounds().get(clamp.field) if record else None


def reverse(turn: Turn, entries: Sequence[Entry]) -> None:
    """Reverse the latest entries, as they are."""
    effects = [effect for entry in entries for effect in entry.effects]
    _reverse_all(turn, effects)
    _clamp_and_settle(turn, effects)


def _clamp_and_settle(turn: Turn, effects: Sequence[Effect]) -> tuple[int, ...]:
    """Only now are counters brought within bounds. Returns the indexes of the effects that did so."""
    start = len(turn.effects)
    for record_id in dict.fromkeys(effect.record for effect in reversed(effects) if not _creates(effect)):
        record = turn.state.maybe(Record, record_id)
        for clamp in turn._clamp(record_id) if record else ():
            value = getattr(turn.state.get(Record, record_id), clamp.field)
            said = msg("undo-clamped", counter=turn.game.counter_label(clamp.field), value=value)
            turn.note(msg("about", name=record.name, what=said) if isinstance(record, Piece) else said, to=())
    clamps = tuple(range(start, len(turn.effects)))
    settle(turn, skip=False)
    # No upkeep follows, and what a roll that came or went has left to do is not known.
    turn.state._changed = None
    return clamps


def _reverse_all(turn: Turn, effects: Sequence[Effect]) -> None:
    """Newest first. Records that go or come back in a row are moved together, or it would be quadratic."""
    leaving: list[Record] = []
    returning: dict[str, int] = {}
    for effect in reversed(effects):
        if isinstance(effect, Drop):
            turn.drop_all(leaving)
            leaving.clear()
            turn._store(to_record(turn.game, effect.before))
            returning[effect.record] = effect.position
        elif not _creates(effect):
            _reverse(turn, effect)
        elif record := turn.state.maybe(Record, effect.record):
            turn.state._place(returning)
            returning.clear()
            turn._clamp(record.id)
            leaving.append(record)
    turn.state._place(returning)
    turn.drop_all(leaving)


def _reverse(turn: Turn, effect: Effect) -> None:
    """A counter may be out of bounds on the way. It is never overwritten so, or redo could not read it."""
    record = turn.state.maybe(Record, effect.record)
    if record is None:
        return  # An earlier undo left this roll with no answer, and dropped it.
    if isinstance(effect, Add):
        turn._shift(record, effect.field, -effect.amount)
    elif isinstance(effect, Set):
        before = convert(msgspec.to_builtins(effect.before), field_types(type(record))[effect.field])
        if effect.field in record.bounds():
            turn._shift(record, effect.field, before - getattr(record, effect.field))
        else:
            turn._assign(record, effect.field, before)
    else:
        turn._clamp(record.id)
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
