"""A hero's lineage: the race, culture and ability that were picked."""

from typing import Literal

from stolik.core import Data, Label

Race = Literal["human", "elf", "dwarf", "hobbit", "kroll"]
WeaponKind = Literal["slashing", "bow", "blunt", "mechanical", "piercing", "thrown"]


class Lineage(Data):
    """With no `ability`, it is the one that the `culture` suggests. A family `weapon` takes its place."""

    race: Race | None = None
    culture: Label | None = None
    ability: Label | None = None
    weapon: WeaponKind | None = None
