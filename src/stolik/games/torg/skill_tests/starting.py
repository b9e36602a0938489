"""The two ways in which a test starts: by a command, or by a tap that the table waits for."""

from abc import abstractmethod
from collections.abc import Iterator
from typing import ClassVar

from stolik.core import Command, Forecast, Id, OpenRoll, Option, Seat, State, Term, Turn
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

    def run(self, turn: Turn) -> None:
        test = self.test(turn.state)
        turn.note(lambda seat: test.title(turn.state, seat))
        test.begin(turn)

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
