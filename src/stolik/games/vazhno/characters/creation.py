"""Making a character."""

from stolik.core import Command, Id, Prose, Seat, State, Turn, msg
from stolik.games.vazhno.characters.lines import STARTING_KINDS, Line
from stolik.games.vazhno.characters.sheet import Hero
from stolik.games.vazhno.phrases import Phrase, check_written


class AddHero(Command):
    """Make a hero of three one-word lines. A player gives back the ready-made hero in `instead_of`."""

    name: Phrase
    origin: Phrase
    occupation: Phrase
    uniqueness: Phrase
    description: Prose = ""
    instead_of: Id | None = None

    def check(self, state: State, seat: Seat) -> None:
        check_written(self.name, self.origin, self.occupation, self.uniqueness)
        if self.instead_of is not None:
            state.own(Hero, self.instead_of, seat)

    def run(self, turn: Turn) -> None:
        words = (self.origin, self.occupation, self.uniqueness)
        lines = tuple(Line(words=(w,), kind=k, owed=True) for w, k in zip(words, STARTING_KINDS, strict=True))
        seat = turn.seat.id if turn.seat.is_player else None
        turn.put(Hero(name=self.name, lines=lines, description=self.description, seat=seat))
        turn.note(msg("actor-back", name=self.name))
        if former := turn.state.maybe(Hero, self.instead_of):
            turn.set(former, Hero.seat, None)
            turn.set(former, Hero.away, True)
