"""The sheets of heroes and creatures: attributes, limits and all else that is stored of them."""

from functools import lru_cache
from typing import Annotated, ClassVar, Final, Self

from msgspec import Meta, field
from msgspec.structs import force_setattr

from stolik.core import GM, Actor, Bounds, Count, Data, Id, Label, Prose, Translations, by_identity, replace
from stolik.games.drd2.characters.heroes.lineage import Lineage
from stolik.games.drd2.characters.heroes.professions import Professions
from stolik.games.drd2.characters.sheet_lines import MOST_LINES, Ability, Activity, Effect, Item, Names, Scar
from stolik.games.drd2.terms import (
    ATTRIBUTES,
    HIGHEST_LEVEL,
    HIGHEST_LIMIT,
    RICHEST,
    USUAL_THREAT,
    Attribute,
    BigCount,
    Level,
    Limit,
    Load,
    Money,
    Small,
    Threat,
)

FULL: Final = 99
"""In place of a hero's resources: as many as the scarred limit allows."""

LEFT: Final = {attribute: f"{attribute}_left" for attribute in ATTRIBUTES}
"""The counter of a hero's resources in each attribute."""

_LIMIT = (0, HIGHEST_LIMIT)
_IN_PLAY: Bounds = {"threat": (1, 999), "advantage": (0, 99), "ease": (0, 9)}
_LIMITS: Bounds = dict.fromkeys(ATTRIBUTES, _LIMIT)
_WEALTH: Bounds = {"money": (0, RICHEST), "materials": (0, 9999), "experience": (0, 9999)}
_CREATURE: Bounds = {
    **_IN_PLAY,
    "characteristic": (0, HIGHEST_LEVEL),
    "sudba": (0, 99),
    "spent": (0, 9999),
    **_LIMITS,
}


@lru_cache(maxsize=1024)
def _hero_bounds(*limits: int) -> Bounds:
    left = {counter: (0, max(0, limit)) for counter, limit in zip(LEFT.values(), limits, strict=True)}
    return {**left, **_IN_PLAY, **_LIMITS, **_WEALTH}


@by_identity
def _levels(scars: tuple[Scar, ...]) -> dict[Attribute, int]:
    levels = dict.fromkeys(ATTRIBUTES, 0)
    for scar in scars:
        levels[scar.attribute] += scar.level
    return levels


class RoundStatus(Data):
    """Where a character stands in this round. `place` 0 means that it rolled no initiative."""

    initiative: Count = 0
    place: BigCount = 0
    held: bool = False
    acted: bool = False
    weapons: Names = ()
    """Those whose free maneuver has been used."""


class Character(Actor):
    """A hero or a creature. Its three limits are before scars, and `ease` lowers its next difficulty."""

    body: Limit = 5
    soul: Limit = 5
    influence: Limit = 5
    scars: Annotated[tuple[Scar, ...], Meta(max_length=MOST_LINES)] = ()
    abilities: Annotated[tuple[Ability, ...], Meta(max_length=MOST_LINES)] = ()
    items: Annotated[tuple[Item, ...], Meta(max_length=MOST_LINES)] = ()
    activities: Annotated[tuple[Activity, ...], Meta(max_length=MOST_LINES)] = ()
    effects: Annotated[tuple[Effect, ...], Meta(max_length=MOST_LINES)] = ()
    baggage: Load = "light"
    threat: Threat = USUAL_THREAT
    advantage: Count = 0
    ease: Small = 0
    out: bool = False
    footing: RoundStatus | None = None

    def limit(self, attribute: Attribute) -> int:
        value: int = getattr(self, attribute)
        return value

    def scarred(self, attribute: Attribute) -> int:
        return _levels(self.scars)[attribute]

    @property
    def with_party(self) -> bool:
        return self.playable

    def as_new(self) -> Self:
        return replace(super().as_new(), threat=USUAL_THREAT, advantage=0, ease=0, out=False, footing=None)


class Hero(Character):
    """A player's character. `advances` counts what experience has bought, so that growth is no miscount."""

    playable: ClassVar[bool] = True
    with_party = True

    race: Label | Translations = ""
    trait: Label | Translations = ""
    professions: Professions = field(default_factory=dict)
    body_left: Count = FULL
    soul_left: Count = FULL
    influence_left: Count = FULL
    money: Money = 0
    materials: BigCount = 0
    experience: BigCount = 0
    advances: BigCount = 0
    lineage: Lineage | None = None

    def __post_init__(self) -> None:
        if FULL in (self.body_left, self.soul_left, self.influence_left):
            for attribute in ATTRIBUTES:
                force_setattr(self, LEFT[attribute], min(self.left(attribute), self.limit(attribute)))

    def limit(self, attribute: Attribute) -> int:
        value: int = getattr(self, attribute)
        return max(0, value - self.scarred(attribute))

    def left(self, attribute: Attribute) -> int:
        value: int = getattr(self, LEFT[attribute])
        return value

    def bounds(self) -> Bounds:
        if not self.scars:
            return _hero_bounds(self.body, self.soul, self.influence)
        body, soul, influence = _levels(self.scars).values()
        return _hero_bounds(self.body - body, self.soul - soul, self.influence - influence)


class Creature(Character):
    """A GM's creature, or a helper if it has a `master`. `spent` is its Sudba used in this conflict.

    `vulnerable` and `invulnerable` list natures of attacks, with commas between them. `sort` says what it
    is, such as a beast or undead, for the rules of abilities that name that. With `listed_skills`, its
    characteristic counts only for those, its weapons and its activities; `skills` is a mere description.
    """

    body: Limit = 3
    soul: Limit = 3
    influence: Limit = 3
    characteristic: Level = 1
    skills: Prose | Translations = ""
    sudba: Count = 4
    spent: BigCount = 0
    vulnerable: Label | Translations = ""
    invulnerable: Label | Translations = ""
    sort: Label | Translations = ""
    master: Id | None = None
    following: tuple[Id | None, bool] | None = None
    """The master's `seat` and `away` when the helper last took them on."""
    network: bool = False
    bond: Limit = 0
    bond_limit: Limit = 0
    bond_scars: Limit = 0
    payment: Label | Translations = ""
    wage: Money = 0
    listed_skills: Names = ()
    handed_to: Label | None = None
    """The seat of whoever controls it."""

    @property
    def pays_alone(self) -> bool:
        """Whether it stands outside the pool of Sudba, being hidden or under a player's control."""
        return self.hidden or self.handed_to not in (None, GM)

    @property
    def with_party(self) -> bool:
        return self.master is not None

    @property
    def scarred_bond(self) -> int:
        return max(0, self.bond_limit - self.bond_scars)

    def bounds(self) -> Bounds:
        if self.master is None:
            return _CREATURE
        return {"bond": (0, self.scarred_bond), **_CREATURE, "bond_limit": _LIMIT, "bond_scars": _LIMIT}

    def as_new(self) -> Self:
        unbound = replace(super().as_new(), master=None, network=False, bond=0, bond_limit=0, bond_scars=0)
        return replace(unbound, following=None, handed_to=None, scars=(), spent=0)
