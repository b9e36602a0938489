"""Clocks and counters that the GM names."""

from typing import Annotated

from msgspec import Meta

from stolik.core.actions.turn import Turn
from stolik.core.commands.base import GmCommand
from stolik.core.commands.editing import set_given
from stolik.core.errors import BadInput, Refusal
from stolik.core.formats.decoding import in_field
from stolik.core.model.records import Record
from stolik.core.model.seats import Seat
from stolik.core.model.state import State
from stolik.core.model.values import Data, Id, Name
from stolik.i18n import Words, msg

CLOCK_LIMIT = 50
_MOST = 1_000_000

Size = Annotated[int, Meta(ge=0, le=24)]
Value = Annotated[int, Meta(ge=-_MOST, le=_MOST)]


class CoreClock(Record, omit_defaults=True):
    """A clock of `size` segments, of which `value` are filled. With no size it is a plain counter."""

    name: Name
    size: Size = 0
    value: Value = 0
    hidden: bool = False

    def within(self, value: int) -> int:
        return max(0, min(self.size, value)) if self.size else max(-_MOST, min(_MOST, value))

    @property
    def reading(self) -> str:
        return f"{self.value}/{self.size}" if self.size else str(self.value).replace("-", "−")


class ClockView(Data):
    id: str
    name: str
    size: int
    value: int
    hidden: bool


def clocks_of(state: State, seat: Seat) -> list[CoreClock]:
    return [clock for clock in state.all(CoreClock) if seat.is_gm or not clock.hidden]


def clock_views(state: State, seat: Seat) -> tuple[ClockView, ...]:
    clocks = clocks_of(state, seat)
    return tuple(
        [ClockView(id=c.id, name=c.name, size=c.size, value=c.value, hidden=c.hidden) for c in clocks]
    )


def _note(turn: Turn, clock: CoreClock, told: Words) -> None:
    turn.note(told, to=() if clock.hidden else None)


class CoreSetClock(GmCommand):
    """Start a clock or a counter; or change a `clock`, of which what is left out stays as it is."""

    clock: Id | None = None
    name: Name | None = None
    size: Size | None = None
    value: Value | None = None
    hidden: bool | None = None

    def check(self, state: State, seat: Seat) -> None:
        old = None if self.clock is None else state.find(CoreClock, self.clock, seat)
        if old is None and self.name is None:
            raise in_field("name", msg("clock-fault-name"))
        if old is None and len(state.all(CoreClock)) >= CLOCK_LIMIT:
            raise BadInput(msg("clock-error-too-many", limit=CLOCK_LIMIT))
        size = old.size if old and self.size is None else self.size
        if size and self.value is not None and not 0 <= self.value <= size:
            raise in_field("value", msg("clock-fault-value", size=size))

    def run(self, turn: Turn) -> None:
        old = turn.state.maybe(CoreClock, self.clock)
        clock = old or turn.put(CoreClock(name=self.name or "", hidden=turn.secret))
        clock = set_given(turn, clock, self, "name", "size", "value", "hidden")
        clock = turn.set(clock, CoreClock.value, clock.within(clock.value))
        _note(turn, clock, msg("clock-set", name=clock.name, reading=clock.reading))


class CoreTickClock(GmCommand):
    """Move a clock or a counter on, or back. A clock stops when it is full or empty."""

    clock: Id
    by: Value = 1

    def check(self, state: State, seat: Seat) -> None:
        clock = state.find(CoreClock, self.clock, seat)
        if clock.within(clock.value + self.by) == clock.value:
            raise Refusal(msg("clock-error-stays", name=clock.name, reading=clock.reading))

    def run(self, turn: Turn) -> None:
        clock = turn.state.get(CoreClock, self.clock)
        clock = turn.set(clock, CoreClock.value, clock.within(clock.value + self.by))
        said = "clock-full" if clock.size and clock.value == clock.size else "clock-set"
        _note(turn, clock, msg(said, name=clock.name, reading=clock.reading))


class CoreRemoveClock(GmCommand):
    clock: Id

    def check(self, state: State, seat: Seat) -> None:
        state.find(CoreClock, self.clock, seat)

    def run(self, turn: Turn) -> None:
        clock = turn.state.get(CoreClock, self.clock)
        turn.drop(clock)
        _note(turn, clock, msg("clock-removed", name=clock.name))
