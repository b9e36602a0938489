"""Counter-actions: who may make one and with what, obrana, and the length of weapons."""

from collections.abc import Iterator
from contextlib import suppress

from stolik.core import Data, Id, Option, Refusal, Seat, State, Words, joined, msg, replace
from stolik.games.drd2.actions import reports
from stolik.games.drd2.actions.attempt import lightest_scar, plan_attempt
from stolik.games.drd2.actions.sides import Approach, Circumstances, ContestSide
from stolik.games.drd2.characters.creatures import vulnerability
from stolik.games.drd2.characters.presence import participants, seat_behind
from stolik.games.drd2.characters.sheets import Character
from stolik.games.drd2.characters.skills import Way, best_ways
from stolik.games.drd2.conflict.turns import has_initiative, place_of
from stolik.games.drd2.equipment.gear import length_of
from stolik.games.drd2.records import Options, conflict_of
from stolik.games.drd2.terms import word


class CounterAction(Approach):
    """A defender's approach. `guards` names the target that a bystander defends; by default, the first.

    With `alone`, nobody else whom the defender's seat runs steps in, and the dice do not wait for them.
    """

    guards: Id | None = None
    alone: bool = False


class NoCounter(Data):
    """A target's answer that it lets the action be. `alone` is as in `CounterAction`."""

    alone: bool = False


class Opening(Data, omit_defaults=True):
    """How an action stands towards its defenders.

    reach: who is better placed when weapons are equally long: 1 the actor, −1 the defender.
    surprise: the actor has the initiative, whatever was rolled.
    cornered: only the target may counter, and only with obrana.
    """

    reach: int = 0
    surprise: bool = False
    cornered: bool = False


def bystanders(state: State, actor: ContestSide, involved: list[str], opening: Opening) -> list[Character]:
    """The others who still have their initiative. The GM's creatures do not thwart each other."""
    attacker = state.get(Character, actor.who)
    if opening.cornered or attacker.hidden:
        return []
    fighting, party = conflict_of(state).round, attacker.with_party
    return [
        character
        for character in participants(state)
        if character.id not in involved
        and (party or character.with_party)
        and (not fighting or has_initiative(character))
    ]


def initiative_lead(state: State, actor: Character, defender: Character, opening: Opening) -> int:
    if opening.surprise:
        return 1
    lead = place_of(defender) - place_of(actor) if conflict_of(state).round else 0
    return (lead > 0) - (lead < 0)


def reach_lead(state: State, actor: ContestSide, defender: Character, way: Way, opening: Opening) -> int:
    """1 if the actor's weapon counts as the longer, −1 if the defender's does."""
    if state.one(Options).weapon_length == "no":
        return 0
    mine, theirs = length_of(state.get(Character, actor.who), actor.way), length_of(defender, way)
    if mine is None or theirs is None:
        return 0
    return (mine > theirs) - (mine < theirs) or opening.reach


def plan_counter(
    state: State,
    actor: ContestSide,
    defender: Character,
    how: Approach,
    opening: Opening,
    seat: Seat | None = None,
) -> ContestSide:
    """With a `seat`, the counter-action as far as that seat can know it."""
    attacker, way = state.get(Character, actor.who), how.way_of(defender)
    late = opening.cornered or (conflict_of(state).round > 0 and not has_initiative(defender))
    known = seat is None or attacker.shows_numbers_to(seat)
    vulnerable, invulnerable = vulnerability(defender, way, [attacker] if known else [])
    if invulnerable and not attacker.shows_numbers_to(seat_behind(defender)):
        # It was offered, and refusing it now would tell the secret for free.
        how = replace(how, presne=False)
    given = Circumstances(
        vulnerable=vulnerable,
        invulnerable=invulnerable,
        maneuvers=("obrana",) if late else (),
        longer=-reach_lead(state, actor, defender, way, opening),
    )
    return plan_attempt(state, defender, way, how, given)


def best_counter(
    state: State, actor: ContestSide, defender: Character, opening: Opening
) -> ContestSide | None:
    """The best way that the defender's resources can pay for."""
    seat = seat_behind(defender)
    for way in best_ways(defender, actor.way.attribute, armed=True):
        with suppress(Refusal):
            return plan_counter(state, actor, defender, CounterAction(skill=way.key), opening, seat)
    return None


def counter_options(
    state: State, actor: ContestSide, defender: Character, opening: Opening, *, target: bool
) -> Iterator[Option]:
    """The best way that can be paid for, by a target even with a scar. The details can name any other."""

    def planned(how: CounterAction) -> ContestSide:
        return plan_counter(state, actor, defender, how, opening, seat_behind(defender))

    def option(key: str, how: CounterAction, side: ContestSide) -> Option:
        label = reports.with_cost(
            state, side, _label(state, actor, side, target=target), side.outlay, how.scar
        )
        return Option(
            defender.id, key, label, chip_in=not target, details=how, primary=target and key == "counter"
        )

    if best := best_counter(state, actor, defender, opening):
        plain = CounterAction(skill=best.way.key)
        yield option("counter", plain, best)
        if target:
            with suppress(Refusal):
                yield option("counter:presne", precise := replace(plain, presne=True), planned(precise))
            yield option("counter:finish", replace(plain, finish=True), replace(best, finish=True))
    elif target:
        for way in best_ways(defender, actor.way.attribute, armed=True):
            if scarred := lightest_scar(planned, CounterAction(skill=way.key)):
                yield option("counter", *scarred)
                return


def _label(state: State, actor: ContestSide, side: ContestSide, *, target: bool) -> Words:
    skill = side.label
    if "obrana" in side.maneuvers:
        skill = joined([skill, word("obrana")])
    if target:
        said = "drd2-offer-counter-finish" if side.finish else "drd2-offer-counter"
    elif state.get(Character, actor.who).with_party == state.get(Character, side.who).with_party:
        said = "drd2-offer-hinder"
    else:
        said = "drd2-offer-step-in"
    return msg(said, skill=skill)
