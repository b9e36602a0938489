"""What armour and shields add up to, and what they cost their wearer."""

from collections.abc import Sequence

from stolik.games.torg.characters.gear import Armour, Weapon
from stolik.games.torg.characters.strikes import Strike


def armour_against(in_use: Sequence[Armour], strike: Strike) -> int:
    """The highest counts, with those on top that say that they add."""
    best = added = 0
    for piece in in_use:
        if strike.bare and piece.form != "natural" and not piece.full_body:
            continue
        ward = piece.armour_against.against(strike)
        if piece.form == "shield":
            added += ward
        elif piece.adds:
            added += piece.bonus + ward
        else:
            best = max(best, piece.bonus + ward)
    return best + added


def shield_bonus(in_use: Sequence[Armour]) -> int:
    return max([piece.bonus for piece in in_use if piece.form == "shield"], default=0)


def defense_against(in_use: Sequence[Armour], strike: Strike) -> int:
    return max([piece.defense_against.against(strike) for piece in in_use], default=0)


def burdened(dexterity: int, strength: int, armour: Sequence[Armour], weapons: Sequence[Weapon]) -> int:
    """Dexterity under Max Dex, and then Min Strength. Gear that fails for its axioms is as heavy as ever."""
    needed = 0
    for piece in armour:
        if not piece.stowed:
            if piece.max_dex and piece.max_dex < dexterity:
                dexterity = piece.max_dex
            if piece.min_strength > needed:
                needed = piece.min_strength
    for weapon in weapons:
        if weapon.min_strength > needed and weapon.close and not weapon.stowed:
            needed = weapon.min_strength
    return max(1, dexterity - needed + strength) if needed > strength else dexterity


def extra_fatigue(armour: Sequence[Armour]) -> int:
    return max([piece.fatigues for piece in armour if not piece.stowed], default=0)
