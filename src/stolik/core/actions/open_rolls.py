"""Open rolls: questions that wait in the state, as data, until somebody answers them."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, ClassVar, Literal, Self, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from stolik.core.actions.dice import Die
from stolik.core.actions.forecast import Forecast
from stolik.core.errors import BadInput
from stolik.core.model.records import Record
from stolik.core.model.reports import Report, Term
from stolik.core.model.seats import Seat
from stolik.core.model.state import UNINDEXED, Matching, State
from stolik.core.model.values import Data, Id
from stolik.i18n import Words, msg
from stolik.structs import Frozen

if TYPE_CHECKING:
    from stolik.core.actions.turn import Turn

D = TypeVar("D", bound=Data)

Period = Literal["round", "conflict", "scene", "act"]
"""From the shortest to the longest. The end of one is also the end of all shorter ones."""


class Cost(Frozen):
    """An amount of one counter, as in `Cost(hero.id, Hero.tokens, 1)`."""

    record: str
    counter: Any
    amount: int

    def affordable(self, state: State) -> bool:
        held: int = self.counter.__get__(state._records[self.record])
        return held >= self.amount


class Paid(Data):
    """What was taken from one counter. A counter that rose, such as fatigue, has a negative amount."""

    record: Id
    counter: str
    amount: int


# Not `Frozen`, whose metaclass makes a call with keywords four times slower before Python 3.12.
class Option(Struct, frozen=True):
    """One answer that a roll takes now.

    who: the chooser: an actor's id, a seat's id, `GM` or `PLAYERS`.
    key: `verb` or `verb:which`, unique for this chooser. It is also the id of the label, unless one is given.
    final: it settles a result. Amend replays answers up to the first such.
    chip_in: a button that nobody waits for.
    waits: it is never taken unasked, even when it is the only answer.
    barred: listed, so that the question is not skipped, but not on offer.
    details: defaults of whatever else the answer may carry.
    primary: whether its button is the filled one. By default, that of a final answer with no cost is.
    refundable: though it is final, what it pays comes back if the roll goes on and is then cancelled.
    wording: makes the label, in place of `label`, only if the option is shown.
    """

    who: str
    key: str
    label: Words | None = None
    cost: Cost | None = None
    final: bool = False
    chip_in: bool = False
    waits: bool = False
    barred: bool = False
    details: Data | None = None
    primary: bool | None = None
    refundable: bool = False
    wording: Callable[[], Words] | None = None

    @property
    def verb(self) -> str:
        return self.key.partition(":")[0]

    @property
    def which(self) -> str:
        return self.key.partition(":")[2]

    def label_in(self, game_id: str) -> Words:
        return msg(f"{game_id}-answer-{self.verb}") if self.label is None else self.label

    def details_as(self, kind: type[D]) -> D:
        if not isinstance(self.details, kind):
            raise BadInput(msg("error-no-details"))
        return self.details

    def available(self, state: State) -> bool:
        return not self.barred and (self.cost is None or self.cost.affordable(state))


class OpenRoll(Record):
    """A question that waits for its answer. The core fills in these fields.

    path: the roll's place in its action, which amend keeps.
    refundable: what cancelling it gives back; `None` if it was saved by a release that kept no account.
    """

    ends_with: ClassVar[Literal["round", "conflict", "scene"]] = "round"
    """The shortest period whose end cancels it. No roll outlasts a scene."""
    _is_roll: ClassVar[bool] = True

    action: Id = ""
    parent: Id | None = None
    path: str = ""
    answers: tuple[tuple[Id, str], ...] = ()
    secret: bool = False
    refundable: tuple[Paid, ...] | None = None

    def __init_subclass__(cls, **config: Any) -> None:
        super().__init_subclass__(**config)
        UNINDEXED.update(cls.__mro__)

    @abstractmethod
    def options(self, state: State) -> Iterable[Option]:
        """Pure, and worked out on the live state. A roll with no answer on offer and no child goes."""

    @abstractmethod
    def answer(self, turn: Turn, option: Option) -> Self | None:
        """The cost has been charged. Return the roll as it goes on, or `None` to close it."""

    @abstractmethod
    def report(self, state: State, seat: Seat) -> Report:
        """The roll's card, with only what that seat may know."""

    def forecast(self, state: State, option: Option, seat: Seat) -> Forecast | None:
        """What the option would lead to, from what that seat may know."""
        return None

    def price_tag(self, state: State, option: Option, seat: Seat) -> Iterable[Term]:
        """What the option takes besides its `cost`, in the form of `Command.price_tag`."""
        return ()

    def has_paid_off(self, state: State) -> bool:
        """Whether it has done something that cancelling it would leave. It then stays paid for."""
        return False

    def on_cancelled(self, turn: Turn) -> None:
        """Give back what is no counter, such as a card. `refundable` has been given back already."""

    def rule_against(self, state: State, verb: str) -> str:
        """The slug of the rule that bars such an answer now, if it is not the one in `Game.answer_rules`."""
        return ""

    def children(self, state: State) -> list[OpenRoll]:
        return state._listed(Matching(OpenRoll, "parent", self.id))

    def answered_by(self, who: str) -> int:
        return sum([chooser == who for chooser, _ in self.answers])

    def listed(self, state: State) -> list[Option]:
        """Its options. While a child is open, all but the chip-ins wait for it."""
        waiting = bool(self.children(state))
        return [
            replace(option, label=option.wording(), wording=None) if option.wording else option
            for option in self.options(state)
            if option.chip_in or not waiting
        ]


UNINDEXED.update(OpenRoll.__mro__)


class SpareFaces(Record):
    """The faces of an action before it was amended, kept until its last roll closes."""

    action: Id
    faces: dict[str, Die]


def spare_faces_id(action: str) -> str:
    return f"{action}-faces"
