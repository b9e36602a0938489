"""Weapons, ammunition, armour and shields."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, Final, get_args

from stolik.core import BadInput, msg, replace
from stolik.games.torg.arms.ammunition import MOST_ROUNDS
from stolik.games.torg.characters.gear import BURSTS, Ammo, Armour, Blast, Weapon, WeaponTrait
from stolik.games.torg.files.entry_cells import read_range
from stolik.games.torg.files.foundry.fields import Fields
from stolik.games.torg.files.foundry.lines import Traits, gear_of, leave_out

_USUAL_DEXTERITY_CAP: Final = 12
_ALL_ARMOUR: Final = 99


def weapon_of(fields: Fields, name: str, traits: Traits, skill: Any, scores: Mapping[str, int]) -> Weapon:
    fields.take("bonus")  # The system stores it, and never uses it in an attack.
    piercing = fields.number("ap", 0, 99)
    weapon = Weapon(
        skill=skill,
        piercing=_ALL_ARMOUR if traits.take("ignores-armor") else piercing,
        traits=traits.among(get_args(WeaponTrait)),
        min_strength=fields.maybe_number("minStrength", 0, 40),
        **gear_of(fields, name),
    )
    total = fields.number("damage", -99, 99)
    if (added := fields.word("damageType").removesuffix("Plus")) in scores:
        total += scores[added]
    elif added not in ("", "flat"):
        leave_out(fields, msg("torg-foundry-fields", name=name, fields="damageType"))
    damage = total - scores["strength"] if weapon.close else total
    if not 0 <= damage <= 99:
        leave_out(fields, msg("torg-foundry-damage", name=name, damage=total))
    weapon = replace(weapon, damage=min(99, max(0, damage)))
    return weapon if weapon.close else _shooting(weapon, fields, traits)


def _shooting(weapon: Weapon, fields: Fields, traits: Traits) -> Weapon:
    with suppress(BadInput):
        weapon = replace(weapon, range=read_range(str(fields.values.get("range"))))
        fields.take("range")
    bursts, blasts = traits.among(BURSTS, "-burst"), traits.among(get_args(Blast), "-blast")
    weapon = replace(
        weapon,
        # Whatever can fire a longer burst can fire a short one.
        bursts=tuple(dict.fromkeys(("short", *bursts))) if bursts else (),
        blast=blasts[-1] if blasts else None,
        reload=1 if traits.take("reload") else None,
    )
    ammo = fields.child("ammo") if fields.holds_fields("ammo") else Fields({}, fields.findings)
    capacity = ammo.maybe_number("max", 0, MOST_ROUNDS) or fields.maybe_number("ammo", 0, MOST_ROUNDS)
    load = ammo.maybe_number("value", 0, MOST_ROUNDS, capacity)
    if weapon.blast and traits.take("thrown"):
        if (count := fields.maybe_number("quantity", 0, MOST_ROUNDS)) > 1:
            capacity = load = count
        weapon = replace(weapon, traits=tuple(dict.fromkeys((*weapon.traits, "expendable"))))
    return replace(weapon, capacity=capacity).holding(load)


def ammo_of(
    fields: Fields, name: str, traits: Traits, loaded_in: Sequence[Weapon], all_weapons: Sequence[Weapon]
) -> Ammo:
    """Foundry counts refills, each of which fills whatever it goes into, and we count rounds."""
    fitting = [each for each in loaded_in or all_weapons if each.capacity and not each.expendable]
    capacities, refills = (
        {each.capacity for each in fitting},
        fields.maybe_number("quantity", 0, MOST_ROUNDS, 1),
    )
    count = min(MOST_ROUNDS, refills * max(capacities, default=1))
    if refills and len(capacities) > 1:
        fields.findings.warnings.append(msg("torg-foundry-refills", name=name, refills=refills, count=count))
    if fields.take("fireDamage") is True:
        traits.left["fire"] = "fireDamage"
    return Ammo(
        weapon=fitting[0].name if len(fitting) == 1 else "",
        count=count,
        damage=fields.number("damageMod", -99, 99),
        piercing=fields.maybe_number("apMod", 0, 99),
        traits=traits.of_a_hit(),
        **gear_of(fields, name),
    )


def armour_of(fields: Fields, name: str, traits: Traits, *, is_shield: bool) -> Armour:
    usual_cap = 0 if is_shield or "maxDex" in fields.values else _USUAL_DEXTERITY_CAP
    fatigues = int(traits.take("fatigues"))
    traits.take("torso")
    return Armour(
        bonus=fields.number("bonus", 0, 99, 1),
        form="shield" if is_shield else "worn",
        max_dex=fields.maybe_number("maxDex", 0, 40, usual_cap),
        min_strength=fields.maybe_number("minStrength", 0, 40),
        fatigues=fields.maybe_number("fatigue", 0, 9) or fatigues,
        full_body=traits.take("full-body"),
        painful=traits.take("painful"),
        **gear_of(fields, name),
    )
