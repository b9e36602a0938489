"""The commands that roll an action: a test, an attack, an interaction, or several on one die.

An attack gets its numbers in `action_plan`, stays open as an `ActionRoll`, and ends in `damage`.
"""

from abc import abstractmethod
from collections.abc import Hashable, Iterable, Iterator, Sequence
from operator import attrgetter
from typing import Annotated, Final, Self

from msgspec import Meta

from stolik.core import (
    BadInput,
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
from stolik.games.torg.abilities.on_tests import Ruled
from stolik.games.torg.arms.circumstances import (
    ORDINARY,
    Circumstances,
    Grade,
    amend_circumstances,
    check_circumstances,
    circumstances_of,
    darkness_in_force,
)
from stolik.games.torg.arms.house_numbers import Gain, Penalty
from stolik.games.torg.arms.weapon_use import check_ready, rounds_needed
from stolik.games.torg.cards.approved_actions import approved_among
from stolik.games.torg.characters.character import Character
from stolik.games.torg.characters.gear import Power, Weapon
from stolik.games.torg.characters.lookup import LineName, check_usable, gear_named
from stolik.games.torg.characters.traits import INTERACTIONS, Dn, Interaction
from stolik.games.torg.combat.action_plan import Action, Targets, plan_of, strain_of
from stolik.games.torg.combat.action_roll import ActionRoll
from stolik.games.torg.combat.attacks import check_targets
from stolik.games.torg.combat.matchup import Kept, Matchup, matchup_of
from stolik.games.torg.combat.shock import shock_price
from stolik.games.torg.combat.turns import due_actor, fatigue_of, is_due, standing_actor, turn_to_spend
from stolik.games.torg.powers.aiming import check_power_targets, resisted_with, takes_targets
from stolik.games.torg.powers.preparing import check_prepared
from stolik.games.torg.records import clock_of, zone_of
from stolik.games.torg.skill_tests.starting import RollCommand

SomeTargets = Annotated[tuple[Id, ...], Meta(min_length=1, max_length=12)]

_ACTIONS: Final = attrgetter("actions")


class ActionCommand(RollCommand):
    """An action's command. `modifier` is whatever else applies, and `reason` is its name."""

    modifier: Modifier = 0
    reason: Label = ""
    up: bool = False
    favored: bool = False

    @abstractmethod
    def test(self, state: State) -> ActionRoll: ...

    def own_terms(self) -> list[Term]:
        return [Term(self.reason.strip() or msg("torg-modifier"), self.modifier)] if self.modifier else []

    def price_tag(self, state: State, seat: Seat) -> Iterator[Term]:
        turn_of, strain, all_out = self._effort(state)
        fatigue = fatigue_of(state, state.get(Character, self.actor)) if turn_of else 0
        yield shock_price(strain + fatigue)
        if all_out:
            yield Term(msg("torg-counter-vulnerable"), -2)

    def _effort(self, state: State) -> tuple[int | None, int, bool]:
        """The test's `turn_of`, `strain` and `all_out`, which are all that its price hangs on."""
        test = self.test(state)
        return test.turn_of, test.strain, test.all_out

    def name_terms(self, turn: Turn) -> None:
        turn.amendable("modifier", msg("torg-modifier"), self.modifier, -20, 20)
        turn.amendable("up", msg("torg-condition-up"), self.up)
        turn.amendable("favored", msg("torg-favored"), self.favored)


class SheetActions(ActionCommand):
    """One or more actions with what is on the sheet, on a shared die."""

    @abstractmethod
    def plan(self) -> Sequence[Action]: ...

    def goes_all_out(self) -> bool:
        return False

    def as_repeated(self, state: State) -> Self | None:
        """Never all-out, at one who is down, or with a line that is known only by where it once stood."""
        for action in self.plan():
            targets = [state.maybe(Character, target) for target in action.targets]
            if action.is_by_place or any(one is None or one.status != "standing" for one in targets):
                return None
        return replace(self, all_out=False) if self.goes_all_out() else self

    def check(self, state: State, seat: Seat) -> None:
        actor, close = self._actor(state, seat), False
        may_be_unready = False
        for action in [each.located(actor) for each in self.plan()]:
            kind = action.kind(gear := check_usable(actor, action.using, zone_of(state)))
            may_be_unready |= isinstance(gear, Weapon) and (gear.capacity > 0 or gear.jammed)
            close = close or kind == "close"
            if (takes_targets(gear) if isinstance(gear, Power) else kind != "test") != bool(action.targets):
                raise BadInput(msg("torg-takes-no-target" if action.targets else "torg-needs-target"))
            if isinstance(gear, Power):
                check_power_targets(state, seat, actor, gear, action.targets)
                check_prepared(state, actor, gear)
            else:
                check_targets(state, seat, actor, action.targets, kind)
            if action.how != ORDINARY:
                if gear is None or kind == "test":
                    raise BadInput(msg("torg-only-for-attacks"))
                check_circumstances(state, gear, action.how)
        for weapon, rounds in self._rounds(state, actor) if may_be_unready else ():
            check_ready(state, weapon, rounds)
        if self.goes_all_out() and not close:
            raise Refusal(msg("torg-all-out-is-close"), rule="combat-options")

    def _actor(self, state: State, seat: Seat) -> Character:
        return due_actor(state, self.actor, seat)

    def _rounds(self, state: State, actor: Character) -> Iterable[tuple[Weapon, int]]:
        """Each weapon that may not be ready, with the rounds that all the actions take from it."""
        needs: dict[str, tuple[Weapon, int]] = {}
        for action in [each.located(actor) for each in self.plan()]:
            gear = gear_named(actor, action.using)
            if isinstance(gear, Weapon) and (gear.capacity or gear.jammed):
                rounds = rounds_needed(state, gear, action.how, len(action.targets))
                needs[action.using] = gear, rounds + needs.get(action.using, (gear, 0))[1]
        return needs.values()

    def price_tag(self, state: State, seat: Seat) -> Iterator[Term]:
        yield from super().price_tag(state, seat)
        if needs := self._rounds(state, state.get(Character, self.actor)):
            yield Term(msg("torg-rule-ammo"), sum([rounds for _, rounds in needs]))

    def _effort(self, state: State) -> tuple[int | None, int, bool]:
        actor = state.get(Character, self.actor)
        used = [gear_named(actor, action.located(actor).using) for action in self.plan()]
        return self._turn_of(state, actor), sum(map(strain_of, used)), self.goes_all_out()

    def test(self, state: State) -> ActionRoll:
        kept, turn_of = self._kept(state)
        return replace(kept.test, turn_of=turn_of)

    def ready(self, state: State) -> tuple[ActionRoll, Sequence[Ruled]]:
        kept, turn_of = self._kept(state)
        return replace(kept.ready, turn_of=turn_of), kept.ruled

    def _kept(self, state: State) -> tuple[Kept[ActionRoll], int | None]:
        """Its roll, and the `turn_of` that is yet to be filled in."""
        actor = state.get(Character, self.actor)
        matchup, turn_of = matchup_of(state, actor, self._all_targets()), self._turn_of(state, actor)
        kept = matchup.kept.get(self) or self._planned(matchup, self)
        if turn_of and actor.playable:
            approved = approved_among(clock_of(state).card.approved, kept.approvals)
            if True in approved:
                kept = matchup.kept.get(key := (self, approved)) or self._planned(matchup, key, approved)
        return kept, turn_of

    def _planned(self, matchup: Matchup, key: Hashable, approved: Sequence[bool] = ()) -> Kept[ActionRoll]:
        actor = matchup.state.get(Character, self.actor)
        plan = plan_of(matchup.state, actor, self.plan(), self.own_terms(), self.goes_all_out(), approved)
        return matchup.keep(key, replace(plan.roll, up=self.up, favored=self.favored), plan.approvals)

    def _all_targets(self) -> Sequence[str]:
        return [target for action in self.plan() for target in action.targets]

    def _turn_of(self, state: State, actor: Character) -> int | None:
        return None if self._is_free(actor) else turn_to_spend(state, actor)

    def _is_free(self, actor: Character) -> bool:
        """Whether it uses only powers that take no action."""
        if not actor.powers or all(map(_ACTIONS, actor.powers)):
            return False
        used = (gear_named(actor, action.located(actor).using) for action in self.plan())
        return all(isinstance(gear, Power) and not gear.actions for gear in used)


class _OneAction(SheetActions):
    """A single action that may use a line of the sheet. `named` is as in an `Action`."""

    named: LineName = None

    def with_names(self, state: State) -> Self:
        return replace(self, named=self.plan()[0].with_name(state.get(Character, self.actor)).named)


class MakeTest(_OneAction, tag="test"):
    """Test a trait or a power. In one's own turn it is the action, unless it is `free`.

    Only a power that deals no damage has `targets`, and with them it waits for its user's turn.
    """

    using: Key
    dn: Dn | None = None
    free: bool = False
    targets: Targets = ()

    def plan(self) -> Sequence[Action]:
        return (Action(using=self.using, named=self.named, dn=self.dn, targets=self.targets),)

    def _actor(self, state: State, seat: Seat) -> Character:
        return (due_actor if self.targets else standing_actor)(state, self.actor, seat)

    def check(self, state: State, seat: Seat) -> None:
        super().check(state, seat)
        if isinstance(power := self._gear(state), Power) and power.actions > 1:
            due_actor(state, self.actor, seat)
        if self.targets and (not isinstance(power, Power) or power.damage):
            raise BadInput(msg("torg-takes-no-target"))

    def _gear(self, state: State) -> Weapon | Power | None:
        actor = state.get(Character, self.actor)
        return gear_named(actor, self.plan()[0].located(actor).using)

    def _turn_of(self, state: State, actor: Character) -> int | None:
        return (
            None if self.free or self._is_free(actor) or not is_due(state, actor) else clock_of(state).round
        )

    def name_terms(self, turn: Turn) -> None:
        if not (isinstance(power := self._gear(turn.state), Power) and resisted_with(power)):
            turn.amendable("dn", msg("torg-dn"), self.test(turn.state).parts[0].dn, 0, 40)
        super().name_terms(turn)


class Attack(_OneAction, cache_hash=True):
    """An attack. The fields from `cover` on are its `Circumstances`, laid flat to be amendable."""

    using: Key = "unarmed"
    targets: SomeTargets
    all_out: bool = False
    cover: Gain = 0
    concealment: Penalty = 0
    darkness: Penalty | None = None
    band: Grade = 0
    called_shot: Penalty = 0
    vital: bool = False
    bare: bool = False
    burst: Grade = 0

    @property
    def how(self) -> Circumstances:
        return circumstances_of(self)

    def plan(self) -> Sequence[Action]:
        return (Action(using=self.using, named=self.named, targets=self.targets, how=self.how),)

    def _all_targets(self) -> Sequence[str]:
        return self.targets

    def with_names(self, state: State) -> Self:
        """Darkness that is only the scene's is not kept, so that "Again" follows the light."""
        named = super().with_names(state)
        return replace(named, darkness=None) if self.darkness == darkness_in_force(state, ORDINARY) else named

    def name_terms(self, turn: Turn) -> None:
        super().name_terms(turn)
        actor = turn.state.get(Character, self.actor)
        if gear := gear_named(actor, self.plan()[0].located(actor).using):
            amend_circumstances(turn, gear, self.how)

    def goes_all_out(self) -> bool:
        return self.all_out

    def check(self, state: State, seat: Seat) -> None:
        super().check(state, seat)
        actor = state.get(Character, self.actor)
        gear = gear_named(actor, self.plan()[0].located(actor).using)
        if isinstance(gear, Power) and not gear.damage:
            raise BadInput(msg("torg-power-is-no-attack", power=gear.label))
        if self.using in INTERACTIONS:
            raise BadInput(msg("torg-no-such-entry", entry=self.using))


class Interact(SheetActions):
    using: Interaction
    targets: SomeTargets

    def plan(self) -> Sequence[Action]:
        return (Action(using=self.using, targets=self.targets),)


class MultiAction(SheetActions):
    deeds: Annotated[tuple[Action, ...], Meta(min_length=2, max_length=4)]
    all_out: bool = False

    def plan(self) -> Sequence[Action]:
        return self.deeds

    def with_names(self, state: State) -> Self:
        actor = state.get(Character, self.actor)
        return replace(self, deeds=tuple(action.with_name(actor) for action in self.deeds))

    def goes_all_out(self) -> bool:
        return self.all_out
