"""Lists of skills and gear in one cell, such as `Rifle (Fire Combat 14, AP 2); Knife (Melee Weapons +1)`."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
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
from stolik.games.torg.characters.gear import (
    BURSTS,
    NO_RANGE,
    Blast,
    Derived,
    OwnSkill,
    Perk,
    Power,
    Range,
    Weapon,
    WeaponTrait,
)
from stolik.games.torg.characters.traits import ATTRIBUTES, LABELS, Own, WeaponSkill

T = TypeVar("T")

Details = dict[str, Any]
"""An entry's numbers by their keys. `trait` is the one that it uses or affects, and `number` goes with it."""

_BETWEEN = ";；\n"
_BRACKETS = "()（）"
_ENTRY = re.compile(r'("(?:[^"]|"")*+"|[^(（]*+)\s*+(?:[(（]([^()（）]*+)[)）])?')
_DETAIL = re.compile(r"(\s*\[[^\]]*\]\s*|\D*?)([+＋−-]?\d.*|[-–—]/.*)?", re.DOTALL)
_OWN = re.compile(r"\[([^\[\]]++)\]")
_SIGNS = re.compile(r"""[()（）,，、;；"\n]""")
_NO_SQUARE_BRACKETS = str.maketrans("[]", "<>")
_LONGEST_ENTRY = 800

_PIERCING, _BONUS, _DN = msg("torg-cell-piercing"), msg("torg-cell-bonus"), msg("torg-cell-dn")
_FAVORED, _COST, _MELEE = msg("torg-favored"), msg("torg-cell-cost"), msg("torg-cell-melee")
_AFFECTED = LABELS | {derived: msg(f"torg-column-{derived}") for derived in get_args(Derived)}
_RANGE, _AMMO, _STRENGTH = msg("torg-cell-range"), msg("torg-cell-ammo"), msg("torg-rule-min-strength")
_NUMBERS = {
    "piercing": _PIERCING,
    "bonus": _BONUS,
    "dn": _DN,
    "cost": _COST,
    "favored": _FAVORED,
    "melee": _MELEE,
}
_OF_A_WEAPON = {
    "range": _RANGE,
    "capacity": _AMMO,
    "min_strength": _STRENGTH,
    **{trait: msg(f"torg-trait-{trait}") for trait in get_args(WeaponTrait)},
    **{f"{burst}-burst": msg(f"torg-burst-{burst}") for burst in BURSTS},
    **{f"{blast}-blast": msg(f"torg-blast-{blast}") for blast in get_args(Blast)},
}
_AMOUNT, _METRES = whole_number(-99, 99), whole_number(0, 99_999, dash=True)


def read_range(text: str) -> Range:
    """`10/25/40`, with a dash or a 0 for a band that it lacks."""
    bands = re.split("[/／]", text[:60].strip().removesuffix("m"))
    if len(bands) != len(Range.__struct_fields__):
        raise BadInput(msg("torg-cell-not-a-range", value=quoted(text)))
    short, medium, long = (_METRES(band.strip()) for band in bands)
    return Range(short=short, medium=medium, long=long)


_READERS: dict[object, Callable[[str], Any]] = {"range": read_range, "capacity": whole_number(0, 9999)}


def _entries(
    traits: Mapping[str, Message],
    numbers: Iterable[str],
    make: Callable[[str, Details], T],
    usual: Iterable[str] = (),
    later: Mapping[str, Message] | None = None,
) -> Callable[[str], tuple[T, ...]]:
    """The words of `later` are read only after the trait, since `fire` before it is Fire Combat.

    A word that is not known is answered with the `usual` traits, since all of them would fill a page.
    """
    others = {key: _NUMBERS[key] for key in numbers}
    any_key, later_key = one_of({**traits, **others}), one_of({**others, **(later or {})})
    usual_key = one_of({**{key: traits[key] for key in usual or traits}, **others})

    def key_of(label: str, *, has_trait: bool) -> str | Own:
        if has_trait:
            return later_key(label)
        if own := _OWN.fullmatch(label.strip()):
            return Own(own=own[1])
        try:
            return any_key(label)
        except BadInput:
            return usual_key(label)

    def read_entry(text: str) -> T:
        if len(text) > _LONGEST_ENTRY or not (found := _ENTRY.fullmatch(text)):
            raise BadInput(msg("torg-cell-not-an-entry", value=quoted(text)))
        details: Details = {}
        for detail in parts_of(found[2] or "", ",，、", len(_NUMBERS) + len(later or ()) + 1):
            label, number = _DETAIL.fullmatch(detail).groups("")  # type: ignore[union-attr]
            key = key_of(label, has_trait="trait" in details and bool(later))
            amount = _READERS.get(key, _AMOUNT)(number) if number or key in _READERS else 0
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
    numbers = {
        key: details[key]
        for key in ("piercing", "bonus", "range", "capacity", "min_strength")
        if key in details
    }
    weapon = Weapon(
        name=name,
        skill=_needing_trait(name, details),
        melee="melee" in details,
        traits=tuple([trait for trait in details if trait in get_args(WeaponTrait)]),  # type: ignore[misc]
        bursts=tuple([burst for burst in BURSTS if f"{burst}-burst" in details]),
        blast=next((blast for blast in get_args(Blast) if f"{blast}-blast" in details), None),
        **numbers,
    )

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


read_weapons = _entries(LABELS, ("piercing", "bonus", "melee"), _weapon, get_args(WeaponSkill), _OF_A_WEAPON)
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
                f"{_SIGNS.sub(' ', say(label, language))} {number}".strip()
                for label, number in _details(entry, language)
            )
            written.append(f"{name} ({details})".strip() if details else name)
    return "; ".join(written)


def _trait(trait: str | Own, language: str) -> Words:
    """One of the sheet's own skills stands in square brackets."""
    if not isinstance(trait, Own):
        return _AFFECTED[trait]
    return f"[{say(trait.own, language).translate(_NO_SQUARE_BRACKETS)}]"


def _of_a_weapon(weapon: Weapon) -> Iterator[tuple[Words, str]]:
    if weapon.range != NO_RANGE:
        yield _RANGE, "/".join(str(metres or "-") for metres in weapon.range.metres)
    yield from (
        (label, str(number))
        for label, number in ((_AMMO, weapon.capacity), (_STRENGTH, weapon.min_strength))
        if number
    )
    words = (*(f"{burst}-burst" for burst in weapon.bursts), f"{weapon.blast}-blast", *weapon.traits)
    yield from ((_OF_A_WEAPON[word], "") for word in dict.fromkeys(words) if word in _OF_A_WEAPON)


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
        *(_of_a_weapon(entry) if isinstance(entry, Weapon) else ()),
    ]
