"""The commands that roll an action. Each is one or more deeds on a shared die."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from typing import Annotated, ClassVar, Final

from msgspec import Meta

from stolik.core import (
    BadInput,
    Command,
    Data,
    Forecast,
    GmCommand,
    Id,
    Key,
    Label,
    Modifier,
    Refusal,
    Seat,
    State,
    Term,
    Turn,
    msg,
)
from stolik.games.torg.action_roll import ActionRoll
from stolik.games.torg.characters import Character, Hero, Threat, tell
from stolik.games.torg.gear import FISTS, Power, Weapon
from stolik.games.torg.parts import MULTI_PENALTY, Basis, Kind, Part, basis_of, extra_actions, value_of
from stolik.games.torg.records import Zone, clock_of, zone_of
from stolik.games.torg.steps import STANDARD_DN
from stolik.games.torg.traits import INTERACTIONS, LABELS, Dn, Interaction
from stolik.games.torg.turns import action_unspent, due, is_due, standing, turn_to_spend

ALL_OUT: Final = Term(msg("torg-all-out"), 4)
AIMED: Final = Term(msg("torg-aimed"), 4)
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


def _kind_of(deed: Deed, gear: Weapon | Power | None) -> Kind:
    if isinstance(gear, Weapon):
        return "close" if gear.close else "ranged"
    if gear is not None:
        return "ranged" if gear.damage else "test"
    return "interaction" if deed.targets and deed.using in INTERACTIONS else "test"


class Rolling(Command):
    """`modifier` is whatever else applies, and `reason` its name. `up` and `favored` are the table's call."""

    repeatable: ClassVar[bool] = True

    actor: Id
    modifier: Modifier = 0
    reason: Label = ""
    up: bool = False
    favored: bool = False

    @abstractmethod
    def trial(self, state: State) -> ActionRoll:
        """The roll, not yet thrown."""

    def own_terms(self) -> list[Term]:
        return [Term(self.reason.strip() or msg("torg-modifier"), self.modifier)] if self.modifier else []

    def run(self, turn: Turn) -> None:
        trial = self.trial(turn.state)
        if not turn.quiet:
            turn.amendable("modifier", msg("torg-modifier"), self.modifier, -20, 20)
            turn.amendable("up", msg("torg-condition-up"), self.up)
            turn.amendable("favored", msg("torg-favored"), self.favored)
            turn.note(lambda seat: trial.title(turn.state, seat))
        trial.begin(turn)

    def forecast(self, state: State, seat: Seat) -> Forecast:
        return self.trial(state).prospect(state, seat)


class Action(Rolling):
    @abstractmethod
    def plan(self) -> Sequence[Deed]: ...

    def goes_all_out(self) -> bool:
        return False

    def check(self, state: State, seat: Seat) -> None:
        self._check_deeds(state, seat, due(state, self.actor, seat))

    def _check_deeds(self, state: State, seat: Seat, actor: Character) -> None:
        close = False
        for deed in self.plan():
            gear = gear_named(actor, deed.using)
            if gear is not None and not actor.can_use(gear, zone_of(state)):
                if gear.stowed:
                    raise Refusal(msg("torg-is-stowed", gear=gear.label), rule="sheet")
                raise Refusal(msg("torg-gear-fails", gear=gear.label), rule="disconnection")
            if (
                not isinstance(gear, Weapon)
                and (rating := actor.rating(gear.skill if gear else deed.using)).barred
            ):
                raise Refusal(msg("torg-needs-training", skill=rating.label), rule="unskilled")
            kind = _kind_of(deed, gear)
            close = close or kind == "close"
            if (kind == "test") == bool(deed.targets):
                raise BadInput(msg("torg-takes-no-target" if deed.targets else "torg-needs-target"))
            _check_targets(state, seat, actor, deed.targets)
        if self.goes_all_out() and not close:
            raise Refusal(msg("torg-all-out-is-close"), rule="combat-options")

    def trial(self, state: State) -> ActionRoll:
        actor, deeds = state.get(Character, self.actor), self.plan()
        turn_of = self._turn_of(state, actor)
        shared = self.own_terms() + extra_actions(len(deeds))
        parts: list[Part] = []
        strain = 0
        for deed in deeds:
            gear = gear_named(actor, deed.using)
            strain += gear.shock if isinstance(gear, Power) else 0
            parts += self._parts(state, actor, deed, gear, shared, bool(turn_of))
        return ActionRoll(
            actor=actor.id,
            turn_of=turn_of,
            parts=tuple(parts),
            up=self.up,
            favored=self.favored,
            all_out=self.goes_all_out(),
            strain=strain,
        )

    def _turn_of(self, state: State, actor: Character) -> int | None:
        return turn_to_spend(state, actor)

    def _parts(
        self,
        state: State,
        actor: Character,
        deed: Deed,
        gear: Weapon | Power | None,
        shared: list[Term],
        in_turn: bool,
    ) -> list[Part]:
        zone, card, kind = zone_of(state), clock_of(state).card, _kind_of(deed, gear)
        basis = basis_of(actor, gear.skill if gear else deed.using, zone, gear)
        more = [Term(gear.label, gear.bonus), *shared] if gear and gear.bonus else [*shared]
        approval = {"test": "any", "interaction": deed.using}.get(kind, "attack")
        approved = (
            in_turn
            and actor.playable
            and (card.approves(approval) or (len(self.plan()) > 1 and card.approves("multi")))
        )
        if kind == "test":
            usual = gear.dn if isinstance(gear, Power) else STANDARD_DN
            dn = usual if deed.dn is None else deed.dn
            return [
                Part(basis=basis, value=value_of(basis, more), more=tuple(more), dn=dn, approved=approved)
            ]
        if len(deed.targets) > 1:
            more.append(Term(msg("torg-more-targets"), MULTI_PENALTY * (len(deed.targets) - 1)))
        if kind == "close" and self.goes_all_out():
            more.append(ALL_OUT)
        if kind == "ranged" and actor.aiming:
            more.append(AIMED)
        damage = 0 if gear is None else damage_with(actor, gear, zone)
        return [
            _aimed_at(state.get(Character, target), zone, kind, deed, basis, more, damage, gear, approved)
            for target in deed.targets
        ]


