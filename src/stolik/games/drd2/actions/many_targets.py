"""Many targets (rozsáhle) and many defenders: each target answers the actor's one roll for itself."""

from collections.abc import Iterator, Sequence

from stolik.core import Refusal, State, msg, replace
from stolik.games.drd2.actions.costs.exhaustion import Debt
from stolik.games.drd2.actions.sides import ContestSide
from stolik.games.drd2.characters.creatures import vulnerability
from stolik.games.drd2.characters.sheets import Character
from stolik.games.drd2.characters.skills import Way
from stolik.games.drd2.records import quick_game
from stolik.games.drd2.terms import Maneuver

NO_TARGET = ""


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
    guarded = [defender.guards for defender in defenders]
    return tuple([target for target in targets or (NO_TARGET,) if target not in guarded])


def clash_debts(actor: str, defenders: Sequence[ContestSide]) -> Iterator[Debt]:
    """The actor owes each defender who won. If none of a target's did, one payment among them is enough."""
    for target in dict.fromkeys(defender.guards for defender in defenders):
        guards = [defender for defender in defenders if defender.guards == target]
        won = [Debt(payers=(actor,), winner=defender.who) for defender in guards if defender.won]
        yield from won or [Debt(payers=tuple([d.who for d in guards]), winner=actor, targets=(target,))]
