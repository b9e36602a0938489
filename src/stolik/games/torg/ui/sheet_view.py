"""What a seat is shown of one character's numbers and sheet."""

from collections.abc import Iterator

from stolik.core import Data, Refusal, Seat, State, Words, has_rules, remembered
from stolik.games.torg.abilities.at_a_glance import attack_gains, defense_gain
from stolik.games.torg.abilities.numbers import in_play, is_immune
from stolik.games.torg.arms.ammunition import is_counted, load_words
from stolik.games.torg.arms.weapon_use import is_at_hand
from stolik.games.torg.characters.character import RUNNING, Character, Hero
from stolik.games.torg.characters.creation import ATTRIBUTE_POINTS, SKILL_POINTS
from stolik.games.torg.characters.gear import Ammo, Armour, Backlash, Item, OwnSkill, Perk, Power, Weapon
from stolik.games.torg.characters.lookup import check_usable
from stolik.games.torg.characters.races import Race, RaceName
from stolik.games.torg.characters.traits import (
    ATTRIBUTES,
    DEFENSES,
    Attribute,
)
from stolik.games.torg.combat.attacks import attacks_of, damage_with, main_attack
from stolik.games.torg.reality.axioms import Axioms
from stolik.games.torg.reality.cosms import Cosm
from stolik.games.torg.records import (
    Zone,
    zone_of,
)
from stolik.games.torg.ui.growth.views import (
    ExperienceView,
    experience_view,
)


class AttackView(Data):
    """An attack. One that is not `ready` is empty, jammed or unprepared. A `load` reads like `9/12`."""

    using: str
    label: Words
    value: int
    damage: int
    close: bool
    risk: int
    shock: int
    ready: bool
    load: str
    backlash: Backlash | None = None


class UnusableView(Data):
    """A weapon or a power that is at hand, and cannot be used."""

    using: str
    label: Words
    why: Words
    attacks: bool


class NumbersView(Data):
    shock: int
    shock_limit: int
    wounds: int
    wound_limit: int
    possibilities: int
    toughness: int
    guard: int
    defenses: dict[str, int]
    ignores_shock: bool = False


class SheetView(Data):
    """A sheet. `values` has every trait that can be tested. The points left are advice for a new hero."""

    values: dict[str, int]
    skills: dict[str, int]
    own_skills: tuple[OwnSkill, ...]
    weapons: tuple[Weapon, ...]
    ammo: tuple[Ammo, ...]
    armour: tuple[Armour, ...]
    perks: tuple[Perk, ...]
    powers: tuple[Power, ...]
    attacks: tuple[AttackView, ...]
    main_attack: Words
    unusable: tuple[UnusableView, ...]
    items: tuple[Item, ...]
    money: int
    race: RaceName | Race | None
    experience: ExperienceView | None
    cosm: Cosm | None
    axioms: Axioms
    injuries: tuple[Attribute, ...]
    move: int
    run: int
    moved: int
    running: bool
    attribute_points: int
    skill_points: int


def _unusable(one: Character, zone: Zone) -> Iterator[UnusableView]:
    for kind, lines in (("weapon", one.weapons), ("power", one.powers)):
        for index, gear in enumerate(lines):
            try:
                check_usable(one, f"{kind}-{index}", zone)
            except Refusal as refusal:
                if not (gear.stowed and kind == "weapon"):
                    attacks = not isinstance(gear, Power) or gear.damage > 0
                    yield UnusableView(
                        using=f"{kind}-{index}", label=gear.label, why=refusal.message, attacks=attacks
                    )


def numbers_view(state: State, one: Character, seat: Seat) -> NumbersView | None:
    shown = one.shows_numbers_to(seat) and (state.on_stage(one) or one.run_by(seat))
    return _numbers(state, one.id, _reader(state, one, seat)) if shown else None


def sheet_view(state: State, one: Character, seat: Seat) -> SheetView | None:
    return _sheet(state, one.id, _reader(state, one, seat)) if one.run_by(seat) else None


def _reader(state: State, one: Character, seat: Seat) -> Seat | None:
    """With no rules there is no secret, so all seats share one result."""
    return seat if has_rules(state, one) else None


@remembered
def _numbers(state: State, character_id: str, seat: Seat | None) -> NumbersView:
    written, zone = state.get(Character, character_id), zone_of(state)
    one = in_play(state, written, seat)
    return NumbersView(
        shock=one.shock,
        shock_limit=one.shock_limit(zone),
        wounds=one.wounds,
        wound_limit=one.wound_limit,
        possibilities=one.possibilities,
        toughness=one.toughness(zone),
        guard=one.guard,
        ignores_shock=seat is not None and is_immune(state, written, "shock", seat),
        defenses={
            skill: one.defense(skill, zone) + one.guard + defense_gain(state, written, skill, seat)
            for skill in DEFENSES
        },
    )


@remembered
def _sheet(state: State, character_id: str, seat: Seat | None) -> SheetView:
    one, zone = state.get(Character, character_id), zone_of(state)
    played = in_play(state, one, seat)
    values, move = played.values(zone), played.move(zone)
    injuries = one.injuries if isinstance(one, Hero) else ()
    return SheetView(
        values=values,
        skills={str(skill): adds for skill, adds in one.skills.items()},
        own_skills=one.own_skills,
        weapons=one.weapons,
        ammo=one.ammo,
        armour=one.armour,
        perks=one.perks,
        powers=one.powers,
        attacks=tuple(
            AttackView(
                using=using,
                label=gear.label,
                value=played.rating(gear.skill, zone).value + gear.bonus + to_hit,
                damage=damage_with(played, gear, zone) + to_damage,
                close=isinstance(gear, Weapon) and gear.close,
                risk=one.contradiction(gear, zone),
                shock=gear.shock if isinstance(gear, Power) else 0,
                backlash=gear.backlash if isinstance(gear, Power) else None,
                ready=is_at_hand(state, one, gear),
                load=load_words(gear) if isinstance(gear, Weapon) and is_counted(state, gear) else "",
            )
            for using, gear in attacks_of(one, zone)
            for to_hit, to_damage in [attack_gains(state, one, gear, seat)]
        ),
        main_attack=main_attack(one, zone)[1].label,
        unusable=tuple(_unusable(one, zone)),
        items=one.items,
        money=one.money,
        race=one.race,
        experience=experience_view(one) if isinstance(one, Hero) else None,
        cosm=one.cosm,
        axioms=one.axioms,
        injuries=injuries,
        move=move,
        run=RUNNING * move,
        moved=one.metres,
        running=played.is_running(zone),
        attribute_points=ATTRIBUTE_POINTS - len(injuries) - sum(getattr(one, name) for name in ATTRIBUTES),
        skill_points=SKILL_POINTS - sum(one.skills.values()) - sum(own.adds for own in one.own_skills),
    )
