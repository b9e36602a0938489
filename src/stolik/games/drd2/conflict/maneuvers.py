"""Maneuvers: how many an action may have, what forbids one or makes it free, and paying for it."""

from functools import lru_cache, partial
from typing import NamedTuple

from stolik.core import Option, Refusal, State, Term, Turn, Words, msg, replace
from stolik.games.drd2.abilities.boons import Boon, deeds_of
from stolik.games.drd2.abilities.fees import settle, with_fees
from stolik.games.drd2.actions import reports
from stolik.games.drd2.actions.costs.payments import PLAIN, funds, own_bill, pay_bill, payment_price
from stolik.games.drd2.actions.kit import Kit, kit_of
from stolik.games.drd2.actions.reports import StoryLine, payment_line
from stolik.games.drd2.actions.sides import ContestSide
from stolik.games.drd2.characters.presence import can_act
from stolik.games.drd2.characters.resources import can_pay
from stolik.games.drd2.characters.sheet_lines import WEAPON_MANEUVERS, Item, line_key
from stolik.games.drd2.characters.sheets import Character
from stolik.games.drd2.characters.skills import Way
from stolik.games.drd2.conflict.turns import mark_round
from stolik.games.drd2.equipment.gear import tool_of
from stolik.games.drd2.records import quick_game
from stolik.games.drd2.terms import FORBIDDEN_BY, KNACKS, Maneuver, word


class Obstacle(NamedTuple):
    """What a refusal would say, and in the name of which rule."""

    message: Words
    rule: str


_QUICK_GAME = Obstacle(msg("drd2-error-quick-game"), "quick-game")
_NO_MANEUVERS = Obstacle(msg("drd2-error-no-maneuvers"), "abilities")
_ONE_MANEUVER = Obstacle(msg("drd2-error-one-maneuver"), "maneuver-cost")


def obstacle_to(side: ContestSide, maneuver: Maneuver, *, quick: bool) -> Obstacle | None:
    """What stands in the way of one more maneuver, its cost aside. `quick`: it is the quick game."""
    if quick and maneuver != "obrana":
        return _QUICK_GAME
    if side.boons and deeds_of(side.boons, "no-maneuvers"):
        return _NO_MANEUVERS
    if (penalty := FORBIDDEN_BY.get(maneuver)) and side.suffers(penalty):
        return Obstacle(
            msg("drd2-error-penalty", penalty=word(penalty), maneuver=word(maneuver)), "penalties"
        )
    if side.uses(maneuver) or (side.maneuvers and _is_full(side) and _talent(side) is None):
        return _ONE_MANEUVER
    return None


def _is_full(side: ContestSide) -> bool:
    return len(side.maneuvers) > (side.nadani or side.longer > 0)


def _talent(side: ContestSide) -> Boon | None:
    """What allows one maneuver more."""
    for boon, deed in side.deeds("maneuvers", ready=True):
        if deed.amount > len(side.maneuvers):
            return boon
    return None


class Waiver(NamedTuple):
    """What makes a maneuver free, with the `weapon` that this uses for the round and the `boon` behind it."""

    source: Words
    weapon: str = ""
    boon: Boon | None = None


def free_by(kit: Kit, side: ContestSide, maneuver: Maneuver) -> Waiver | None:
    """What costs nothing comes first, then a weapon, and last an ability that has a cost or uses."""
    if maneuver in side.knacks:
        return Waiver(word("zbehlost"))
    for waiver in _waivers(kit.items, side.way, side.boons, maneuver, side.longer < 0):
        if not waiver.weapon or waiver.weapon not in kit.used:
            return waiver
    return None


@lru_cache(maxsize=2048)
def _waivers(
    items: tuple[Item, ...], way: Way, boons: tuple[Boon, ...], maneuver: Maneuver, shorter: bool
) -> tuple[Waiver, ...]:
    deed, what = ("free-broadly", ()) if maneuver == "rozsahle" else ("free", (maneuver,))
    boon = frees[0][0] if (frees := deeds_of(boons, deed, what, True)) else None
    knack = (Waiver(word("zbehlost") if maneuver in KNACKS else boon.name, boon=boon),) if boon else ()
    if boon and boon.standing != "ready":
        return knack
    if maneuver == "obrana" and shorter:
        return (Waiver(msg("drd2-shorter-weapon")),)
    return (*_arms(items, way, boons, maneuver), *knack)


