"""What an attack does to its weapon and its wielder: rounds spent, a jam, a break, or being left open."""

from collections.abc import Iterator
from typing import Final, Literal

from stolik.core import Refusal, State, Turn, msg, replace
from stolik.games.torg.arms.ammunition import Fired, is_counted, put_weapon, refills, reload
from stolik.games.torg.arms.circumstances import FIRING, Circumstances
from stolik.games.torg.arms.house_numbers import attack_numbers
from stolik.games.torg.characters.character import Character, tell
from stolik.games.torg.characters.gear import Burst, Power, Weapon
from stolik.games.torg.characters.lookup import name_at
from stolik.games.torg.powers.preparing import actions_before_test

Trouble = Literal["malfunction", "fragile", "unwieldy"]
"""What goes wrong, by the slug of its rule."""

_JAMS_UP_TO: Final[dict[Burst | None, int]] = {None: 0, "short": 2, "long": 4}


def jams_up_to(state: State, burst: Burst | None) -> int:
    return attack_numbers(state).heavy_jam if burst == "heavy" else _JAMS_UP_TO[burst]


def rounds_needed(state: State, weapon: Weapon, how: Circumstances, targets: int) -> int:
    if not is_counted(state, weapon):
        return 0
    return 1 if weapon.blast else FIRING[how.burst_kind].rounds * targets


def is_at_hand(state: State, owner: Character, gear: Weapon | Power) -> bool:
    """Whether it can be used with no action before that."""
    return is_ready(state, gear) if isinstance(gear, Weapon) else not actions_before_test(state, owner, gear)


def is_ready(state: State, weapon: Weapon) -> bool:
    """Whether it can fire at least once."""
    return not weapon.jammed and (weapon.load != 0 or not is_counted(state, weapon))


def check_ready(state: State, weapon: Weapon, rounds: int = 1) -> None:
    if weapon.jammed:
        raise Refusal(msg("torg-is-jammed", gear=weapon.label), rule="malfunction")
    if is_counted(state, weapon) and rounds > weapon.rounds:
        short = msg("torg-too-few-rounds", gear=weapon.label, needed=rounds, left=weapon.rounds)
        raise Refusal(short if weapon.rounds else msg("torg-is-empty", gear=weapon.label), rule="ammo")


class WeaponUse(Fired):
    """One action's use of a weapon. `parts` are the places of its parts in the roll."""

    parts: tuple[int, ...] = ()
    jams_up_to: int = 0
    fragile: bool = False
    unwieldy: bool = False

    def troubles(self, first_die: int, mishap: bool, missed: bool) -> Iterator[Trouble]:
        if first_die <= self.jams_up_to:
            yield "malfunction"
        if self.fragile and mishap:
            yield "fragile"
        if self.unwieldy and missed:
            yield "unwieldy"

    def settle(self, turn: Turn, owner: Character, troubles: list[Trouble], mishap: bool) -> None:
        """A weapon that jams on a Mishap has not fired. One that takes no action to reload is refilled."""
        if mishap and "malfunction" in troubles:
            self.give_back(turn, owner)
        owner = turn.fresh(owner)
        if (index := self.index_on(owner)) is None:
            return
        weapon = owner.weapons[index]
        if "fragile" in troubles:
            put_weapon(turn, owner, index, replace(weapon, broken=True))
            tell(turn, owner, "torg-breaks", gear=weapon.label)
        elif "malfunction" in troubles:
            put_weapon(turn, owner, index, replace(weapon, jammed=True))
            tell(turn, owner, "torg-jams", gear=weapon.label)
        elif self.rounds and not (weapon.rounds or weapon.reload_actions):
            for ammo in refills(turn.state, owner, weapon)[:1]:
                reload(turn, owner, index, ammo)


def use_of(
    state: State, actor: Character, using: str, weapon: Weapon, how: Circumstances, parts: range
) -> WeaponUse | None:
    """Nothing for a weapon to which nothing can happen."""
    if not (weapon.capacity or weapon.traits or how.burst):
        return None
    return WeaponUse(
        using=using,
        named=name_at(actor, using),
        rounds=rounds_needed(state, weapon, how, len(parts)),
        parts=tuple(parts),
        jams_up_to=jams_up_to(state, how.burst_kind),
        fragile="fragile" in weapon.traits,
        unwieldy="unwieldy" in weapon.traits,
    )
