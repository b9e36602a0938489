"""Maneuvers: how many an action may have, what forbids one or makes it free, and paying for it."""

from typing import NamedTuple

from stolik.core import Option, Refusal, State, Term, Turn, Words, by_identity, msg, replace
from stolik.games.drd2.abilities.boons import Boon
from stolik.games.drd2.abilities.fees import settle, with_fees
from stolik.games.drd2.actions import reports
from stolik.games.drd2.actions.costs.payments import PLAIN, funds, own_bill, pay_bill, payment_price
from stolik.games.drd2.actions.reports import StoryLine, payment_line
from stolik.games.drd2.actions.sides import ContestSide
from stolik.games.drd2.characters.presence import can_act
from stolik.games.drd2.characters.resources import can_pay
from stolik.games.drd2.characters.sheet_lines import WEAPON_MANEUVERS, line_key
from stolik.games.drd2.characters.sheets import Character
from stolik.games.drd2.conflict.turns import mark_round
from stolik.games.drd2.equipment.gear import tool_of
from stolik.games.drd2.records import quick_game
from stolik.games.drd2.terms import FORBIDDEN_BY, KNACKS, Maneuver, word


def maneuver_refusal(state: State, side: ContestSide, maneuver: Maneuver) -> Refusal | None:
    """What stands in the way of one more maneuver, its cost aside."""
    if maneuver != "obrana" and quick_game(state):
        return Refusal(msg("drd2-error-quick-game"), rule="quick-game")
    if side.boons and side.deeds("no-maneuvers"):
        return Refusal(msg("drd2-error-no-maneuvers"), rule="abilities")
    if (penalty := FORBIDDEN_BY.get(maneuver)) and side.suffers(penalty):
        return Refusal(msg("drd2-error-penalty", penalty=word(penalty), maneuver=word(maneuver)), "penalties")
    if side.uses(maneuver) or (_is_full(side) and _talent(side) is None):
        return Refusal(msg("drd2-error-one-maneuver"), rule="maneuver-cost")
    return None


def _is_full(side: ContestSide) -> bool:
    return len(side.maneuvers) > (side.nadani or side.longer > 0)


def _talent(side: ContestSide) -> Boon | None:
    """What allows one maneuver more."""
    talents = side.deeds("maneuvers", ready=True)
    return next((boon for boon, deed in talents if deed.amount > len(side.maneuvers)), None)


class Waiver(NamedTuple):
    """What makes a maneuver free, with the `weapon` that this uses for the round and the `boon` behind it."""

    source: Words
    weapon: str = ""
    boon: Boon | None = None


def free_by(state: State, side: ContestSide, maneuver: Maneuver) -> Waiver | None:
    """What costs nothing comes first, then a weapon, and last an ability that has a cost or uses."""
    if maneuver in side.knacks:
        return Waiver(word("zbehlost"))
    deed = ("free-broadly",) if maneuver == "rozsahle" else ("free", maneuver)
    boon = frees[0][0] if side.boons and (frees := side.deeds(*deed, ready=True)) else None
    knack = Waiver(word("zbehlost") if maneuver in KNACKS else boon.name, boon=boon) if boon else None
    if boon and boon.standing != "ready":
        return knack
    if maneuver == "obrana" and side.longer < 0:
        return Waiver(msg("drd2-shorter-weapon"))
    character = state.get(Character, side.who)
    used = character.footing.weapons if character.footing else ()
    for arm in _arms(character, side, maneuver):
        if arm.weapon not in used:
            return arm
    return knack


def _arms(character: Character, side: ContestSide, maneuver: Maneuver) -> list[Waiver]:
    tool = tool_of(character, side.way)
    if maneuver == "obrana":
        bodily = side.way.attribute == "body"
        items = [item for item in character.items if bodily and item.kind == "shield" and item.works]
    else:
        items = [tool] if tool and WEAPON_MANEUVERS.get(tool.kind) == maneuver else []
    arms = [Waiver(item.name, line_key(item.name)) for item in items] if items else []
    for boon, deed in (
        side.deeds("counts-as", ready=True) if side.boons and (tool or not side.way.tool) else ()
    ):
        if WEAPON_MANEUVERS.get(deed.what, "obrana") == maneuver:
            arms.append(Waiver(tool.name if tool else side.way.label, side.way.tool or side.way.key, boon))
    return arms