def _arms(items: tuple[Item, ...], way: Way, boons: tuple[Boon, ...], maneuver: Maneuver) -> list[Waiver]:
    tool = tool_of(items, way)
    if maneuver == "obrana":
        fit = [item for item in items if way.attribute == "body" and item.kind == "shield" and item.works]
    else:
        fit = [tool] if tool and WEAPON_MANEUVERS.get(tool.kind) == maneuver else []
    arms = [Waiver(item.name, line_key(item.name)) for item in fit]
    for boon, deed in deeds_of(boons, "counts-as", (), True) if tool or not way.tool else ():
        if WEAPON_MANEUVERS.get(deed.what, "obrana") == maneuver:
            arms.append(Waiver(tool.name if tool else way.label, way.tool or way.key, boon))
    return arms


def with_maneuver(kit: Kit, side: ContestSide, maneuver: Maneuver) -> tuple[ContestSide, Term]:
    """The side as it is with the maneuver, and what that costs. Boons that it needs fall due."""
    if obstacle := obstacle_to(side, maneuver, quick=kit.quick_game):
        raise Refusal(*obstacle)
    return priced(kit, side, maneuver)


def priced(kit: Kit, side: ContestSide, maneuver: Maneuver) -> tuple[ContestSide, Term]:
    """`with_maneuver`, whether or not it is allowed."""
    surcharge = 0
    if side.boons:
        if _is_full(side) and (talent := _talent(side)):
            side = side.needing(talent)
        if (maneuver != "presne" or side.dice) and (masteries := side.deeds("mastery", maneuver, ready=True)):
            side = side.needing(masteries[0][0])
        surcharge = side.most("dearer", maneuver)
    side = replace(side, maneuvers=(*side.maneuvers, maneuver))
    name = side.name_of(maneuver)
    if (free := free_by(kit, side, maneuver)) is None:
        return side, Term(name, 1 + surcharge)
    side = side.needing(free.boon) if free.boon else side
    side = replace(side, weapons=(*side.weapons, free.weapon)) if free.weapon else side
    if surcharge or (free.boon and free.boon.secret):
        return side, Term(name, surcharge)
    return side, Term(msg("drd2-free-by", maneuver=name, source=free.source), 0)


@lru_cache(maxsize=1024)
def _may_cost_more(boons: tuple[Boon, ...]) -> bool:
    return any(boon.standing != "on" or boon.does("dearer") for boon in boons)


def may_use(state: State, side: ContestSide, maneuver: Maneuver) -> bool:
    if maneuver in side.declined or obstacle_to(side, maneuver, quick=quick_game(state)):
        return False
    if not can_act(state, character := state.get(Character, side.who)):
        return False
    if not (side.boons and _may_cost_more(side.boons)):
        return can_pay(state, character, side.way.attribute, 1) or bool(
            free_by(kit_of(state, side.who), side, maneuver) or funds(state, side, own_bill(side, 1))
        )
    try:
        cost_of(state, side, maneuver)
    except Refusal:
        return False
    return True


def as_option(state: State, side: ContestSide, maneuver: Maneuver, *, wanted: bool) -> Option:
    key = "third" if maneuver == "presne" else maneuver
    return Option(side.who, key, wording=partial(_label, state, side, maneuver), waits=True, primary=wanted)


def _label(state: State, side: ContestSide, maneuver: Maneuver) -> Words:
    _, cost = with_maneuver(kit_of(state, side.who), side, maneuver)
    return reports.with_cost(state, side, cost.label, cost.value or 0)


def cost_of(state: State, side: ContestSide, maneuver: Maneuver) -> list[Term]:
    side, cost = with_maneuver(kit_of(state, side.who), side, maneuver)
    price = payment_price(state, side, own_bill(side, cost.value or 0), PLAIN, "maneuver-cost")
    return with_fees(state, side, price)


def use(turn: Turn, side: ContestSide, maneuver: Maneuver) -> tuple[ContestSide, StoryLine]:
    """Pay for one that is chosen after the roll. All read its line, so hidden rules have no part in that."""
    kit = kit_of(turn.state, side.who)
    plain = priced(kit, side.in_the_open, maneuver) if side.secrets else None
    side, cost = with_maneuver(kit, side, maneuver)
    told, cost_told = plain or (side, cost)
    mark_round(turn, side)
    if cost.value:
        side, paid = pay_bill(turn, side, own_bill(side, cost.value), PLAIN, "maneuver-cost")
        line = payment_line(side.who, msg("drd2-paid-for", paid=paid, what=told.name_of(maneuver)))
    else:
        line = StoryLine(who=side.who, what=cost_told.label, veiled=told.name_of(maneuver))
    return settle(turn, side) if side.boons else side, line
