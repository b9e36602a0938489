"""Lists of skills and gear in one cell, such as `Rifle (Fire Combat 14, AP 2); Knife (Melee Weapons +1)`."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar, get_args

from stolik.core import (
    BadInput,
    Message,
    Words,
    enquote,
    msg,
    one_of,
    parts_of,
    quoted,
    replace,
    say,
    unquote,
    whole_number,
)
from stolik.games.torg.characters.character import MOST_ENTRIES
from stolik.games.torg.characters.gear import Derived, OwnSkill, Perk, Power, Weapon
from stolik.games.torg.characters.traits import ATTRIBUTES, LABELS, Own, WeaponSkill

T = TypeVar("T")

Details = dict[str, Any]
"""An entry's numbers by their keys. `trait` is the one that it uses or affects, and `number` goes with it."""

_BETWEEN = ";；\n"
_BRACKETS = "()（）"
_ENTRY = re.compile(r'("(?:[^"]|"")*+"|[^(（]*+)\s*+(?:[(（]([^()（）]*+)[)）])?')
_DETAIL = re.compile(r"(\s*\[[^\]]*\]\s*|\D*?)([+＋−-]?\d.*)?", re.DOTALL)
_OWN = re.compile(r"\[([^\[\]]++)\]")
_LONGEST_ENTRY = 400

_PIERCING, _BONUS, _DN = msg("torg-cell-piercing"), msg("torg-cell-bonus"), msg("torg-cell-dn")
_FAVORED, _COST, _MELEE = msg("torg-favored"), msg("torg-cell-cost"), msg("torg-cell-melee")
_AFFECTED = LABELS | {derived: msg(f"torg-column-{derived}") for derived in get_args(Derived)}
_NUMBERS = {
    "piercing": _PIERCING,
    "bonus": _BONUS,
    "dn": _DN,
    "cost": _COST,
    "favored": _FAVORED,
    "melee": _MELEE,
}
_AMOUNT = whole_number(-99, 99)


def _entries(
    traits: Mapping[str, Message],
    numbers: Iterable[str],
    make: Callable[[str, Details], T],
    usual: Iterable[str] = (),
) -> Callable[[str], tuple[T, ...]]:
    """A word that is not known is answered with the `usual` traits, since all of them would fill a page."""
    others = {key: _NUMBERS[key] for key in numbers}
    any_key, usual_key = (
        one_of({**traits, **others}),
        one_of({**{key: traits[key] for key in usual or traits}, **others}),
    )

    def key_of(label: str) -> str:
        try:
            return any_key(label)
        except BadInput:
            return usual_key(label)

    def read_entry(text: str) -> T:
        if len(text) > _LONGEST_ENTRY or not (found := _ENTRY.fullmatch(text)):
            raise BadInput(msg("torg-cell-not-an-entry", value=quoted(text)))
        details: Details = {}
        for detail in parts_of(found[2] or "", ",，、", len(_NUMBERS) + 1):
            label, number = _DETAIL.fullmatch(detail).groups("")  # type: ignore[union-attr]
            own = _OWN.fullmatch(label.strip())
            key = Own(own=own[1]) if own else key_of(label)
            amount = _AMOUNT(number) if number else 0
            if isinstance(key, Own) or key in traits:
                details |= {"trait": key, "number": amount, "added": number[:1] in "+＋"}
            else:
                details[key] = amount
        return make(found[1].strip() and unquote(found[1].strip()), details)

    return lambda cell: tuple(map(read_entry, parts_of(cell, _BETWEEN, MOST_ENTRIES)))


def _needing_trait(name: str, details: Details) -> Any:
    if "trait" not in details:
        raise BadInput(msg("torg-cell-not-an-entry", value=quoted(name)))
    return details["trait"]


def _weapon(name: str, details: Details) -> Callable[[int], Weapon]:
    """A weapon that waits for Strength: in close combat `+3` is added to it, and `11` is the total."""
    numbers = {key: details[key] for key in ("piercing", "bonus") if key in details}
    weapon = Weapon(name=name, skill=_needing_trait(name, details), melee="melee" in details, **numbers)

    def for_strength(strength: int) -> Weapon:
        total = details["number"] + (strength if details["added"] else 0)
        damage = total - strength if weapon.close else total
        if damage < 0 <= total:
            raise BadInput(msg("torg-cell-below-strength", value=quoted(name), strength=strength))
        return replace(weapon, damage=damage)

    return for_strength


def _power(name: str, details: Details) -> Power:
    numbers = {key: details[key] for key in ("piercing", "bonus", "dn") if key in details}
    skill = _needing_trait(name, details)
    return Power(name=name, skill=skill, damage=details["number"], shock=details.get("cost", 0), **numbers)


def _perk(name: str, details: Details) -> Perk:
    return Perk(
        name=name, affects=details.get("trait"), bonus=details.get("number", 0), favored="favored" in details
    )


def _own_skill(name: str, details: Details) -> OwnSkill:
    return OwnSkill(name=name, attribute=_needing_trait(name, details), adds=details["number"])


read_weapons = _entries(LABELS, ("piercing", "bonus", "melee"), _weapon, get_args(WeaponSkill))
read_powers = _entries(LABELS, ("piercing", "bonus", "dn", "cost"), _power)
read_perks = _entries(_AFFECTED, ("favored",), _perk)
read_own_skills = _entries({attribute: LABELS[attribute] for attribute in ATTRIBUTES}, (), _own_skill)


def write_entries(entries: Iterable[Weapon | Power | Perk | OwnSkill], language: str) -> str:
    """What is stowed is left out."""
    written = []
    for entry in entries:
        if isinstance(entry, OwnSkill) or not entry.stowed:
            name = enquote(entry.name, language, _BETWEEN + _BRACKETS)
            details = ", ".join(
                f"{say(label, language)} {number}".strip() for label, number in _details(entry, language)
            )
            written.append(f"{name} ({details})".strip() if details else name)
    return "; ".join(written)


def _trait(trait: str | Own, language: str) -> Words:
    """One of the sheet's own skills stands in square brackets."""
    return f"[{say(trait.own, language)}]" if isinstance(trait, Own) else _AFFECTED[trait]


def _details(entry: Weapon | Power | Perk | OwnSkill, language: str) -> list[tuple[Words, str]]:
    if isinstance(entry, OwnSkill):
        return [(LABELS[entry.attribute], f"+{entry.adds}")]
    if isinstance(entry, Perk):
        affected = [(_trait(entry.affects, language), f"{entry.bonus:+}")] if entry.affects else []
        return [*affected, (_FAVORED, "")] if entry.favored else affected
    numbers = {_PIERCING: entry.piercing, _BONUS: entry.bonus}
    damage = f"+{entry.damage}" if isinstance(entry, Weapon) and entry.close else str(entry.damage)
    if isinstance(entry, Power):
        damage = damage if entry.damage else ""
        numbers |= {_DN: 0 if entry.damage else entry.dn, _COST: entry.shock}
    return [
        (_trait(entry.skill, language), damage),
        *([(_MELEE, "")] if isinstance(entry, Weapon) and entry.melee else []),
        *((label, str(number)) for label, number in numbers.items() if number),
    ]
