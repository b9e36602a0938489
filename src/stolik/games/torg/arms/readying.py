"""Reloading a weapon, clearing a jam, and working up to a slow power."""

from collections.abc import Iterator
from typing import ClassVar, Self

from stolik.core import BadInput, Key, Refusal, Seat, State, Term, Turn, Words, msg, replace
from stolik.games.torg.arms.ammunition import (
    ammo_for,
    is_counted,
    is_named,
    load_words,
    put_weapon,
    refills,
    reload,
    reloaded,
)
from stolik.games.torg.arms.weapon_use import is_ready
from stolik.games.torg.characters.character import Character, tell, tell_numbers
from stolik.games.torg.characters.gear import Power, Weapon
from stolik.games.torg.characters.lookup import LineName, check_usable, gear_named, name_at, place_of
from stolik.games.torg.combat.actions_without_roll import WholeTurn
from stolik.games.torg.combat.turns import due_actor, has_action, has_open_roll, standing_actor
from stolik.games.torg.powers.preparing import actions_before_test, mark_progress
from stolik.games.torg.records import clock_of, zone_of


class _Readying(WholeTurn):
    """An action on a weapon. `using` and `named` are as in an attack."""

    using: Key
    named: LineName = None

    def with_names(self, state: State) -> Self:
        return replace(self, named=self.named or name_at(state.get(Character, self.actor), self.using))

    def weapon(self, state: State) -> tuple[Character, int, Weapon]:
        owner = state.get(Character, self.actor)
        using = place_of(owner, self.using, self.named) or ""
        if not (using.startswith("weapon-") and isinstance(weapon := gear_named(owner, using), Weapon)):
            raise BadInput(msg("torg-no-such-entry", entry=self.named or self.using))
        return owner, int(using.removeprefix("weapon-")), weapon

    def check(self, state: State, seat: Seat) -> None:
        standing_actor(state, self.actor, seat)
        owner, index, _ = self.weapon(state)
        check_usable(owner, f"weapon-{index}", zone_of(state))
        if has_open_roll(state, owner):
            raise Refusal(msg("torg-settle-first", name=owner.name), rule="reloading")


class Reload(_Readying):
    """Refill a weapon from the carried `ammo` of that name; by default, with what it holds.

    An empty name is ordinary rounds that nobody counts. Outside rounds a slow weapon is reloaded at once.
    """

    label: ClassVar[Words] = msg("torg-reload")

    ammo: LineName = None

    def _source(self, state: State) -> int | None:
        owner, _, weapon = self.weapon(state)
        for place in refills(state, owner, weapon):
            if self.ammo is None or is_named("" if place is None else owner.ammo[place].name, self.ammo):
                return place
        if self.ammo and not any(is_named(one.name, self.ammo) for one in ammo_for(owner, weapon).values()):
            raise BadInput(msg("torg-no-such-entry", entry=self.ammo))
        full = weapon.rounds == weapon.capacity or not is_counted(state, weapon)
        raise Refusal(msg("torg-is-full" if full else "torg-no-ammo", gear=weapon.label), rule="reloading")

    def actions_left(self, state: State) -> int:
        """How many it takes from here, this one included."""
        weapon = self.weapon(state)[2]
        least = min(1, weapon.reload_actions)
        return max(least, weapon.reload_actions - weapon.reloading) if clock_of(state).round else least

    def check(self, state: State, seat: Seat) -> None:
        super().check(state, seat)
        self._source(state)
        if self.actions_left(state):
            due_actor(state, self.actor, seat)

    def price_tag(self, state: State, seat: Seat) -> Iterator[Term]:
        (owner, index, _), place, left = self.weapon(state), self._source(state), self.actions_left(state)
        yield from super().price_tag(state, seat) if left else ()
        if place is not None and left <= 1:
            after = reloaded(state, owner, index, place).ammo[place]
            yield Term(after.name, owner.ammo[place].count - after.count)

    def run(self, turn: Turn) -> None:
        (owner, index, weapon), left = self.weapon(turn.state), self.actions_left(turn.state)
        if left > 1:
            put_weapon(turn, owner, index, replace(weapon, reloading=weapon.reloading + 1))
            tell(turn, owner, "torg-goes-on-reloading", gear=weapon.label, left=left - 1)
        else:
            weapon = reload(turn, owner, index, self._source(turn.state))
            tell(turn, owner, "torg-reloads", gear=weapon.label)
            if is_counted(turn.state, weapon):
                tell_numbers(
                    turn, owner, "torg-holds", gear=weapon.loaded or weapon.label, load=load_words(weapon)
                )
        if left:
            self.end(turn)


