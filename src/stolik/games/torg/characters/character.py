"""Heroes and threats, and what is derived from their sheets. `abilities.numbers` adds what rules give."""

from functools import cache
from typing import Annotated, ClassVar, Final, Literal, NamedTuple, Self

from msgspec import Meta

from stolik.core import (
    Actor,
    BadInput,
    Bounds,
    Count,
    Id,
    Label,
    Modifier,
    Turn,
    Words,
    msg,
    note_on,
    replace,
)
from stolik.games.torg.characters.gear import Ammo, Amount, Armour, Gear, Item, OwnSkill, Perk, Power, Weapon
from stolik.games.torg.characters.protection import (
    armour_against,
    burdened,
    defense_against,
    extra_fatigue,
    shield_bonus,
)
from stolik.games.torg.characters.races import Race, RaceName
from stolik.games.torg.characters.strikes import PLAIN, Size, Strike
from stolik.games.torg.characters.traits import (
    ATTRIBUTES,
    BROAD,
    BROADER,
    LABELS,
    SKILLS,
    TRAINED_ONLY,
    Adds,
    Attribute,
    Own,
    Score,
    Skill,
)
from stolik.games.torg.reality.axioms import HOME, Axioms
from stolik.games.torg.reality.cosms import Cosm, cosm_of
from stolik.games.torg.records import Round, Side, Zone

Status = Literal["standing", "shocked", "defeated", "dead", "fled"]
Steps = Annotated[int, Meta(ge=0, le=2)]
Metres = Annotated[int, Meta(ge=0, le=99_999)]
Cards = Annotated[tuple[Id, ...], Meta(max_length=500)]

MOST_XP: Final = 100_000
Xp = Annotated[int, Meta(ge=0, le=MOST_XP)]

MOST_ENTRIES: Final = 30
ACT_POSSIBILITIES: Final = 3
RUNNING: Final = 3
FATIGUE: Final = 2
_FEW = Meta(max_length=MOST_ENTRIES)


class Rating(NamedTuple):
    """A trait as one character has it. A bare attribute has no `adds` at all."""

    label: Words
    attribute: Attribute
    value: int
    adds: int | None
    trained_only: bool = False

    @property
    def skilled(self) -> bool:
        return self.adds != 0

    @property
    def barred(self) -> bool:
        return self.trained_only and not self.adds


@cache
def _bounds(wound_limit: int) -> Bounds:
    return {
        "shock": (0, 99),
        "wounds": (0, wound_limit),
        "possibilities": (0, 99),
        "stymied": (0, 2),
        "vulnerable": (0, 2),
        "guard": (0, 99),
        **dict.fromkeys(ATTRIBUTES, (1, 40)),
        "wound_limit": (0, 9),
        **dict.fromkeys(("extra_toughness", "extra_shock", "extra_move"), (-99, 99)),
    }


def shock_limit(spirit: int, extra: int) -> int:
    return spirit + extra if spirit > -extra else 0


