"""Many targets (rozsáhle) and many defenders: each target answers the actor's one roll for itself."""

from collections.abc import Sequence
from functools import lru_cache
from operator import attrgetter

from stolik.core import Refusal, State, msg, replace
from stolik.games.drd2.actions.costs.exhaustion import Debt
from stolik.games.drd2.actions.sides import ContestSide
from stolik.games.drd2.characters.creatures import vulnerability
from stolik.games.drd2.characters.sheets import Character
from stolik.games.drd2.characters.skills import Way
from stolik.games.drd2.records import quick_game
from stolik.games.drd2.terms import Maneuver

NO_TARGET = ""
_STANDING = attrgetter("who", "guards", "won")


def rozsahle_for(way: Way, targets: Sequence[Character]) -> tuple[Maneuver, ...]:
    """The maneuver that several targets call for. A spell must be one for many."""
    if len(targets) > 1 and way.spell and not way.spell.many:
        raise Refusal(msg("drd2-error-one-target"), rule="magic")
    return ("rozsahle",) if len(targets) > 1 else ()


def with_unlike_targets(state: State, side: ContestSide, targets: Sequence[Character]) -> ContestSide:
    """Note who is vulnerable or invulnerable, where only some of the targets are."""
    actor = state.get(Character, side.who)
    natures = {target.id: vulnerability(actor, side.way, [target]) for target in targets}
    weak = tuple([who for who, (vulnerable, _) in natures.items() if vulnerable and not quick_game(state)])
    proof = tuple([who for who, (_, invulnerable) in natures.items() if invulnerable])
    return replace(
        side, weak=weak if len(weak) < len(targets) else (), proof=proof if len(proof) < len(targets) else ()
    )


def unopposed_targets(targets: Sequence[str], defenders: Sequence[ContestSide]) -> tuple[str, ...]:
    """Those against which the actor's roll is a test, since nobody counters for them."""
    left = list(targets or (NO_TARGET,))
    for defender in defenders:
        if defender.guards in left:
            left.remove(defender.guards)
    return tuple(left)


def clash_debts(actor: str, defenders: Sequence[ContestSide]) -> tuple[Debt, ...]:
    """The actor owes each defender who won. If none of a target's did, one payment among them is enough."""
    return _debts(actor, *map(_STANDING, defenders))


@lru_cache(maxsize=1024)
def _debts(actor: str, *defenders: tuple[str, str, bool]) -> tuple[Debt, ...]:
    debts: list[Debt] = []
    for target in dict.fromkeys(ward for _, ward, _ in defenders):
        guards = {who: won for who, ward, won in defenders if ward == target}
        owed = [Debt(payers=(actor,), winner=who) for who, won in guards.items() if won]
        debts += owed or [Debt(payers=tuple(guards), winner=actor, targets=(target,))]
    return tuple(debts)
