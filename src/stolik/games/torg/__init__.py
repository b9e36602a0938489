"""Torg Eternity."""

from typing import Any

from stolik.core import Data, Game, Offer, QuickRoll, Rule, Seat, State
from stolik.games.torg import dice_bot
from stolik.games.torg.verbs import QuickAttack, QuickTest


class Torg(Game):
    id = "torg"
    records = ()
    commands = ()
    rules = tuple(Rule(slug, ("text",)) for slug in ("bonus-chart", "success-levels", "bonus-die", "damage"))
    verbs = (QuickTest, QuickAttack)

    def view(self, state: State, seat: Seat) -> Data:
        return Data()

    def offers(self, state: State, seat: Seat) -> list[Offer]:
        return []

    def dice_bot(self, text: str) -> QuickRoll[Any] | None:
        return dice_bot.parse(text)


game = Torg()
