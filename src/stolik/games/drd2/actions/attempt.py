"""An attempt: what it costs to get to the dice, and paying for it."""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar

from stolik.core import GM_SEAT, Refusal, Seat, State, Term, Turn, msg, replace
from stolik.games.drd2.abilities.fees import settle, with_fees
from stolik.games.drd2.abilities.tags import Occasion
from stolik.games.drd2.actions.costs.difficulty import with_difficulties
from stolik.games.drd2.actions.costs.payments import (
    PLAIN,
    Payment,
    check_payment,
    own_bill,
    pay_bill,
    payment_price,
)
from stolik.games.drd2.actions.dice import roll_two
from stolik.games.drd2.actions.kit import Kit, kit_of
from stolik.games.drd2.actions.reports import StoryLine, payment_line
from stolik.games.drd2.actions.sides import Approach, Circumstances, ContestSide
from stolik.games.drd2.characters.abilities import activated_ability, equipped_side
from stolik.games.drd2.characters.presence import seat_behind
from stolik.games.drd2.characters.resources import can_pay
from stolik.games.drd2.characters.sheet_lines import Ability
from stolik.games.drd2.characters.sheets import Character, Hero
from stolik.games.drd2.characters.skills import Way, find_way
from stolik.games.drd2.conflict.maneuvers import free_by, priced, with_maneuver
from stolik.games.drd2.conflict.turns import mark_round
from stolik.games.drd2.equipment.gear import tool_of
from stolik.games.drd2.equipment.money import purse_price
from stolik.games.drd2.magic.scope import as_cast, is_too_large
from stolik.games.drd2.terms import Maneuver

How = TypeVar("How", bound=Approach)

_A_TEST = Circumstances(occasion=Occasion(("test",)))


def plan_attempt(
    state: State,
    character: Character,
    way: Way,
    how: Approach,
    given: Circumstances,
    seat: Seat | None = None,
) -> ContestSide:
    """The side as it would go to the dice, or a refusal that names the rule in its way.

    With a `seat`, it leaves out the abilities and effects that are hidden from that seat.
    """
    return check_means(state, character, lay_out(state, character, way, how, given, seat), how)


def lay_out(
    state: State, character: Character, way: Way, how: Approach, given: Circumstances, seat: Seat | None
) -> ContestSide:
    """`plan_attempt`, whether or not it can be paid for. `kept_plan` says what it may read."""
    if given.bonus is not None and given.bonus != way.bonus:
        way = replace(way, bonus=given.bonus, source=msg("drd2-bonus-by-hand"))
    activated = activated_ability(state, character, how.ability) if how.ability else None
    side = equipped_side(state, character, way, how, given, seat)
    _check_possible(character, side)
    if way.spell:
        side = as_cast(side, given.opponents)
        if any(each.masked and is_too_large(way.spell, each) for each in given.opponents):
            how = replace(how, presne=how.presne and not side.suffers("nepresne"))
    kit = kit_of(state, character.id)
    return _with_costs(kit, side, given.difficulty, given.maneuvers, how.presne, activated, seat is None)


def check_means(state: State, character: Character, side: ContestSide, how: Approach) -> ContestSide:
    """The side, or a refusal if it cannot be paid for."""
    way = side.way
    if way.spell and type(character) is Hero and character.materials < way.spell.materials:
        raise Refusal(msg("drd2-error-materials", count=way.spell.materials), rule="magic")
    if how.scar or (side.costs and not can_pay(state, character, way.attribute, side.outlay)):
        rule = "maneuver-cost" if side.maneuvers else "action-kinds"
        check_payment(state, side, own_bill(side, side.outlay), _payment(how), rule)
    for boon in side.boons:
        if boon.standing == "due":
            attempt_price(state, side, how)
            break
    return side


@lru_cache(maxsize=4096)
def _with_costs(
    kit: Kit,
    side: ContestSide,
    difficulty: int,
    maneuvers: tuple[Maneuver, ...],
    presne: bool,
    activated: Ability | None,
    for_a_card: bool,
) -> ContestSide:
    """The side with its maneuvers and all its costs. A card also shows them without its hidden rules."""
    plain = side.in_the_open
    hidden = activated and activated.rules and all(rule.hidden for rule in activated.rules)
    veiled = plain is not side or hidden
    side, costs = _first_costs(kit, side, difficulty, activated)
    # Where a secret forbids it, it may have been offered, and refusing it would tell the secret for free.
    forbidding = (*side.deeds("penalty", "nepresne"), *side.deeds("no-maneuvers"))
    if presne and not side.uses("presne") and not any(boon.secret for boon, _ in forbidding):
        maneuvers = (*maneuvers, "presne")
    for maneuver in maneuvers:
        side, cost = with_maneuver(kit, side, maneuver)
        costs.append(cost)
    if veiled and for_a_card:
        plain, unaided = _first_costs(kit, plain, difficulty, None if hidden else activated)
        for maneuver in side.maneuvers:
            plain, cost = priced(kit, plain, maneuver)
            unaided.append(cost)
        side = replace(side, unaided=tuple(unaided))
    return replace(side, costs=tuple(costs)) if costs else side


