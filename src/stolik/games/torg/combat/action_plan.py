"""Actions with what is on a sheet, worked out into a roll that has yet to be thrown."""

from collections.abc import Sequence
from typing import Annotated, NamedTuple, Self

from msgspec import Meta

from stolik.core import (
    BadInput,
    Data,
    Id,
    Key,
    State,
    Term,
    Words,
    msg,
    replace,
)
from stolik.games.torg.arms.circumstances import (
    ORDINARY,
    Circumstances,
    is_blast,
    picked,
)
from stolik.games.torg.arms.weapon_use import WeaponUse, use_of
from stolik.games.torg.characters.character import Character
from stolik.games.torg.characters.gear import Power, Weapon
from stolik.games.torg.characters.lookup import LineName, gear_named, name_at, place_of
from stolik.games.torg.characters.traits import INTERACTIONS, Dn
from stolik.games.torg.combat.action_roll import ActionRoll
from stolik.games.torg.combat.attacks import aimed_at, armed_with, attack_modifiers, hindered
from stolik.games.torg.powers.aiming import cast_at
from stolik.games.torg.powers.casting import Cast, cast_of
from stolik.games.torg.records import zone_of
from stolik.games.torg.skill_tests.action_total import Kind, Part, basis_of, plain_part
from stolik.games.torg.skill_tests.charts import STANDARD_DN
from stolik.games.torg.skill_tests.modifiers import extra_actions

Targets = Annotated[tuple[Id, ...], Meta(max_length=12)]


class Action(Data):
    """One action: what it is done with, and to whom. `dn` is for one with no targets, `how` for an attack.

    `using` is a trait, `own-N`, `weapon-N`, `power-N` or `unarmed`.
    With `named`, the line of that name is used wherever it now stands on the sheet.
    """

    using: Key
    named: LineName = None
    targets: Targets = ()
    dn: Dn | None = None
    how: Circumstances = ORDINARY

    def with_name(self, actor: Character) -> Self:
        return self if self.named else replace(self, named=name_at(actor, self.using))

    def located(self, actor: Character) -> Self:
        if self.named is None:
            return self
        if (using := place_of(actor, self.using, self.named)) is None:
            raise BadInput(msg("torg-no-such-entry", entry=self.named))
        return replace(self, using=using)

    def kind(self, gear: Weapon | Power | None) -> Kind:
        """`gear` is what `using` names, if any."""
        if isinstance(gear, Weapon):
            return "close" if gear.close else "ranged"
        if gear is not None:
            return "ranged" if gear.damage else "test"
        return "interaction" if self.targets and self.using in INTERACTIONS else "test"

    @property
    def is_by_place(self) -> bool:
        return self.named is None and self.using.startswith(("weapon-", "power-", "own-"))


class Plan(NamedTuple):
    """`approvals` has, for each action, what a Drama card would approve it as."""

    roll: ActionRoll
    approvals: tuple[str, ...]


def strain_of(gear: Weapon | Power | None) -> int:
    return gear.shock if isinstance(gear, Power) else 0


def plan_of(
    state: State,
    actor: Character,
    actions: Sequence[Action],
    terms: list[Term],
    all_out: bool,
    approved: Sequence[bool] = (),
) -> Plan:
    """`terms` count for all of the actions. `approved` says which of them are, if any."""
    shared = terms + extra_actions(len(actions))
    parts: list[Part] = []
    uses: list[WeaponUse] = []
    casts: list[Cast] = []
    manner: list[Words] = []
    approvals, strain = [], 0
    for place, planned in enumerate(actions):
        action = planned.located(actor)
        gear = gear_named(actor, action.using)
        kind, first = action.kind(gear), len(parts)
        approvals.append("any" if kind == "test" else action.using if kind == "interaction" else "attack")
        parts += _parts(state, actor, action, kind, gear, shared, all_out, bool(approved) and approved[place])
        if isinstance(gear, Weapon):
            use = use_of(state, actor, action.using, gear, action.how, range(first, len(parts)))
            uses += [use] if use else []
        elif gear:
            strain += strain_of(gear)
            cast = cast_of(gear, range(first, len(parts)))
            casts += [cast] if cast else []
        manner += picked(state, action.how) if action.how != ORDINARY else ()
    roll = ActionRoll(
        actor=actor.id,
        parts=tuple(parts),
        all_out=all_out,
        strain=strain,
        uses=tuple(uses),
        casts=tuple(casts),
        manner=tuple(dict.fromkeys(manner)) if manner else (),
    )
    return Plan(roll, tuple(approvals))


def _parts(
    state: State,
    actor: Character,
    action: Action,
    kind: Kind,
    gear: Weapon | Power | None,
    shared: list[Term],
    all_out: bool,
    approved: bool,
) -> list[Part]:
    """One for a plain test, or one for each target."""
    zone = zone_of(state)
    basis = basis_of(actor, gear.skill if gear else action.using, zone, gear)
    more = [Term(gear.label, gear.bonus), *shared] if gear and gear.bonus else shared
    aimed = action.targets or ((actor.id,) if isinstance(gear, Power) and gear.targets == "self" else ())
    if not aimed:
        usual = gear.dn if isinstance(gear, Power) else STANDARD_DN
        return [plain_part(basis, usual if action.dn is None else action.dn, more, approved=approved)]
    count = 1 if is_blast(gear) else len(aimed)
    more = [*more, *attack_modifiers(actor, kind, count, all_out)]
    part = replace(plain_part(basis, more=more, approved=approved), kind=kind)
    targets = [state.get(Character, target) for target in aimed]
    if gear is None:
        return [aimed_at(part, target, action.using, zone) for target in targets]
    if isinstance(gear, Power) and kind == "test":
        return [cast_at(part, gear, target, zone, action.dn) for target in targets]
    part = armed_with(part, actor, gear, action.how, zone)
    parts = []
    for target in targets:
        at = hindered(state, part, actor, gear, action.how, target)
        if isinstance(gear, Power) and gear.against:
            parts.append(cast_at(at, gear, target, zone))
        else:
            parts.append(aimed_at(at, target, action.using, zone))
    return parts
