"""What a table holds: heroes, creatures, traps, sigils, the conflict and the options."""

from typing import Annotated, ClassVar, Final, Literal, Self

from msgspec import Meta, field
from msgspec.structs import force_setattr

from stolik.core import (
    GM,
    Actor,
    Bounds,
    Count,
    Data,
    Id,
    Label,
    Piece,
    Prose,
    Record,
    Refusal,
    Seat,
    Settings,
    State,
    Translations,
    msg,
    replace,
)
from stolik.games.drd2.entries import MOST_LINES, Ability, Activity, Effect, Item, Names, Scar
from stolik.games.drd2.terms import (
    ATTRIBUTES,
    HIGHEST_LEVEL,
    HIGHEST_LIMIT,
    RICHEST,
    USUAL_THREAT,
    Attribute,
    Level,
    Limit,
    Load,
    Money,
    Profession,
    Small,
    Strength,
    Threat,
)

FULL: Final = 99
"""In place of a hero's resources: as many as the scarred limit allows."""

Tally = Annotated[int, Meta(ge=0, le=9999)]
Professions = Annotated[dict[Profession, Level], Meta(max_length=15)]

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


class Footing(Data):
    """Where a character stands in this round. `place` 0 means that it rolled no initiative."""

    initiative: Count = 0
    place: Tally = 0
    held: bool = False
    acted: bool = False
    weapons: Names = ()
    """Those whose free maneuver has been used."""


class Character(Actor):
    """`body`, `soul` and `influence` are limits before scars. `ease` lowers the next difficulty."""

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
    footing: Footing | None = None

    def limit(self, attribute: Attribute) -> int:
        value: int = getattr(self, attribute)
        return value

    def scarred(self, attribute: Attribute) -> int:
        return sum([scar.level for scar in self.scars if scar.attribute == attribute]) if self.scars else 0

    @property
    def with_party(self) -> bool:
        return self.playable

    def as_new(self) -> Self:
        return replace(super().as_new(), threat=USUAL_THREAT, advantage=0, ease=0, out=False, footing=None)


class Hero(Character):
    """`advances` counts what experience has bought, so that growth is not taken for a miscount."""

    playable: ClassVar[bool] = True

    race: Label | Translations = ""
    trait: Label | Translations = ""
    professions: Professions = field(default_factory=dict)
    body_left: Count = FULL
    soul_left: Count = FULL
    influence_left: Count = FULL
    money: Money = 0
    materials: Tally = 0
    experience: Tally = 0
    advances: Tally = 0

    def __post_init__(self) -> None:
        if FULL in (self.body_left, self.soul_left, self.influence_left):
            for attribute in ATTRIBUTES:
                force_setattr(self, f"{attribute}_left", min(self.left(attribute), self.limit(attribute)))

    def limit(self, attribute: Attribute) -> int:
        value: int = getattr(self, attribute)
        return max(0, value - self.scarred(attribute))

    def left(self, attribute: Attribute) -> int:
        value: int = getattr(self, f"{attribute}_left")
        return value

    def bounds(self) -> Bounds:
        return {
            "body_left": (0, self.limit("body")),
            "soul_left": (0, self.limit("soul")),
            "influence_left": (0, self.limit("influence")),
            **_IN_PLAY,
            **_LIMITS,
            **_WEALTH,
        }


class Creature(Character):
    """The GM's own, or a helper if it has a `master`. `spent` is the Sudba that it has used in this conflict.

    `vulnerable` and `invulnerable` list natures of attacks, with commas between them.
    """

    body: Limit = 3
    soul: Limit = 3
    influence: Limit = 3
    characteristic: Level = 1
    skills: Prose | Translations = ""
    sudba: Count = 4
    spent: Tally = 0
    vulnerable: Label | Translations = ""
    invulnerable: Label | Translations = ""
    master: Id | None = None
    following: tuple[Id | None, bool] | None = None
    """The master's `seat` and `away` when the helper last took them on."""
    network: bool = False
    bond: Limit = 0
    bond_limit: Limit = 0
    bond_scars: Limit = 0
    payment: Label | Translations = ""
    wage: Money = 0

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
        return replace(unbound, following=None, scars=(), spent=0)


class Trap(Piece):
    """Also a harmful substance. `exposed` means that its weakness shows. One with a `maker` is used up.

    `laden`: load hampers resisting it. `unprotected`: protective gear is of no use against it.
    """

    attribute: Attribute = "body"
    strength: Strength = 3
    many: bool = False
    strong: Prose | Translations = ""
    weak: Prose | Translations = ""
    weakness: Prose | Translations = ""
    exposed: bool = False
    laden: bool = False
    unprotected: bool = False
    maker: Id | None = None

    def bounds(self) -> Bounds:
        return {"strength": (1, HIGHEST_LIMIT)}

    def as_new(self) -> Self:
        return replace(self, maker=None)


class Sigil(Piece):
    """Its name says what place or thing it is drawn on."""

    packable: ClassVar[bool] = False

    mage: Id
    resources: Limit
    disturbed: bool = False
    intruder: Id | None = None

    def bounds(self) -> Bounds:
        return {"resources": _LIMIT}


class Conflict(Record):
    """A table has one. In round 0 none is being fought. A `hazard` challenges the heroes every round."""

    round: Tally = 0
    extra_sudba: Annotated[int, Meta(ge=-999, le=999)] = 0
    hazard: Label = ""
    hazard_attribute: Attribute = "body"
    hazard_laden: bool = False
    hazard_unprotected: bool = False

    def bounds(self) -> Bounds:
        return {"extra_sudba": (-999, 999)}


CONFLICT: Final = "conflict"


class Ruling(Record):
    text: Prose


class Options(Settings, tag="settings"):
    exhaustion_raises_threat: Literal["no", "yes"] = "no"
    quick_game: Literal["no", "yes"] = "no"
    weapon_length: Literal["no", "yes"] = "no"


def conflict_of(state: State) -> Conflict:
    return state.get(Conflict, CONFLICT)


def quick_game(state: State) -> bool:
    return state.one(Options).quick_game == "yes"


def can_act(state: State, character: Character) -> bool:
    return not character.out and state.on_stage(character)


def has_fallen(state: State, who: str) -> bool:
    character = state.get(Character, who)
    return character.out or character.gone


def is_network(character: Character) -> bool:
    return isinstance(character, Creature) and character.network


def can_be_target(character: Character) -> bool:
    """A network is many people in many places, and nothing is aimed at it."""
    return not (character.out or is_network(character))


def check_target(character: Character, rule: str) -> None:
    if is_network(character):
        raise Refusal(msg("drd2-error-network-target"), rule="networks")
    if character.out:
        raise Refusal(msg("drd2-error-out", name=character.name), rule=rule)


def seat_behind(character: Character) -> Seat:
    return Seat(character.seat or GM)


def participants(state: State) -> list[Character]:
    """Those who roll initiative. A hidden creature waits outside the order, and a network never joins it."""
    return [each for each in state.present(Character) if not each.hidden and can_be_target(each)]
