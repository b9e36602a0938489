"""Counter-actions: who may make one and with what, obrana, and the length of weapons."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache, partial

from stolik.core import (
    Data,
    Id,
    Option,
    Refusal,
    Seat,
    State,
    Words,
    has_rules,
    joined,
    msg,
    remembered,
    replace,
)
from stolik.games.drd2.abilities.choices import before_the_roll
from stolik.games.drd2.abilities.tags import Occasion, ask, withstanding
from stolik.games.drd2.abilities.triggers import defends
from stolik.games.drd2.actions import reports
from stolik.games.drd2.actions.attempt import attempt_price, check_means, lay_out, lightest_scar
from stolik.games.drd2.actions.kept_plans import kept_plan
from stolik.games.drd2.actions.sides import Approach, Circumstances, ContestSide
from stolik.games.drd2.characters.abilities import choice_key
from stolik.games.drd2.characters.creatures import vulnerability
from stolik.games.drd2.characters.presence import participants, seat_behind
from stolik.games.drd2.characters.scars import room_for_scar
from stolik.games.drd2.characters.sheets import Character
from stolik.games.drd2.characters.skills import Way, best_ways
from stolik.games.drd2.conflict.turns import has_initiative, place_of
from stolik.games.drd2.equipment.gear import length_of
from stolik.games.drd2.magic.control import are_allies, check_not_controlled, fights_for_party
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


def is_bystander(
    state: State, one: Character, actor: ContestSide, involved: list[str], opening: Opening
) -> bool:
    """Whether a participant has the initiative to step in. The GM's creatures do not thwart each other."""
    if one.id in involved or opening.cornered or (not has_initiative(one) and conflict_of(state).round):
        return False
    attacker = state.get(Character, actor.who)
    return not attacker.hidden and (fights_for_party(state, attacker) or fights_for_party(state, one))


def guards(
    state: State, actor: ContestSide, involved: list[str], targets: Sequence[str], opening: Opening
) -> Iterator[tuple[Character, str]]:
    """Those with no initiative left whose ability lets them counter for a target, each with that target."""
    if opening.cornered or not conflict_of(state).round or state.get(Character, actor.who).hidden:
        return
    led = any(has_rules(state, state.get(Character, who), "defending", deed="guarded") for who in targets)
    for guard in participants(state):
        if (
            guard.id not in involved
            and not has_initiative(guard)
            and (led or has_rules(state, guard, "roll", deed="guard"))
        ):
            wards = (who for who in targets if _may_guard(state, actor, guard, who))
            if ward := next(wards, None):
                yield guard, ward


def _may_guard(state: State, actor: ContestSide, guard: Character, ward: str) -> bool:
    if ward == actor.who or not are_allies(state, guard, state.get(Character, ward)):
        return False
    if _follows(state, actor, guard, ward):
        return True
    occasion, seat = counter_occasion(state, actor, guard.id, ward), seat_behind(guard)
    founds = (
        ask(state, guard, "roll", way, occasion, seat, deed="guard") for way in _ways_against(guard, actor)
    )
    return any(
        deed.deed == "guard"
        for found in founds
        for one in (*found.applied, *found.offered)
        for deed in one.deeds
    )


def _follows(state: State, actor: ContestSide, guard: Character, ward: str) -> bool:
    """Whether the ward's own rule lets all of its side guard it."""
    leader = state.get(Character, ward)
    return are_allies(state, guard, leader) and defends(state, leader, actor, "guarded", seat_behind(guard))


def _ways_against(defender: Character, actor: ContestSide) -> tuple[Way, ...]:
    return best_ways(defender, actor.way.attribute, armed=True)


def counter_occasion(state: State, actor: ContestSide, who: str, ward: str | None) -> Occasion:
    companion = state.get(Character, ward) if ward and ward != who else None
    return _occasion(state.get(Character, actor.who), actor.way, companion)


def _occasion(attacker: Character, way: Way, companion: Character | None) -> Occasion:
    kinds = ("counter", "guard") if companion else ("counter",)
    return withstanding(attacker, way, Occasion(kinds, companion=companion))


def initiative_lead(state: State, actor: Character, defender: Character, opening: Opening) -> int:
    if opening.surprise:
        return 1
    lead = place_of(defender) - place_of(actor) if conflict_of(state).round else 0
    return (lead > 0) - (lead < 0)


def _reach_lead(attacker: Character, against: Way, defender: Character, way: Way, reach: int) -> int:
    """1 if the attacker's weapon counts as the longer, −1 if the defender's does."""
    mine, theirs = length_of(attacker, against), length_of(defender, way)
    if mine is None or theirs is None:
        return 0
    return (mine > theirs) - (mine < theirs) or reach


def plan_counter(
    state: State,
    actor: ContestSide,
    defender: Character,
    how: CounterAction,
    opening: Opening,
    seat: Seat | None,
    targets: tuple[str, ...],
) -> ContestSide:
    """With a `seat`, the counter-action as far as that seat can know it."""
    if how.alone:
        # It has no part in the plan, and the option was planned without it.
        how = replace(how, alone=False)
    if seat is None:
        return _plan(state, actor, defender.id, how, opening, None, targets)
    return _foreseen(state, _in_outline(actor.who, actor.way), defender.id, how, opening, seat, targets)


@lru_cache(maxsize=512)
def _in_outline(who: str, way: Way) -> ContestSide:
    """All that a plan reads of the actor, so that its other choices and its dice share one plan."""
    return ContestSide(who=who, way=way)


