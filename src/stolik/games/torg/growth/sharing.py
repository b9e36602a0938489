"""What a Storm Knight can share with the party: money, gear, weapons, ammunition and armour."""

from typing import Any

from stolik.core import Actor, Belongings, Message, Text, Turn, translated
from stolik.games.torg.arms.rewriting import follow_up
from stolik.games.torg.characters.character import Character
from stolik.games.torg.characters.gear import Armour, Item


class TorgBelongings(Belongings):
    money = "money"
    things = ("items", "weapons", "ammo", "armour")
    counted = ("items", "ammo")

    def new(self, name: Text) -> Item:
        return Item(name=name)

    def name(self, line: Any) -> Text | None:
        if isinstance(line, Armour) and line.form == "natural":
            return None
        label = line.label
        return translated(label) if isinstance(label, Message) else label

    def write(self, turn: Turn, hero: Actor, field: str, place: int, line: Any | None) -> None:
        old = next(iter(getattr(hero, field)[place:]), None)
        super().write(turn, hero, field, place, line)
        follow_up(turn, turn.state.get(Character, hero.id), place, old, line)
