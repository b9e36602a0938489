"""Sudba: the one pool from which the GM's creatures pay in a conflict."""

from operator import attrgetter
from typing import Final

from stolik.core import (
    Applied,
    CoreEffect,
    Found,
    Seat,
    State,
    Turn,
    ask_rules,
    by_identity,
    has_rules,
    kept_until,
    remembered,
)
from stolik.games.drd2.characters.sheets import Creature
from stolik.games.drd2.records import Conflict, conflict_of

GIFTS_CHANGE_WITH: Final = (
    "master",
    "hidden",
    "handed_to",
    "abilities",
    "items",
    "activities",
    "effects",
    CoreEffect,
)
_SUDBA, _SPENT = attrgetter("sudba"), attrgetter("spent")


def pool_members(state: State) -> list[Creature]:
    """Not the hidden, or the pool would give them away. One that fell in this conflict still counts."""
    return [
        creature
        for creature in _sharing(state)
        if creature.footing is not None or (not creature.out and state.on_stage(creature))
    ]


@kept_until("master", "hidden", "handed_to")
def _sharing(state: State) -> list[Creature]:
    return [
        each for each in state.here(Creature, gone_too=True) if each.master is None and not each.pays_alone
    ]


def sudba_pool(state: State, seat: Seat | None = None) -> int:
    """With a `seat`, without what the abilities that are hidden from it add."""
    return _pool(state, seat)


@remembered
def _pool(state: State, seat: Seat | None) -> int:
    conflict, members = conflict_of(state), pool_members(state)
    added, single, whole = conflict.pack_sudba, list(map(_SUDBA, members)), []
    for creature in gifted(state):
        if creature in members:
            more, in_full = _gifts(ask_rules(state, creature, "pool", seat=seat).applied)
            added = max(added, more)
            if in_full:
                single.remove(creature.sudba)
                whole.append(creature.sudba)
    size = sum(whole) + len(single)
    # The highest counts in full, unless it is one that does so anyway.
    if single and (highest := max(single)) >= (max(whole) if whole else 0):
        size += highest - 1
    return max(0, size + added + conflict.extra_sudba - sum(map(_SPENT, members)))


@by_identity
def _gifts(rules: tuple[Applied, ...]) -> tuple[int, bool]:
    """What a creature's rules add to the pool, and whether its own Sudba counts in full."""
    return Found(rules).total("add-to-pool"), Found(rules).has("full-sudba")


@kept_until(*GIFTS_CHANGE_WITH)
def gifted(state: State) -> list[Creature]:
    """Those in the pool who have rules for it."""
    return [each for each in _sharing(state) if has_rules(state, each, "pool")]


def keep_pack_sudba(turn: Turn) -> bool:
    """What an ability adds to the pool stays there, though its condition may hold no longer."""
    if not (givers := gifted(turn.state)) or not (conflict := conflict_of(turn.state)).round:
        return False
    for creature in [each for each in pool_members(turn.state) if each in givers]:
        deeds = ask_rules(turn.state, creature, "pool", deed="add-to-pool").deeds("add-to-pool")
        if deeds and (added := sum([d.amount for one, d in deeds if not one.hidden])) > conflict.pack_sudba:
            turn.set(conflict, Conflict.pack_sudba, added)
            return True
    return False


@remembered
def pool_is_open(state: State, seat: Seat) -> bool:
    return all(creature.shows_numbers_to(seat) for creature in pool_members(state))
