"""The editor's fields for weapons, ammunition and armour beyond their first numbers, and for size."""

from collections.abc import Iterable
from typing import Final, get_args

from stolik.core import Part, Seat, State, Text, Words, msg, signed
from stolik.games.torg.arms.ammunition import ammo_for, is_named, loaded_ammo
from stolik.games.torg.arms.circumstances import SIZES
from stolik.games.torg.arms.states import SetProne, SetSize, SetWeaponState
from stolik.games.torg.characters.character import Character
from stolik.games.torg.characters.gear import (
    BURSTS,
    NO_RANGE,
    Ammo,
    Armour,
    ArmourForm,
    Blast,
    SheetEntry,
    Weapon,
    WeaponTrait,
)
from stolik.games.torg.characters.strikes import DAMAGE_KINDS, HIT_TRAITS, WARDED_KINDS, trait_label

Noted = tuple[tuple[str, Words, Words | None], ...]
"""The options of a field: each one's value, its label and its note."""
Names = tuple[tuple[Text, Text], ...]


def _noted(traits: Iterable[str]) -> Noted:
    return tuple(
        [
            (key, trait_label(key), None if key in DAMAGE_KINDS else msg(f"torg-trait-{key}.text"))
            for key in traits
        ]
    )


HIT_TRAIT_OPTIONS: Final = _noted(HIT_TRAITS)


class WeaponFields(Part):
    """`shoots` is whether it has any of the fields for shooting, which are then unfolded."""

    weapon: Weapon
    shoots: bool
    traits: Noted = _noted(get_args(WeaponTrait))
    bursts: tuple[str, ...] = BURSTS
    blasts: tuple[str, ...] = get_args(Blast)
    reloads: tuple[tuple[int, Words], ...] = (
        (0, msg("torg-ui-move-note")),
        *[(count, msg("torg-ui-actions", count=count)) for count in range(1, 21)],
    )


class AmmoFields(Part):
    ammo: Ammo
    weapons: Names
    weapon: Text
    traits: Noted = HIT_TRAIT_OPTIONS


class ArmourFields(Part):
    armour: Armour
    forms: tuple[str, ...] = get_args(ArmourForm)
    kinds: tuple[str, ...] = WARDED_KINDS


def gear_fields(one: Character, entry: SheetEntry) -> Part | None:
    if isinstance(entry, Weapon):
        shoots = bool(entry.capacity or entry.bursts or entry.blast) or entry.range != NO_RANGE
        return WeaponFields(weapon=entry, shoots=shoots)
    if isinstance(entry, Ammo):
        names = [weapon.name for weapon in one.weapons if weapon.name]
        chosen = next((name for name in names if is_named(name, entry.weapon)), entry.weapon)
        listed = dict.fromkeys([*names, chosen] if chosen else names)
        return AmmoFields(ammo=entry, weapons=tuple([(name, name) for name in listed]), weapon=chosen)
    return ArmourFields(armour=entry) if isinstance(entry, Armour) else None


class WeaponState(Part):
    command: SetWeaponState
    weapon: Weapon
    ammo: Names
    loaded: Text


def weapon_state(one: Character, index: int, weapon: Weapon) -> Part | None:
    """Nothing for a weapon to which nothing can happen."""
    names = dict.fromkeys([ammo.name for ammo in ammo_for(one, weapon).values()])
    faulty = weapon.jammed or weapon.broken or weapon.bursts or "fragile" in weapon.traits
    if not (weapon.capacity or names or faulty):
        return None
    ammo = loaded_ammo(one, weapon)
    return WeaponState(
        command=SetWeaponState(character=one.id, index=index),
        weapon=weapon,
        ammo=tuple([(name, name) for name in names]),
        loaded=ammo.name if ammo else "",
    )


class SizeForms(Part):
    size: SetSize
    prone: SetProne
    sizes: Noted = tuple(
        [(size, msg(f"torg-size-{size}"), signed(gain) if gain else None) for size, gain in SIZES.items()]
    )


def size_forms(state: State, seat: Seat, piece: str) -> Part:
    one = state.get(Character, piece)
    return SizeForms(
        size=SetSize(character=piece, size=one.size), prone=SetProne(character=piece, prone=one.prone)
    )
