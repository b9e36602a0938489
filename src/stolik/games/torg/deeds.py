"""One deed of an action: what it is done with, and to whom."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Final

from msgspec import Meta

from stolik.core import (
    BadInput,
    Data,
    Id,
    Key,
    Refusal,
    Seat,
    State,
    Term,
    msg,
)
from stolik.games.torg.characters import Character
from stolik.games.torg.gear import FISTS, Power, Weapon
from stolik.games.torg.parts import Basis, Kind, Part, value_of
from stolik.games.torg.records import Zone
from stolik.games.torg.traits import INTERACTIONS, LABELS, Dn

VULNERABLE_BONUS: Final = 2

Targets = Annotated[tuple[Id, ...], Meta(max_length=12)]
SomeTargets = Annotated[tuple[Id, ...], Meta(min_length=1, max_length=12)]


class Deed(Data):
    """`using` is a trait, `weapon-N`, `power-N` or `unarmed`. `dn` is for a deed with no targets."""

    using: Key
    targets: Targets = ()
    dn: Dn | None = None


def gear_named(actor: Character, using: str) -> Weapon | Power | None:
    if using == "unarmed":
        return FISTS
    kind, _, number = using.partition("-")
    if kind != "weapon" and kind != "power":
        return None
    held: Sequence[Weapon | Power] = actor.weapons if kind == "weapon" else actor.powers
    if not (number.isascii() and number.isdecimal() and int(number) < len(held)):
        raise BadInput(msg("torg-no-such-entry", entry=using))
    return held[int(number)]


def attacks_of(actor: Character, zone: Zone) -> Iterator[tuple[str, Weapon | Power]]:
    """All that it can attack with now, by the name that `using` takes."""
    for index, weapon in enumerate(actor.weapons):
        if actor.can_use(weapon, zone):
            yield f"weapon-{index}", weapon
    for index, power in enumerate(actor.powers):
        if power.damage and actor.can_use(power, zone) and not actor.rating(power.skill).barred:
            yield f"power-{index}", power
    yield "unarmed", FISTS


def kind_of(deed: Deed, gear: Weapon | Power | None) -> Kind:
    if isinstance(gear, Weapon):
        return "close" if gear.close else "ranged"
    if gear is not None:
        return "ranged" if gear.damage else "test"
    return "interaction" if deed.targets and deed.using in INTERACTIONS else "test"


def damage_with(actor: Character, gear: Weapon | Power, zone: Zone) -> int:
    close = isinstance(gear, Weapon) and gear.close
    return gear.damage + actor.boost("damage", zone) + (actor.strength if close else 0)


def aimed_at(
    target: Character,
    zone: Zone,
    kind: Kind,
    deed: Deed,
    basis: Basis,
    more: list[Term],
    damage: int,
    gear: Weapon | Power | None,
    approved: bool,
) -> Part:
    skill = deed.using if gear is None else target.close_defense(zone) if kind == "close" else "dodge"
    if target.vulnerable:
        more = [*more, Term(msg("torg-counter-vulnerable"), VULNERABLE_BONUS * target.vulnerable)]
    return Part(
        kind=kind,
        basis=basis,
        value=value_of(basis, more),
        more=tuple(more),
        against=LABELS[skill],
        dn=target.defense(skill, zone),
        target=target.id,
        damage=damage,
        piercing=gear.piercing if gear else 0,
        approved=approved,
    )


def check_targets(state: State, seat: Seat, actor: Character, targets: Sequence[str]) -> None:
    if actor.id in targets or len(set(targets)) < len(targets):
        raise BadInput(msg("torg-bad-targets"))
    for target_id in targets:
        target = state.target(Character, target_id, seat)
        if target.status in ("dead", "fled"):
            raise Refusal(msg("torg-is-down", name=target.name))
