"""What a user writes on a sheet: weapons, armour, perks, powers and further skills."""

from functools import cache
from typing import Annotated, Literal

from msgspec import Meta

from stolik.core import Count, Data, Label, Modifier, Name, Translations, Words, msg, replace, translated
from stolik.games.torg.characters.traits import LABELS, Adds, Attribute, Dn, Trait, WeaponSkill
from stolik.games.torg.reality.axioms import Axiom, AxiomLevel

Blurb = Annotated[str, Meta(max_length=600)]
Derived = Literal["toughness", "shock", "move", "defenses", "damage"]


class SheetEntry(Data, tag_field="kind", tag=str.lower, omit_defaults=True):
    """One line of a sheet."""


class Gear(SheetEntry):
    """Something that needs `level` in its `axiom`. What is `stowed` is carried, but not in use."""

    name: Name | Translations
    text: Blurb | Translations = ""
    axiom: Axiom = "tech"
    level: AxiomLevel = 0
    stowed: bool = False

    @property
    def label(self) -> Words:
        return self.name


class Weapon(Gear):
    """A weapon. In close combat `damage` is added to Strength. With no name it is called by its skill."""

    name: Label | Translations = ""
    skill: WeaponSkill = "melee-weapons"
    damage: Count = 0
    piercing: Count = 0
    bonus: Modifier = 0

    @property
    def label(self) -> Words:
        return self.name or LABELS[self.skill]

    @property
    def close(self) -> bool:
        return self.skill == "melee-weapons" or self.skill == "unarmed-combat"


class Armour(Gear):
    bonus: Count = 1


class Perk(Gear):
    """A perk, whose `bonus` goes to what it `affects`. A trait's tests may also be `favored`."""

    affects: Literal[Trait, Derived] | None = None
    bonus: Modifier = 0
    favored: bool = False


class Power(Gear):
    """A power that costs `shock`: a ranged attack with `damage`, or else a test against `dn`."""

    skill: Trait = "magic"
    dn: Dn = 10
    damage: Count = 0
    piercing: Count = 0
    bonus: Modifier = 0
    shock: Count = 0


class OwnSkill(SheetEntry, tag="skill"):
    name: Name | Translations
    attribute: Attribute = "mind"
    adds: Adds = 1
    trained_only: bool = False


FISTS = Weapon(skill="unarmed-combat")
_STOCK = Weapon(damage=2)


@cache
def stock_weapon() -> Weapon:
    """What a new foe comes with."""
    return replace(_STOCK, name=translated(msg("torg-weapon-hand")))


def is_stock(gear: Gear) -> bool:
    return gear == _STOCK or gear == stock_weapon()