class Character(Actor, omit_defaults=True):
    side: ClassVar[Side]

    charisma: Score = 8
    dexterity: Score = 8
    mind: Score = 8
    spirit: Score = 8
    strength: Score = 8
    skills: Annotated[dict[Skill, Adds], Meta(max_length=len(SKILLS))] = {}
    own_skills: Annotated[tuple[OwnSkill, ...], _FEW] = ()
    weapons: Annotated[tuple[Weapon, ...], _FEW] = ()
    armour: Annotated[tuple[Armour, ...], _FEW] = ()
    ammo: Annotated[tuple[Ammo, ...], _FEW] = ()
    perks: Annotated[tuple[Perk, ...], _FEW] = ()
    powers: Annotated[tuple[Power, ...], _FEW] = ()
    items: Annotated[tuple[Item, ...], _FEW] = ()
    money: Amount = 0
    race: RaceName | Race | None = None
    cosm: Cosm | None = None
    axioms: Axioms = HOME
    size: Size = "normal"
    wound_limit: Annotated[int, Meta(ge=0, le=9)] = 0
    extra_toughness: Modifier = 0
    extra_shock: Modifier = 0
    extra_move: Modifier = 0

    # The sheet ends here, and what follows changes in play.
    shock: Count = 0
    wounds: Count = 0
    possibilities: Count = 0
    status: Status = "standing"
    disconnected: bool = False

    # What follows lasts for one fight at most.
    stymied: Steps = 0
    vulnerable: Steps = 0
    guard: Count = 0
    """The bonus of an active defense."""
    up: bool = False
    aiming: bool = False
    prone: bool = False
    moved: Metres = 0
    """In the turn that is under way."""
    moved_besides: Metres = 0
    """In the rest of this round."""
    tested: bool = False
    """Its action this round was a test, so it is too late to start running."""
    tried_reconnecting: bool = False
    acted_in: Round = 0
    """The latest round whose turn is over."""
    extra_turns: Round = 0
    defended_early: bool = False
    """Its action went on a defense before its side's turn, so that turn has yet to end."""
    ended_early_in: Round = 0
    """The round in which its turn has ended though its action was given back."""

    def bounds(self) -> Bounds:
        return _bounds(self.wound_limit)

    def as_new(self) -> Self:
        return replace(super().as_new(), **AT_REST)

    def attribute(self, name: str, zone: Zone | None) -> int:
        """An attribute as it counts in play. With no zone, here and below, it is the one that is written."""
        value: int = getattr(self, name)
        if name == "dexterity" and zone is not None:
            return burdened(value, self.strength, self.armour, self.weapons)
        return value

    def by_name(self, trait: str | Own) -> str | Own:
        """The same trait, but with `own-N` as the name that the skill in that place has."""
        if isinstance(trait, str) and trait.startswith("own-"):
            for index, own in enumerate(self.own_skills):
                if trait == f"own-{index}":
                    return Own(own=own.name)
        return trait

    def rating(self, trait: str | Own, zone: Zone | None = None) -> Rating:
        """`trait` is an attribute, a skill, or one of `own_skills`: by its name, or as `own-N`."""
        if isinstance(trait, Own):
            for own in self.own_skills:
                if trait.is_called(own.name):
                    return self._own_rating(own, zone)
            bare = trait.attribute or "mind"
            return Rating(trait.own, bare, self.attribute(bare, zone), 0, trait.attribute is None)
        if attribute := SKILLS.get(trait):
            adds = self.adds_in(trait)
            if not adds and (known := [skill for skill in BROAD.get(trait, ()) if self.skills.get(skill)]):
                return self.rating(max(known, key=self.skill_value), zone)
            value = self.attribute(attribute, zone) + adds
            return Rating(LABELS[trait], attribute, value, adds, trait in TRAINED_ONLY)
        for attribute in ATTRIBUTES:
            if trait == attribute:
                return Rating(LABELS[trait], attribute, self.attribute(attribute, zone), None)
        for index, own in enumerate(self.own_skills):
            if trait == f"own-{index}":
                return self._own_rating(own, zone)
        raise BadInput(msg("torg-no-such-entry", entry=trait))

    def _own_rating(self, own: OwnSkill, zone: Zone | None) -> Rating:
        value = self.attribute(own.attribute, zone) + own.adds
        return Rating(own.name, own.attribute, value, own.adds, own.trained_only)

    def adds_in(self, skill: str) -> int:
        """Its own adds, or those of the broad skill that stands for it if they are more."""
        adds: int = self.skills.get(skill, 0)  # type: ignore[call-overload]
        return max(adds, self.adds_in(BROADER[skill])) if skill in BROADER else adds

    def skill_value(self, skill: str, zone: Zone | None = None) -> int:
        return self.attribute(SKILLS[skill], zone) + self.adds_in(skill)

    def listed_skills(self) -> list[str]:
        """The forty, but a broad skill with adds takes the place of those that it stands for."""
        trained = {str(skill) for skill, adds in self.skills.items() if adds}
        return [
            skill
            for skill in SKILLS
            if skill in trained or not (skill in BROAD or BROADER.get(skill) in trained)
        ]

    def values(self, zone: Zone | None = None) -> dict[str, int]:
        """The value of each trait that it can test."""
        values: dict[str, int] = {attribute: self.attribute(attribute, zone) for attribute in ATTRIBUTES}
        for skill in self.listed_skills():
            if skill not in TRAINED_ONLY or self.skills.get(skill):  # type: ignore[call-overload]
                values[skill] = values[SKILLS[skill]] + self.adds_in(skill)
        for index in range(len(self.own_skills)):
            if not (rating := self.rating(f"own-{index}", zone)).barred:
                values[f"own-{index}"] = rating.value
        return values

    @property
    def gear(self) -> tuple[Gear, ...]:
        return (
            *self.weapons,
            *self.ammo,
            *self.armour,
            *self.perks,
            *self.powers,
            *[item for item in self.items if item.count],
        )

    def contradiction(self, gear: Gear, zone: Zone) -> int:
        """The highest first die on which using it disconnects; 0 if it is no contradiction."""
        if not (gear.level or gear.cosm):
            return 0
        here, at_home = getattr(zone.axioms, gear.axiom), getattr(self.axioms, gear.axiom)
        foreign = gear.cosm is not None and gear.cosm != cosm_of(zone)
        above: int = (gear.level > here or foreign) + (gear.level > at_home)
        return (0, 1, 4)[above]

    def can_use(self, gear: Gear, zone: Zone) -> bool:
        if gear.stowed or (isinstance(gear, Weapon) and gear.broken):
            return False
        return not (self.disconnected and self.contradiction(gear, zone))

    def armour_in_use(self, zone: Zone) -> list[Armour]:
        return [piece for piece in self.armour if self.can_use(piece, zone)]

    def defense(self, skill: str, zone: Zone, strike: Strike = PLAIN) -> int:
        """Without an active defense, which can still be added while an attack is open."""
        value = self.skill_value(skill, zone)
        if self.armour and (skill == "dodge" or skill == "melee-weapons"):
            value += shield_bonus(self.armour_in_use(zone))
        return value + defense_against(self.armour_in_use(zone), strike) if strike.traits else value

    def close_defense(self, zone: Zone) -> Skill:
        for weapon in self.weapons:
            if weapon.close and weapon.skill != "unarmed-combat" and self.can_use(weapon, zone):
                return "melee-weapons"
        return "unarmed-combat"

    def toughness(self, zone: Zone, piercing: int = 0, strike: Strike = PLAIN) -> int:
        """Against that hit. Piercing removes only armour."""
        value = self.strength + self.extra_toughness
        in_use = self.armour_in_use(zone) if self.armour else ()
        if self.guard and not self.vulnerable:
            value += shield_bonus(in_use)
        if strike.ignores_armour:
            return value
        return value + strike.cover + (max(0, armour_against(in_use, strike) - piercing) if in_use else 0)

    def shock_limit(self, zone: Zone) -> int:
        return shock_limit(self.spirit, self.extra_shock)

    def fatigue(self, zone: Zone) -> int:
        """The Shock that being Fatigued costs it."""
        return FATIGUE + extra_fatigue(self.armour)

    def move(self, zone: Zone) -> int:
        return max(0, self.attribute("dexterity", zone) + self.extra_move)

    @property
    def metres(self) -> int:
        """How far it has moved this round."""
        return self.moved + self.moved_besides

    def is_running(self, zone: Zone) -> bool:
        return self.moved > 0 and self.metres > self.move(zone)

    @property
    def is_out(self) -> bool:
        """Whether nothing more can be done to it. A fallen hero can still be killed."""
        return (
            self.gone or self.status in ("dead", "fled") or (self.status == "defeated" and not self.playable)
        )


