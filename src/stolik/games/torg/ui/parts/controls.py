"""The small pieces that the other parts are put together from."""

from collections.abc import Iterable
from typing import Literal

from stolik.core import Button, Command, Data, Part, Seat, State, StolikError, Words, button

Style = Literal["", "primary", "line", "small", "primary small"]
Labelled = tuple[tuple[str, Words], ...]
"""The options of a field: each one's value, and its label."""


class Look(Data):
    """How a control is drawn. `key` is its shortcut, and with `odds` they are fetched for it."""

    note: Words | None = None
    icon: str | None = None
    style: Style = ""
    key: str | None = None
    odds: bool = False


class Control(Data):
    """A checked `button`, or else the opener of the panel that it `opens`."""

    label: Words
    look: Look
    button: Button | None = None
    opens: str | None = None


_PLAIN = Look()


def sender(state: State, seat: Seat, label: Words, command: Command, look: Look = _PLAIN) -> Control | None:
    checked = button(state, seat, label, command)
    return Control(label=label, look=look, button=checked) if checked else None


def opener(panel_id: str, label: Words, look: Look = _PLAIN) -> Control:
    return Control(label=label, look=look, opens=panel_id)


def why_not(state: State, seat: Seat, command: Command) -> Words | None:
    try:
        command.admit(state, seat)
    except StolikError as error:
        return error.message
    return None


class Grid(Part):
    id: str
    controls: tuple[Control, ...]


def grid(id: str, controls: Iterable[Control | None]) -> Grid | None:
    shown = tuple(filter(None, controls))
    return Grid(id=id, controls=shown) if shown else None


class Remark(Part):
    id: str
    text: Words
    rule: str | None = None


class Stack(Part):
    id: str
    parts: tuple[Part, ...]


def stack(id: str, parts: Iterable[Part | None]) -> Stack:
    return Stack(id=id, parts=tuple(filter(None, parts)))
