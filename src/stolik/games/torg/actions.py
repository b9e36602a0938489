"""The commands that roll an action. Each is one or more deeds on a shared die."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from typing import Annotated, ClassVar, Final, Self

from msgspec import Meta

from stolik.core import (
    BadInput,
    Command,
    Forecast,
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
    replace,
)
from stolik.games.torg.action_roll import ActionRoll
from stolik.games.torg.characters import Character
from stolik.games.torg.deeds import (
    Deed,
    LineName,
    SomeTargets,
    aimed_at,
    check_targets,
    check_usable,
    damage_with,
    gear_named,
    kind_of,
)
from stolik.games.torg.gear import Power, Weapon
from stolik.games.torg.parts import MULTI_PENALTY, Part, basis_of, extra_actions, value_of
from stolik.games.torg.records import clock_of, zone_of
from stolik.games.torg.steps import STANDARD_DN
from stolik.games.torg.traits import INTERACTIONS, Dn, Interaction
from stolik.games.torg.turns import due, fatigue_of, is_due, shock_price, standing, turn_to_spend

ALL_OUT: Final = Term(msg("torg-all-out"), 4)
AIMED: Final = Term(msg("torg-aimed"), 4)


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

    def price_tag(self, state: State, seat: Seat) -> Iterator[Term]:
        trial = self.trial(state)
        fatigue = fatigue_of(state, state.get(Character, self.actor)) if trial.turn_of else 0
        yield shock_price(trial.strain + fatigue)
        if trial.all_out:
            yield Term(msg("torg-counter-vulnerable"), -2)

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

    def as_repeated(self, state: State) -> Self | None:
        """Never all-out, at one who is down, or with a line that is known only by where it once stood."""
        for deed in self.plan():
            targets = [state.maybe(Character, target) for target in deed.targets]
            if deed.is_by_place or any(one is None or one.status != "standing" for one in targets):
                return None
        return replace(self, all_out=False) if self.goes_all_out() else self

    def _deeds(self, actor: Character) -> list[Deed]:
        return [deed.located(actor) for deed in self.plan()]

    def check(self, state: State, seat: Seat) -> None:
        self._check_deeds(state, seat, due(state, self.actor, seat))

    def _check_deeds(self, state: State, seat: Seat, actor: Character) -> None:
        close = False
        for deed in self._deeds(actor):
            kind = kind_of(deed, check_usable(actor, deed.using, zone_of(state)))
            close = close or kind == "close"
            if (kind == "test") == bool(deed.targets):
                raise BadInput(msg("torg-takes-no-target" if deed.targets else "torg-needs-target"))
            check_targets(state, seat, actor, deed.targets, kind)
        if self.goes_all_out() and not close:
            raise Refusal(msg("torg-all-out-is-close"), rule="combat-options")

    def trial(self, state: State) -> ActionRoll:
        actor = state.get(Character, self.actor)
        deeds, turn_of = self._deeds(actor), self._turn_of(state, actor)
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
        zone, card, kind = zone_of(state), clock_of(state).card, kind_of(deed, gear)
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
            aimed_at(state.get(Character, target), zone, kind, deed, basis, more, damage, gear, approved)
            for target in deed.targets
        ]


class _WithLine(Action):
    """An action that may use a line of the sheet. `named` is as in a `Deed`."""

    named: LineName = None

    def with_names(self, state: State) -> Self:
        return replace(self, named=self.plan()[0].with_name(state.get(Character, self.actor)).named)


class MakeTest(_WithLine, tag="test"):
    """Test a trait or a power. In one's own turn it is the action, unless it is `free`."""

    using: Key
    dn: Dn | None = None
    free: bool = False

    def plan(self) -> Sequence[Deed]:
        return (Deed(using=self.using, named=self.named, dn=self.dn),)

    def check(self, state: State, seat: Seat) -> None:
        self._check_deeds(state, seat, standing(state, self.actor, seat))

    def _turn_of(self, state: State, actor: Character) -> int | None:
        return clock_of(state).round if not self.free and is_due(state, actor) else None

    def run(self, turn: Turn) -> None:
        turn.amendable("dn", msg("torg-dn"), self.trial(turn.state).parts[0].dn, 0, 40)
        super().run(turn)


class Attack(_WithLine):
    using: Key = "unarmed"
    targets: SomeTargets
    all_out: bool = False

    def plan(self) -> Sequence[Deed]:
        return (Deed(using=self.using, named=self.named, targets=self.targets),)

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

    def with_names(self, state: State) -> Self:
        actor = state.get(Character, self.actor)
        return replace(self, deeds=tuple(deed.with_name(actor) for deed in self.deeds))

    def goes_all_out(self) -> bool:
        return self.all_out
