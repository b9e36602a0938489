"""Dračí doupě II."""

from collections.abc import Iterator

from stolik.core import Data, Game, Offer, Seat, State
from stolik.games.drd2.verbs import QuickClash, QuickTest


class Drd2(Game):
    id = "drd2"
    records = ()
    commands = ()
    rules = ()
    verbs = (QuickTest, QuickClash)

    def view(self, state: State, seat: Seat) -> Data:
        return Data()

    def offers(self, state: State, seat: Seat) -> Iterator[Offer]:
        yield from ()


game = Drd2()
