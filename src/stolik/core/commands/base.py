"""The base classes of requests and commands, and the offers that hold them."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterable
from typing import Annotated, Any, ClassVar, Self

import msgspec
from msgspec import UNSET, Meta, UnsetType

from stolik.core.actions.forecast import Forecast, Hint
from stolik.core.actions.turn import Turn
from stolik.core.errors import Forbidden, StolikError
from stolik.core.formats.decoding import convert
from stolik.core.model.reports import Term
from stolik.core.model.seats import Seat
from stolik.core.model.state import State
from stolik.core.model.values import Data, kebab
from stolik.i18n import Words, msg
from stolik.structs import Frozen

TypedDice = Annotated[tuple[int, ...], Meta(max_length=2000)]


class Request(Data, tag_field="type", tag=kebab):
    """Anything that a seat can send. Its class name, in kebab case, is its `type`.

    `dice` holds the faces of real dice, in rolling order.
    """

    gm_only: ClassVar[bool] = False

    dice: TypedDice | UnsetType = UNSET

    @classmethod
    def _from_sent(cls, value: dict[str, Any], kinds: tuple[type[Request], ...]) -> Self:
        """`kinds` are those that a request within this one may be."""
        return convert(value, cls)

    def as_sent(self) -> dict[str, Any]:
        """What the journal keeps of it."""
        sent: dict[str, Any] = msgspec.to_builtins(self)
        return sent

    def check_sender(self, seat: Seat) -> None:
        if not seat.is_gm and (self.gm_only or not seat.is_player):
            raise Forbidden(msg("error-gm-only"))


class Command(Request):
    """A request that acts on the state. With `secret`, the GM keeps its rolls and notes from the players."""

    repeatable: ClassVar[bool] = False
    """Whether a seat's latest such command is offered again as one tap."""

    secret: bool | UnsetType = UNSET

    def check(self, state: State, seat: Seat) -> None:
        """Raise if this cannot be done now. Offers are sifted by the same check."""

    @abstractmethod
    def run(self, turn: Turn) -> None:
        """Do it; `check` has passed. Raising here changes nothing either."""

    def forecast(self, state: State, seat: Seat) -> Forecast | None:
        """How the roll would turn out, from what that seat may know; `check` has passed."""
        return None

    def price_tag(self, state: State, seat: Seat) -> Iterable[Term]:
        """What it takes whatever the dice say, which every button for it shows; `check` has passed.

        A negative value is a counter that rises, such as fatigue. With `None`, only the label is shown.
        """
        return ()

    def with_names(self, state: State) -> Command:
        """The command as the journal keeps it: with the name of each thing that it gave by place alone."""
        return self

    def as_repeated(self, state: State) -> Command | None:
        """What "Again" sends: with no optional payment, and its things where they now are; or nothing."""
        return self

    def line_given(self) -> tuple[str, str] | None:
        """If it gives a line of a sheet by place: its field for the place, and the sheet's for the lines.

        Sent to a group, it then finds the same line on each sheet.
        """
        return None

    def admit(self, state: State, seat: Seat) -> None:
        self.check_sender(seat)
        if self.secret is True and not seat.is_gm:
            raise Forbidden(msg("error-gm-only"))
        self.check(state, seat)

    def allowed(self, state: State, seat: Seat) -> bool:
        try:
            self.admit(state, seat)
        except StolikError:
            return False
        return True


def own_price(state: State, seat: Seat, command: Command) -> tuple[Term, ...]:
    return tuple([term for term in command.price_tag(state, seat) if term.value != 0])


class GmCommand(Command):
    gm_only: ClassVar[bool] = True


class Offer(Frozen):
    """A command that can be sent as it is. The core fills in `odds` and `price`."""

    label: Words
    command: Command
    odds: Hint | None = None
    price: tuple[Term, ...] = ()
