"""The two ways in which a test starts: by a command, or by a tap that the table waits for."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from functools import partial
from typing import ClassVar

from stolik.core import Command, Forecast, Id, OpenRoll, Option, Seat, State, Term, Turn
from stolik.games.torg.abilities.on_tests import Ruled
from stolik.games.torg.cards.destiny_hand import pooling_lost
from stolik.games.torg.characters.character import Hero
from stolik.games.torg.skill_tests.open_test import OpenTest


class RollCommand(Command):
    """A command that rolls one test."""

    repeatable: ClassVar[bool] = True

    actor: Id

    @abstractmethod
    def test(self, state: State) -> OpenTest:
        """The test, not yet rolled."""

    def ready(self, state: State) -> tuple[OpenTest, Sequence[Ruled]]:
        """What `prepared` makes of the test, if that is kept; or else the test, and nothing ruled."""
        return self.test(state), ()

    def name_terms(self, turn: Turn) -> None:
        """Say which of its fields the GM may amend."""

    def run(self, turn: Turn) -> None:
        test, ruled = self.ready(turn.state)
        if not turn.quiet:
            self.name_terms(turn)
            turn.note(partial(test.title, turn.state))
        test.begin(turn, None, ruled)

    def forecast(self, state: State, seat: Seat) -> Forecast:
        return self.test(state).odds(state, seat)


class RollDue(OpenRoll):
    """A test that waits for its hero's player to answer `roll`."""

    hero: Id

    @abstractmethod
    def test(self, state: State) -> OpenTest:
        """The test, not yet rolled."""

    def price_tag(self, state: State, option: Option, seat: Seat) -> Iterator[Term]:
        if option.key == "roll":
            yield from pooling_lost(state, state.get(Hero, self.hero))

    def answer(self, turn: Turn, option: Option) -> None:
        if option.key == "roll":
            self.test(turn.state).begin(turn)

    def forecast(self, state: State, option: Option, seat: Seat) -> Forecast | None:
        return self.test(state).odds(state, seat) if option.key == "roll" else None
