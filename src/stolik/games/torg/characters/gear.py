"""What a user writes on a sheet: weapons, armour, perks, powers and further skills."""

from functools import cache
from typing import Annotated, Final, Literal, Self, get_args

from msgspec import Meta

from stolik.core import (
    Clauses,
    Count,
    Data,
    Label,
    Modifier,
    Name,
    Translations,
    Words,
    msg,
    replace,
    translated,
)
from stolik.games.torg.characters.strikes import NO_WARDS, HitTrait, HitTraits, Wards
from stolik.games.torg.characters.traits import Adds, AnyTrait, Attribute, Dn, Own, Trait, label_of
from stolik.games.torg.reality.axioms import Axiom, AxiomLevel
from stolik.games.torg.reality.cosms import Cosm

Blurb = Annotated[str, Meta(max_length=600)]
Derived = Literal["toughness", "shock", "move", "defenses", "damage"]
WeaponTrait = Literal[HitTrait, "fragile", "unwieldy", "expendable"]
Burst = Literal["short", "long", "heavy"]
Blast = Literal["small", "medium", "large", "very-large", "huge"]
Against = Literal[Trait, "mind-willpower", "dn"] | Own
Aim = Literal["self", "one", "several"]
Backlash = Literal["2-shock", "1-shock", "very-stymied"]
Duration = Literal["instant", "rounds", "minutes", "concentration"]
ArmourForm = Literal["worn", "shield", "natural"]
Rounds = Annotated[int, Meta(ge=0, le=9999)]
Distance = Annotated[int, Meta(ge=0, le=99_999)]
Limit = Annotated[int, Meta(ge=0, le=40)]
Actions = Annotated[int, Meta(ge=0, le=20)]

MOST_OF_A_THING: Final = 1_000_000_000
Amount = Annotated[int, Meta(ge=0, le=MOST_OF_A_THING)]
CLOSE_SKILLS: Final = ("melee-weapons", "unarmed-combat")
BURSTS: Final[tuple[Burst, ...]] = get_args(Burst)


class SheetEntry(Data, tag_field="kind", tag=str.lower, omit_defaults=True):
    """One line of a sheet."""


class Gear(SheetEntry):
    """Something that needs `level` in its `axiom`. What is `stowed` is carried, but not in use.

    What belongs to a `cosm` is a contradiction in any other.
    """

    name: Name | Translations
    text: Blurb | Translations = ""
    axiom: Axiom = "tech"
    level: AxiomLevel = 0
    cosm: Cosm | None = None
    stowed: bool = False

    @property
    def label(self) -> Words:
        return self.name


class Range(Data, omit_defaults=True):
    """The metres at which each band ends; 0 for no such band."""

    short: Distance = 0
    medium: Distance = 0
    long: Distance = 0

    @property
    def metres(self) -> tuple[int, int, int]:
        return self.short, self.medium, self.long


NO_RANGE = Range()


class Weapon(Gear):
    """A weapon. In close combat `damage` is added to Strength. With no name it is called by its skill.

    With `melee` it is for close combat, whatever its skill.
    With no `capacity` its shots are not counted, and with no `load` it is full. `loaded` names an `Ammo`.
    `reload` is how many actions reloading takes, if not the usual, and `reloading` how many have gone on it.
    """

    name: Label | Translations = ""
    skill: AnyTrait = "melee-weapons"
    damage: Count = 0
    piercing: Count = 0
    bonus: Modifier = 0
    melee: bool = False
    traits: Annotated[tuple[WeaponTrait, ...], Meta(max_length=13)] = ()
    min_strength: Limit = 0
    range: Range = NO_RANGE
    bursts: Annotated[tuple[Burst, ...], Meta(max_length=3)] = ()
    blast: Blast | None = None
    capacity: Rounds = 0
    reload: Actions | None = None
    rules: Clauses = ()

    load: Rounds | None = None
    loaded: Label | Translations = ""
    reloading: Actions = 0
    jammed: bool = False
    broken: bool = False

    @property
    def rounds(self) -> int:
        """How many it holds now."""
        return self.capacity if self.load is None else min(self.load, self.capacity)

    @property
    def expendable(self) -> bool:
        """Whether its load is all there is of it, as with grenades."""
        return "expendable" in self.traits

    @property
    def reload_actions(self) -> int:
        """Usually one, and none for a bow."""
        return int(self.skill != "missile-weapons") if self.reload is None else self.reload

    def holding(self, rounds: int) -> Self:
        return replace(self, load=None if rounds >= self.capacity else max(0, rounds))

    def as_new(self) -> Self:
        return replace(self, load=None, loaded="", reloading=0, jammed=False, broken=False)

    @property
    def label(self) -> Words:
        return self.name or label_of(self.skill)

    @property
    def close(self) -> bool:
        return self.skill in CLOSE_SKILLS or self.melee


class Ammo(Gear):
    """`count` carried rounds, for the `weapon` of that name or for any. The rest is what they add to it."""

    weapon: Label | Translations = ""
    count: Rounds = 0
    damage: Modifier = 0
    piercing: Count = 0
    traits: HitTraits = ()

    @property
    def is_plain(self) -> bool:
        return not (self.damage or self.piercing or self.traits)


class Armour(Gear):
    """Armour or a shield. One that `adds` counts on top of the best other. A limit of 0 is none."""

    bonus: Count = 1
    form: ArmourForm = "worn"
    adds: bool = False
    full_body: bool = False
    painful: bool = False
    max_dex: Limit = 0
    min_strength: Limit = 0
    fatigues: Annotated[int, Meta(ge=0, le=9)] = 0
    armour_against: Wards = NO_WARDS
    defense_against: Wards = NO_WARDS
    rules: Clauses = ()


class Perk(Gear):
    """A perk, whose `bonus` goes to what it `affects`. A trait's tests may also be `favored`."""

    affects: Literal[Trait, Derived] | Own | None = None
    bonus: Modifier = 0
    favored: bool = False
    rules: Clauses = ()


class Power(Gear):
    """A spell, a miracle or a psionic power. With `damage` it is a ranged attack.

    Its DN is what the target has in `against`. With none, an attack meets Dodge and any other power `dn`.
    `shock` is paid for every use, and `backlash` for a failure. `requires` is the skill value to learn it.
    In rounds it takes so many `actions` in a row, the last with its test; `casting_time` is only words.
    It `lasts` that many rounds or minutes, if its `duration` is in those.
    `standard`, `good` and `outstanding` say what each level does; `rules` do it.
    """

    skill: AnyTrait = "magic"
    dn: Dn = 10
    damage: Count = 0
    piercing: Count = 0
    bonus: Modifier = 0
    shock: Count = 0
    against: Against | None = None
    targets: Aim | None = None
    backlash: Backlash | None = None
    duration: Duration = "instant"
    lasts: Annotated[int, Meta(ge=1, le=99)] = 3
    requires: Limit = 0
    actions: Actions = 1
    casting_time: Label | Translations = ""
    range: Label | Translations = ""
    standard: Blurb | Translations = ""
    good: Blurb | Translations = ""
    outstanding: Blurb | Translations = ""
    traits: HitTraits = ()
    blast: Blast | None = None
    ignores_armour: bool = False
    uses_size: bool = False
    rules: Clauses = ()


class Item(Gear):
    """Plain gear, such as a rope or a cosm's own coins. Of what is `consumed`, each use takes one."""

    count: Amount = 1
    consumed: bool = False
    rules: Clauses = ()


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
