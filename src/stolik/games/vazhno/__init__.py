"""ВАЖНО!: a story game of lines of words, two dice that count, and one heap of tokens."""

from collections.abc import Iterator

from stolik.core import Data, Game, Offer, Seat, State
from stolik.games.vazhno.reference import RULES
from stolik.games.vazhno.verbs import QuickMove


class Vazhno(Game):
    id = "vazhno"
    records = ()
    commands = ()
    rules = RULES
    verbs = (QuickMove,)

    def view(self, state: State, seat: Seat) -> Data:
        return Data()

    def offers(self, state: State, seat: Seat) -> Iterator[Offer]:
        yield from ()


game = Vazhno()
