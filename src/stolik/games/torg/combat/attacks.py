"""Close and ranged attacks: what one can attack with, its modifiers and damage, and the defense it meets."""

from collections.abc import Iterator, Sequence
from typing import Final, get_args

from stolik.core import BadInput, Refusal, Seat, State, Term, msg, replace
from stolik.games.torg.arms.ammunition import loaded_ammo
from stolik.games.torg.arms.circumstances import (
    VITAL_DAMAGE,
    Circumstances,
    burst_terms,
    hindrances,
    strike_of,
)
from stolik.games.torg.characters.character import Character
from stolik.games.torg.characters.gear import FISTS, Ammo, Power, Weapon, is_stock
from stolik.games.torg.characters.traits import LABELS, WeaponSkill
from stolik.games.torg.combat.stymied_vulnerable import vulnerable_bonus
from stolik.games.torg.records import Zone
from stolik.games.torg.skill_tests.action_total import Kind, Part
from stolik.games.torg.skill_tests.modifiers import AIMED, ALL_OUT, MULTI_PENALTY

_OPEN_TO_ALL: Final = frozenset(get_args(WeaponSkill))


def attacks_of(actor: Character, zone: Zone) -> list[tuple[str, Weapon | Power]]:
    """All that it can attack with now, by the name that `using` takes. Its fists come last."""
    attacks: list[tuple[str, Weapon | Power]] = []
    for index, weapon in enumerate(actor.weapons):
        if actor.can_use(weapon, zone) and not _is_barred(actor, weapon):
            attacks.append((f"weapon-{index}", weapon))
    for index, power in enumerate(actor.powers):
        if power.damage and actor.can_use(power, zone) and not actor.rating(power.skill).barred:
            attacks.append((f"power-{index}", power))
    attacks.append(("unarmed", FISTS))
    return attacks


def _is_barred(actor: Character, weapon: Weapon) -> bool:
    return weapon.skill not in _OPEN_TO_ALL and actor.rating(weapon.skill).barred


def main_attack(actor: Character, zone: Zone) -> tuple[str, Weapon | Power]:
    """Its first, but any that it was given goes before the weapon that a new foe comes with."""
    attacks = attacks_of(actor, zone)
    return attacks[1] if len(attacks) > 2 and is_stock(attacks[0][1]) else attacks[0]


def _working_ammo(actor: Character, gear: Weapon | Power, zone: Zone) -> Ammo | None:
    """What it is loaded with. Rounds that fail for their axioms are ordinary ones."""
    ammo = loaded_ammo(actor, gear) if isinstance(gear, Weapon) and gear.loaded else None
    return None if ammo is None or (actor.disconnected and actor.contradiction(ammo, zone)) else ammo


def damage_with(actor: Character, gear: Weapon | Power, zone: Zone) -> int:
    return _damage(actor, gear, _working_ammo(actor, gear, zone), zone)


def _damage(actor: Character, gear: Weapon | Power, ammo: Ammo | None, zone: Zone) -> int:
    close = isinstance(gear, Weapon) and gear.close
    damage = gear.damage + (actor.attribute("strength", zone) if close else 0)
    return damage + ammo.damage if ammo else damage


def armed_with(part: Part, actor: Character, gear: Weapon | Power, how: Circumstances, zone: Zone) -> Part:
    """An attack with all that is the same for each of its targets."""
    ammo = _working_ammo(actor, gear, zone)
    if ammo and (risk := actor.contradiction(ammo, zone)) > part.basis.risk:
        part = replace(part, basis=replace(part.basis, risk=risk))
    return replace(
        with_terms(part, burst_terms(how)) if how.burst else part,
        damage=_damage(actor, gear, ammo, zone) + (VITAL_DAMAGE if how.vital else 0),
        piercing=gear.piercing + (ammo.piercing if ammo else 0),
        strike=strike_of(gear, ammo, how),
    )


def hindered(
    state: State, part: Part, actor: Character, gear: Weapon | Power, how: Circumstances, target: Character
) -> Part:
    """An attack with what the circumstances add against that target."""
    slugs: tuple[str, ...] = ()
    for slug, term in hindrances(state, actor, gear, how, target):
        if term.value:
            slugs += (slug,)
            part = replace(with_terms(part, (term,)), rules=slugs)
    return part


def with_terms(part: Part, terms: Sequence[Term]) -> Part:
    if not terms:
        return part
    return replace(
        part, value=part.value + sum([term.value or 0 for term in terms]), more=(*part.more, *terms)
    )


def attack_modifiers(actor: Character, kind: Kind, targets: int, all_out: bool) -> Iterator[Term]:
    if targets > 1:
        yield Term(msg("torg-more-targets"), MULTI_PENALTY * (targets - 1))
    if kind == "close" and all_out:
        yield ALL_OUT
    if kind == "ranged" and actor.aiming:
        yield AIMED


def aimed_at(part: Part, target: Character, using: str, zone: Zone) -> Part:
    """An attack or an interaction, set against the defense that the target meets it with."""
    skill = {"interaction": using, "ranged": "dodge"}.get(part.kind) or target.close_defense(zone)
    if target.vulnerable:
        part = with_terms(part, [Term(msg("torg-counter-vulnerable"), vulnerable_bonus(target.vulnerable))])
    dn, is_down = target.defense(skill, zone, part.strike), target.status != "standing"
    return replace(part, target=target.id, against=LABELS[skill], defense=skill, dn=dn, finishing=is_down)


def check_targets(
    state: State, seat: Seat, actor: Character, targets: Sequence[str], kind: Kind = "close"
) -> None:
    if actor.id in targets or len(set(targets)) < len(targets):
        raise BadInput(msg("torg-bad-targets"))
    for target_id in targets:
        target = state.target(Character, target_id, seat)
        check_not_out(target)
        if kind == "interaction" and target.status != "standing":
            raise Refusal(msg("torg-is-down", name=target.name), rule="interaction")


def check_not_out(target: Character) -> None:
    if target.is_out:
        raise Refusal(msg("torg-is-down", name=target.name), rule="defeat" if target.playable else "threats")