AT_REST: Final = {
    "stymied": 0,
    "vulnerable": 0,
    "guard": 0,
    "up": False,
    "aiming": False,
    "prone": False,
    "moved": 0,
    "moved_besides": 0,
    "tested": False,
    "tried_reconnecting": False,
    "acted_in": 0,
    "extra_turns": 0,
    "defended_early": False,
    "ended_early_in": 0,
}


class Hero(Character):
    """A player's character. `hand` and `pool` name `Destiny` records. `injuries` last until healed."""

    playable: ClassVar[bool] = True
    side: ClassVar[Side] = "heroes"

    wound_limit: Annotated[int, Meta(ge=0, le=9)] = 3
    possibilities: Count = ACT_POSSIBILITIES
    injuries: Annotated[tuple[Attribute, ...], Meta(max_length=200)] = ()
    xp: Xp = 0
    """What is unspent of `xp_earned`."""
    xp_earned: Xp = 0
    perks_bought: Count = 0
    hand: Cards = ()
    pool: Cards = ()
    dealt: bool = False
    pooled_in: Round = 0
    pool_closed: bool = False
    """A roll has started since the hero's last turn, with no card pooled."""
    guard_earns_card: bool = False

    def as_new(self) -> Self:
        new = replace(super().as_new(), hand=(), pool=(), dealt=False)
        return replace(new, pooled_in=0, pool_closed=False, guard_earns_card=False)


class Threat(Character):
    """A foe. Those with the same `group` can attack in one step."""

    side: ClassVar[Side] = "villains"

    group: Label = ""

    def as_new(self) -> Self:
        new = replace(super().as_new(), shock=0, wounds=0, status="standing", disconnected=False)
        return replace(new, weapons=tuple([replace(w.as_new(), loaded=w.loaded) for w in self.weapons]))


def tell(turn: Turn, character: Character, message_id: str, **args: Words | int) -> None:
    """Log something about a character, for those who know of it."""
    if not turn.quiet:
        note_on(turn, character, msg(message_id, name=character.name, **args))


def tell_numbers(turn: Turn, character: Character, message_id: str, **args: Words | int) -> None:
    """Like `tell`, for words that would give away a masked number."""
    if not turn.quiet:
        note_on(turn, character, msg(message_id, name=character.name, **args), numbers=True)


def gain_possibilities(turn: Turn, hero: Hero, count: int) -> None:
    turn.add(hero, Hero.possibilities, count)
    tell(turn, hero, "torg-gains-possibilities", count=count)