def with_maneuver(state: State, side: ContestSide, maneuver: Maneuver) -> tuple[ContestSide, Term]:
    """The side as it is with the maneuver, and what that costs. Boons that it needs fall due."""
    if refusal := maneuver_refusal(state, side, maneuver):
        raise refusal
    return priced(state, side, maneuver)


def priced(state: State, side: ContestSide, maneuver: Maneuver) -> tuple[ContestSide, Term]:
    """`with_maneuver`, whether or not it is allowed."""
    if _is_full(side) and (talent := _talent(side)):
        side = side.needing(talent)
    if (maneuver != "presne" or side.dice) and (masteries := side.deeds("mastery", maneuver, ready=True)):
        side = side.needing(masteries[0][0])
    side = replace(side, maneuvers=(*side.maneuvers, maneuver))
    name, surcharge = side.name_of(maneuver), side.most("dearer", maneuver)
    if (free := free_by(state, side, maneuver)) is None:
        return side, Term(name, 1 + surcharge)
    side = side.needing(free.boon) if free.boon else side
    side = replace(side, weapons=(*side.weapons, free.weapon)) if free.weapon else side
    if surcharge or (free.boon and free.boon.secret):
        return side, Term(name, surcharge)
    return side, Term(msg("drd2-free-by", maneuver=name, source=free.source), 0)


@by_identity
def _may_cost_more(boons: tuple[Boon, ...]) -> bool:
    return any(boon.standing != "on" or boon.does("dearer") for boon in boons)


def may_use(state: State, side: ContestSide, maneuver: Maneuver) -> bool:
    character = state.get(Character, side.who)
    if maneuver in side.declined or maneuver_refusal(state, side, maneuver) or not can_act(state, character):
        return False
    if not (side.boons and _may_cost_more(side.boons)):
        return can_pay(state, character, side.way.attribute, 1) or bool(
            free_by(state, side, maneuver) or funds(state, side, own_bill(side, 1))
        )
    try:
        cost_of(state, side, maneuver)
    except Refusal:
        return False
    return True


def as_option(state: State, side: ContestSide, maneuver: Maneuver, *, wanted: bool) -> Option:
    def label() -> Words:
        _, cost = with_maneuver(state, side, maneuver)
        return reports.with_cost(state, side, cost.label, cost.value or 0)

    key = "third" if maneuver == "presne" else maneuver
    return Option(side.who, key, wording=label, waits=True, primary=wanted)


def cost_of(state: State, side: ContestSide, maneuver: Maneuver) -> list[Term]:
    side, cost = with_maneuver(state, side, maneuver)
    price = payment_price(state, side, own_bill(side, cost.value or 0), PLAIN, "maneuver-cost")
    return with_fees(state, side, price)


def use(turn: Turn, side: ContestSide, maneuver: Maneuver) -> tuple[ContestSide, StoryLine]:
    """Pay for one that is chosen after the roll. All read its line, so hidden rules have no part in that."""
    plain = priced(turn.state, side.in_the_open, maneuver) if side.secrets else None
    side, cost = with_maneuver(turn.state, side, maneuver)
    told, cost_told = plain or (side, cost)
    mark_round(turn, side)
    if not cost.value:
        return settle(turn, side), StoryLine(
            who=side.who, what=cost_told.label, veiled=told.name_of(maneuver)
        )
    side, paid = pay_bill(turn, side, own_bill(side, cost.value), PLAIN, "maneuver-cost")
    said = msg("drd2-paid-for", paid=paid, what=told.name_of(maneuver))
    return settle(turn, side), payment_line(side.who, said)
