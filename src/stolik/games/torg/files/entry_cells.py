"""Lists of skills and gear in one cell, such as `Rifle (Fire Combat 14, AP 2); Knife (Melee Weapons +1)`."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple, TypeVar, get_args

from stolik.core import BadInput, Message, enquote, msg, one_of, parts_of, quoted, say, unquote, whole_number
from stolik.games.torg.characters.character import MOST_ENTRIES
from stolik.games.torg.characters.gear import Derived, OwnSkill, Perk, Power, Weapon
from stolik.games.torg.characters.traits import ATTRIBUTES, LABELS, WeaponSkill
from stolik.games.torg.files.other_skills import ALL_LABELS

T = TypeVar("T")

Details = dict[str, Any]
"""An entry's numbers by their keys. `trait` is the one that it uses or affects, and `number` goes with it."""

_BETWEEN = ";；\n"
_BRACKETS = "()（）"
_ENTRY = re.compile(r'("(?:[^"]|"")*+"|[^(（]*+)\s*+(?:[(（]([^()（）]*+)[)）])?')
_DETAIL = re.compile(r"(\D*?)([+＋−-]?\d.*)?", re.DOTALL)
_LONGEST_ENTRY = 400
_OTHER_GUNS = ("energy-weapons", "heavy-weapons")

_PIERCING, _BONUS, _DN = msg("torg-cell-piercing"), msg("torg-cell-bonus"), msg("torg-cell-dn")
_FAVORED, _COST = msg("torg-favored"), msg("torg-cell-cost")
_AFFECTED = LABELS | {derived: msg(f"torg-column-{derived}") for derived in get_args(Derived)}
_NUMBERS = {"piercing": _PIERCING, "bonus": _BONUS, "dn": _DN, "cost": _COST, "favored": _FAVORED}
_AMOUNT = whole_number(-99, 99)


def _entries(
    traits: Mapping[str, Message], numbers: Iterable[str], make: Callable[[str, Details], T]
) -> Callable[[str], tuple[T, ...]]:
    key_of = one_of({**traits, **{key: _NUMBERS[key] for key in numbers}})

    def read_entry(text: str) -> T:
        if len(text) > _LONGEST_ENTRY or not (found := _ENTRY.fullmatch(text)):
            raise BadInput(msg("torg-cell-not-an-entry", value=quoted(text)))
        details: Details = {}
        for detail in parts_of(found[2] or "", ",，、", len(_NUMBERS) + 1):
            label, number = _DETAIL.fullmatch(detail).groups("")  # type: ignore[union-attr]
            key, amount = key_of(label), _AMOUNT(number) if number else 0
            if key in traits:
                details |= {"trait": key, "number": amount, "added": number[:1] in "+＋"}
            else:
                details[key] = amount
        return make(found[1].strip() and unquote(found[1].strip()), details)

    return lambda cell: tuple(map(read_entry, parts_of(cell, _BETWEEN, MOST_ENTRIES)))


def _needing_trait(name: str, details: Details) -> Any:
    if "trait" not in details:
        raise BadInput(msg("torg-cell-not-an-entry", value=quoted(name)))
    return details["trait"]


class WrittenWeapon(NamedTuple):
    """A weapon that waits for Strength: in close combat `+3` is added to it, and `11` is the total."""

    skill: str
    for_strength: Callable[[int], Weapon]


def _weapon(name: str, details: Details) -> WrittenWeapon:
    written = _needing_trait(name, details)
    skill: Any = "fire-combat" if written in _OTHER_GUNS else written

    def for_strength(strength: int) -> Weapon:
        total = details["number"] + (strength if details["added"] else 0)
        damage = total - strength if Weapon(skill=skill).close else total
        if damage < 0 <= total:
            raise BadInput(msg("torg-cell-below-strength", value=quoted(name), strength=strength))
        piercing, bonus = details.get("piercing", 0), details.get("bonus", 0)
        return Weapon(name=name, skill=skill, damage=damage, piercing=piercing, bonus=bonus)

    return WrittenWeapon(written, for_strength)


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


read_weapons = _entries(
    {skill: ALL_LABELS[skill] for skill in (*get_args(WeaponSkill), *_OTHER_GUNS)},
    ("piercing", "bonus"),
    _weapon,
)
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
                f"{say(label, language)} {number}".strip() for label, number in _details(entry)
            )
            written.append(f"{name} ({details})".strip() if details else name)
    return "; ".join(written)


def _details(entry: Weapon | Power | Perk | OwnSkill) -> list[tuple[Message, str]]:
    if isinstance(entry, OwnSkill):
        return [(LABELS[entry.attribute], f"+{entry.adds}")]
    if isinstance(entry, Perk):
        affected = [(_AFFECTED[entry.affects], f"{entry.bonus:+}")] if entry.affects else []
        return [*affected, (_FAVORED, "")] if entry.favored else affected
    numbers = {_PIERCING: entry.piercing, _BONUS: entry.bonus}
    damage = f"+{entry.damage}" if isinstance(entry, Weapon) and entry.close else str(entry.damage)
    if isinstance(entry, Power):
        damage = damage if entry.damage else ""
        numbers |= {_DN: 0 if entry.damage else entry.dn, _COST: entry.shock}
    return [
        (LABELS[entry.skill], damage),
        *((label, str(number)) for label, number in numbers.items() if number),
    ]