class ClearJam(_Readying):
    """Spend an action on a jammed weapon. It takes no test."""

    label: ClassVar[Words] = msg("torg-clear-jam")

    def check(self, state: State, seat: Seat) -> None:
        super().check(state, seat)
        if not (weapon := self.weapon(state)[2]).jammed:
            raise Refusal(msg("torg-not-jammed", gear=weapon.label), rule="malfunction")
        due_actor(state, self.actor, seat)

    def run(self, turn: Turn) -> None:
        owner, index, weapon = self.weapon(turn.state)
        put_weapon(turn, owner, index, replace(weapon, jammed=False))
        tell(turn, owner, "torg-clears-jam", gear=weapon.label)
        self.end(turn)


class PreparePower(WholeTurn):
    """Spend an action on a power that takes several. `using` and `named` are as in an attack."""

    label: ClassVar[Words] = msg("torg-prepare-power")

    using: Key
    named: LineName = None

    def with_names(self, state: State) -> Self:
        return replace(self, named=self.named or name_at(state.get(Character, self.actor), self.using))

    def _power(self, state: State) -> tuple[Character, Power]:
        caster = state.get(Character, self.actor)
        using = place_of(caster, self.using, self.named) or ""
        if not (
            using.startswith("power-")
            and isinstance(power := check_usable(caster, using, zone_of(state)), Power)
        ):
            raise BadInput(msg("torg-no-such-entry", entry=self.named or self.using))
        return caster, power

    def check(self, state: State, seat: Seat) -> None:
        due_actor(state, self.actor, seat)
        caster, power = self._power(state)
        if not actions_before_test(state, caster, power):
            raise Refusal(msg("torg-is-prepared", power=power.label), rule="power")
        if not has_action(state, caster):
            raise Refusal(msg("torg-not-your-turn", name=caster.name), rule="drama-card")

    def run(self, turn: Turn) -> None:
        caster, power = self._power(turn.state)
        done = power.actions - actions_before_test(turn.state, caster, power)
        self.end(turn)
        mark_progress(turn, caster, power, done)


Readying = Reload | ClearJam | PreparePower


def readying(state: State, actor: Character, using: str) -> Readying | None:
    """What it takes before that weapon or power can be used, if anything can be done about it."""
    weapon = gear_named(actor, using)
    if isinstance(weapon, Power) and actions_before_test(state, actor, weapon):
        return PreparePower(actor=actor.id, using=using)
    if not isinstance(weapon, Weapon) or is_ready(state, weapon) or has_open_roll(state, actor):
        return None
    if weapon.jammed:
        return ClearJam(actor=actor.id, using=using)
    return Reload(actor=actor.id, using=using) if refills(state, actor, weapon) else None


def ways_to_ready(state: State, actor: Character) -> Iterator[tuple[Weapon, Reload | ClearJam]]:
    """Every jam to clear, and every refill that would change something."""
    for index, weapon in enumerate(actor.weapons):
        if weapon.jammed:
            yield weapon, ClearJam(actor=actor.id, using=f"weapon-{index}")
        for place in refills(state, actor, weapon):
            ammo = "" if place is None else actor.ammo[place].name
            yield weapon, Reload(actor=actor.id, using=f"weapon-{index}", ammo=ammo)
