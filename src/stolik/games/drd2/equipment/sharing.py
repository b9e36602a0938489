"""What a hero can share with the party: coins and gear."""

from typing import Any

from stolik.core import Actor, Belongings, Text, Turn, Words, msg
from stolik.games.drd2.characters.editing import check_new_line
from stolik.games.drd2.characters.sheet_lines import Item
from stolik.games.drd2.terms import DUCAT, GROSCHEN, coins


class Drd2Belongings(Belongings):
    money = "money"
    things = ("items",)
    coins = (
        (GROSCHEN, msg("drd2-coin-groschen")),
        (DUCAT, msg("drd2-coin-ducats")),
        (1, msg("drd2-coin-hellers")),
    )

    def sum(self, amount: int) -> Words:
        return coins(amount)

    def new(self, name: Text) -> Item:
        return Item(name=name)

    def write(self, turn: Turn, hero: Actor, field: str, place: int, line: Any | None) -> None:
        if line is not None:
            check_new_line(getattr(hero, field), line)
        super().write(turn, hero, field, place, line)