def damage_with(actor: Character, gear: Weapon | Power, zone: Zone) -> int:
    close = isinstance(gear, Weapon) and gear.close
    return gear.damage + actor.boost("damage", zone) + (actor.strength if close else 0)


def _aimed_at(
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


def _check_targets(state: State, seat: Seat, actor: Character, targets: Sequence[str]) -> None:
    if actor.id in targets or len(set(targets)) < len(targets):
        raise BadInput(msg("torg-bad-targets"))
    for target_id in targets:
        target = state.target(Character, target_id, seat)
        if target.status in ("dead", "fled"):
            raise Refusal(msg("torg-is-down", name=target.name))


class MakeTest(Action, tag="test"):
    """Test a trait or a power. In one's own turn it is the action, unless it is `free`."""

    using: Key
    dn: Dn | None = None
    free: bool = False

    def plan(self) -> Sequence[Deed]:
        return (Deed(using=self.using, dn=self.dn),)

    def check(self, state: State, seat: Seat) -> None:
        self._check_deeds(state, seat, standing(state, self.actor, seat))

    def _turn_of(self, state: State, actor: Character) -> int | None:
        return clock_of(state).round if not self.free and is_due(state, actor) else None

    def run(self, turn: Turn) -> None:
        turn.amendable("dn", msg("torg-dn"), self.trial(turn.state).parts[0].dn, 0, 40)
        super().run(turn)


class Attack(Action):
    using: Key = "unarmed"
    targets: SomeTargets
    all_out: bool = False

    def plan(self) -> Sequence[Deed]:
        return (Deed(using=self.using, targets=self.targets),)

    def goes_all_out(self) -> bool:
        return self.all_out

    def check(self, state: State, seat: Seat) -> None:
        super().check(state, seat)
        if self.using in INTERACTIONS:
            raise BadInput(msg("torg-no-such-entry", entry=self.using))


class Interact(Action):
    using: Interaction
    targets: SomeTargets

    def plan(self) -> Sequence[Deed]:
        return (Deed(using=self.using, targets=self.targets),)


class MultiAction(Action):
    deeds: Annotated[tuple[Deed, ...], Meta(min_length=2, max_length=4)]
    all_out: bool = False

    def plan(self) -> Sequence[Deed]:
        return self.deeds

    def goes_all_out(self) -> bool:
        return self.all_out


def group_of(state: State, leader: Threat) -> list[Threat]:
    """Those of its group who can act now."""
    clock = clock_of(state)
    return [
        mook
        for mook in state.all(Threat)
        if mook.group == leader.group
        and (leader.group or mook is leader)
        and mook.hidden == leader.hidden
        and (action_unspent(state, mook, clock) if clock.round else mook.status == "standing")
        and state.on_stage(mook)
    ]


class GroupAttack(GmCommand):
    """A foe's whole group attacks with its first weapons, spread over the targets or all the heroes."""

    repeatable: ClassVar[bool] = True

    actor: Id
    targets: Targets = ()
    modifier: Modifier = 0

    def check(self, state: State, seat: Seat) -> None:
        group = group_of(state, state.actor(Threat, self.actor, seat))
        if not group:
            raise Refusal(msg("torg-group-is-done"), rule="threats")
        if not self._targets(state):
            raise Refusal(msg("torg-needs-target"))
        for mook in group if self.targets else ():
            _check_targets(state, seat, mook, self.targets)

    def run(self, turn: Turn) -> None:
        turn.amendable("modifier", msg("torg-modifier"), self.modifier, -20, 20)
        tell(turn, turn.state.get(Threat, self.actor), "torg-group-attacks")
        for attack in self._attacks(turn.state):
            attack.trial(turn.state).begin(turn)

    def forecast(self, state: State, seat: Seat) -> Forecast:
        return self._attacks(state)[0].forecast(state, seat)

    def _targets(self, state: State) -> Sequence[str]:
        return self.targets or [hero.id for hero in state.present(Hero) if hero.status == "standing"]

    def _attacks(self, state: State) -> list[Attack]:
        targets, zone, shift = (
            self._targets(state),
            zone_of(state),
            0 if self.targets else clock_of(state).round,
        )
        return [
            Attack(
                actor=mook.id,
                using=next(attacks_of(mook, zone))[0],
                targets=(targets[(shift + index) % len(targets)],),
                modifier=self.modifier,
            )
            for index, mook in enumerate(group_of(state, state.get(Threat, self.actor)))
        ]
