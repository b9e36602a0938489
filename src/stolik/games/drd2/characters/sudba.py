"""Sudba: the one pool from which the GM's creatures pay in a conflict."""

from stolik.core import Seat, State, remembered
from stolik.games.drd2.characters.sheets import Creature
from stolik.games.drd2.records import conflict_of


def pool_members(state: State) -> list[Creature]:
    """Not the hidden, or the pool would give them away. One that fell in this conflict still counts."""
    return [
        creature
        for creature in state.here(Creature, gone_too=True)
        if creature.master is None
        and not creature.hidden
        and (creature.footing is not None or (not creature.out and state.on_stage(creature)))
    ]


def sudba_pool(state: State) -> int:
    members = pool_members(state)
    whole = max([creature.sudba for creature in members]) + len(members) - 1 if members else 0
    return max(0, whole + conflict_of(state).extra_sudba - sum([creature.spent for creature in members]))


@remembered
def pool_is_open(state: State, seat: Seat) -> bool:
    return all(creature.shows_numbers_to(seat) for creature in pool_members(state))
