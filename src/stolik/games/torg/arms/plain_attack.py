"""What one does who only means to attack: a member of a group, or anybody in the simulator."""

from functools import lru_cache

from stolik.core import State
from stolik.games.torg.arms.readying import Readying, readying
from stolik.games.torg.arms.weapon_use import is_at_hand
from stolik.games.torg.characters.character import Character
from stolik.games.torg.characters.lookup import gear_named
from stolik.games.torg.combat.actions import Attack
from stolik.games.torg.combat.attacks import attacks_of, main_attack
from stolik.games.torg.records import zone_of


def plain_attack(
    state: State, actor: Character, target: str, using: str | None = None, modifier: int = 0
) -> Attack | Readying:
    """With that line, or its main attack. It readies a weapon that needs it, or else takes its next one."""
    zone = zone_of(state)
    using, gear = (using, gear_named(actor, using)) if using else main_attack(actor, zone)
    if gear and not is_at_hand(state, actor, gear):
        if first := readying(state, actor, using):
            return first
        others = attacks_of(actor, zone)
        using = next(key for key, other in others if is_at_hand(state, actor, other))
    return _attack(actor.id, using, target, modifier)


@lru_cache(maxsize=1024)
def _attack(actor: str, using: str, target: str, modifier: int) -> Attack:
    """The same object each time, by which its plan is found at once."""
    return Attack(actor=actor, using=using, targets=(target,), modifier=modifier)
