"""The lines of a sheet: scars, abilities, gear, activities and lasting effects.

A line names another by its name, or by the English one if the name is a set of translations.
"""

from collections.abc import Iterable, Mapping
from typing import Annotated, Final, Literal, TypeVar

from msgspec import Meta

from stolik.core import Clauses, Count, Data, Label, Name, Prose, Text, Translations, Words, msg
from stolik.games.drd2.characters.heroes.professions import Profession
from stolik.games.drd2.terms import (
    HIGHEST_LIMIT,
    Attribute,
    Grant,
    Knack,
    Lasting,
    Limit,
    Maneuver,
    Money,
    Small,
    word,
)

MOST_LINES: Final = 60

Names = Annotated[tuple[Label, ...], Meta(max_length=MOST_LINES)]
Place = Annotated[int, Meta(ge=0, le=MOST_LINES)]

ItemKind = Literal[
    "plain",
    "slashing",
    "bow",
    "blunt",
    "mechanical",
    "piercing",
    "thrown",
    "shield",
    "armour",
    "heavy-armour",
    "protective",
    "tool",
    "consumable",
]
WEAPON_MANEUVERS: Final[Mapping[str, Maneuver]] = {
    "slashing": "presne",
    "bow": "presne",
    "blunt": "mocne",
    "mechanical": "mocne",
    "piercing": "lstive",
    "thrown": "lstive",
}
RANGED: Final = ("bow", "mechanical", "thrown")
ARMOUR_WEIGHTS: Final[Mapping[str, int]] = {"armour": 1, "heavy-armour": 2}
"""Both the discount on bodily exhaustion and the load."""
WITH_LENGTH: Final = tuple(kind for kind in WEAPON_MANEUVERS if kind not in RANGED)
WITH_AMOUNT: Final[tuple[ItemKind, ...]] = ("protective", "tool", "consumable")
WITH_ATTRIBUTE: Final[tuple[ItemKind, ...]] = ("protective", "consumable")
"""The kinds of item for which that field counts."""
LENGTHS: Final = {1: msg("drd2-ui-length.short"), 2: msg("drd2-ui-length"), 3: msg("drd2-ui-length.long")}


def line_key(name: Text) -> str:
    return name if isinstance(name, str) else (name.en or name.pick("en"))[:100]


class Scar(Data, cache_hash=True):
    """A scar. Once it is `treated`, `mended` counts the resources paid towards healing its next level.

    `soothed` is how much cheaper its healer's ability has made each level.
    """

    name: Label | Translations = ""
    attribute: Attribute = "body"
    level: Annotated[int, Meta(ge=1, le=HIGHEST_LIMIT)] = 1
    hampers: Names = ()
    treated: bool = False
    mended: Annotated[int, Meta(ge=0, le=4)] = 0
    soothed: Annotated[int, Meta(ge=0, le=4)] = 0

    @property
    def label(self) -> Words:
        return self.name or msg("drd2-scar-of", attribute=word(self.attribute))


class Ability(Data, cache_hash=True):
    """A special ability: its `rules`, and the short form of a talent, a knack and a mastery.

    Those three apply to its `activities` or else to all, and with a `cost` only when activated.
    """

    name: Name | Translations
    text: Prose | Translations = ""
    cost: Small = 0
    activities: Names = ()
    nadani: bool = False
    zbehlost: Knack | None = None
    mistrovstvi: Literal[Knack, "rychle"] | None = None
    rules: Clauses = ()

    @property
    def is_paid_for_alone(self) -> bool:
        """Whether it has a cost and gives a roll nothing, so that it is activated apart from any."""
        return self.cost > 0 and not (self.nadani or self.zbehlost or self.mistrovstvi)


class Item(Data, cache_hash=True):
    """A piece of gear. `amount` is a tool's easing, a protection's discount, or a consumable's resources."""

    name: Name | Translations
    kind: ItemKind = "plain"
    text: Prose | Translations = ""
    quality: bool = False
    damaged: bool = False
    makeshift: bool = False
    length: Annotated[int, Meta(ge=1, le=3)] = 2
    nature: Label | Translations = ""
    attribute: Attribute = "body"
    amount: Count = 0
    drawback: Small = 0
    grants: Grant = "none"
    price: Money = 0
    rules: Clauses = ()

    @property
    def works(self) -> bool:
        return not (self.damaged or self.makeshift)


SpellSize = Literal["small", "human", "large", "any"]
SpellResult = Literal["threat", "calm", "out", "control", "information", "action"]


class Spell(Data):
    """What makes an activity a spell. One that is not `instant` leaves an effect that `grants` something.

    `size` is the largest body that it fits, and `strength` the highest limit that it overcomes; 0 is any.
    Its `results` take the place of a consequence.
    """

    ritual: Label | Translations = ""
    reach: Literal["touch", "symbol", "sight", "contact"] = "sight"
    cost: Small = 0
    materials: Count = 0
    many: bool = False
    duration: Literal["instant", Lasting] = "instant"
    grants: Grant = "none"
    size: SpellSize = "any"
    strength: Limit = 0
    results: Annotated[tuple[SpellResult, ...], Meta(max_length=6)] = ()


class Activity(Data, cache_hash=True):
    """Something that a character often does. Load hampers it if it is `laden`."""

    name: Name | Translations
    text: Prose | Translations = ""
    attribute: Attribute = "body"
    profession: Profession | None = None
    reserved: bool = False
    laden: bool = False
    tool: Label = ""
    needs_tool: bool = False
    nature: Label | Translations = ""
    spell: Spell | None = None
    rules: Clauses = ()

    @property
    def barred_moments(self) -> tuple[str, ...]:
        """Those at which its rules are never asked."""
        return () if self.spell else ("casting", "cast")


class Effect(Data):
    name: Name | Translations
    grants: Grant = "none"
    until: Lasting = "dusk"
    rules: Clauses = ()


Named = TypeVar("Named", Ability, Item, Activity)


def named(entries: Iterable[Named], name: str) -> Named | None:
    for entry in entries if name else ():
        if line_key(entry.name) == name:
            return entry
    return None
