"""The typed parts that pages are made of, and the places on each screen that a game fills with them."""

from collections.abc import Callable
from typing import Any, Literal, TypeVarTuple

from stolik.core.actions.answers import Answer
from stolik.core.actions.forecast import Hint
from stolik.core.commands.base import Command, Request, own_price
from stolik.core.model.reports import Term
from stolik.core.model.seats import Seat
from stolik.core.model.state import State
from stolik.core.model.values import Data
from stolik.i18n import Words

Args = TypeVarTuple("Args")


class Part(Data):
    """One element of a page, as the values that it shows. It is drawn again only when they differ.

    The class `DramaCard` in a module `cards.py` is drawn by the macro `drama_card(p)` in `cards.html`.
    A field may hold another part or a tuple of parts. Give those in a tuple an `id`.
    """


class Button(Data):
    """A command that its reader may send now."""

    label: Words
    command: Request
    price: tuple[Term, ...] = ()


def button(state: State, seat: Seat, label: Words, command: Command) -> Button | None:
    """The button for a command, with its price; or `None` if the command would be refused."""
    if not command.allowed(state, seat):
        return None
    return Button(label=label, command=command, price=own_price(state, seat, command))


class Choice(Data):
    """An option, ready to send. `seat` is whose it is, for the GM who answers on their behalf.

    `price` is all that it takes, its `cost` included. `primary` marks the filled button.
    """

    label: Words
    command: Answer
    chooser: Words
    seat: str
    cost: Term | None
    final: bool
    chip_in: bool
    odds: Hint | None
    price: tuple[Term, ...]
    primary: bool


class Closed(Part):
    """A panel or a disclosure. `make(state, seat, *args)` is called only for a page that has it open."""

    id: str
    title: Words
    make: Callable[..., Part | None]
    args: tuple[Any, ...]
    folds: bool = False
    icon: str | None = None


def panel(id: str, title: Words, make: Callable[[State, Seat, *Args], Part | None], *args: *Args) -> Part:
    """What `k.opener` with that id opens. Its contents are made only then."""
    return Closed(id=id, title=title, make=make, args=args)


def disclosure(
    id: str,
    title: Words,
    make: Callable[[State, Seat, *Args], Part | None],
    *args: *Args,
    icon: str | None = None,
) -> Part:
    """A heading that unfolds. Its contents are made only then."""
    return Closed(id=id, title=title, make=make, args=args, folds=True, icon=icon)


Standing = Literal["ready", "due", "done", "out"]
"""A piece's place in the round: it is `due` to act, is `done`, is `out` of the fight, or none of those."""

OfTable = Callable[[State, Seat], Part | None]
OfPiece = Callable[[State, Seat, str], Part | None]


class Screens(Data):
    """The functions that make a game's parts. Like `Game.view`, each copies only what the seat may know.

    docs/pages.md says where each one shows. For one that is left out, the template of that name is drawn.
    """

    top: OfPiece | None = None
    act: OfPiece | None = None
    sheet: OfPiece | None = None
    cards: OfPiece | None = None
    edit: OfPiece | None = None
    print: OfPiece | None = None
    piece: OfPiece | None = None
    numbers: OfPiece | None = None
    glance: OfPiece | None = None
    face: OfPiece | None = None
    status: OfTable | None = None
    next_step: OfTable | None = None
    moves: OfTable | None = None
    order: OfTable | None = None
    lobby: OfTable | None = None
    new: Callable[[State, Seat, str | None], Part | None] | None = None
    group: Callable[[State, Seat, tuple[str, ...]], Part | None] | None = None
    answers: Callable[[State, Seat, str, tuple[Choice, ...]], Part | None] | None = None
    standing: Callable[[State, Seat, str], Standing] | None = None
