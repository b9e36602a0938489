"""Declaring a fact: a player states something of the world, and the table keeps it with its agreements."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from stolik.core import Data, Id, OpenRoll, Option, Report, Seat, State, Turn, Words, msg
from stolik.games.drd2.characters.presence import can_act
from stolik.games.drd2.characters.sheets import Character
from stolik.games.drd2.rulings import Ruling


class Fact(Data):
    """With no `text`, it has been said aloud and nothing is written down."""

    text: Annotated[str, Meta(max_length=1000)] = ""


class Stating(OpenRoll):
    """A fact within the `subject`, which has been paid for and waits to be stated."""

    ends_with = "scene"

    who: Id
    subject: Words

    def options(self, state: State) -> Iterator[Option]:
        if can_act(state, state.get(Character, self.who)):
            yield Option(self.who, "state", final=True, waits=True, details=Fact(), primary=False)

    def answer(self, turn: Turn, option: Option) -> None:
        text = option.details_as(Fact).text.strip()
        if text and not turn.secret:
            turn.put(Ruling(text=text))
        turn.note(lambda seat: self._report(turn.state, seat, text or msg("drd2-said-aloud")))

    def report(self, state: State, seat: Seat) -> Report:
        return self._report(state, seat)

    def _report(self, state: State, seat: Seat, *lines: Words) -> Report:
        title = msg("drd2-states-fact", name=state.get(Character, self.who).name_for(seat))
        subject = (self.subject,) if self.subject else ()
        return Report(title=title, lines=(*subject, *lines), rules=("abilities",))