def _payment(how: Approach) -> Payment:
    return Payment(scar=how.scar) if how.scar else PLAIN


def knower(turn: Turn) -> Seat | None:
    """For whom a roll is planned. The GM's plan, which is at hand, lacks only what a card would show."""
    return GM_SEAT if turn.quiet else None


def _first_costs(
    kit: Kit, side: ContestSide, difficulty: int, activated: Ability | None
) -> tuple[ContestSide, list[Term]]:
    """All but those of maneuvers."""
    side, costs = with_difficulties(kit, side, difficulty)
    if activated and (activated.cost or not activated.rules):
        costs.append(Term(activated.name, activated.cost))
    if (spell := side.way.spell) and spell.cost:
        costs.append(Term(msg("drd2-spell-cost"), spell.cost))
    return side, costs


def plan_laden_test(
    state: State, who: str, how: Approach, given: Circumstances = _A_TEST, seat: Seat | None = None
) -> ContestSide:
    """For sneaking and for handiwork, which load always hampers."""
    character, how = state.get(Character, who), replace(how, laden=True, finish=False)
    return plan_attempt(state, character, how.way_of(character), how, given, seat)


def lightest_scar(planner: Callable[[How], ContestSide], how: How) -> tuple[How, ContestSide] | None:
    """For an attempt that resources cannot pay for, the lightest scar that would."""
    for level in range(1, 10):
        try:
            return (scarred := replace(how, scar=level)), planner(scarred)
        except Refusal as refusal:
            if refusal.rule not in ("maneuver-cost", "action-kinds"):
                break
    return None


def pay_and_roll(
    turn: Turn, side: ContestSide, how: Approach, *, acted: bool = False, rolling: bool = True
) -> tuple[ContestSide, tuple[StoryLine, ...]]:
    """Pay for the attempt, and roll. Also returns the line that says what was paid, if anything was."""
    character = turn.state.get(Character, side.who)
    story: tuple[StoryLine, ...] = ()
    if (outlay := side.outlay) or how.scar:
        side, paid = pay_bill(turn, side, own_bill(side, outlay), _payment(how), "action-kinds")
        story = (payment_line(side.who, paid),)
    if character.ease:
        turn.pay(character, Character.ease, character.ease)
    if side.way.spell and (materials := _materials(character, side.way)):
        turn.pay(character, Hero.materials, materials)
    if side.boons:
        # The card names them, and a line before it would give the whole action their name.
        side = settle(turn, side, named=True)
    took_turn = mark_round(turn, side, acted=acted)
    if not rolling:
        return replace(side, took_turn=took_turn), story
    pair, dice = roll_two(
        turn, side.who, side.edge, lambda: msg("about", name=character.name, what=side.way.label)
    )
    return replace(side, took_turn=took_turn, pair=pair, dice=dice), story


def attempt_price(state: State, side: ContestSide, how: Approach) -> list[Term]:
    """What `pay_and_roll` takes."""
    materials = purse_price(materials=_materials(state.get(Character, side.who), side.way))
    if not (side.outlay or how.scar):
        return with_fees(state, side, [*materials])
    price = payment_price(state, side, own_bill(side, side.outlay), _payment(how), "action-kinds")
    return with_fees(state, side, [*price, *materials])


def without_extras(state: State, who: str, how: Approach) -> Approach:
    """The approach less what is paid for by choice. Přesně stays where it is free."""
    character, plain = state.get(Character, who), replace(how, ability="", scar=0)
    given = Circumstances(occasion=Occasion(("action",)))
    side = equipped_side(state, character, plain.way_of(character), plain, given, seat_behind(character))
    free = free_by(kit_of(state, who), side, "presne")
    return replace(plain, presne=how.presne and free is not None and not (free.boon and free.boon.rule.cost))


def by_name(state: State, who: str, how: Approach) -> Approach:
    """With the sheet's first way named, as another may come to be first."""
    return how if how.skill else replace(how, skill=find_way(state.get(Character, who), "").key)


def _materials(character: Character, way: Way) -> int:
    return way.spell.materials if way.spell and isinstance(character, Hero) else 0


def _check_possible(character: Character, side: ContestSide) -> None:
    way = side.way
    if way.reserved and not way.bonus and not side.deeds("allow"):
        raise Refusal(msg("drd2-error-reserved", skill=way.label), rule="skills")
    if way.needs_tool and tool_of(character.items, way) is None and not side.deeds("allow"):
        raise Refusal(msg("drd2-error-needs-tool", skill=way.label), rule="items")
