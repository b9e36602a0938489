"""Clocks and counters: with their buttons for the GM, and only to look at for the others."""

from stolik.core import Button, Part, Seat, State, button, msg, panel
from stolik.core.notebook.clocks import CoreClock, CoreRemoveClock, CoreSetClock, CoreTickClock, clocks_of

_SIZES = (4, 6, 8, 10, 12)


class Dial(Part):
    id: str
    name: str
    size: int
    value: int
    reading: str
    hidden: bool
    tick: Button | None
    back: Button | None
    editing: Part | None


class Dials(Part):
    dials: tuple[Dial, ...]


class ClockForm(Part):
    command: CoreSetClock
    name: str
    size: int
    sizes: tuple[int, ...]
    value: int | None
    hidden: bool
    remove: Button | None


def _form(state: State, seat: Seat, clock_id: str | None) -> ClockForm:
    old = state.maybe(CoreClock, clock_id)
    clock = old or CoreClock(name="", size=6)
    return ClockForm(
        command=CoreSetClock(clock=clock_id),
        name=clock.name,
        size=clock.size,
        sizes=tuple(sorted({*_SIZES, clock.size} - {0})),
        value=old.value if old and not old.size else None,
        hidden=clock.hidden,
        remove=button(state, seat, msg("ui-remove"), CoreRemoveClock(clock=old.id)) if old else None,
    )


def new_clock() -> Part:
    return panel("new-clock", msg("clock-new"), _form, None)


def _dial(state: State, seat: Seat, clock: CoreClock, place: str) -> Dial:
    def tick(message_id: str, by: int) -> Button | None:
        return button(state, seat, msg(message_id, name=clock.name), CoreTickClock(clock=clock.id, by=by))

    return Dial(
        id=f"{place}-{clock.id}",
        name=clock.name,
        size=clock.size,
        value=clock.value,
        reading=clock.reading,
        hidden=clock.hidden,
        tick=tick("clock-tick", 1),
        back=tick("clock-tick.back", -1),
        editing=panel(f"{place}-{clock.id}", clock.name, _form, clock.id) if seat.is_gm else None,
    )


def dials(state: State, seat: Seat, place: str) -> Dials | None:
    """`place` tells apart the lists that one screen has."""
    found = [_dial(state, seat, clock, place) for clock in clocks_of(state, seat)]
    return Dials(dials=tuple(found)) if found else None
