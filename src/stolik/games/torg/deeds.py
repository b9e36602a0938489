"""One deed of an action: what it is done with, and to whom."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Final, Self

from msgspec import Meta

from stolik.core import (
    BadInput,
    Data,
    Id,
    Key,
    Label,
    Refusal,
    Seat,
    State,
    Term,
    Text,
    Translations,
    msg,
    replace,
)
from stolik.games.torg.characters import Character
from stolik.games.torg.gear import FISTS, OwnSkill, Power, Weapon, is_stock
from stolik.games.torg.parts import Basis, Kind, Part, value_of
from stolik.games.torg.records import Zone
from stolik.games.torg.traits import INTERACTIONS, LABELS, Dn

VULNERABLE_BONUS: Final = 2

Targets = Annotated[tuple[Id, ...], Meta(max_length=12)]
SomeTargets = Annotated[tuple[Id, ...], Meta(min_length=1, max_length=12)]


LineName = Label | Translations | None


class Deed(Data):
    """`using` is a trait, `own-N`, `weapon-N`, `power-N` or `unarmed`. `dn` is for a deed with no targets.

    With `named`, the line of that name is used wherever it now stands on the sheet.
    """

    using: Key
    named: LineName = None
    targets: Targets = ()
    dn: Dn | None = None

    def with_name(self, actor: Character) -> Self:
        return self if self.named else replace(self, named=name_at(actor, self.using))

    def located(self, actor: Character) -> Self:
        if self.named is None:
            return self
        if (using := place_of(actor, self.using, self.named)) is None:
            raise BadInput(msg("torg-no-such-entry", entry=self.named))
        return replace(self, using=using)

    @property
    def is_by_place(self) -> bool:
        return self.named is None and self.using.startswith(("weapon-", "power-", "own-"))


def _lines(actor: Character, using: str) -> dict[str, Text]:
    """The names of the lines in the part of the sheet that `using` points into, by their keys."""
    kind = using.partition("-")[0]
    parts: dict[str, Sequence[Weapon | Power | OwnSkill]] = {
        "weapon": actor.weapons,
        "power": actor.powers,
        "own": actor.own_skills,
    }
    return {f"{kind}-{index}": _name_of(line) for index, line in enumerate(parts.get(kind, ()))}


def _name_of(line: Weapon | Power | OwnSkill) -> Text:
    return f"{line.skill} {line.damage}" if isinstance(line, Weapon) and not line.name else line.name


def name_at(actor: Character, using: str) -> Text | None:
    return _lines(actor, using).get(using)


def place_of(actor: Character, using: str, named: Text | None) -> str | None:
    """Where the line of that name stands now, if it is still on the sheet."""
    if named is None:
        return using
    lines = _lines(actor, using)
    return using if lines.get(using) == named else next((key for key in lines if lines[key] == named), None)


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


def main_attack(actor: Character, zone: Zone) -> tuple[str, Weapon | Power]:
    """Its first, but any that it was given goes before the weapon that a new foe comes with."""
    attacks = attacks_of(actor, zone)
    first = next(attacks)
    if len(actor.weapons) + len(actor.powers) > 1 and is_stock(first[1]):
        return next((attack for attack in attacks if attack[1] is not FISTS), first)
    return first


def check_usable(actor: Character, using: str, zone: Zone) -> Weapon | Power | None:
    """The gear that `using` names, if any."""
    gear = gear_named(actor, using)
    if gear is not None and not actor.can_use(gear, zone):
        if gear.stowed:
            raise Refusal(msg("torg-is-stowed", gear=gear.label), rule="sheet")
        raise Refusal(msg("torg-gear-fails", gear=gear.label), rule="disconnection")
    if not isinstance(gear, Weapon) and (rating := actor.rating(gear.skill if gear else using)).barred:
        raise Refusal(msg("torg-needs-training", skill=rating.label), rule="unskilled")
    return gear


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
        finishing=target.status != "standing",
    )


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
