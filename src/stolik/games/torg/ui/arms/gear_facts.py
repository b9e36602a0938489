"""What a sheet says of weapons, ammunition and armour beyond their first numbers, and of their weight."""

from collections.abc import Iterator

from stolik.core import Words, joined, msg, signed
from stolik.games.torg.arms.ammunition import load_words
from stolik.games.torg.arms.circumstances import SIZES, size_label
from stolik.games.torg.characters.character import Character
from stolik.games.torg.characters.gear import NO_RANGE, Ammo, Armour, Gear, Weapon
from stolik.games.torg.characters.protection import burdened
from stolik.games.torg.characters.strikes import Wards, trait_label
from stolik.games.torg.records import Zone


def _given(message_id: str, number: int) -> list[Words]:
    return [joined((msg(message_id), str(number)), " ")] if number else []


def _added(label: Words, number: int) -> list[Words]:
    return [joined((label, signed(number)), " ")] if number else []


def _weapon(weapon: Weapon) -> Iterator[Words]:
    yield from [msg("torg-broken")] if weapon.broken else []
    yield from [msg("torg-jammed")] if weapon.jammed else []
    if weapon.range != NO_RANGE:
        yield msg("torg-ui-range", bands="/".join([str(metres or "–") for metres in weapon.range.metres]))
    if weapon.capacity:
        yield joined((msg("torg-load"), load_words(weapon)), " ")
    yield from [weapon.loaded] if weapon.loaded else []
    if weapon.reload is not None:
        actions = msg("torg-ui-actions", count=weapon.reload) if weapon.reload else msg("torg-ui-move-note")
        yield msg("about", name=msg("torg-rule-reloading"), what=actions)
    yield from (msg(f"torg-burst-{burst}") for burst in weapon.bursts)
    yield from [msg(f"torg-blast-{weapon.blast}")] if weapon.blast else []
    yield from map(trait_label, weapon.traits)
    yield from _given("torg-rule-min-strength", weapon.min_strength)


def _ammo(ammo: Ammo) -> Iterator[Words]:
    yield f"×{ammo.count}"
    yield from [ammo.weapon] if ammo.weapon else []
    yield from _added(msg("torg-damage"), ammo.damage)
    yield from _added(msg("torg-ui-piercing"), ammo.piercing)
    yield from map(trait_label, ammo.traits)


def _wards(message_id: str, wards: Wards) -> Iterator[Words]:
    for kind, number in wards.given:
        yield msg(message_id, kind=trait_label(kind), more=signed(number))


def _armour(armour: Armour) -> Iterator[Words]:
    shield = armour.form == "shield"
    yield from _added(msg("torg-form-shield" if shield else "torg-toughness"), armour.bonus)
    yield from _wards("torg-ward-armour", armour.armour_against)
    yield from _wards("torg-ward-defense", armour.defense_against)
    yield from [msg("torg-form-natural")] if armour.form == "natural" else []
    yield from [msg("torg-armour-adds")] if armour.adds else []
    yield from [msg("torg-full-body")] if armour.full_body else []
    yield from _given("torg-rule-max-dex", armour.max_dex)
    yield from _given("torg-rule-min-strength", armour.min_strength)
    yield from _given("torg-rule-fatigues", armour.fatigues)
    yield from [trait_label("painful")] if armour.painful else []


def gear_facts(gear: Gear) -> tuple[Words, ...]:
    if isinstance(gear, Weapon):
        return tuple(_weapon(gear))
    if isinstance(gear, Ammo):
        return tuple(_ammo(gear))
    return tuple(_armour(gear)) if isinstance(gear, Armour) else ()


def body_facts(one: Character, zone: Zone) -> tuple[Words, ...]:
    """Its size, and what its gear takes from its Dexterity."""
    facts = _added(size_label(one.size), SIZES[one.size])
    if burdened(one.dexterity, one.attribute("strength", zone), one.armour, one.weapons) < one.dexterity:
        facts.append(msg("torg-ui-burdened", before=one.dexterity, after=one.attribute("dexterity", zone)))
    return tuple(facts)