def _plan(
    state: State,
    actor: ContestSide,
    who: str,
    how: CounterAction,
    opening: Opening,
    seat: Seat | None,
    targets: tuple[str, ...],
) -> ContestSide:
    defender, attacker = state.get(Character, who), state.get(Character, actor.who)
    late = opening.cornered or (not has_initiative(defender) and conflict_of(state).round > 0)
    others: tuple[Character, ...] = (attacker,)
    needs_rule = False
    if targets and who not in targets:
        if (ward := how.guards or targets[0]) not in targets:
            raise Refusal(msg("drd2-error-guards"), rule="counter-action")
        others += (state.get(Character, ward),)
        if needs_rule := late and not _follows(state, actor, defender, ward):
            how = _with_guard(state, defender, how, counter_occasion(state, actor, who, ward), seat)
    side = _laid_out(state, defender, others, actor.way, how, late, opening.reach, seat)
    check_means(state, defender, side, how)
    return _guarding(state, side, how) if needs_rule else side


_foreseen = remembered(_plan)
"""An answer's label, price and odds all ask for it."""


@kept_plan
def _laid_out(
    state: State,
    defender: Character,
    others: tuple[Character, ...],
    against: Way,
    how: CounterAction,
    late: bool,
    reach: int,
    seat: Seat | None,
) -> ContestSide:
    """The `others` are the attacker and, if the defender is not a target, the one whom it guards."""
    attacker, way = others[0], how.way_of(defender)
    check_not_controlled(state, defender, (attacker,))
    known = (attacker,) if seat is None or attacker.shows_numbers_to(seat) else ()
    vulnerable, invulnerable = vulnerability(defender, way, known)
    if invulnerable and not attacker.shows_numbers_to(seat_behind(defender)):
        # It was offered, and refusing it now would tell the secret for free.
        how = replace(how, presne=False)
    lengths_count = state.one(Options).weapon_length == "yes"
    given = Circumstances(
        vulnerable=vulnerable,
        invulnerable=invulnerable,
        opponents=() if way.helpful else known,
        maneuvers=("obrana",) if late else (),
        longer=-_reach_lead(attacker, against, defender, way, reach) if lengths_count else 0,
        occasion=_occasion(attacker, against, others[1] if others[1:] else None),
    )
    return lay_out(state, defender, way, how, given, seat)


def _with_guard(
    state: State, defender: Character, how: CounterAction, occasion: Occasion, seat: Seat | None
) -> CounterAction:
    """To counter for somebody else is to choose the optional rule that allows it."""
    if how.ability:
        return how
    found = ask(state, defender, "roll", how.way_of(defender), occasion, seat, deed="guard")
    offers = [one.name for one in found.offered if any(deed.deed == "guard" for deed in one.deeds)]
    return replace(how, ability=choice_key(offers[0])) if offers and not found.has("guard") else how


def _guarding(state: State, side: ContestSide, how: CounterAction) -> ContestSide:
    """Obrana for somebody else takes an ability."""
    boons = [boon for boon, _ in side.deeds("guard", ready=True)]
    if not boons:
        raise Refusal(msg("drd2-error-no-guard"), rule="obrana")
    side = side.needing(boons[0])
    attempt_price(state, side, how)
    return side


def best_counter(
    state: State, actor: ContestSide, defender: Character, opening: Opening, viewer: Seat
) -> ContestSide | None:
    """A target's best way that its resources can pay for, as far as both it and the `viewer` know."""
    seat = seat_behind(defender) if defender.run_by(viewer) else viewer
    for way in _ways_against(defender, actor):
        with suppress(Refusal):
            how = CounterAction(skill=way.key)
            return plan_counter(state, actor, defender, how, opening, seat, (defender.id,))
    return None


def counter_options(
    state: State,
    actor: ContestSide,
    defender: Character,
    opening: Opening,
    targets: tuple[str, ...],
    ward: str | None = None,
) -> Iterator[Option]:
    """The best way that can be paid for, by a target even with a scar. The details can name any other."""
    target, seat, ways = defender.id in targets, seat_behind(defender), _ways_against(defender, actor)

    def planned(how: CounterAction) -> ContestSide:
        return plan_counter(state, actor, defender, how, opening, seat, targets)

    def option(key: str, how: CounterAction, side: ContestSide) -> Option:
        label, primary = partial(_label, state, actor, side, how, target), target and key == "counter"
        return Option(
            defender.id, key, wording=label, chip_in=not target, waits=True, details=how, primary=primary
        )

    for way in ways:
        try:
            best = planned(plain := _plainly(way.key, ward))
        except Refusal:
            continue
        yield option("counter", plain, best)
        if target:
            with suppress(Refusal):
                yield option("counter:presne", precise := replace(plain, presne=True), planned(precise))
            yield option("counter:finish", replace(plain, finish=True), replace(best, finish=True))
        for key, how, side in before_the_roll(best, plain, planned):
            yield option(f"counter:{key}", how, side)
        return
    for way in ways if target and room_for_scar(defender, actor.way.attribute) else ():
        if scarred := lightest_scar(planned, _plainly(way.key, None)):
            yield option("counter", *scarred)
            return


@lru_cache(maxsize=512)
def _plainly(skill: str, ward: str | None) -> CounterAction:
    return CounterAction(skill=skill, guards=ward)


def _label(state: State, actor: ContestSide, side: ContestSide, how: CounterAction, target: bool) -> Words:
    skill = side.label
    if "obrana" in side.maneuvers:
        skill = joined([skill, word("obrana")])
    if target:
        said = "drd2-offer-counter-finish" if side.finish else "drd2-offer-counter"
    elif are_allies(state, state.get(Character, actor.who), state.get(Character, side.who)):
        said = "drd2-offer-hinder"
    else:
        said = "drd2-offer-step-in"
    return reports.with_cost(state, side, msg(said, skill=skill), side.outlay, how.scar)
